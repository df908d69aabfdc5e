"""The steps behind packaging/build.py."""
