"""Buying skill ranks. Each is bought at a level, whose class sets its price."""

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.building.advancement import LevelRow, level_rows, rank_cost
from woundbook_rules.content.naming import name_key
from woundbook_rules.model.basics import MAX_HIT_DICE
from woundbook_rules.model.build import Build
from woundbook_rules.sheet.sheet import Sheet
from woundbook_rules.sheet.skills import is_class_skill, known_skill, max_ranks, skill_named


def skill_points(sheet: Sheet) -> tuple[int, int]:
    """Those spent and those earned. Ranks of no particular level count at the best price."""
    rows, classes = level_rows(sheet), [entry.definition for entry in sheet.classes]
    loose = {} if sheet.build.hit_dice else sheet.build.ranks
    spent = sum(ranks * (1 if is_class_skill(sheet, name, classes) else 2) for name, ranks in loose.items())
    return round(spent) + sum(row.points_spent for row in rows), sum(row.skill_points for row in rows)


def checked_skill(sheet: Sheet, name: str) -> str:
    skill = known_skill(sheet.library, name)
    if skill is None:
        return name if sheet.ranks(name) else sheet.library.skills.require(name).name
    if skill.family and not sheet.ranks(skill.name):
        example = skill.subjects[0] if skill.subjects else "its subject"
        raise Refusal(f"{skill.name} needs a subject, as in {skill.name} ({example}).")
    return skill.name


def with_ranks(sheet: Sheet, name: str, ranks: float, place: int | None = None) -> Build:
    """Sets a skill's ranks in all. They are bought or given back at the level `place`, or else where it costs least.

    With no points left they are still bought, and the list of things to do says so.
    """
    build, skill = sheet.build, checked_skill(sheet, name)
    classes = [entry.definition for entry in sheet.classes]
    most = max_ranks(sheet.level, class_skill=is_class_skill(sheet, skill, classes)) if classes else MAX_HIT_DICE
    if ranks < 0 or ranks * 2 % 1:
        raise Refusal("Ranks are whole or half numbers from 0 up.")
    if ranks > max(most, sheet.ranks(skill)):
        raise Refusal(f"{skill} can have at most {most:g} ranks at level {sheet.level}.")
    books = [build.ranks, *(level.ranks for level in build.levels)]
    mine = [
        {key for key in book if name_key(skill_named(sheet.library, key).name) == name_key(skill)} for book in books
    ]
    counts = [sum(book[key] for key in keys) for book, keys in zip(books, mine, strict=True)]
    if (wanted := ranks - sum(counts)) > 0 and classes:
        counts[1:] = _bought(sheet, skill, counts[1:], wanted, place)
    elif wanted > 0:
        counts[0] += wanted
    for book in (0, *range(len(books) - 1, 0, -1)) if place is None else (place + 1,):
        counts[book] -= min(counts[book], max(0, sum(counts) - ranks))
    if sum(counts) > ranks:
        raise Refusal(f"{sum(counts):g} ranks of {skill} were bought at other levels.")
    loose, *bought = (
        {key: value for key, value in book.items() if key not in keys} | ({skill: count} if count else {})
        for book, keys, count in zip(books, mine, counts, strict=True)
    )
    levels = tuple(replace(level, ranks=book) for level, book in zip(build.levels, bought, strict=True))
    return replace(build, ranks=loose, levels=levels)


def _bought(sheet: Sheet, skill: str, counts: list[float], wanted: float, place: int | None) -> list[float]:
    rows = level_rows(sheet)
    costs = [rank_cost(sheet, row.definition, skill) for row in rows]
    caps = [max_ranks(row.number, class_skill=1 in costs[: row.place + 1]) for row in rows]

    def room(row: LevelRow) -> float:
        under_caps = min(caps[later] - sum(counts[: later + 1]) for later in range(row.place, len(rows)))
        points = min(row.skill_points - row.points_spent, min(under_caps, wanted) * costs[row.place])
        return max(0, int(points)) / costs[row.place]

    for row in sorted(rows, key=lambda row: costs[row.place]) if place is None else ():
        step = room(row)
        counts[row.place] += step
        wanted -= step
    last = min(reversed(range(len(rows))), key=lambda index: costs[index]) if place is None else place
    counts[last] += wanted
    return counts
