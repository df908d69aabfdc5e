"""Long work in small pieces."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]
"""Yields after each small piece, so that the caller can paint, or drop it."""


def finish(work: Work[T]) -> T:
    """Does all the work at once."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
