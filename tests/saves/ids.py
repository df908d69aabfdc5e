"""The snapshot of built-in ids. `python -m tests.saves.ids` adds the new ones, and never takes one out."""

from pathlib import Path

from woundbook_rules.content.built_in import built_in_ids

SNAPSHOT = Path(__file__).with_name("ids.txt")


def recorded():
    return set(SNAPSHOT.read_text(encoding="utf-8").split())


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(sorted(recorded().union(built_in_ids()))) + "\n", encoding="utf-8")
