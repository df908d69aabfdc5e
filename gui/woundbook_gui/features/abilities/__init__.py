"""The Abilities tab."""
