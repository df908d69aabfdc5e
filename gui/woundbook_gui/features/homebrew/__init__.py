"""The game’s own entries, of every kind that the SRD has."""
