"""What to print, and remembering it."""

from typing import NamedTuple

from woundbook_gui.preferences import recall, remember
from woundbook_gui.printing.paper import PAPERS, usual_paper

KINDS = {
    "sheets": "Character sheets",
    "summary": "Party summary",
    "reference": "Rules reference",
    "journal": "Journal",
    "blank": "Blank sheet",
}


class Choices(NamedTuple):
    """`kinds` are keys of `KINDS`. Without `party`, the sheet is that of the selected creature.

    `blank_system` is the system of the blank sheet, when that is not the game's.
    """

    paper: str = "a4"
    kinds: tuple[str, ...] = ("sheets",)
    party: bool = True
    unhurt: bool = False
    blank_system: str = ""


def recalled() -> Choices:
    paper, kinds = recall("print/paper", ""), recall("print/kinds", "").split()
    return Choices(
        paper if paper in PAPERS else usual_paper(),
        tuple(kind for kind in KINDS if kind in kinds) or ("sheets",),
        recall("print/party", True),
        recall("print/unhurt", False),
    )


def keep(choices: Choices) -> None:
    remember("print/paper", choices.paper)
    remember("print/kinds", " ".join(choices.kinds))
    remember("print/party", choices.party)
    remember("print/unhurt", choices.unhurt)
