"""The built-in tables and a game's homebrew, and finding an entry in them."""
