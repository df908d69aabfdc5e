"""The panel of the Damage Save."""

from functools import partial

from woundbook_gui.kit.theme import px
from woundbook_gui.kit.tips import tip_html
from woundbook_gui.kit.widgets.buttons import Button
from woundbook_gui.kit.widgets.chips import Chip, Chips
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.labels import ElidedLabel, Label
from woundbook_gui.kit.widgets.layouts import FlowLayout, add, row
from woundbook_gui.kit.widgets.menus import SEPARATOR, MenuItem, pop_up
from woundbook_gui.parts.severity import severity_fill
from woundbook_gui.session.document import Document
from woundbook_gui.systems.common.foresight import Foresight
from woundbook_gui.systems.common.painted import Segment, SegmentBar
from woundbook_gui.systems.common.panel import DamagePanel
from woundbook_gui.systems.save.steps import ActionDots, Ladder, StepLadders
from woundbook_rules.actions.damage import Hit
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import counted, signed
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.words import Words
from woundbook_rules.mechanics.footing import is_down
from woundbook_rules.model.health.save import DEAD, DYING, STEP_NAMES, Track
from woundbook_rules.sheet.figure import Source, stack
from woundbook_rules.systems.save import margins, steps
from woundbook_rules.systems.save.actions import (
    ClearHead,
    RecoverStep,
    RollDamageSave,
    SetTrack,
    SpendActions,
    Sprint,
    StandUp,
)
from woundbook_rules.systems.save.describe import step_names
from woundbook_rules.systems.save.margins import Chance, health_of
from woundbook_rules.systems.save.rules import SEVERITIES
from woundbook_rules.systems.save.tracks import PRESETS, find_track


class SavePanel(DamagePanel):
    """The odds are those of the damage being typed, or else of the DC beside the save."""

    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being)
        self._track_name = ""
        self.actions_left = ActionDots()
        self.actions_left.clicked.connect(lambda: self.act(partial(SpendActions, track=self._track_name)))
        self.chips = Chips("Shaken by the blow")
        self.header.insertWidget(1, self.chips)
        self.detail.hide()
        self.header.addWidget(self.actions_left)
        self.ladders = StepLadders()
        self.ladders.chosen.connect(self._choose_track)
        self.save = ElidedLabel()
        self.save.setMaximumWidth(px(260))
        self.dc = Field("DC", str(margins.dc_for(being, 0)), self._roll, chars=3)
        self.dc.textChanged.connect(self._redraw)
        self.roll = Button("Roll save", lambda: self.dc.read(self._roll))
        self.clear_head = Button(
            "Clear head", lambda: self.act(partial(ClearHead, track=self._track_name)), tip="Takes an action"
        )
        self.stand_up = Button("Stand up", partial(self.act, StandUp), tip="Takes an action")
        self.recover = Button("Recover a step", lambda: self.act(partial(RecoverStep, track=self._track_name)))
        self.add_track = Button("Add track…", self._offer_tracks)
        self.edit_track = Button("Edit track…", lambda: self._edit(self.track))
        self.odds_for = Label(role="column")
        self.odds = SegmentBar("Odds")
        buttons = (self.roll, self.clear_head, self.stand_up, self.recover, self.add_track, self.edit_track)
        add(self.picture, self.ladders, FlowLayout(self.save, self.dc, *buttons), row(self.odds_for, (self.odds, 1)))

    @property
    def track(self) -> Track | None:
        """The chosen track, or None for the body."""
        return find_track(self.being, self._track_name)

    def draw(self, being: Being, foresight: Foresight | None) -> None:
        health, track = health_of(being), self.track
        self._track_name = track.name if track else ""
        ladders = [Ladder(each.name, each.steps, each.step, aside=_aside(being, each)) for each in health.tracks]
        body = _body_ladder(being)._replace(aside=_aside(being) if ladders else "")
        self.ladders.set([body, *ladders], health.tracks.index(track) + 1 if track else 0)
        shaken = {"Dazed: flat-footed": health.dazed, "Prone": health.prone}
        self.chips.set(Chip(words, "danger") for words, holds in shaken.items() if holds and not being.dead)
        allowed = steps.actions_allowed(being, track)
        self.actions_left.set(steps.actions_left(being, track), allowed)
        bonus = stack(Source(*part) for part in margins.bonus_parts(being, track))
        self.save.set(f"{self._track_name or 'Body'} save {signed(bonus.total)} against DC")
        self.dc.setToolTip(tip_html(bonus))
        self.dc.setPlaceholderText(str(margins.dc_for(being, 0)))
        self.roll.setEnabled(not being.dead)
        self.clear_head.setEnabled((track or health).dazed and allowed > 0)
        self.stand_up.setEnabled(is_down(being) and being.able)
        self.recover.setEnabled(bool((track or health).step))
        self.edit_track.setVisible(track is not None)
        self._show_odds(foresight)

    def commands(self) -> list[MenuItem]:
        give_back = partial(self.act, partial(SpendActions, count=-1, track=self._track_name))
        return [
            MenuItem("Run (a double action)", partial(self.act, Sprint) if steps.may_double(self.being) else None),
            MenuItem("Give back an action", give_back if steps.actions_used(self.being, self.track) else None),
            *super().commands(),
        ]

    def _show_odds(self, foresight: Foresight | None) -> None:
        title, found = "", []
        if foresight and isinstance(foresight.action, Hit):
            title = "No save"
            if foresight.owed and (dc := foresight.owed.dc) is not None:
                title = f"DC {dc}{' at most' if foresight.action.dice.groups else ''}"
                blow = foresight.action.blow
                found = margins.chances(self.being, dc, nonlethal=blow.nonlethal, weapon=blow.from_weapon)
        elif not self.being.dead:
            try:
                dc = self._read_dc(self.dc.text())
            except Refusal:
                title = "No DC"
            else:
                title, found = f"DC {dc}", margins.chances(self.being, dc, self.track)
        self.odds_for.set(title)
        segments = [_segment(chance) for chance in found]
        self.odds.set(segments or [Segment(1, "track")], "\n".join(segment.labels[0] for segment in segments))

    def _read_dc(self, text: str) -> int:
        words = Words(self.being.game, self.being.id, text.strip() or self.dc.placeholderText(), "17")
        dc = words.required_number("The DC")
        words.end()
        return dc

    def _roll(self, text: str) -> None:
        self.document.submit(RollDamageSave(self.being.id, self._read_dc(text), self._track_name))
        self.dc.selectAll()

    def _redraw(self) -> None:
        self.draw(self.being, self.entry.foresight)

    def _choose_track(self, at: int) -> None:
        self._track_name = health_of(self.being).tracks[at - 1].name if at else ""
        self._redraw()

    def _offer_tracks(self) -> None:
        presets = [
            MenuItem(track.name, None if find_track(self.being, track.name) else partial(self._add, track))
            for track in PRESETS
        ]
        pop_up(self.add_track, [*presets, SEPARATOR, MenuItem("Your own…", partial(self._edit, None))])

    def _add(self, track: Track) -> None:
        self.document.submit(SetTrack(self.being.id, track))
        self._track_name = track.name
        self._redraw()

    def _edit(self, track: Track | None) -> None:
        from woundbook_gui.systems.save.track import TrackDialog

        TrackDialog(self.document, self.being, track).open()


def _body_ladder(being: Being) -> Ladder:
    step = (DEAD if being.living else DYING) if being.dead else health_of(being).step
    return Ladder("Body", (*step_names(being), STEP_NAMES[DEAD]), step, being.standing.severity)


def _aside(being: Being, track: Track | None = None) -> str:
    if being.dead:
        return ""
    left = f"{counted(steps.actions_left(being, track), 'action')} left"
    return f"Dazed, {left}" if (track or health_of(being)).dazed else left


def _segment(chance: Chance) -> Segment:
    faces = f"{chance.least}–{chance.most}" if chance.most > chance.least else str(chance.most)
    percent = f"{chance.percent}%"
    labels = (f"{faces}: {chance.words} · {percent}", f"{chance.words} · {percent}", percent)
    result = chance.result
    fill = (
        severity_fill(SEVERITIES[min(result.step, DYING)]) if result.failed else "yellow" if result.dazed else "green"
    )
    return Segment(chance.percent, fill, labels, faint=True)


PANEL = SavePanel
