"""The flags that the rules give a meaning to. Any other flag is only a label. Letter case does not matter."""

REPEATS_CHOICE = "repeats_choice"

FLAGS = {
    "ignores_wounds": "Ignores the wound penalty",
    "lose_dex": "Loses Dexterity and dodge bonuses to AC",
    "flat_footed": "Is flat-footed",
    "uncanny_dodge": "Keeps Dexterity to AC when flat-footed",
    "held_fast": "Dexterity counts as 0 for AC",
    "helpless": "Dexterity counts as 0 for AC and Reflex saves",
    "paralyzed": "Strength and Dexterity count as 0",
    "diehard": "Is stable and disabled below 0 hit points, in place of dying",
    "half_speed": "Moves at half speed",
    "immobile": "Cannot move",
    "steady_speed": "Is not slowed by armor or load",
    "quadruped": "Carries as a four-legged creature",
    "extra_attack": "Makes one more attack in a full attack",
    "full_bab": "Base attack equals Hit Dice",
    "one_attack": "This effect ends after one attack",
    "no_spells": "Cannot cast spells",
    "tireless": "Is not tired when a rage ends",
    "light_armor_casting": "Light armor does not spoil this class’s arcane spells",
    "weapon_finesse": "May use Dexterity to hit with light weapons",
    "two_weapon_fighting": "Smaller penalties with two weapons",
    "improved_two_weapon_fighting": "A second off-hand attack",
    "greater_two_weapon_fighting": "A third off-hand attack",
    "multiattack": "Secondary natural attacks at −2",
    "power_attack": "May use Power Attack",
    "combat_expertise": "May use Combat Expertise",
    "rapid_shot": "May use Rapid Shot",
    "flurry": "May use a flurry of blows",
    "far_shot": "Longer range increments",
    "lethal_unarmed": "Unarmed strikes deal lethal damage",
    REPEATS_CHOICE: "This feature offers only the options that earlier ones picked",
}

FLAG_FAMILIES = {
    "proficient": "Proficient",
    "familiar": "Counts as martial",
    "keen": "Doubled threat range",
    "larger_dice": "Larger damage dice",
    "rapid_reload": "Full attacks with",
    "strikes_as": "Strikes as",
    "class_skill": "Class skill",
    "immune": "Immune",
}
"""These take a subject after a colon, as in `proficient:martial` or `immune:fire`."""
