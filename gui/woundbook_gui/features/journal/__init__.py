"""The journal: reading, searching and exporting it."""
