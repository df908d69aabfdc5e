"""Wounds, Bruises, and Blood."""
