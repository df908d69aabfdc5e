"""The settings of Damage Levels."""

from woundbook_rules.model.settings import Setting

PENALTIES = Setting(
    "levels.penalties",
    "Wounded levels",
    "The penalty of each Wounded level, one to ten of them. More levels make a more heroic game.",
    (2, 4, 8, 16),
    "option",
    "The ladder",
    most=100,
    lengths=(1, 10),
)
STAY_CONSCIOUS = Setting(
    "levels.stay-conscious",
    "Stay conscious",
    "In the Unconscious level, a Fortitude save each round keeps one awake.",
    False,
    "option",
    "Staying conscious",
)
CHEAT_DEATH = Setting(
    "levels.cheat-death",
    "Cheat death",
    "Each point past the Brink takes a Fortitude save in place of killing; first aid there needs a kit.",
    False,
    "option",
    "Cheating death",
)
MAGIC_STABILIZES = Setting(
    "levels.magic-stabilizes",
    "Magic stabilizes",
    "Any magical healing also stabilizes, as in the 3.5 SRD.",
    True,
    ruling="Dying and first aid",
)
SUBDUAL_SAVES = Setting(
    "levels.subdual-saves",
    "Subdual saves",
    "Past the Constitution score, one save for each point, or one for each hit.",
    "point",
    ruling="Subdual damage",
    choices=("point", "hit"),
)
LEAST_HEALING = Setting(
    "levels.least-healing",
    "Least daily healing",
    "What a day heals at least. At 0, someone with a low Constitution may never heal unaided.",
    0,
    ruling="Healing",
    most=1,
)

SETTINGS = (PENALTIES, STAY_CONSCIOUS, CHEAT_DEATH, MAGIC_STABILIZES, SUBDUAL_SAVES, LEAST_HEALING)
