"""Declared systems, on screen and on paper."""
