"""What a player types after rolling real dice."""

import re

from woundbook_rules.base.dice import Dice
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.rolls import Answer, RollRequest, check_faces
from woundbook_rules.base.text import fold

_VERDICTS = dict.fromkeys(("p", "pass", "passed"), True) | dict.fromkeys(("f", "fail", "failed"), False)


def read_answer(text: str, request: RollRequest) -> Answer:
    """A face for each die, the total that several dice show, or "passed" or "failed". Never the bonus."""
    typed, dice = fold(text), request.dice
    if typed in _VERDICTS and request.can_fail:
        return Answer(declared=_VERDICTS[typed])
    words = re.findall(r"[^\s,;+]+", typed)
    if not words or not all(re.fullmatch(r"[0-9]{1,9}", word) for word in words):
        raise Refusal(f"Type what the {'die shows' if dice.count == 1 else 'dice show'}, as whole numbers.")
    numbers = [100 if word == "00" else int(word) for word in words]
    if len(numbers) == dice.count:
        check_faces(numbers, dice.sides)
        return Answer(tuple(numbers))
    if len(numbers) == 1:
        return Answer(_faces_totalling(numbers[0], dice), summed=True)
    raise Refusal("One face is enough." if dice.count == 1 else f"Type {dice.count} faces, or their total.")


def _faces_totalling(total: int, dice: Dice) -> tuple[int, ...]:
    """The rules read only the sum of several dice, so any faces that make it will do."""
    most = sum(dice.sides)
    if not dice.count <= total <= most:
        raise Refusal(f"{Dice(dice.groups)} shows {dice.count} to {most} in all. Leave out the bonus.")
    faces: list[tuple[int, int]] = []
    left = total
    for place, sides in sorted(enumerate(dice.sides), key=lambda die: die[1]):
        face = min(sides, left // (dice.count - len(faces)))
        faces.append((place, face))
        left -= face
    return tuple(face for _, face in sorted(faces))
