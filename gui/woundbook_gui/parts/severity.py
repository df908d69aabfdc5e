"""The colour of a grade of injury."""

from woundbook_gui.kit.theme import Colour
from woundbook_rules.engine.standing import Severity

_GRADES: tuple[Colour, ...] = ("green", "green", "yellow", "orange", "red", "maroon", "grey")


def severity_fill(grade: Severity) -> Colour:
    """From green to maroon, by a creature's or a band's grade."""
    return _GRADES[grade]
