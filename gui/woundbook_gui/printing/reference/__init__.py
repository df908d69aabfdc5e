"""One page of the rules as this game plays them."""

from woundbook_gui.printing.blocks import PENCIL, Column, Row, Table, Title
from woundbook_gui.printing.cells import strong
from woundbook_gui.printing.flow import Handout, Section
from woundbook_gui.printing.reference import hit_points, levels, save, wounds
from woundbook_gui.printing.reference.base import HOUSE, shared
from woundbook_rules.engine.being import Being

_BY_SYSTEM = {"levels": levels.topics, "wounds": wounds.topics, "save": save.topics, "hp": hit_points.topics}


def rules_reference(being: Being, title: str) -> Handout:
    """`being` is anyone in the game."""
    topics = _BY_SYSTEM[being.game.system](being) | shared(being)
    parts = [Section("", Title(being.system.name, "Rules reference", f"{HOUSE} marks a house rule"))]
    for heading, rules in topics.items():
        rows: list[Row] = [(strong(name), text) for name, text in rules.items() if text]
        parts.append(Section(heading, Table([Column(least=96), Column()], rows, PENCIL)))
    return Handout(f"{title} · rules reference", parts)
