"""Every stored record."""
