"""The base of every stored value, and of others that the start would wait to define as named tuples."""

from msgspec import Struct
from msgspec.structs import replace

__all__ = ["Record", "replace"]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """Immutable, so that undo can keep snapshots. A misspelt field in a file is an error, never dropped."""
