"""What is wrong with a stored game, worded like the decoder's own faults."""

from collections.abc import Iterable

from msgspec import ValidationError

_MAX_ID = 10**9


def check_ids(ids: Iterable[int], field: str, next_id: int, next_field: str) -> set[int]:
    seen: set[int] = set()
    for place, one in enumerate(ids):
        if one in seen or not 0 < one < _MAX_ID:
            raise fault(f"{field}[{place}].id", f"Each id is used once, and is from 1 to {_MAX_ID - 1:,}")
        seen.add(one)
    if not max(seen, default=0) < next_id <= _MAX_ID:
        raise fault(next_field, f"It must be above every id in use, and at most {_MAX_ID:,}")
    return seen


def fault(field: str, why: str) -> ValidationError:
    return ValidationError(f"{why} - at `$.game.{field}`")
