"""What an action asks before it is applied."""
