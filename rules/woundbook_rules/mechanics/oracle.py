"""A yes-or-no oracle for one d20.

The odds set the line between no and yes. On each side, the fifth of the faces nearest the line add "but", and the
fifth farthest from it add "and".
"""

from typing import Literal, NamedTuple

SIDES = 20
Likelihood = Literal["remote", "unlikely", "even", "likely", "sure"]
YES_FACES: dict[Likelihood, int] = {"remote": 2, "unlikely": 5, "even": 10, "likely": 15, "sure": 18}
LIKELIHOOD_NAMES: dict[Likelihood, str] = {
    "remote": "Remote",
    "unlikely": "Unlikely",
    "even": "Even",
    "likely": "Likely",
    "sure": "Almost sure",
}


class Reply(NamedTuple):
    yes: bool
    twist: Literal["", "but", "and"]

    def __str__(self) -> str:
        return ("Yes" if self.yes else "No") + (f", {self.twist}…" if self.twist else "")

    @property
    def hint(self) -> str:
        if self.twist == "but":
            return "Only just, or at a price." if self.yes else "Not quite, or something makes up for it."
        return "More so than you thought." if self.twist else ""


def reply(likelihood: Likelihood, face: int) -> Reply:
    no_faces = SIDES - YES_FACES[likelihood]
    yes = face > no_faces
    side, from_line = (SIDES - no_faces, face - no_faces) if yes else (no_faces, no_faces + 1 - face)
    fifth = -(-side // 5)
    return Reply(yes, "but" if from_line <= fifth else "and" if from_line > side - fifth else "")
