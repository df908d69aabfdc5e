"""What is coming, found by playing the real rules on a scratch copy of the game."""
