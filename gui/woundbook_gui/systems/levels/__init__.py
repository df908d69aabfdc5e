"""Damage Levels, on screen and on paper."""
