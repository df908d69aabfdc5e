"""The box that takes a typed line."""
