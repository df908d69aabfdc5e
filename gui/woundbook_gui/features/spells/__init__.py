"""The Spells tab."""
