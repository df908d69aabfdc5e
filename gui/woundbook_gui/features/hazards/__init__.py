"""Diseases, hazards, and saves that the table invents."""
