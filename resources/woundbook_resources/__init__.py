"""Read-only data that ships with Woundbook."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """The path of a bundled file. Wheels and frozen builds both unpack to real folders."""
    return Path(__file__).parent.joinpath(*parts)
