"""Who is in the game: the list, and adding, changing and removing creatures."""
