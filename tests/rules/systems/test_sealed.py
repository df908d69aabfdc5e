"""Only a system's own folder, its record and the registry name it, and each supplies what the rest needs."""

import ast
import re
from pathlib import Path

import pytest

import woundbook_rules
from tests.support.play import Play
from woundbook_rules.entry.verbs import BY_NAME
from woundbook_rules.systems.reference import rules_in_brief
from woundbook_rules.systems.registry import SYSTEMS

RULES = Path(woundbook_rules.__file__).parent
MAY_NAME_THEM = {
    "systems/registry.py",
    "model/health/__init__.py",  # the union of their records
    "formats/upgrades.py",  # older files are as they were
}
# The keys `hp`, `save` and `levels` are also words of the sheet, so they count only where a system is meant.
A_SYSTEM = re.compile(r"system|SYSTEMS|new_game|settings_of")

each_system = pytest.mark.parametrize("key", SYSTEMS)


def general_modules():
    own = tuple(name for key in SYSTEMS for name in (f"systems/{key}/", f"model/health/{key}.py"))
    named = ((path.relative_to(RULES).as_posix(), path) for path in RULES.rglob("*.py"))
    return {name: path for name, path in named if name not in MAY_NAME_THEM and not name.startswith(own)}


def mentions(source, system):
    """Its modules, its classes, its title, its settings and rolls, and its key where a system is meant."""
    words = {type(system).__name__, type(system.unhurt()).__name__, system.name, *system.read_by_margin}
    words |= {setting.key for setting in system.settings if "." in setting.key}
    # "Wounds" and "Hit Points" are also plain English, and a label in stat blocks.
    words -= {"Wounds", "Hit Points"}
    found = [word for word in words if re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", source)]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            imported = [f"{node.module}.{alias.name}." for alias in node.names]
            found += [name for name in imported if re.search(rf"\.(systems|health)\.{system.key}\.", name)]
        elif isinstance(node, ast.Compare | ast.Subscript | ast.Call):
            parts = [part for child in ast.iter_child_nodes(node) for part in getattr(child, "elts", [child])]
            if any(getattr(part, "value", None) == system.key for part in parts):
                found += [text] if A_SYSTEM.search(text := ast.unparse(node)) else []
    return found


def test_no_general_module_names_a_system():
    sources = {name: path.read_text(encoding="utf-8") for name, path in general_modules().items()}
    found = {
        (name, key): mentions(source, system)
        for name, source in sources.items()
        for key, system in SYSTEMS.items()
        if key in source.lower() or system.name in source
    }
    assert len(sources) > 100
    assert {place: words for place, words in found.items() if words} == {}


@pytest.mark.parametrize(
    "source",
    [
        "from woundbook_rules.systems.save import steps",
        "from woundbook_rules.model.health import save",
        "isinstance(health, SaveHealth)",
        "game.system in ('hp', 'save')",
        "SYSTEMS['save']",
        "game.rules['save.cure']",
        "'Under the Damage Save, no.'",
    ],
)
def test_each_way_to_name_one_is_found(source):
    assert mentions(source, SYSTEMS["save"])


@each_system
def test_quick_entry_has_its_verbs(key):
    assert all(BY_NAME[verb].own_system for verb in SYSTEMS[key].verbs)
    assert {verb.names[0] for verb in SYSTEMS[key].own_verbs()} <= SYSTEMS[key].verbs


@pytest.mark.parametrize(
    ("key", "line", "heading", "name", "words"),
    [
        ("levels", "rule levels.penalties 1,3", "The ladder", "Wounded", "2 levels, at −1 and −3."),
        ("wounds", "rule wounds.reopen on", "Wounds", "Bandages tear", "DC 10 + its value"),
        ("save", "rule save.cure 7", "Dying and recovery", "Magic", "each full 7 points"),
        ("hp", "rule massive-damage off", "Hit points", "Massive damage", "No save is needed"),
    ],
)
def test_it_words_its_rules_as_the_game_plays_them(key, line, heading, name, words):
    play = Play(key, "add Ada")
    assert words not in rules_in_brief(play.being())[heading][name]
    assert words in rules_in_brief(play(line).being())[heading][name]
