"""The settings of the Damage Save. Its text gives no DC, dying or recovery rules, so most are house rules."""

from woundbook_rules.state.settings import Setting

BASE = Setting(
    "save.base", "Base DC", "The DC of a hit, before its damage is added.", 15, "house", "The DC and the bonus"
)
DIVISOR = Setting(
    "save.divisor",
    "Damage divisor",
    "Damage is divided by this, rounded down, and added to the DC.",
    2,
    "house",
    "The DC and the bonus",
    least=1,
)
ARMOR = Setting(
    "save.armor",
    "Armor helps",
    "Armor and natural armor bonuses add to the save.",
    True,
    "house",
    "The DC and the bonus",
)
TEN = Setting(
    "save.ten",
    "Failing by exactly 10",
    "The text gives a failure by 10 to both steps. Choose one.",
    "wounded",
    "option",
    "Margins",
    choices=("wounded", "injured"),
)
DYING_ROUNDS = Setting(
    "save.dying-rounds",
    "Rounds of dying",
    "The dying are dead after this many rounds. At 0, the table decides.",
    10,
    "house",
    "Dying",
)
RECOVERY = Setting(
    "save.recovery",
    "Days to recover",
    "Days of rest to go up a step from injured, from wounded, and from dying once stable.",
    (1, 3, 1),
    "house",
    "Recovery",
    least=1,
    most=365,
    lengths=(3, 3),
)
CURE = Setting(
    "save.cure", "Healing for a step", "Points of magical healing that lift one step.", 5, "house", "Recovery", least=1
)

SETTINGS = (BASE, DIVISOR, ARMOR, TEN, DYING_ROUNDS, RECOVERY, CURE)
