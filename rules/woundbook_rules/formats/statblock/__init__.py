"""Stat blocks: text in the table, one-paragraph or late 3.5 style, read into builds and written from sheets."""
