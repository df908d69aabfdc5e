"""The open game, the user’s preferences, and the registry of commands."""
