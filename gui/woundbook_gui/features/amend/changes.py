"""The lower half of the amend dialog: what would change, and a roll that is newly owed."""

from collections.abc import Callable
from html import escape

from PySide6.QtWidgets import QTextEdit, QWidget

from woundbook_gui.kit.theme import Tone, colour, px
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import Paragraph
from woundbook_gui.kit.widgets.layouts import STRETCH, column, row
from woundbook_rules.amend.differences import Difference, state_differences, step_differences
from woundbook_rules.amend.replay import Owed, Replay
from woundbook_rules.base.rolls import Answer, Die, RollRequest
from woundbook_rules.entry.faces import read_answer

MOST_ROWS = 40
_TONES: dict[str, Tone] = {"state": "text", "step": "text", "left out": "danger", "new roll": "warning"}


def _cell(text: str, tone: Tone, share: int, *, bold: bool = False) -> str:
    style = (
        f"color: {colour(tone).name()}; font-weight: {600 if bold else 400}; padding: {px(3)}px {px(8)}px {px(3)}px 0"
    )
    return f'<td width="{share}%" style="{style}">{"<br>".join(map(escape, text.splitlines()))}</td>'


def _section(title: str, differences: list[Difference]) -> str:
    header = _cell(title, "muted", 20, bold=True) + _cell("Was", "muted", 38, bold=True)
    rows = [header + _cell("Becomes", "muted", 42, bold=True)] + [
        _cell(each.what, "text", 20, bold=each.kind == "state")
        + _cell(each.was, "muted", 38)
        + _cell(each.becomes, _TONES[each.kind], 42, bold=each.kind == "state")
        for each in differences
    ]
    cells = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table width="100%" style="margin-bottom: {px(8)}px">{cells}</table>' if differences else ""


class Changes(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName("What changes")

    def show_text(self, text: str, tone: Tone = "muted") -> None:
        self.setHtml(f'<span style="color: {colour(tone).name()}">{escape(text)}</span>')

    def show_working(self) -> None:
        self.show_text("Playing the later steps again…")

    def show_replay(self, replay: Replay) -> None:
        """What most needs the user's eye comes first, and is never cut short."""
        revision = replay.revision
        states = state_differences(revision.before, revision.game) if revision else []
        found = [difference for step in replay.steps for difference in step_differences(step)]
        notable, steps = (
            [each for each in found if each.kind != "step"],
            [each for each in found if each.kind == "step"],
        )
        if len(steps) > MOST_ROWS:
            steps[MOST_ROWS:] = [Difference(f"And {len(steps) - MOST_ROWS} more", "", "", "step")]
        if states or found:
            self.setHtml(
                _section("In the end" if revision else "So far", states + notable) + _section("Step by step", steps)
            )
        else:
            self.show_text("Nothing else changes." if revision else "Nothing has changed up to the roll below.")


class OwedRoll(QWidget):
    def __init__(self, die: Die, answered: Callable[[Answer], object], roll_the_rest: Callable[[], object]) -> None:
        super().__init__()
        self._die, self._answered = die, answered
        self._request: RollRequest | None = None
        self.question = Paragraph(role="strong", tone="warning")
        self.field = Field("What the dice show", "your dice", self._typed, chars=10)
        buttons = Button("Roll for me", lambda: self._typed("")), Button("Roll the rest", roll_the_rest)
        self.setLayout(column(self.question, row(self.field, *buttons, STRETCH)))

    def ask(self, owed: Owed) -> None:
        self._request = request = owed.request
        asked = ", ".join(filter(None, [request.who, request.why, f"{request.dice}{request.against}", request.needs]))
        self.question.set(f"“{owed.step.action.label(owed.step.before)}” now needs a new roll: {asked}.")
        self.field.setAccessibleName(asked)
        self.field.clear()
        self.show()
        self.field.setFocus()

    def _typed(self, text: str) -> None:
        if request := self._request:
            rolled = not text.strip()
            self._answered(Answer(tuple(map(self._die, request.dice.sides))) if rolled else read_answer(text, request))
