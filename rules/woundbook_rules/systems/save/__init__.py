"""The Damage Save."""
