"""Printed pages: what is on them, how they are laid out, and where they go. Only `dialog` and its kin load widgets."""
