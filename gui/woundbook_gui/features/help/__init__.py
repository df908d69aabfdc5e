"""The Help menu, and what F1 shows."""
