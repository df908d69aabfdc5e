"""Cuts a text into creatures, and each creature into its name, its fields and its notes."""

import re
from collections.abc import Iterator
from string import capwords
from typing import NamedTuple

from woundbook_rules.formats.statblock.descriptions import GENDER
from woundbook_rules.formats.statblock.labels import BlockLabel, find_labels

_OPENERS = frozenset({"hit_dice", "hp", "init", "ac"})
_REPEATERS = _OPENERS | {"abilities"}
_HEAD = frozenset({"challenge", "hp", "defence", "alignment", "note"})
_JOINED = frozenset({"qualities", "feats", "melee", "ranged"})
_NOTES = frozenset({"note", "prose", "notes"})
_FIGURES = _OPENERS | {"bab", "grapple", "saves", "abilities", "challenge", "speed"}
_LONGEST_HEAD = 250
_LONGEST_FORM = 40
_NEW_PARAGRAPH = re.compile(
    r"(?<![,;(:])(?<! or)(?<! and)\n\n"
    r"(?![(+\d-]|(?:dex|con|int|wis|cha|ref|will|touch|flat|or|and)[a-z-]{0,9}[ :]+[\d+-]"
    r"|[^\n:;.]{1,50} [+-]\d[\d/+]{0,15}(?: melee| ranged)?,? \(?\d{0,2}d\d)",
    re.IGNORECASE,
)
_BRACKETED_CHALLENGE = re.compile(r"(.+?) ?\(cr:? ?([^()]{1,9})\)", re.IGNORECASE)
_DESCRIBED = re.compile(rf"(?:,? ?\(|[,;] | - )(?=(?:[lnc][gen]? )?{GENDER})", re.IGNORECASE)
_DESCRIPTION = re.compile(rf"(?:[lnc][gen]? )?{GENDER}.*\d.*", re.IGNORECASE)
_RACE_AND_LEVEL = re.compile(r"(?:human|dwarf|elf|gnome|half-elf|half-orc|halfling) [a-z]+ ?\d.*", re.IGNORECASE)
_SECTION = re.compile(r"^(?:defen[cs]e|offen[cs]e|statistics|ecology|special abilities)$", re.IGNORECASE | re.MULTILINE)


class Block(NamedTuple):
    """`fields` holds the values still as text. `text` is all of the block; `heading` may tell of race and class."""

    name: str
    fields: dict[str, str]
    notes: list[str]
    text: str
    heading: str = ""


def split_blocks(text: str) -> list[Block]:
    labels = list(find_labels(text))
    groups = [part for group in _by_type(text, labels) for part in _by_repeats(group)]
    groups = [_without_name_label(text, group) for group in groups]
    heads: list[tuple[int, str]] = []
    for place, group in enumerate(groups):
        heads.append(_name_before(text, groups[place - 1][-1].end if place else 0, group[0]))
    ends = [start for start, _ in heads[1:]] + [len(text)]
    return [_block(text, group, *head, end) for group, head, end in zip(groups, heads, ends, strict=False)]


def split_name(heading: str) -> tuple[str, str]:
    """The name and the rest of "Tolly, male halfling Rog3"."""
    name, *rest = _DESCRIBED.split(heading, maxsplit=1)
    return (name, rest[0].removesuffix(")")) if name and rest and re.search(r"\d", rest[0]) else (heading, "")


def _without_name_label(text: str, group: list[BlockLabel]) -> list[BlockLabel]:
    """In "Pip: Gnome Wiz3; CR 3" the name only looks like a label."""
    first, *rest = group
    is_name = first.key == "note" and first.loose and rest and rest[0].key == "challenge"
    return rest if is_name and "\n" not in text[first.start : rest[0].start] else group


def _by_type(text: str, labels: list[BlockLabel]) -> Iterator[list[BlockLabel]]:
    """A size and type that figures follow begin a creature. Any other, in a name or in prose, is just words."""
    group: list[BlockLabel] = []
    for place, label in enumerate(labels):
        if label.key == "name" and _is_creature(group):
            yield group
            group = [label]
        elif label.key != "type" or _continues_form(text, group, label):
            group.append(label)
        elif _figures_follow(label, labels[place + 1 : place + 5]) and not _is_kept_note(text, group, label):
            head = [*_take_head(text, group, label), label]
            # A name may look like a label, as in "Sergeant: Female dwarf" or "Treasure Hunter".
            above = text[max(0, head[0].start - _LONGEST_HEAD) : head[0].start]
            name_line = head[0].start - len(above) + above.rstrip().rfind("\n") + 1
            while group and group[-1].start >= name_line and group[-1].loose and group[-1].key == "note":
                group.pop()
            if _is_creature(group):
                yield group
            group = head
    if group:
        yield group


def _is_kept_note(text: str, group: list[BlockLabel], label: BlockLabel) -> bool:
    """A copied block's notes may repeat the line that gave its type."""
    return text.endswith(" Type: ", 0, label.start) and any(other.key == "notes" for other in group[-2:])


def _continues_form(text: str, group: list[BlockLabel], label: BlockLabel) -> bool:
    """Under a "Name:" label the size may come anywhere, but once the figures are all there it needs its own label."""
    recent = group[-_LONGEST_FORM:]
    named = [other.key for other in reversed(recent)]
    if "name" not in named or "type" in named[: named.index("name")]:
        return False
    return text[label.start : label.start + 5].lower() in ("size:", "size ") or not _is_whole(_keys(recent))


def _figures_follow(label: BlockLabel, following: list[BlockLabel]) -> bool:
    for other in following:
        if other.key in ("type", "prose") or other.start - label.start > _LONGEST_HEAD:
            return False
        if other.key in _OPENERS or other.key == "abilities":
            return True
    return False


def _is_creature(group: list[BlockLabel]) -> bool:
    keys = {label.key for label in group}
    return "type" in keys or len(keys & _FIGURES) >= 3


def _take_head(text: str, group: list[BlockLabel], anchor: BlockLabel) -> list[BlockLabel]:
    """Takes from the end of `group` what the next creature has above its type, as in "Ogre; CR 3; Large giant"."""
    first = len(group)
    for place in range(len(group) - 1, -1, -1):
        label = group[place]
        if label.key not in _HEAD or anchor.start - label.start > _LONGEST_HEAD:
            break
        if label.key == "challenge":
            earlier, line = group[:place], text.rfind("\n", 0, label.start) + 1
            is_short = text[label.start + 1] in "rR"
            follows_name = line < label.start and all(other.key in _HEAD for other in earlier if other.start >= line)
            is_second = any(other.key == "challenge" for other in earlier)
            if first < len(group) or not (not _is_creature(earlier) or (is_short and (follows_name or is_second))):
                break
            first = place
    head = group[first:]
    del group[first:]
    return head


def _by_repeats(group: list[BlockLabel]) -> list[list[BlockLabel]]:
    """Creatures with no type are told apart by their figures coming round again, all of them."""
    parts: list[list[BlockLabel]] = [[]]
    seen: set[str] = set()
    for label in group:
        if label.key in seen and label.key in _REPEATERS and label.key != parts[-1][-1].key and _is_whole(seen):
            parts.append(_take_rating(parts[-1]))
            seen = set()
        parts[-1].append(label)
        seen |= _keys([label])
        if label.key == "notes":
            break
    whole, has_initiative = parts[:1], "init" in _keys(parts[0])
    for part in parts[1:]:
        # The figures of a creature in a rage have no initiative.
        is_variant = whole[-1][-1].key == "prose" or (has_initiative and "init" not in _keys(part))
        if _is_whole(_keys(part)) and not is_variant:
            whole.append(part)
        else:
            whole[-1] += part
    return whole


def _take_rating(part: list[BlockLabel]) -> list[BlockLabel]:
    """A second challenge rating at the end is the next creature's, with the name that may stand before it."""
    if part[-1].key != "challenge" or all(label.key != "challenge" for label in part[:-1]):
        return []
    is_named = part[-2].key == "note" and part[-2].loose and part[-1].start - part[-2].start < _LONGEST_FORM * 2
    head = part[-1 - is_named :]
    del part[-len(head) :]
    return head


def _keys(labels: list[BlockLabel]) -> set[str]:
    return {label.key for label in labels if not label.loose}


def _is_whole(keys: set[str]) -> bool:
    return "ac" in keys and "abilities" in keys and ("hp" in keys or "hit_dice" in keys)


def _name_before(text: str, floor: int, first: BlockLabel) -> tuple[int, str]:
    """Where the block begins, and its name: what stands before its first label, on that line or the one above."""
    if first.key == "name":
        return first.start, ""
    floor = max(floor, first.start - _LONGEST_HEAD)
    before = text[floor : first.start].rstrip(" \n;,:(-")
    lines = before.split("\n")
    if floor and len(lines) == 1:
        return first.start, ""
    name = lines[-1]
    earlier = lines[bool(floor) : -1]
    above = earlier[-1] if earlier else ""
    is_description = _DESCRIPTION.fullmatch(name) or (first.key != "type" and _RACE_AND_LEVEL.fullmatch(name))
    filled = next((line for line in reversed(earlier) if line), "")
    if is_description and 0 < len(filled) <= _LONGEST_FORM and filled[-1] not in ".:,":
        return floor + before.rindex(filled, 0, len(before) - len(name)), f"{filled}\n{name}"
    is_wrapped = name[:1].islower() and not text[floor : floor + 999].islower()
    if above and (is_wrapped or above.endswith(",") or re.search(rf"(?i)[,:;] {GENDER}\D*$", above)):
        name = f"{above} {name}"
    return floor + len(before) - len(name), name


def _block(text: str, labels: list[BlockLabel], start: int, name: str, end: int) -> Block:
    fields: dict[str, str] = {}
    name, _, under_name = name.partition("\n")
    notes, heading = [under_name], [name, under_name]
    kept = _without_false_labels(text, labels)
    for label, stop in zip(kept, [*(label.start for label in kept[1:]), end], strict=True):
        if label.key in _NOTES:
            notes.append(text[label.end if label.key == "notes" else label.start : stop].strip(" \n;"))
            continue
        value, *rest = _NEW_PARAGRAPH.split(_SECTION.sub("", text[label.end : stop]).strip(), maxsplit=1)
        notes += rest
        if label.key == "challenge" and label is kept[0]:
            # The late style has a line such as "Male human fighter 5" under the name.
            value, _, described = value.partition("\n")
            notes.append(described.strip(" \n;"))
            heading.append(described)
        if label.key in ("feats", "skills") and text.startswith("\n", label.end) and "," not in value:
            value = value.replace("\n", ", ")
        value = " ".join(value.split()).strip(" ;,")
        fields[label.key] = f"{fields[label.key]}; {value}" if label.key in fields else value
    if kept[0].key == "challenge":
        name, _, described = name.partition(": ")
        notes.insert(0, described)
    elif rated := _BRACKETED_CHALLENGE.fullmatch(name):
        name = rated[1]
        fields.setdefault("challenge", rated[2])
    name, described = split_name(name)
    notes.insert(0, described)
    heading += [note for note in notes if re.match(r"(?i)(?:race|class(?:es)?)\b[^:]{0,12}:", note)]
    if (name.isupper() and len(name) > 3) or (name.islower() and text[start:end].islower()):
        name = capwords(name)
    name = fields.pop("name", "") or name
    return Block(name, fields, [note for note in notes if note], text[start:end], "; ".join(heading)[:_LONGEST_HEAD])


def _without_false_labels(text: str, labels: list[BlockLabel]) -> list[BlockLabel]:
    """The first of each label counts. Later ones, and words that only look like labels, stay in the text."""
    kept: list[BlockLabel] = []
    seen: set[str] = set()
    has_all_scores = "abilities" in _keys(labels)
    for label in labels:
        current = kept[-1].key if kept else ""
        if label.key == "abilities" and label.loose and has_all_scores:
            if current in _NOTES:
                continue
            label = label._replace(key="note")
        if label.key == "defence":
            if current in _NOTES and "abilities" in seen:
                continue
            label = label._replace(key="qualities")
        if label.key == current == "attack" and not label.loose:
            label = label._replace(key="full_attack")
        if label.key in seen and label.start - kept[-1].end <= 1 and current not in _NOTES:
            # The label is printed twice, as in "Armor Class: AC 23".
            kept[-1] = kept[-1]._replace(end=label.end)
            continue
        is_labelled = not label.loose or text[label.start].isupper()
        is_more = text.endswith("\n\n", 0, label.start) or (label.key != "qualities" and is_labelled)
        if label.key == current and label.key not in _NOTES and not (is_more and label.key in _JOINED):
            continue
        if current == "prose" and label.key in _OPENERS and _is_whole(seen):
            continue
        if label.loose and _is_wrapped_word(label.key, current):
            continue
        if label.key in seen and label.key != "qualities" and not (label.key in _JOINED and current in _JOINED):
            if label.loose or current in _NOTES or current == "qualities":
                continue
            label = label._replace(key="note")
        kept.append(label)
        if label.key not in _NOTES:
            seen.add(label.key)
    return kept


def _is_wrapped_word(key: str, current: str) -> bool:
    """As in "Bite +4 / melee" or "Power / Attack", with the line broken at the stroke."""
    if key in ("melee", "ranged"):
        return current in ("attack", "full_attack", "feats", "skills_and_feats", "prose")
    return key == "attack" and current in ("feats", "skills_and_feats", "prose", "qualities", "melee", "ranged")
