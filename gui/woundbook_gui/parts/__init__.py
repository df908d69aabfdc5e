"""What several features or systems show of a game."""
