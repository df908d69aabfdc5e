"""Finding a key that a JSON object gives twice. The decoder would keep the last value, and say nothing."""

import json

import msgspec


def repeated_key(text: bytes, decoded: object) -> str | None:
    """The way to the first, as in `game.creatures[0].name`. `decoded` is what the valid JSON `text` was read as."""
    if msgspec.json.format(text, indent=-1) == msgspec.json.encode(decoded):
        return None  # just as Woundbook writes it, which is much quicker to see
    way = _search(json.loads(text, object_pairs_hook=tuple, parse_int=str))
    return way and way.removeprefix(".")


def _search(value: object) -> str | None:
    if isinstance(value, tuple):
        seen = set()
        for key, inner in value:
            if key in seen:
                return f".{key}"
            seen.add(key)
            if not isinstance(inner, str) and (way := _search(inner)):
                return f".{key}{way}"
    elif isinstance(value, list):
        for place, inner in enumerate(value):
            if way := _search(inner):
                return f"[{place}]{way}"
    return None
