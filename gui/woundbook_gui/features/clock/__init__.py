"""Letting time pass."""
