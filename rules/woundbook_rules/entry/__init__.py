"""Quick entry: the small language of the window's entry box and of `woundbook do`."""
