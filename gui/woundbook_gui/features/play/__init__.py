"""The Play tab: its cards and their dialogs."""
