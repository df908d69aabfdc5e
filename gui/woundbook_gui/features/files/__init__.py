"""The window’s side of files: opening, saving after every change, restoring, and saying what went wrong."""
