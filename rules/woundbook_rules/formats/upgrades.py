"""Bringing an older game file up to date, one format at a time.

To change the format, append a step here. It edits the decoded JSON in place, and must not use the engine's records,
which will have moved on. The format number follows from the length of this list. Then freeze a sample of the new
format in tests/saves/, and leave the older samples as they are.
"""

from collections.abc import Callable
from typing import Any

Upgrade = Callable[[dict[str, Any]], None]

UPGRADES: list[Upgrade] = []
"""The first step takes format 1 to format 2."""
