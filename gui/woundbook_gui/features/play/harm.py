"""The rarer kinds of harm and help: energy and special weapons, temporary hit points, ability damage."""

from woundbook_gui.kit.widgets.buttons import Check
from woundbook_gui.kit.widgets.choice import Choice
from woundbook_gui.kit.widgets.field import Field
from woundbook_gui.kit.widgets.layouts import FlowLayout
from woundbook_gui.parts.action_form import ActionForm
from woundbook_gui.parts.damage_kinds import damage_kinds
from woundbook_gui.session.document import Document
from woundbook_rules.actions.damage import GrantTemporary, HarmAbility, Hit
from woundbook_rules.base.limits import MAX_NAME
from woundbook_rules.engine.being import Being
from woundbook_rules.engine.blow import CRITICAL, Blow
from woundbook_rules.engine.words import Words
from woundbook_rules.entry.damage_verbs import QUALITY_WORDS
from woundbook_rules.model.basics import ABILITY_NAMES, Ability


class SpecialDamageDialog(ActionForm):
    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being, "Special damage", "Resistance and damage reduction are taken off for you.")
        self.amount = Field("Amount", "7 or 2d6+3", chars=12)
        self.kind = Choice("Kind", damage_kinds(being))
        self.cause = Field("Cause", "optional")
        self.cause.setMaxLength(MAX_NAME)
        self.qualities = {quality: Check(words.capitalize()) for words, quality in QUALITY_WORDS.items()}
        self.nonlethal = Check(being.system.nonlethal_name)
        self.critical = Check("Critical hit")
        self.add_row("Amount", self.amount)
        self.add_row("Kind", self.kind)
        self.add_row("Cause", self.cause)
        self.body.addLayout(FlowLayout(self.nonlethal, self.critical, *self.qualities.values()))
        self.finish("Deal damage")

    def action(self) -> Hit:
        kind = self.kind.value
        qualities = frozenset(quality for quality, check in self.qualities.items() if check.isChecked())
        tags = frozenset([CRITICAL] * self.critical.isChecked())
        blow = Blow(kind.type, self.cause.text().strip(), self.nonlethal.isChecked(), kind.energy, qualities, tags)
        return Hit(self.being.id, self.read(self.amount, Words.dice), blow)


class TemporaryDialog(ActionForm):
    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being, "Temporary hit points", being.system.temporary_rule)
        self.amount = Field("Amount", "5 or 1d8+3", chars=12)
        self.duration = Field("Duration", "10m, 1h, or empty for no end")
        self.add_row("Amount", self.amount)
        self.add_row("Duration", self.duration)
        self.finish("Grant")

    def action(self) -> GrantTemporary:
        return GrantTemporary(self.being.id, self.read(self.amount, Words.dice), self.read_duration(self.duration))


class AbilityDialog(ActionForm):
    def __init__(self, document: Document, being: Being) -> None:
        super().__init__(document, being, "Ability damage or drain", "Rest mends damage. Drain stays until restored.")
        scores = {ability: score for ability in ABILITY_NAMES if (score := being.body.score(ability)) is not None}
        self.ability: Choice[Ability] = Choice(
            "Ability", [(f"{ABILITY_NAMES[ability]} {score}", ability) for ability, score in scores.items()]
        )
        self.amount = Field("Points", "2 or 1d4", chars=12)
        self.kind = Choice(
            "Change",
            [
                ("Damage", (False, False)),
                ("Drain", (True, False)),
                ("Restore damage", (False, True)),
                ("Restore drain", (True, True)),
            ],
        )
        self.add_row("Ability", self.ability)
        self.add_row("Points", self.amount)
        self.add_row("Change", self.kind)
        self.finish("Apply")

    def action(self) -> HarmAbility:
        return HarmAbility(self.being.id, self.ability.value, self.read(self.amount, Words.dice), *self.kind.value)
