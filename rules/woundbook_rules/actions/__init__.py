"""Everything a user can do to a game, one small record each."""
