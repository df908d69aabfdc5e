"""Hit Points, on screen and on paper."""
