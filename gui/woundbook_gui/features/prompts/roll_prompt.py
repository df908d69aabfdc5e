"""Asks for the dice of one action, roll after roll. Nothing is applied until the last."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut

from woundbook_gui.features.prompts.occasion import OccasionForm
from woundbook_gui.kit.models import Cell, Column
from woundbook_gui.kit.widgets.buttons import Button, Check
from woundbook_gui.kit.widgets.card import Card
from woundbook_gui.kit.widgets.dialog import Dialog
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import ElidedLabel, Label, Paragraph
from woundbook_gui.kit.widgets.layouts import STRETCH, add, row
from woundbook_gui.kit.widgets.table import TableView
from woundbook_gui.session.document import Document, Done
from woundbook_gui.session.preferences import ALWAYS_ROLL, remember
from woundbook_rules.base.clock import time_text
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.rolls import Answer, Die, Occasion, Roll, Roller, RollNeeded, RollRequest
from woundbook_rules.engine.being import Being
from woundbook_rules.entry.faces import read_answer
from woundbook_rules.play.play import Outcome

_RECENT = 4

_Made = tuple[int, Roll]


def _result(made: _Made) -> Cell:
    roll = made[1]
    return Cell(str(roll), ("good" if roll.passed else "danger") if roll.request.can_fail else "text")


def _question(request: RollRequest) -> str:
    return f"{request.who}: {request.why}" if request.who else request.why


class RollPrompt(Dialog):
    def __init__(
        self,
        document: Document,
        title: str,
        replay: Callable[[Roller], Outcome],
        then: Done,
        needed: RollNeeded,
        begun: Sequence[int] = (),
    ) -> None:
        super().__init__(document.front, title, size=(600, 0))
        self._document, self._replay, self._then = document, replay, then
        self._rolls, self.request = needed.rolls, needed.request
        self.earlier: TableView[_Made] = TableView(
            "Rolls so far",
            [Column("", lambda made: _question(made[1].request), stretch=1), Column("", _result, align="right")],
            key=lambda made: made[0],
            fit=True,
        )
        self.question = Paragraph(role="heading")
        self.dice = ElidedLabel(role="state")
        self.odds = ElidedLabel(tone="muted")
        self.field = Field("What the dice show", submit=self._typed, chars=14)
        self.occasion = OccasionForm(self._rework, self.field.setFocus)
        self.notes = Paragraph(tone="muted")
        self.hint = Paragraph(role="small")
        self._passed = Button("Passed", partial(self._answer, Answer(declared=True)), tip="Or type P")
        self._failed = Button("Failed", partial(self._answer, Answer(declared=False)), tip="Or type F")
        answers = row(
            self.field,
            Button("Roll for me", self._roll_one),
            Label("Bonus"),
            self.occasion.bonus,
            STRETCH,
            self._passed,
            self._failed,
        )
        rule = Button("Rule", self.show_manual, "link", tip="Read the rule  (F1)")
        add(
            self.body,
            Card(
                "",
                self.question,
                row(self.dice, (self.odds, 1)),
                self.notes,
                self.occasion.ticks,
                answers,
                row((self.hint, 1), rule),
            ),
            self.earlier,
            STRETCH,
        )
        self._always = Check("Always roll for me")
        self.footer.insertWidget(0, self._always)
        self._back = self.add_button("Back", self._step_back)
        self.add_cancel()
        self.add_button("Roll the rest", self._roll_rest).setToolTip("Ctrl+Enter")
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, self._roll_rest)
        self._show()
        if begun:
            self.hint.set(f"You gave {' '.join(map(str, begun))}. Type the other faces, and press Enter.")
        self._begun = begun

    def show_manual(self) -> None:
        from woundbook_gui.parts.manual.dialog import show_help
        from woundbook_gui.systems.topics import roll_topic

        game = self._document.game
        being = next((Being(game, one) for one in game.creatures if one.id == self.request.creature), None)
        show_help(*roll_topic(self.request, being), self)

    def _typed(self, text: str) -> None:
        if text.strip():
            self._answer(read_answer(" ".join([*map(str, self._begun), text]), self.request))
        else:
            self._roll_one()

    def _roll_one(self) -> None:
        if self._always.isChecked():
            self._roll_rest()
        else:
            self._answer(self._rolled())

    def _roll_rest(self) -> None:
        self._answer(self._rolled(), self._document.die)

    def _rolled(self) -> Answer:
        return Answer((*self._begun, *map(self._document.die, self.request.dice.sides[len(self._begun) :])))

    @property
    def _answers(self) -> list[Answer]:
        return [roll.answer for roll in self._rolls]

    def _answer(self, answer: Answer, die: Die | None = None) -> None:
        if meant := self.occasion.bonus.read(lambda _: self.occasion.added_to(answer)):
            self._play([*self._answers, meant], die)

    def _step_back(self) -> None:
        last = self._rolls[-1].answer
        self._play(self._answers[:-1], occasion=last.occasion)
        self.field.setText(" ".join(map(str, last.faces)))
        self.field.selectAll()

    def _rework(self) -> None:
        """The same roll, as the ticks and the bonus now have it. Half a bonus is not yet a mistake."""
        try:
            self._replay(Roller(self._answers, occasion=self.occasion.read()))
        except RollNeeded as needed:
            self.request = needed.request
            self._show_request(anew=False)
        except Refusal:
            return

    def _play(self, answers: list[Answer], die: Die | None = None, occasion: Occasion | None = None) -> None:
        self._begun = ()
        try:
            outcome = self._replay(Roller(answers, die=die, occasion=occasion))
        except RollNeeded as needed:
            self._rolls, self.request = needed.rolls, needed.request
            self.occasion.set(occasion)
            self._show()
        except Refusal as refusal:
            self.field.setFocus()
            self.field.refuse(refusal)
        else:
            self._finish(outcome)

    def _finish(self, outcome: Outcome) -> None:
        if self._always.isChecked():
            remember(ALWAYS_ROLL, True)
        self.accept()
        try:
            self._then(outcome)
        except Refusal as refusal:
            self._document.tell(refusal)

    def _show(self) -> None:
        later = time_text(self.request.at) if self.request.at != self._document.game.seconds else ""
        self.subtitle.set(" · ".join(filter(None, [f"roll {len(self._rolls) + 1}" if self._rolls else "", later])))
        self._back.setEnabled(bool(self._rolls))
        self.earlier.set_rows(list(enumerate(self._rolls))[: -_RECENT - 1 : -1])
        self.earlier.setVisible(bool(self._rolls))
        self.field.clear()
        self.field.setFocus()
        self._show_request(anew=True)

    def _show_request(self, *, anew: bool) -> None:
        request, several = self.request, self.request.dice.count > 1
        self.question.set(_question(request))
        self.dice.set(f"{request.dice}{request.against}")
        self.odds.set(request.needs)
        self.notes.set(f"With {', '.join(request.notes)}." if request.notes else "Tick whatever holds.")
        self.notes.setVisible(bool(request.notes or request.offers))  # a box must not move from under the mouse
        self.occasion.show_request(request, anew=anew)
        if anew:
            asked = "each face, or the total of the dice," if several else "the face of your die,"
            self.hint.set(
                f"Type {asked} without the bonus, and press Enter. Enter alone rolls for you; Ctrl+Enter, all the rest."
            )
        self._passed.setVisible(request.can_fail)
        self._failed.setVisible(request.can_fail)
        self.field.setPlaceholderText("faces or total" if several else f"1 to {request.dice.sides[0]}")
        self.field.setAccessibleName(f"{self.question.text()}, {self.dice.text()}")
        self.grow()
