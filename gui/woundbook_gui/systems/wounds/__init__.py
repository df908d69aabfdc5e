"""Wounds, Bruises, and Blood, on screen and on paper."""
