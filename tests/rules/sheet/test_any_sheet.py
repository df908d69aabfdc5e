"""Whatever is done to a sheet, it either refuses or stays whole."""

import random

import pytest

from tests.support.play import EVERY_SYSTEM, Play
from woundbook_rules.base.errors import Refusal
from woundbook_rules.building.todo import to_do
from woundbook_rules.content.library import library_of
from woundbook_rules.model.basics import ABILITIES, SIZES
from woundbook_rules.sheet.choices import options_for

FIGURES = (*ABILITIES, "hp_max", "ac", "touch", "flat_footed", "fort", "ref", "will", "init", "grapple", "speed")


def any_line(chance, sheet):
    library, pick = library_of(sheet.library.homebrew), chance.choice

    def entry(catalog):
        found = pick(catalog.entries)
        return f"{found.name} {pick(options_for(library, getattr(found, 'choose', '')) or [''])}"

    def one_of(rows):
        return pick([row.name for row in rows] or ["nothing"])

    lines = (
        lambda: f"level {entry(library.classes)}",
        lambda: f"level {pick(['cleric', 'wizard', 'monk', 'paladin', 'bard'])}",
        lambda: f"race {entry(library.races)}",
        lambda: f"feat {entry(library.feats)}",
        lambda: f"gain {entry(library.items)}",
        lambda: f"equip {one_of(sheet.gear)} {pick(['', 'off hand', 'both hands'])}",
        lambda: f"stow {one_of(sheet.gear)} in {one_of(sheet.gear)}",
        lambda: f"{pick(['use', 'sell'])} {one_of((*sheet.gear, *sheet.uses))}",
        lambda: f"effect {entry(library.effects)}",
        lambda: f"end {one_of(sheet.status.effects)}",
        lambda: f"{pick(['cast', 'learn', 'prepare'])} {entry(library.spells)}",
        lambda: f"ranks {one_of(sheet.skills)} {chance.randrange(16) / 2}",
        lambda: f"set {pick(ABILITIES)}={pick(['-', 3, 14, 18, 40])} size={pick(SIZES)}",
        lambda: f"switch {one_of(sheet.toggles)} {pick(['', 1])}",
        lambda: f"swing {one_of(sheet.attacks)} full ac 12",
        lambda: f"poison {entry(library.poisons)}",
        lambda: pick(["3s", "heal 9", "negative 1 dc 12", "wait 2m", "sleep", "raise", "ability str -5"]),
    )
    return pick(lines)()


def play_at_random(system, seed, steps):
    chance = random.Random(seed)
    play = Play(system, "add A level=3 hp=30 wis=16 int=16", die=lambda sides: chance.randint(1, sides))
    for _ in range(steps):
        before = play.game
        try:
            play(any_line(chance, play.being().sheet))
        except Refusal:
            assert play.game is before
            continue
        sheet = play.being().sheet
        assert play.outcome.entries or play.game.creatures == before.creatures or play.game.seconds != before.seconds
        rows = (
            *sheet.skills,
            *sheet.attacks,
            *sheet.uses,
            *(slot for caster in sheet.casters for slot in caster.slots),
        )
        for figure in (*map(sheet.figure, FIGURES), *(row.figure for row in rows)):
            assert figure.total == sum(source.value for source in figure.sources if source.counted)
        assert all(entry.text for entry in to_do(sheet))


@pytest.mark.parametrize("system", EVERY_SYSTEM)
def test_every_change_is_journalled_and_every_figure_is_the_sum_of_its_sources(system):
    play_at_random(system, system, 150)
