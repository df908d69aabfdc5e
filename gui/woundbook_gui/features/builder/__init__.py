"""Making a character, levelling it, and changing its earlier levels."""
