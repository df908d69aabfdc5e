"""What all else is made of: records, limits, text, game time, dice and rolls."""
