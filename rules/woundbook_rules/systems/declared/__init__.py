"""Damage systems that are declared in typed lines."""
