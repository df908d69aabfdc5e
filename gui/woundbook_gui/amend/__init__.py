"""Amending a journal entry."""
