"""Comparing the damage systems."""
