"""Qt item models over the game."""
