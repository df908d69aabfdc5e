"""Rules that hold under every damage system."""
