"""A further track of the user's own: its name, its four steps and its save."""

from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.layouts import STRETCH, row
from woundbook_gui.parts.action_form import ActionForm, FieldRefusal
from woundbook_gui.session.document import Document
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.limits import MAX_NAME
from woundbook_rules.base.text import signed
from woundbook_rules.content.targets import figure_name
from woundbook_rules.engine.being import Being
from woundbook_rules.model.basics import ABILITIES, SAVES
from woundbook_rules.model.health.save import Track
from woundbook_rules.systems.save.actions import RemoveTrack, SetTrack
from woundbook_rules.systems.save.tracks import PLAIN_STEPS, find_track


class TrackDialog(ActionForm):
    def __init__(self, document: Document, being: Being, track: Track | None) -> None:
        super().__init__(
            document, being, "Edit track" if track else "New track", "Its steps run from best to worst.", (640, 0)
        )
        self._old = track
        figures = [
            *SAVES,
            *(f"check:{ability}" for ability in ABILITIES),
            *(f"skill:{s.name}" for s in being.sheet.skills),
        ]
        if track and track.figure and track.figure not in figures:
            figures.append(track.figure)
        self.name = Field("Name", "Morale")
        self.steps = [Field(f"Step {place}", name) for place, name in enumerate(PLAIN_STEPS, 1)]
        self.figure = Choice("Save", [("The bonus alone", ""), *((figure_name(key), key) for key in figures)])
        self.bonus = Field("Bonus", "+0", chars=4)
        for field in (self.name, *self.steps):
            field.setMaxLength(MAX_NAME)
        self.figure.set_value(track.figure if track else "will")
        self.add_row("Name", self.name)
        self.add_row("Steps", row(*self.steps))
        self.add_row("Save", row(self.figure, self.bonus, STRETCH))
        if track:
            self.name.setEnabled(False)
            texts = (track.name, signed(track.bonus), *track.steps)
            for field, text in zip((self.name, self.bonus, *self.steps), texts, strict=True):
                field.setText(text)
            self.add_button("Remove", self._remove)
        self.finish("Save" if track else "Add")

    def action(self) -> SetTrack:
        name = self.name.text().strip()
        if not name:
            raise FieldRefusal(self.name, Refusal("A track needs a name."))
        if not self._old and find_track(self.being, name):
            raise FieldRefusal(self.name, Refusal(f"There is already a track called “{name}”."))
        best, second, third, worst = (field.text().strip() or field.placeholderText() for field in self.steps)
        bonus = self.read_number(self.bonus) if self.bonus.text().strip() else 0
        return SetTrack(self.being.id, Track(name, (best, second, third, worst), self.figure.value, bonus))

    def _remove(self) -> None:
        self.document.submit(RemoveTrack(self.being.id, self.name.text()), done=lambda _: self.accept())
