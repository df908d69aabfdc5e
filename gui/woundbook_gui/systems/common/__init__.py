"""What the panels and printed blocks of all systems are made of."""
