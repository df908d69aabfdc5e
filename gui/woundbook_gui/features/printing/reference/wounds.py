"""Wounds, Bruises, and Blood in brief."""

from woundbook_gui.features.printing.reference import hit_points
from woundbook_gui.features.printing.reference.base import HOUSE, Topics, marked, switched
from woundbook_rules.base.clock import duration_text
from woundbook_rules.engine.being import Being
from woundbook_rules.systems.wounds import settings
from woundbook_rules.systems.wounds.ledger import BRUISE_DC, GROWS_EVERY, GROWTH, REOPEN_DC, TREAT_DC
from woundbook_rules.systems.wounds.rules import FAINT_ROUNDS, WEEK

_STAYS = "Does not grow."


def topics(being: Being) -> Topics:
    grows = {kind: f"Untreated, grows by {by} every {duration_text(GROWS_EVERY)}." for kind, by in GROWTH.items()}
    lost = "1 Strength, Dexterity and Charisma" if being.switch(settings.BATTERED_BONES.key) else "1 Charisma"
    how = "damage, which rest restores" if being.switch(settings.BRUISES_RECOVER.key) else "drain"
    bruise = f"Untreated, takes a Fortitude save each day, DC {BRUISE_DC} + its value, or costs {lost} as {how}."
    force = switched(being, settings.FORCE_BLUDGEONS, " A Force spell may deal B instead.")
    sharing = (
        "Divide it by the number of wounds, round up, and take that off each. What a closing wound spares is lost."
    )
    if being.game.rules[settings.HEALING.key] == "exact":
        sharing = "Deal it out a point at a time round the open wounds, oldest first."
    weekly = (
        f"Only {WEEK} days in bed in a row heal, and they heal the character’s level. Once a week has begun, an "
        "exertion or an active day adds 1 to each wound and starts the count again. Eating and chatting do not. "
        "Care adds nothing to it."
    )
    return {
        "Wounds": {
            "Each hit": "Write it down by itself, after DR, with its type and time. Hit points are the maximum less "
            f"the sum. What has no type, such as blood lost while dying or a torch’s flame, "
            f"is X and never grows.{HOUSE}",
            "S, slashing": switched(being, settings.BLEEDING, grows["S"], _STAYS),
            "P, piercing": switched(being, settings.BLEEDING, grows["P"], _STAYS),
            "M, magic": switched(being, settings.ARCANE, grows["M"], _STAYS) + force,
            "B, bludgeoning": switched(being, settings.BRUISES, bruise, "Leaves no lasting bruise."),
            "Treating": f"One wound takes a minute and a Heal check, DC {TREAT_DC} + its value. That stops it getting "
            f"worse, and heals nothing. Stable is not bandaged: growth below 0 starts the dying again.{HOUSE}",
            "Bandages tear": switched(
                being,
                settings.REOPEN,
                f"A round with an attack, or anything more than one move, takes a Fortitude save for each bandaged S "
                f"or P, DC {REOPEN_DC} + its value. A failure adds 1 and loses the bandage. A strenuous day takes one "
                "round’s saves, as a house rule.",
            ),
            "Above Constitution": switched(
                being,
                settings.EXCEED_CON,
                "Each time the sum rises and is above the score, make a Fortitude save, DC = the sum, or be out for "
                f"{FAINT_ROUNDS} rounds and then staggered until it is back at the score.",
            ),
        },
        "Healing": {
            "Sharing it": marked(being, settings.HEALING, sharing),
            "Rest": switched(being, settings.WEEKLY_HEALING, weekly, hit_points.REST),
            "Magic": "Leaves every wound then present treated for good, and removes as much nonlethal damage.",
        },
    } | hit_points.injury(being)
