"""Uses a day, feats, and racial and class features."""

from woundbook_gui.paper.blocks import DENSE, PENCIL, PrintedColumn, PrintedTable, Row
from woundbook_gui.paper.cells import Piece, small, strong, tally
from woundbook_gui.paper.flow import Section
from woundbook_rules.model.definitions import Trait
from woundbook_rules.sheet.names import modifier_text
from woundbook_rules.sheet.pool import grant_of
from woundbook_rules.sheet.sheet import Sheet

_MOST_USE_BOXES = 20


def uses(sheet: Sheet) -> Section:
    rows: list[Row] = [
        (
            [strong(use.name), small("a week" if use.definition.period == "week" else "")],
            tally(use.total, use.used, _MOST_USE_BOXES),
        )
        for use in sheet.uses
    ]
    return Section("Uses a day", PrintedTable([PrintedColumn(), PrintedColumn()], rows, PENCIL), columns=2)


def sections(sheet: Sheet) -> list[Section]:
    feats = [
        _entry(sheet, row.title, row.definition or Trait(row.taken.name), sheet.level, row.taken.choice)
        for row in sheet.feats
    ]
    features = [
        _entry(sheet, row.title, row.feature, row.level, row.choice)
        for row in sheet.features
        if row.current and (row.choice or not row.feature.bonus_feats)  # a bonus feat is among the feats
    ]
    return [
        Section("Feats", PrintedTable([PrintedColumn()], feats, DENSE + 1), columns=2),
        Section("Race and class", PrintedTable([PrintedColumn()], features, DENSE + 1), columns=2),
    ]


def _entry(sheet: Sheet, title: str, trait: Trait, level: int, choice: str) -> Row:
    """With the user's own words on it, or else ours, or else its modifiers at that level."""
    text = sheet.build.texts.get(trait.name) or trait.text
    text = text or "; ".join(map(modifier_text, grant_of(trait, title, level, choice).modifiers))
    pieces: list[Piece] = [strong(title), small(text)]
    return (pieces,)
