"""Characters to print, and reading a PDF back."""

import io
import re

from pypdf import PdfReader

from tests.support.heroes import VETERAN
from tests.support.play import Play
from woundbook_gui.features.printing.choices import PrintChoices
from woundbook_gui.features.printing.printout import printout
from woundbook_rules.base.record import replace
from woundbook_rules.model.build import Gear

RECRUIT = (
    "add Brenna",
    "race human",
    "level fighter",
    "set str=16 dex=12 con=14",
    *("ranks Climb 4", "feat Power Attack", "feat Cleave"),
    *("gain Longsword", "gain Longbow", "gain 20 Arrow", "gain Scale mail", "gain 12 gp"),
    *("equip Longsword", "equip Scale mail"),
)
BARBARIAN = (
    "add Hrolf",
    "race half-orc",
    *["level barbarian"] * 3,
    "set str=18 dex=12 con=14",
    *("ranks Climb 6", "ranks Listen 6", "ranks Survival 4", "feat Power Attack", "feat Cleave"),
    *("gain Greataxe", "gain 3 Javelin", "gain Chain shirt", "equip Greataxe", "equip Chain shirt"),
)
LONG_NOTE = " ".join(f"Word{number}" for number in range(400))


def with_build(play, **changes):
    creature = play.game.creatures[-1]
    changed = replace(creature, build=replace(creature.build, **changes))
    play.history.game = replace(play.game, creatures=(*play.game.creatures[:-1], changed))
    return play


def overstuffed(system, die):
    """200 items, 40 wounds where there are wounds, a 3,000-letter note, and a name that fills two lines."""
    play = Play(
        system, *VETERAN, "rename Maelis Þórsdóttir of the Seven Łódź Towers, Ωmega, Жрица и " + "W" * 30, die=die
    )
    if system == "levels":
        play("rule levels.penalties 1,2,3,4,5,6,7,8,9,10", "rule levels.cheat-death on", "level barbarian", "hit 15")
    elif system == "save":
        play(*(f"track Track{number} will" for number in range(20)))
    else:
        play(*["hit 1s", "hit 1b"] * 20)
    play("effect bless", "effect haste", "ability str -2")
    build = play.game.creatures[-1].build
    extra = [Gear(f"Trinket number {number}", 1000 + number, weight=0.1) for number in range(190)]
    extra += [Gear("Dagger", 2000 + number, label=f"Dagger of the {number}th night") for number in range(9)]
    extra.append(Gear("Diary", 3000, notes="A long story. " * 300))
    return with_build(play, gear=(*build.gear, *extra), details=replace(build.details, notes=LONG_NOTE))


def printed(play, **choices):
    return printout(play.history, "The game", PrintChoices(**choices))


def read(pdf):
    """The text of each page, with single spaces."""
    return [re.sub(r"\s+", " ", page.extract_text()) for page in PdfReader(io.BytesIO(pdf)).pages]


def pages_of(play, **choices):
    return read(printed(play, **choices).pdf())
