"""After a fight: all that is dying, untreated, sick or burning in the party, most urgent first."""

from woundbook_rules.actions.damage import Stabilize
from woundbook_rules.actions.effects import EndEffect
from woundbook_rules.actions.hazards import Tend
from woundbook_rules.actions.treatment import Treat, has_wound
from woundbook_rules.base.clock import ROUND, earliest, is_due, moment_text
from woundbook_rules.base.text import capitalized, listed
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.ailments import effects_of_kind, is_tending, sicknesses
from woundbook_rules.engine.being import HEAL, Being, healers
from woundbook_rules.engine.standing import Need
from woundbook_rules.engine.table import Table
from woundbook_rules.model.game import Game
from woundbook_rules.model.regimen import Healer

TENDING, RESCUE = -1, -2
"""In place of a wound's id: for poison and disease, and for a hazard that hurts each round."""
_AFTER_FIRST_AID = (1, 1e9)


def needs(game: Game) -> list[Need]:
    found = []
    for creature in game.party:
        being = Being(game, creature)
        if being.dead:
            continue
        if being.system.needs_first_aid(being):
            found.append(_first_aid(being))
        found += [*being.system.treatments(being), *_rescue(being), *_tending(being)]
    return sorted(found, key=lambda need: need.urgency)


def _first_aid(being: Being) -> Need:
    system = being.system
    margin = system.thresholds(being).dies - system.damage(being)
    danger = system.first_aid_danger(being)
    urgency = (0 if being.dying else 1, margin)
    return Need(urgency, being.id, None, "First aid", danger, system.first_aid_dc(being), system.needs_kit(being))


def _rescue(being: Being) -> list[Need]:
    pressing = (one for one in effects_of_kind(being.body, "hazard") if is_due(one.beat_at, being.now + ROUND))
    return [Need((0, 1e9), being.id, RESCUE, one.name, "It goes on each round", 0) for one in pressing][:1]


def _tending(being: Being) -> list[Need]:
    if not (ills := sicknesses(being.body)) or any(map(is_tending, being.creature.status.effects)):
        return []
    due = earliest(*(moment for ill in ills for moment in (ill.beat_at, ill.ends_at)))
    what = capitalized(listed(dict.fromkeys(ill.name.lower() for ill in ills)))
    danger = "Faces it alone" + ("" if due is None else f" {moment_text(due, being.now)}")
    urgency = _AFTER_FIRST_AID if being.creature.status.doses else (9, 0)
    return [Need(urgency, being.id, TENDING, what, danger, max(ill.dc or 0 for ill in ills))]


def is_wound(need: Need) -> bool:
    return need.wound not in (None, TENDING, RESCUE)


def attempt(need: Need, healer: Healer) -> Action:
    if need.wound == RESCUE:
        return EndEffect(need.patient, need.what)
    if need.wound == TENDING:
        return Tend(need.patient, healer)
    return Stabilize(need.patient, healer) if need.wound is None else Treat(need.patient, healer, need.wound)


def chance(game: Game, healer: Healer, need: Need) -> float:
    if need.needs_kit and not healer.kit:
        return 0
    bonus = healer.bonus if healer.creature is None else Being.of(game, healer.creature).sheet.figure(HEAL).total
    return min(20, max(0, 21 + bonus - need.dc)) / 20


class Triage(Action, frozen=True):
    """One try at each need, except those in `skip`. No minute goes on a bandage while someone is still dying.

    With no `healer`, each check falls to whoever is then the party's best.
    """

    healer: Healer | None = None
    skip: frozenset[tuple[int, int | None]] = frozenset()

    moves_clock = True

    def label(self, game: Game) -> str:
        return "Triage"

    def apply(self, table: Table) -> None:
        wanted = [need for need in needs(table.game) if (need.patient, need.wound) not in self.skip]
        if not wanted:
            table.log("Nobody in the party needs treating.")
        for need in wanted:
            patient = table.actor(need.patient)
            if reason := self._why_stop(table, need):
                table.log(f"Triage stops: {reason}.")
                return
            healer = self.healer or healers(table.game)[0].as_healer
            if need.needs_kit and not healer.kit:
                patient.log(f"First aid for {patient.name} needs a healer’s kit.")
            elif need.wound == RESCUE:
                patient.log(f"Only the table can say that {patient.name} is clear of it: {need.what.lower()}.")
            elif need.wound == TENDING:
                if _tending(patient) and not patient.dead:
                    attempt(need, healer).apply(table)
            elif need.wound is None or has_wound(patient, need.wound):
                attempt(need, healer).apply(table)

    def _why_stop(self, table: Table, need: Need) -> str:
        if table.halted:
            return "time has halted"
        awake = {being.id for being in healers(table.game)}
        if not (awake if self.healer is None else self.healer.creature in {None, *awake}):
            return "the healer is not awake"
        if not is_wound(need):
            return ""
        party = [table.actor(creature.id) for creature in table.game.party]
        if caught := next((one for one in party if not one.dead and _rescue(one)), None):
            return f"{caught.name} is hurt each round, and a bandage takes a minute"
        dying = next((patient for patient in party if patient.dying), None)
        return f"{dying.name} is still dying, and a bandage takes a minute" if dying else ""
