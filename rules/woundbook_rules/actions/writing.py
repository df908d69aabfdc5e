"""What the user writes on a sheet: details, own text and the portrait."""

from woundbook_rules.actions.editing import EditSheet
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_NAME, MAX_PORTRAIT_BYTES, MAX_TEXT
from woundbook_rules.base.record import replace
from woundbook_rules.building.measures import parse_count
from woundbook_rules.engine.table import Table
from woundbook_rules.model.build import Build, Details
from woundbook_rules.sheet.sheet import Sheet

_LONG_DETAILS = ("languages", "description", "notes")
_PICTURE_STARTS = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


class _Writing(EditSheet, frozen=True, kw_only=True):
    """Text is stored at each pause in the typing. What `continues` the last stretch adds no journal line."""

    continues: bool = False

    def apply(self, table: Table) -> None:
        if self.continues:
            actor = table.actor(self.target)
            actor.update(build=self.edited(actor.body))
        else:
            EditSheet.apply(self, table)


class SetDetail(_Writing, frozen=True):
    """A field of `Details` other than the portrait, as typed."""

    field: str
    text: str

    def what(self) -> str:
        return f"Change {self.field}"

    def edited(self, sheet: Sheet) -> Build:
        if self.field == "portrait" or self.field not in Details.__struct_fields__:
            raise Refusal(f"A sheet has no “{self.field}”.")
        most = MAX_TEXT if self.field in _LONG_DETAILS else MAX_NAME
        if len(self.text) > most:
            raise Refusal(f"That can have at most {most:,} letters.")
        value = parse_count(self.text.strip() or "0", "Experience") if self.field == "experience" else self.text.strip()
        return replace(sheet.build, details=replace(sheet.build.details, **{self.field: value}))


class SetOwnText(_Writing, frozen=True):
    """The user's own words on the feat, feature or spell of this name."""

    name: str
    text: str

    def what(self) -> str:
        return f"Text of {self.name}"

    def edited(self, sheet: Sheet) -> Build:
        if len(self.text) > MAX_TEXT:
            raise Refusal(f"That can have at most {MAX_TEXT:,} letters.")
        texts = sheet.build.texts | {self.name: self.text.strip()}
        return replace(sheet.build, texts={name: text for name, text in texts.items() if text})


class SetPortrait(EditSheet, frozen=True):
    """The bytes of a PNG or JPEG file, or none."""

    picture: bytes

    def what(self) -> str:
        return "Change the portrait"

    def edited(self, sheet: Sheet) -> Build:
        if self.picture and (len(self.picture) > MAX_PORTRAIT_BYTES or not self.picture.startswith(_PICTURE_STARTS)):
            raise Refusal(f"A portrait is a PNG or JPEG picture of at most {MAX_PORTRAIT_BYTES // 1000:,} kB.")
        return replace(sheet.build, details=replace(sheet.build.details, portrait=self.picture))
