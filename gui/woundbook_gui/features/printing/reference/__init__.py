"""One page of the rules as this game plays them."""

from woundbook_gui.features.printing.reference import hit_points, levels, save, wounds
from woundbook_gui.features.printing.reference.base import HOUSE, shared
from woundbook_gui.paper.blocks import PENCIL, PrintedColumn, PrintedTable, Row, Title
from woundbook_gui.paper.cells import strong
from woundbook_gui.paper.flow import Handout, Section
from woundbook_rules.engine.being import Being

_BY_SYSTEM = {"levels": levels.topics, "wounds": wounds.topics, "save": save.topics, "hp": hit_points.topics}


def rules_reference(being: Being, title: str) -> Handout:
    """`being` is anyone in the game."""
    topics = _BY_SYSTEM[being.game.system](being) | shared(being)
    parts = [Section("", Title(being.system.name, "Rules reference", f"{HOUSE} marks a house rule"))]
    for heading, rules in topics.items():
        rows: list[Row] = [(strong(name), text) for name, text in rules.items() if text]
        parts.append(Section(heading, PrintedTable([PrintedColumn(least=96), PrintedColumn()], rows, PENCIL)))
    return Handout(f"{title} · rules reference", parts)
