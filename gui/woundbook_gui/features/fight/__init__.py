"""Running a fight in the window."""
