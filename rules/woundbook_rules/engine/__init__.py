"""Playing an action: reading a creature, changing it, moving the clock, and undo."""
