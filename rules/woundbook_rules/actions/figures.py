"""Figures given by hand: overrides, totals, rules and attacks."""

from woundbook_rules.actions.editing import EditSheet
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_AMOUNT
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import number
from woundbook_rules.content.naming import target_key
from woundbook_rules.content.targets import figure_name
from woundbook_rules.model.basics import ABILITIES, MAX_SCORE
from woundbook_rules.model.build import Build
from woundbook_rules.sheet import bare
from woundbook_rules.sheet.names import checked_rules
from woundbook_rules.sheet.sheet import Sheet

_NEVER_NEGATIVE = (*ABILITIES, "hp_max", "speed", "slots", "uses", "caster_level", "sr", "dr", "resist", "fast_healing")


class Override(EditSheet, frozen=True):
    """Fixes the figure with this key, or with None frees it. Wounds and ability damage still count on top."""

    key: str
    value: int | None

    def what(self) -> str:
        return f"{'Restore' if self.value is None else 'Override'} {figure_name(self.key)}"

    def edited(self, sheet: Sheet) -> Build:
        kind = self.key.partition(":")[0]
        least, most = 0 if kind in _NEVER_NEGATIVE else -1_000, MAX_SCORE if kind in ABILITIES else MAX_AMOUNT
        if self.value is not None and not least <= self.value <= most:
            raise Refusal(f"{figure_name(self.key)} runs from {number(least)} to {most:,}.")
        others = {key: value for key, value in sheet.build.overrides.items() if target_key(key) != target_key(self.key)}
        return replace(sheet.build, overrides=others if self.value is None else others | {self.key: self.value})


class SetOwnRules(EditSheet, frozen=True):
    """The creature's own lasting rules. Lines that it has already are kept as they are."""

    rules: tuple[str, ...]

    def what(self) -> str:
        return "Change own rules"

    def edited(self, sheet: Sheet) -> Build:
        new = tuple(line for line in self.rules if line not in sheet.build.rules)
        checked = dict(zip(new, checked_rules(sheet, new), strict=True))
        return replace(sheet.build, rules=tuple(checked.get(line, line) for line in self.rules))


class SetTotals(EditSheet, frozen=True):
    """Totals by figure key, which go on moving with scores and effects; see `bare.with_totals`."""

    totals: dict[str, int]

    def what(self) -> str:
        return "Change figures"

    def edited(self, sheet: Sheet) -> Build:
        return bare.with_totals(sheet.build, self.totals, sheet.library.homebrew)


class SetOwnAttack(EditSheet, frozen=True):
    """Adds an attack with its totals, or puts it at `place` in `Build.attacks`. None removes the one there."""

    attack: bare.PrintedAttack | None
    place: int | None = None

    def what(self) -> str:
        return "Change attacks"

    def edited(self, sheet: Sheet) -> Build:
        build = sheet.build
        place = len(build.attacks) if self.place is None else self.place
        if self.place is not None and not 0 <= place < len(build.attacks):
            raise Refusal("That attack is no longer on the sheet.")
        start = replace(build, attacks=build.attacks[:place])
        start = bare.with_attacks(start, [self.attack] if self.attack else [], sheet.library.homebrew)
        return replace(build, attacks=start.attacks + build.attacks[place + 1 :])
