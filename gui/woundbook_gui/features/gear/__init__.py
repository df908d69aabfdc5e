"""The Gear tab."""
