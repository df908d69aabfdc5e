"""The damage systems."""
