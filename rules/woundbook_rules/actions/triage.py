"""After a fight: all that is dying or untreated in the party, most urgent first."""

from woundbook_rules.actions.damage import Stabilize
from woundbook_rules.actions.treatment import Treat, has_wound
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.being import HEAL, Being, healers
from woundbook_rules.engine.standing import Need
from woundbook_rules.engine.table import Table
from woundbook_rules.model.game import Game
from woundbook_rules.model.regimen import Healer


def needs(game: Game) -> list[Need]:
    found = []
    for creature in game.party:
        being = Being(game, creature)
        if being.dead:
            continue
        if being.system.needs_first_aid(being):
            found.append(_first_aid(being))
        found += being.system.treatments(being)
    return sorted(found, key=lambda need: need.urgency)


def _first_aid(being: Being) -> Need:
    system = being.system
    margin = system.thresholds(being).dies - system.damage(being)
    danger = system.first_aid_danger(being)
    urgency = (0 if being.dying else 1, margin)
    return Need(urgency, being.id, None, "First aid", danger, system.first_aid_dc(being), system.needs_kit(being))


def attempt(need: Need, healer: Healer) -> Action:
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
            elif need.wound is None or has_wound(patient, need.wound):
                attempt(need, healer).apply(table)

    def _why_stop(self, table: Table, need: Need) -> str:
        if table.halted:
            return "time has halted"
        awake = {being.id for being in healers(table.game)}
        if not (awake if self.healer is None else self.healer.creature in {None, *awake}):
            return "the healer is not awake"
        party = (table.actor(creature.id) for creature in table.game.party)
        dying = next((patient for patient in party if patient.dying), None)
        return f"{dying.name} is still dying, and a bandage takes a minute" if dying and need.wound is not None else ""
