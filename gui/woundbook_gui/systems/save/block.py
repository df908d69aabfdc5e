"""The Damage Save: the steps with their actions, the margins, and the further tracks."""

from itertools import groupby

from woundbook_gui.paper.blocks import PENCIL, PrintedColumn, PrintedTable, Row
from woundbook_gui.paper.cells import Boxes, Cell, Gap, Piece, small, strong, tally
from woundbook_gui.paper.flow import Beside, Part, Section
from woundbook_gui.systems.common.block import DamageBlock, healing
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import counted, signed
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.system import FIRST_AID_DC
from woundbook_rules.model.game import Game
from woundbook_rules.model.health.save import DYING, SaveHealth, Track
from woundbook_rules.systems.save import margins, settings
from woundbook_rules.systems.save.describe import step_names
from woundbook_rules.systems.save.rules import ACTIONS_IN_WORDS

_WIDEST_MARGIN = 30
_MOST_ROUND_BOXES = 20
_EMPTY_TRACKS = 2


def block(being: Being, blank: bool) -> DamageBlock:
    health = margins.health_of(being)
    steps: list[Row] = [
        (Boxes(1, 0 < step <= health.step) if step else "", strong(step_names(being)[step]), actions)
        for step, actions in enumerate(ACTIONS_IN_WORDS)
    ]
    steps += [
        (Boxes(1, health.dazed), strong("Dazed"), "Flat-footed; an action clears it"),
        (Boxes(1, health.prone), strong("Prone"), "An action to stand"),
    ]
    results: list[Row] = [(strong(span), words) for span, words in margin_rows(being)]
    results.append((small("Already hurt? A failure is at least one step down."),))
    title = "Damage save" if blank else f"Damage save {signed(margins.bonus(being))}"
    pair = Beside(
        Section("Steps and actions", PrintedTable([PrintedColumn(), PrintedColumn(), PrintedColumn()], steps, PENCIL)),
        Section("Margin · total less DC", PrintedTable([PrintedColumn(), PrintedColumn()], results, PENCIL)),
        0.53,
    )
    parts: list[Part] = [Section(title, _the_roll(being, blank)), pair]
    return DamageBlock(parts, _healing(being), lists=[_tracks(being, health.tracks)])


def margin_rows(being: Being) -> list[tuple[str, str]]:
    """Each run of margins that does the same to someone unhurt, best first."""
    fresh = Being(being.game, replace(being.creature, health=SaveHealth()))
    rows = []
    for result, run in groupby(range(_WIDEST_MARGIN, -_WIDEST_MARGIN, -1), lambda by: margins.result_of(fresh, by)):
        best, *_, worst = run
        span = " to ".join(signed(by) if by else "0" for by in sorted((best, worst), key=abs))
        if _WIDEST_MARGIN in (best, 1 - worst):
            span = f"{signed(worst)} or more" if best > 0 else f"{signed(best)} or less"
        prone = ", dazed and prone" if result.failed and result.step < DYING else ""
        rows.append((span, margins.describe_result(fresh, result).capitalize() + prone))
    return rows


def dc_formula(game: Game) -> str:
    weapon, other = (
        "" if (divisor := game.rules[setting.key]) == 1 else f" ÷ {divisor}, rounded down"
        for setting in (settings.DIVISOR, settings.OTHER_DIVISOR)
    )
    formula = f"{game.rules[settings.BASE.key]} + damage after DR{weapon}"
    return formula if weapon == other else f"{formula}; if not a weapon’s, damage{other or ' undivided'}"


def _the_roll(being: Being, blank: bool) -> PrintedTable:
    bonus: Cell = ", ".join(f"{name} {signed(value)}" for name, value in margins.bonus_parts(being))
    share, unarmored = being.game.rules[settings.ARMOR.key], margins.bonus(being, weapon=False)
    if blank:
        armor: list[Piece] = [] if share == "off" else ["+ half of armor" if share == "half" else "+ armor", Gap()]
        bonus = ["Fortitude", Gap(), *armor, "=", Gap(), *["Armor counts only against weapons"] * (share == "half")]
    elif unarmored != margins.bonus(being):
        bonus = f"{bonus}; {signed(unarmored)} in all if not a weapon’s"
    rows: list[Row] = [(strong("Bonus"), bonus), (strong("DC"), dc_formula(being.game))]
    if being.living:
        health, rounds = margins.health_of(being), being.number(settings.DYING_ROUNDS.key)
        count = [*tally(rounds, health.rounds_dying, _MOST_ROUND_BOXES), "rounds, then dead."] if rounds else []
        stable = f"Stable: Heal DC {FIRST_AID_DC}, or any magical healing"
        rows.append((strong("Dying"), [*count, Boxes(1, health.stable), stable]))
    return PrintedTable([PrintedColumn(least=50), PrintedColumn()], rows, PENCIL)


def _ticked(name: str, struck: bool) -> list[Piece]:
    return [Boxes(1, struck), name]


def _tracks(being: Being, tracks: tuple[Track, ...]) -> Section:
    rows: list[Row] = [
        (
            strong(track.name),
            strong(signed(margins.bonus(being, track))),
            track.steps[0],
            *(_ticked(name, step <= track.step) for step, name in enumerate(track.steps[1:], 1)),
            Boxes(1, track.dazed),
        )
        for track in tracks
    ]
    rows += [("", "", "", Boxes(1), Boxes(1), Boxes(1), Boxes(1))] * max(1, _EMPTY_TRACKS - len(tracks))
    steps = (PrintedColumn(title, 1, 80) for title in ("2 actions", "2, no double", "1 action", "None"))
    return Section(
        "Other tracks",
        PrintedTable(
            [PrintedColumn("Track", 1, 80), PrintedColumn("Bonus"), *steps, PrintedColumn("Dazed")], rows, PENCIL
        ),
    )


def _healing(being: Being) -> Section:
    names = ("Injured, at rest", "Wounded, at rest", "Dying and stable")
    days = zip(names, being.numbers(settings.RECOVERY.key), strict=True) if being.living else ()
    magic = "Magical healing", counted(being.number(settings.CURE.key), "point")
    return healing("To go up a step", *((name, counted(count, "day")) for name, count in days), magic)
