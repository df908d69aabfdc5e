"""Playing an action on a game: the clock, turns, rest, changing the system, and undo."""
