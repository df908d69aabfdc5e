"""The steps behind packaging/check.py."""
