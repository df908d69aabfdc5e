"""The settings of Wounds, Bruises, and Blood."""

from woundbook_rules.model.settings import Setting
from woundbook_rules.systems.hp.vitals import MASSIVE

BLEEDING = Setting(
    "wounds.bleeding",
    "Bleeding",
    "Every 30 minutes an unbandaged slashing wound grows by 1, and a piercing one by 2.",
    True,
    ruling="Bleeding",
)
ARCANE = Setting(
    "wounds.arcane", "Arcane wounds", "Every 30 minutes an untreated magic wound grows by 1.", True, ruling="Bleeding"
)
BRUISES = Setting(
    "wounds.bruises",
    "Bruises",
    "Each day an untreated bludgeoning wound takes a Fortitude save, or drains 1 Charisma.",
    True,
    ruling="Bruises",
)
BATTERED_BONES = Setting(
    "wounds.battered-bones",
    "Battered bones",
    "A failed bruise save also costs 1 Strength and 1 Dexterity.",
    False,
    "option",
    "Bruises",
)
BRUISES_RECOVER = Setting(
    "wounds.bruises-recover",
    "Bruises recover",
    "What a bruise costs is ability damage, which rest restores, and not drain.",
    False,
    "option",
    "Bruises",
)
REOPEN = Setting(
    "wounds.reopen",
    "Bandages tear",
    "More than a single move in a round takes a Fortitude save for each bandaged wound.",
    False,
    "option",
    "Bandages that tear",
)
EXCEED_CON = Setting(
    "wounds.exceed-con",
    "Wounds above Constitution",
    "When the wounds add up to more than Constitution, save or faint, and wake staggered.",
    False,
    "option",
    "Wounds above Constitution",
)
WEEKLY_HEALING = Setting(
    "wounds.weekly-healing",
    "Healing by the week",
    "Only seven days of bed rest in a row heal, and breaking the week makes each wound worse.",
    False,
    "option",
    "Healing by the week",
)
FORCE_BLUDGEONS = Setting(
    "wounds.force-bludgeons",
    "Force bludgeons",
    "A Force spell may deal a bludgeoning wound in place of a magic one.",
    False,
    "option",
    "Wounds and their types",
)
HEALING = Setting(
    "wounds.healing",
    "Dividing healing",
    "As written, each wound gets an equal share, rounded up. Exact deals out just the amount healed.",
    "written",
    ruling="Healing",
    choices=("written", "exact"),
)

SETTINGS = (
    BLEEDING,
    ARCANE,
    BRUISES,
    BATTERED_BONES,
    BRUISES_RECOVER,
    REOPEN,
    EXCEED_CON,
    WEEKLY_HEALING,
    FORCE_BLUDGEONS,
    HEALING,
    MASSIVE,
)
