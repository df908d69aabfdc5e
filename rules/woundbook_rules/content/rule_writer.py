"""A modifier as the line that states it."""

from woundbook_rules.content.phrase import as_name
from woundbook_rules.content.rule_reader import CHOICE
from woundbook_rules.content.targets import figure_name

_NAMED = ("skill", "attack", "damage", "uses", "caster_level", "spell_dc", "resist")


def name_or_choice(name: str) -> str:
    return name if name == CHOICE else as_name(name)


def _target(key: str) -> str:
    kind, _, subject = key.partition(":")
    if subject and kind in _NAMED:
        return figure_name(f"{kind}:@").replace("@", name_or_choice(subject))
    return name_or_choice(figure_name(key).replace("—", "-"))


def change_line(target: str, amount: int | str, kind: str = "untyped", source: str = "", when: str = "") -> str:
    """`target` is a key, such as `skill:Heal`."""
    signed = str(amount) if str(amount).startswith("-") else f"+{amount}"
    words = (
        signed,
        "" if kind == "untyped" else kind,
        "to",
        _target(target),
        when,
        source and f"from {as_name(source)}",
    )
    return " ".join(filter(None, words))
