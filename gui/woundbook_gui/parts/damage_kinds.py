"""The kinds of damage that a dialog offers."""

from woundbook_rules.engine.being import Being
from woundbook_rules.engine.blow import Blow
from woundbook_rules.model.basics import DAMAGE_TYPE_NAMES, ENERGIES


def damage_kinds(being: Being) -> list[tuple[str, Blow]]:
    """Only where wounds have types does it matter whether energy is magical."""
    kinds = [(energy.capitalize(), Blow("M", energy=energy)) for energy in ENERGIES]
    if "wound" in being.system.verbs:
        mundane = (energy for energy in ENERGIES if energy != "force")
        kinds += [(f"{energy.capitalize()}, not magical", Blow("X", energy=energy)) for energy in mundane]
        if "B" in being.system.wound_types(being, force=True):
            kinds.append(("Force, as a bludgeoning wound", Blow("B", energy="force")))
    return kinds + [(name, Blow(letter)) for letter, name in DAMAGE_TYPE_NAMES.items()]
