"""The JSON schema of all that a game file stores. Running this module refreshes the snapshot."""

import json
from pathlib import Path

import msgspec

from woundbook_rules.model.game import Game
from woundbook_rules.model.journal import Entry

SNAPSHOT = Path(__file__).with_name("schema.json")


def stored_types():
    """By name, without their docstrings."""
    types = msgspec.json.schema(tuple[Game, Entry])["$defs"]
    plain = json.loads(msgspec.json.encode(types, order="deterministic"))
    return {name: {key: part for key, part in kind.items() if key != "description"} for name, kind in plain.items()}


if __name__ == "__main__":
    SNAPSHOT.write_text(json.dumps(stored_types(), indent=1) + "\n", encoding="utf-8", newline="\n")
