"""Reads stat blocks, monsters' abilities and spells from the SRD in Markdown."""

import html
import re
from pathlib import Path
from typing import NamedTuple

_PLAIN = str.maketrans({"\u2013": "-", "\u2212": "-", "\u2019": "'", "*": None, "_": None})
_HEADING = re.compile(r"(#+) (.+)")
_ABILITY = re.compile(r"[*_\u2014]*([A-Z][^:.()]{1,50}?)[*_ ]*\((?:Ex|Su|Sp)(?: or \w+)?\)[*_]*:[*_]*(.*)")
_FIGURES = {
    "hp_max": ("hit dice", r"\(([\d,]+) ?(?:hp)?\)"),
    "ac": ("armor class", r"(\d+)"),
    **{save: ("saves", rf"(?i){save} ?([+-]? ?\d+)") for save in ("fort", "ref", "will")},
}


class Block(NamedTuple):
    """`place` is the `##` heading above it, and the `###` one if there is any."""

    name: str
    place: tuple[str, ...]
    figures: dict[str, int]


class Passage(NamedTuple):
    name: str
    place: tuple[str, ...]
    text: str


def _plain(text):
    return " ".join(text.translate(_PLAIN).split())


def _lines(folder, pattern):
    """Each line with its place. A heading is an empty line."""
    for path in sorted(Path(folder).glob(pattern)):
        place = ()
        for line in filter(str.strip, path.read_text(encoding="utf-8").splitlines()):
            heading = _HEADING.fullmatch(line)
            if heading and len(heading[1]) in (2, 3) and heading[2].strip() != "Combat":
                place = (*place[: len(heading[1]) - 2], _plain(heading[2]))
            if place:
                yield place, "" if heading else line


def _rows(table):
    table = re.sub(r"<sup>.*?</sup>", "", table).replace("<br>", " ")
    cells = (re.findall(r"<t[dh][^>]*>(.*?)</t[dh]>", row) for row in re.findall(r"<tr.*?</tr>", table))
    return [[_plain(html.unescape(re.sub(r"<[^>]+>", "", cell))) for cell in row] for row in cells if row]


def _block(name, place, printed):
    found = {key: re.search(pattern, printed.get(row, "")) for key, (row, pattern) in _FIGURES.items()}
    return Block(name, place, {key: int(re.sub("[ ,]", "", match[1])) for key, match in found.items() if match})


def stat_blocks(folder):
    """One for each column of a monster's table, and for each age of a dragon."""
    ages = []
    for place, line in _lines(folder, "monsters/monsters-*.md"):
        rows = _rows(line) if "<table" in line else [[""]]
        first = next((at for at, row in enumerate(rows) if row[0].startswith("Hit Dice")), None)
        if rows[0][0].endswith("Dragons by Age"):
            ages = rows[2:14]
        elif rows[0][0].endswith("Abilities by Age"):
            for age, more in zip(ages, rows[2:], strict=False):
                saves = "Fort {} Ref {} Will {}".format(*age[11:14])
                printed = {"hit dice": age[2], "armor class": more[3], "saves": saves}
                yield _block(f"{age[0]} {place[-1]}", place, printed)
        elif first is not None and any(row[0].startswith("Saves") for row in rows):
            for column in range(1, len(rows[first])):
                printed = {row[0].rstrip(":").lower(): row[column] for row in rows[first:] if len(row) > column}
                printed.setdefault("armor class", printed.get("ac", ""))
                yield _block(rows[0][column] if first > 1 else place[-1], place, printed)


def abilities(folder):
    """Each runs to the next bold lead or heading."""
    found, running = [], False
    for place, line in _lines(folder, "monsters/monsters-*.md"):
        if match := _ABILITY.match(line):
            found.append(Passage(_plain(match[1]), place, _plain(match[2])))
            running = True
        elif running := running and bool(line) and not re.match(r"\*\*|<table|_?Skills", line):
            found[-1] = found[-1]._replace(text=f"{found[-1].text} {_plain(line)}")
    return found


def spells(folder):
    """The text leaves out a spell's heading lines and its components."""
    texts, listed = {}, set()
    for place, line in _lines(folder, "spells/*.md"):
        if line.startswith("**Level"):
            listed.add(place[0])
        elif not re.match(r"\*\*|_[\w ]*(Component|Focus|Cost)", line):
            texts[place[0]] = f"{texts.get(place[0], '')} {_plain(re.sub('<[^>]+>', ' ', line))}"
    return [Passage(name, (), text) for name, text in texts.items() if name in listed]
