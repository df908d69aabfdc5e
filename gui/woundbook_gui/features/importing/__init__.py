"""Bringing creatures in, and taking them out: the preview, the menu commands and `woundbook import`."""
