"""Damage Levels in brief."""

from woundbook_gui.features.printing.reference.base import HOUSE, Topics, marked, switched
from woundbook_rules.base.clock import duration_text
from woundbook_rules.base.text import counted, listed, number
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.system import FIRST_AID_DC
from woundbook_rules.model.regimen import MOST_HERBS
from woundbook_rules.systems.levels import settings
from woundbook_rules.systems.levels.gauge import SIZE_POINTS
from woundbook_rules.systems.levels.points import CONSCIOUS_DC, SURVIVAL_DC
from woundbook_rules.systems.levels.rules import CARE_DICE
from woundbook_rules.systems.levels.subdual import FADES_EVERY


def topics(being: Being) -> Topics:
    penalties = [number(-penalty) for penalty in being.numbers(settings.PENALTIES.key)]
    sizes = ", ".join(f"{size.capitalize()} {points}" for size, points in list(SIZE_POINTS.items())[2:])
    past_brink = switched(
        being,
        settings.CHEAT_DEATH,
        f"Each point past it takes a Fortitude save, DC {SURVIVAL_DC} + the points in this level; a failure kills. "
        f"First aid here needs a healer’s kit, and is DC {FIRST_AID_DC} + those points.",
        "One point past it is death.",
    )
    magic = switched(being, settings.MAGIC_STABILIZES, "So does any magical healing.", "Magical healing does not.")
    each = marked(being, settings.SUBDUAL_SAVES, f"Each {being.game.rules[settings.SUBDUAL_SAVES.key]}")
    least = marked(being, settings.LEAST_HEALING, f"Never less than {being.number(settings.LEAST_HEALING.key)}.")
    return {
        "The ladder": {
            "Points a level": f"The size figure plus the Constitution modifier, and at least 1.{HOUSE} {sizes}.",
            "Barely wounded": "The first level has no penalty.",
            "Wounded": f"{counted(len(penalties), 'level')}, at {listed(penalties)}. Only the current one counts. It "
            "lowers attacks, grapple, skills, ability checks and initiative; never saves, AC, damage or spell DCs.",
            "Seriously wounded": f"Still {penalties[-1]}. Until stable, each physical action adds 1 point, and so "
            "does each round of being moved, and each Strength or Dexterity check or skill but initiative and "
            f"resisting. A strenuous day needs first aid first.{HOUSE}",
            "Unconscious": "Out cold, and gaining 1 point a round until stable.",
            "Staying awake": switched(
                being,
                settings.STAY_CONSCIOUS,
                f"A hit, or a round’s point, that ends in Unconscious allows a Fortitude save, DC {CONSCIOUS_DC} + "
                "the points in that level, to stay awake. One failure ends it, as does the Brink.",
            ),
            "Brink of death": f"Out cold, and gaining 1 point a round until stable. {past_brink}",
        },
        "First aid and waking": {
            "Stabilizing": f"A Heal check, DC {FIRST_AID_DC}, makes someone stable. {magic} A new point ends it.",
            "From Unconscious": "Once stable, after one hour for each point in that level.",
            "From the Brink": f"Once stable, a Fortitude save each day, DC {CONSCIOUS_DC} + the points in that level.",
            "Awake, but low": "In either level, physical actions need aid, and a new point knocks one out again. "
            "Healed to Seriously wounded, one wakes at once.",
        },
        "Subdual damage and temporary hit points": {
            "Subdual": f"Counted apart. {each} past the Constitution score takes a Fortitude save, DC = the total, or "
            f"knocks out. It fades by 1 every {duration_text(FADES_EVERY)}; one wakes once back at the score.{HOUSE}",
            "Temporary": f"DR 1/— for each die, at least 1.{HOUSE} It stops weapons, but not magic, dying or exertion.",
        },
        "Healing": {
            "Each day": f"Light activity heals 1 + the Constitution modifier, and full rest 2 + it. {least} "
            "A strenuous day heals nothing.",
            "With care": f"Add {CARE_DICE}, and 1 to {MOST_HERBS} for herbs. It also stabilizes. From Seriously "
            f"wounded on, rest heals nothing until a care check succeeds; that holds until the next new point.{HOUSE}",
            "Magic": "Removes as many points as it rolls, and as much subdual damage.",
        },
    }
