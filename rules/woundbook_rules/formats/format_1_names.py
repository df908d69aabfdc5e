"""What format 1 knew by name: a homebrew copy of such an entry has it written out, and a monster is recognized."""

import hashlib
import json
from functools import cache
from typing import Any

from woundbook_resources import resource
from woundbook_rules.content.naming import name_key

Json = dict[str, Any]


@cache
def _table() -> Json:
    found: Json = json.loads(resource("format-1.json").read_bytes())
    return found


def monster_id(build: Json) -> str:
    """Of the built-in monster whose unedited copy this is, if it is one."""
    digest = hashlib.sha256(json.dumps(build, sort_keys=True).encode()).hexdigest()[:16]
    return str(_table()["monsters"].get(digest, ""))


def known_of(table: str, entry: Json) -> Json:
    rows = _table().get(table, {}).items()
    return next((known for name, known in rows if name_key(name) == name_key(entry["name"])), {})


def write_out(table: str, entry: Json) -> None:
    """For an entry whose lines are already written. A `swap` changes one of them."""
    for field, value in known_of(table, entry).items():
        if field == "swap":
            entry["rules"] = [value.get(line, line) for line in entry.get("rules", ())]
        elif isinstance(value, list):
            entry[field] = [*entry.get(field, ()), *value]
        elif not isinstance(value, dict):
            entry[field] = value
        elif entry.get(field) is not None:
            entry[field] |= value
