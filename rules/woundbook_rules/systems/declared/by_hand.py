"""Setting a declared system's pools and states with no rolls."""

from collections.abc import Mapping

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import capitalized
from woundbook_rules.content import declaration as d
from woundbook_rules.engine.standing import HandField
from woundbook_rules.systems.declared.playing import Playing
from woundbook_rules.systems.declared.tally import Tally


def _key(state: str) -> str:
    return state.replace(" ", "_")


def _held(tally: Tally) -> set[str]:
    return tally.conditions | tally.states


def fields(tally: Tally) -> list[HandField]:
    declared, held = tally.declared, _held(tally)
    return [
        *(
            HandField(key, name, tally.shown(key), carried=key in declared.lethal or not tally.lost(key))
            for key, name in declared.names.items()
        ),
        HandField("damage", "Damage in all", tally.damage),
        *(
            HandField(_key(state), capitalized(state), state in held, carried=state != "staggered")
            for state in declared.states
        ),
    ]


def _set_damage(tally: Tally, damage: int, values: Mapping[str, int]) -> None:
    awake = values.get("unconscious") == 0
    tally.states.difference_update(d.DOWN)
    tally.spread(0)
    drops, pools = tally.drops, sum(tally.sizes.get(key, 0) for key in tally.declared.lethal)
    if damage < drops:
        tally.spread(damage)
    else:
        tally.spread(pools + damage - drops)
        tally.enter("disabled" if awake else "stable" if values.get("stable") else "dying")
    if awake or "nonlethal" in values:
        tally.states.discard("unconscious")
    # A band may put it out sooner, or be the end of what does not live.
    spared = damage < drops and not tally.being.living
    while tally.total and ((awake and "unconscious" in tally.conditions) or (spared and tally.down)):
        tally.spread(tally.total - 1)


def _set_state(tally: Tally, state: str, *, on: bool) -> None:
    if on == (state in _held(tally)):
        return
    if on:
        tally.enter(state)
    elif state in ("dying", "stable"):
        tally.enter("stable" if state == "dying" else "dying")
    else:
        tally.states.discard(state)
        if state == "unconscious" and not tally.states.isdisjoint(d.DOWN):
            tally.enter("disabled")


def set_values(playing: Playing, values: Mapping[str, int]) -> None:
    declared, whole = playing.declared, "damage" in values
    if values.get("nonlethal") == 0:
        playing.harm = {key: harm * (key in declared.lethal) for key, harm in playing.harm.items()}
    if whole:
        _set_damage(playing, values["damage"], values)
    for key in (key for key in declared.pools if key in values):
        if values[key] > (size := playing.sizes.get(key, values[key])):
            raise Refusal(f"{declared.names[key]} runs from 0 to {size:,}.")
        playing.harm[key] = size - values[key] if key in playing.sizes else values[key]
    # With the damage, "stable" only says which way it is down.
    asked = {s: bool(values[_key(s)]) for s in declared.states if _key(s) in values and not (whole and s == "stable")}
    for state, on in asked.items():
        if on and state in d.DOWN and not playing.actor.living:
            raise Refusal(f"{playing.actor.name} has no Constitution score, and is destroyed rather than {state}.")
        _set_state(playing, state, on=on)
    playing.commit(quietly=True)
    for state, on in () if whole else asked.items():
        if on != (state in _held(playing)):
            must = "cannot be" if on else "is still"
            raise Refusal(f"With these figures {playing.actor.name} {must} {state}. Change them too.")
