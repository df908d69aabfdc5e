"""Uses a day, feats, and racial and class features."""

from woundbook_gui.printing.blocks import DENSE, PENCIL, Column, Row, Table
from woundbook_gui.printing.cells import Piece, small, strong, tally
from woundbook_gui.printing.flow import Section
from woundbook_rules.sheet.definitions import Trait
from woundbook_rules.sheet.names import modifier_text
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.traits import FeatureRow

_MOST_USE_BOXES = 20


def uses(sheet: Sheet) -> Section:
    rows: list[Row] = [
        (
            [strong(use.name), small("a week" if use.definition.period == "week" else "")],
            tally(use.total, use.used, _MOST_USE_BOXES),
        )
        for use in sheet.uses
    ]
    return Section("Uses a day", Table([Column(), Column()], rows, PENCIL), columns=2)


def sections(sheet: Sheet) -> list[Section]:
    feats = [_entry(sheet, row.title, row.taken.name, row.definition) for row in sheet.feats]
    features = [_entry(sheet, row.title, row.feature.name, row.feature) for row in sheet.features if _tells(row)]
    return [
        Section("Feats", Table([Column()], feats, DENSE + 1), columns=2),
        Section("Race and class", Table([Column()], features, DENSE + 1), columns=2),
    ]


def _tells(row: FeatureRow) -> bool:
    """A bonus feat is among the feats."""
    return row.current and (bool(row.choice) or not row.feature.bonus_feats)


def _entry(sheet: Sheet, title: str, name: str, trait: Trait | None) -> Row:
    text = sheet.build.texts.get(name) or (trait.text if trait else "")
    if trait and not text:
        # Only the sheet knows what a choice or a level makes of the others.
        plain = (each for each in trait.modifiers if "{choice}" not in each.target and not each.scale)
        text = "; ".join(map(modifier_text, plain))
    pieces: list[Piece] = [strong(title), small(text)]
    return (pieces,)
