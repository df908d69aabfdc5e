"""Choosing the damage system and its settings."""
