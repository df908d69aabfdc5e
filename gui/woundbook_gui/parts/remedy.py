"""The one click that ends the condition which stopped an action."""

from collections.abc import Callable
from functools import partial

from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.session.document import Document
from woundbook_rules.actions.effects import EndEffect
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import shortened
from woundbook_rules.mechanics.hindrances import Hindered

_LONGEST_NAME = 30


def remedy_for(document: Document, problem: Refusal | str) -> tuple[str, Callable[[], object]] | None:
    """A button's text and its work, if ending an effect would help."""
    if not (isinstance(problem, Hindered) and problem.effect):
        return None
    ending = EndEffect(problem.creature, problem.effect)
    return f"End {shortened(problem.effect, _LONGEST_NAME)}", partial(document.perform, ending)


class RemedyButton(Button):
    """Out of sight unless it has a condition to end. `then` is called after a click."""

    def __init__(self, document: Document, then: Callable[[], object]) -> None:
        super().__init__("", self._end, "small")
        self._document, self._then = document, then
        self._work: Callable[[], object] | None = None
        self.hide()

    def offer(self, problem: Refusal | str = "") -> None:
        text, self._work = remedy_for(self._document, problem) or ("", None)
        self.setText(text)
        self.setVisible(bool(text))

    def _end(self) -> None:
        if self._work:
            self._work()
            self._then()
