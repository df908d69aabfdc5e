"""The theme, widgets and models that everything is made of. It knows nothing of games."""
