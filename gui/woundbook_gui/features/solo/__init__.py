"""Dialogs for a player with no game master."""
