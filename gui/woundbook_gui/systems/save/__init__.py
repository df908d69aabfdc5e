"""The Damage Save, on screen and on paper."""
