"""From a creature's choices to every figure on its sheet, each with its sources."""
