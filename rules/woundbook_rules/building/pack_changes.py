"""What a pack would change in a game: its entries, and each creature's figures."""

from collections.abc import Iterator
from typing import NamedTuple

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import listed
from woundbook_rules.building.revising import Revision, revised
from woundbook_rules.content.built_in import TABLES, built_in_named
from woundbook_rules.content.library import entries_of
from woundbook_rules.content.naming import name_key
from woundbook_rules.content.needed import named_by
from woundbook_rules.content.packs import Pack
from woundbook_rules.content.targets import figure_name
from woundbook_rules.model.basics import ABILITIES
from woundbook_rules.model.creature import Creature
from woundbook_rules.model.definitions import Definition
from woundbook_rules.model.game import Game
from woundbook_rules.sheet.sheet import sheet_of

_FIGURES = ("hp_max", "ac", "touch", "flat_footed", "fort", "ref", "will", "init", "bab", "grapple", "speed")


class Preview(NamedTuple):
    entries: list[str]
    figures: list[str]


def _named(entry: Definition) -> tuple[type[Definition], str]:
    return type(entry), name_key(entry.name)


def revisions_from(game: Game, pack: Pack, *, whole: bool) -> list[Revision]:
    """Newer versions of the game's copies, and what those need. With `whole`, all that it lacks or has otherwise."""
    own, entries = entries_of(game.homebrew), entries_of(pack.entries)
    by_id, by_name = {entry.id: entry for entry in own}, {_named(entry): entry for entry in own}
    found: list[Revision] = [(by_id[new.id], new) for new in entries if new.id in by_id]
    matched, others = {id(old) for old, _ in found}, [new for new in entries if new.id not in by_id]
    by_name = {key: entry for key, entry in by_name.items() if id(entry) not in matched}
    if clash := next((new for _, new in found if _named(new) in by_name), None):
        noun = TABLES[type(clash)][1]
        raise Refusal(f"The pack now has a {noun} called {clash.name}, as this game has. Rename the game’s first.")
    found = [(old, new) for old, new in found if old != new]
    if whole:
        pairs = ((by_name.get(_named(new)), new) for new in others)
        return found + [(old, new) for old, new in pairs if old is None or replace(old, id=new.id) != new]
    free = (new for new in others if _named(new) not in by_name and not built_in_named(type(new), new.name))
    return found + [(None, new) for new in named_by(tuple(new for _, new in found), free)]


def _described(entry: Definition) -> str:
    return f"{entry.name} ({TABLES[type(entry)][1]})"


def _change(old: Definition | None, new: Definition) -> str:
    if old is None:
        built_in = built_in_named(type(new), new.name)
        return f"{_described(new)}: {'takes the place of the built-in one' if built_in else 'new'}"
    parts = [] if old.id == new.id else ["takes the place of this game’s own"]
    for field in new.__struct_fields__:
        was, now = getattr(old, field), getattr(new, field)
        if was == now or field == "id":
            continue
        if field in ("rules", "steps"):
            lost = [f"loses “{line}”" for line in was if line not in now]
            parts += lost + [f"gains “{line}”" for line in now if line not in was] or [f"its {field} change order"]
        elif field != "text" and isinstance(now, str | int | float):
            parts.append(f"{field.replace('_', ' ')} {was} → {now}")
        else:
            parts.append(f"changes in its {field.replace('_', ' ')}")
    return f"{_described(new)}: {'; '.join(parts)}"


def pack_differences(old: Pack | None, new: Pack) -> list[str]:
    """From one version of a pack to another."""
    before = {entry.id: entry for entry in entries_of(old.entries)} if old else {}
    lines = []
    for entry in entries_of(new.entries):
        if (was := before.pop(entry.id, None)) is None and built_in_named(type(entry), entry.name):
            lines.append(f"{_described(entry)}: has a built-in name, so only a game that takes the whole pack uses it")
        elif was != entry:
            lines.append(_change(was, entry))
    return lines + [f"{_described(entry)}: dropped; games keep their copies" for entry in before.values()]


def _figures(game: Game, creature: Creature) -> dict[str, object]:
    sheet = sheet_of(creature.build, creature.status, game.homebrew)
    return {
        "Size": sheet.size,
        **{figure_name(ability): sheet.score(ability) for ability in ABILITIES},
        **{figure_name(key): sheet.figure(key).total for key in _FIGURES},
        **{skill.name: skill.figure.total for skill in sheet.skills},
        **{attack.name: f"{attack.bonus_text} ({attack.damage_text})" for attack in sheet.attacks},
        **{f"{use.name} uses": "at will" if use.at_will else use.figure.total for use in sheet.uses},
        **{figure_name(f"slots:{key}"): figure.total for key, figure in sheet.all_slots.items()},
        "Defenses": listed(sheet.defenses) if sheet.defenses else None,
    }


def _figure_changes(before: Game, after: Game) -> Iterator[str]:
    for old, new in zip(before.creatures, after.creatures, strict=True):
        was, now = _figures(before, old), _figures(after, new)
        pairs = ((key, was.get(key), now.get(key)) for key in was | now)
        moved = [f"{key} {'—' if a is None else a} → {'—' if b is None else b}" for key, a, b in pairs if a != b]
        if moved:
            yield f"{new.name}: {', '.join(moved)}"


def preview(game: Game, pack: Pack, *, whole: bool) -> Preview:
    if not (revisions := revisions_from(game, pack, whole=whole)):
        return Preview([], [])
    after = revised(game, revisions, renamed_within=True)
    return Preview([_change(*revision) for revision in revisions], list(_figure_changes(game, after)))
