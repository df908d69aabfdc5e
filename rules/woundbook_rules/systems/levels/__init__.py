"""Damage Levels."""
