"""What a game holds."""
