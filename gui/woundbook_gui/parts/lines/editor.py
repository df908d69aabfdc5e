"""Rules or steps as typed lines, with the plain reading of each, or its fault, beside it."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QEvent, QRect, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from woundbook_gui.kit.painting import draw_text
from woundbook_gui.kit.theme import Tone, colour, font, metrics, px
from woundbook_gui.kit.tips import plain_tip
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.chips import Chip, Chips
from woundbook_gui.kit.widgets.labels import Label, Paragraph
from woundbook_gui.kit.widgets.layouts import column, row
from woundbook_gui.parts.lines.box import CompletingBox
from woundbook_gui.parts.manual.pages import Topic
from woundbook_rules.base.errors import Refusal
from woundbook_rules.content.completing import Completion, Vocabulary, complete
from woundbook_rules.content.proofreading import Proof, Proofreader, tidy
from woundbook_rules.sheet.sheet import Sheet

RULE_EXAMPLES = ("+4 Str, -2 Dex", "+2 to Will against fear", "+1d6 damage when charging", "immune to poison")
STEP_EXAMPLES = ("ranged touch", "damage 3d6 fire, Reflex half", "Will negates", "apply Shaken for 1d4 rounds")
_PAUSE_MS = 400
_MOST_LINES = 12
_WRAPPED = Qt.TextFlag.TextWordWrap


def sheet_reader(sheet: Sheet, *, effect: bool = False) -> Proofreader:
    """For lines that may name the creature's own attacks, abilities and toggles."""
    own = [*(arm.kind for arm in sheet.arms), *sheet.toggles_by_tag, *(use.name for use in sheet.uses)]
    return Proofreader(sheet.library, own, effect=effect)


def _told(proof: Proof) -> tuple[str, Tone]:
    return (f"✗ {proof.words}", "danger") if proof.faulty else (proof.words, "muted")


class _Readings(QWidget):
    """Each is level with its line, and has the room down to the next."""

    def __init__(self, box: CompletingBox) -> None:
        super().__init__()
        self._box = box
        self.proofs: dict[int, Proof] = {}
        self.setAccessibleName("Plain reading")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        box.verticalScrollBar().valueChanged.connect(lambda _: self.update())

    def places(self) -> Iterator[tuple[Proof, QRect]]:
        box = self._box
        starts = [start for start in self.proofs if start >= box.firstVisibleBlock().blockNumber()][: 2 * _MOST_LINES]
        blocks = map(box.document().findBlockByNumber, starts)
        tops = [box.viewport().y() + box.cursorRect(QTextCursor(block)).top() for block in blocks]
        for start, top, bottom in zip(starts, tops, (*tops[1:], self.height()), strict=False):
            if top < self.height():
                yield self.proofs[start], QRect(0, top, self.width(), min(bottom, self.height()) - top)

    def fits(self, proof: Proof, room: QRect) -> bool:
        return metrics("body").boundingRect(room, _WRAPPED, _told(proof)[0]).height() <= room.height() + px(2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self.proofs:
                line = QRect(0, px(10), self.width(), metrics("body").height())
                draw_text(painter, line, "What each line means shows here.", tone="muted")
            for proof, room in self.places():
                text, tone = _told(proof)
                if self.fits(proof, room):
                    painter.setFont(font("body"))
                    painter.setPen(colour(tone))
                    painter.drawText(room.adjusted(0, 0, 0, px(2)), _WRAPPED, text)
                else:
                    draw_text(painter, QRect(0, room.top(), room.width(), metrics("body").height()), text, tone=tone)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            words = next((proof.words for proof, room in self.places() if room.contains(event.pos())), "")
            QToolTip.showText(event.globalPos(), plain_tip(words), self)
            return True
        return super().event(event)


class LinesEditor(QWidget):
    """`reader` is asked anew whenever the box gets the focus, since what the lines may name can have changed."""

    def __init__(
        self,
        name: str,
        reader: Callable[[], Proofreader],
        lines: tuple[str, ...] = (),
        examples: Sequence[str] = (),
        *,
        steps: bool = False,
        rows: int = 4,
        topic: Topic | None = None,
    ) -> None:
        super().__init__()
        self._make_reader, self._rows, self.kept = reader, rows, lines
        self._tools: tuple[Proofreader, Vocabulary] | None = None
        noun = "step" if steps else "rule"
        hint = f"One {noun} a line. Tab takes the word that is offered, and Ctrl+Space lists what can come next."
        self.box = CompletingBox(name, hint, self._complete, topic or Topic("writing-rules", f"{noun.capitalize()}s"))
        self.box.setText("\n".join(lines))
        self._readings = _Readings(self.box)
        self._in_full = Paragraph()
        self.examples = Chips("Examples", clickable=True)
        offered = examples or (STEP_EXAMPLES if steps else RULE_EXAMPLES)
        self.examples.set(Chip(line, "muted", f"Add this line: {line}") for line in offered)
        self.examples.clicked.connect(self._add_example)
        manual = Button("How to write them", self.box.show_manual, "link", tip="F1")
        beneath = row(Label("Try", "small"), (self.examples, 1), manual)
        self.setLayout(column(row((self.box, 1), (self._readings, 1), spacing=12), self._in_full, beneath, spacing=5))
        self.setFocusProxy(self.box)
        self._in_full.hide()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._paused)
        self.box.textChanged.connect(self._typed)
        self.box.cursorPositionChanged.connect(self._tell_current)
        self.box.focused.connect(self.look_again)
        self.box.textChanged.connect(self._fit)
        self._fit()

    @property
    def typed(self) -> tuple[str, ...]:
        """The lines as they stand, right or wrong."""
        return tuple(filter(None, map(tidy, self.box.text().split("\n"))))

    @property
    def readings(self) -> list[str]:
        return [_told(proof)[0] for proof in self._readings.proofs.values()]

    def look_again(self) -> None:
        self._tools = None
        self._read()

    def lines(self) -> tuple[str, ...]:
        """As they are to be stored. Raises Refusal for a faulty one, unless it is among those `kept` from before."""
        if self.typed == tuple(map(tidy, self.kept)):
            return self.kept
        proofs, kept = self._read(), set(map(tidy, self.kept))
        for proof in proofs.values():
            if proof.faulty and not kept.issuperset(proof.lines):
                raise Refusal(f"“{proof.lines[0][:60]}”: {proof.words}")
        return tuple(line for proof in proofs.values() for line in proof.lines)

    def finish(self) -> tuple[str, ...]:
        """The `lines`, or a Refusal with the cursor on the first fault."""
        self._tools = None
        try:
            return self.lines()
        except Refusal:
            self.box.setFocus()
            start = next((start for start, proof in self._readings.proofs.items() if proof.faulty), 0)
            cursor = QTextCursor(self.box.document().findBlockByNumber(start))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            self.box.setTextCursor(cursor)
            raise

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.look_again()
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            self._fit()
        return super().event(event)

    def _ready(self) -> tuple[Proofreader, Vocabulary]:
        if self._tools is None:
            reader = self._make_reader()
            self._tools = reader, Vocabulary(reader.library, reader.own, steps=reader.steps, effect=reader.effect)
        return self._tools

    def _complete(self, before: str) -> Completion:
        return complete(self._ready()[1], before)

    def _typed(self) -> None:
        """A line is not called wrong in the middle of a word."""
        self._read(self.box.textCursor().blockNumber() if self.box.hasFocus() else None)

    def _paused(self) -> None:
        if self.box.offers:
            self._pause.start()
        else:
            self._read()

    def _read(self, unfinished: int | None = None) -> dict[int, Proof]:
        text = self.box.text()
        proofs = self._ready()[0].proofs(text.split("\n"), unfinished) if text.strip() else {}
        (self._pause.stop if unfinished is None else self._pause.start)()
        self._readings.proofs = proofs
        self._readings.update()
        self._tell_current()
        return proofs

    def _tell_current(self) -> None:
        """Beneath the box, if it has no room beside its line."""
        at, readings = self.box.textCursor().blockNumber(), self._readings
        current = next((proof for start, proof in reversed(readings.proofs.items()) if start <= at), None)
        cut = any(proof is current and not readings.fits(proof, room) for proof, room in readings.places())
        if current:
            self._in_full.set(*_told(current))
        self.box.setAccessibleDescription(current.words if current else "")
        self._in_full.setVisible(cut and self.box.hasFocus())

    def _fit(self) -> None:
        measure, width = self.box.fontMetrics(), max(px(200), self.width() // 2 - px(50))
        typed = self.box.text().split("\n")[:_MOST_LINES]
        lines = sum(measure.horizontalAdvance(line) // width + 1 for line in typed)
        self.box.setFixedHeight(min(max(self._rows, lines + 1), _MOST_LINES) * measure.lineSpacing() + px(24))

    def _add_example(self, chip: Chip) -> None:
        self.box.setFocus()
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self.box.insertPlainText("\n" * bool(self.box.textCursor().block().text().strip()) + chip.text)
        self._read()
