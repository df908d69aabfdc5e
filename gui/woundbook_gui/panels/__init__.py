"""The parts of the Play tab: a damage panel for each system, and the cards under it."""
