"""Correcting an earlier step, and playing the later ones again with the dice that they had."""
