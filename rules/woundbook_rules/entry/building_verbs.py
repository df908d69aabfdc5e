"""Verbs for lasting changes to the sheet: levels, skills, feats, spells, gear and coins."""

import re

from woundbook_rules.actions.base import Action
from woundbook_rules.actions.building import AddFeat, LevelUp, SetRace, SetRanks
from woundbook_rules.actions.figures import Override
from woundbook_rules.actions.gear import AddGear, PlaceGear, RemoveGear, Transact
from woundbook_rules.actions.spells import LearnSpell, PrepareSpell
from woundbook_rules.actions.writing import SetDetail
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import replace
from woundbook_rules.base.text import whole_number
from woundbook_rules.entry.damage_verbs import ABILITY_WORDS
from woundbook_rules.entry.naming import read_entry, selected_sheet
from woundbook_rules.entry.words import Verb, Words
from woundbook_rules.sheet.basics import COINS, Coin
from woundbook_rules.sheet.build import Gear, Hand, Level
from woundbook_rules.sheet.definitions import Definition, Spell
from woundbook_rules.sheet.gear import Possession
from woundbook_rules.sheet.inventory import made_gear, possession_named
from woundbook_rules.sheet.library import TABLES, library_of
from woundbook_rules.sheet.measures import parse_count, parse_ranks
from woundbook_rules.sheet.names import find_target
from woundbook_rules.sheet.spell_lists import spell_row
from woundbook_rules.state.game import Game

_KINDS = {field: kind for kind, (field, _) in TABLES.items()}
_HANDS: dict[str, Hand] = {" off hand": "off", " off": "off", " both hands": "both", " two-handed": "both"}
_NOT_FIGURES = ("attack", "damage", "saves", "skills", "checks", "size", "confirm", "natural_armor")


def _level(words: Words) -> Action:
    words.accept("up")
    name = read_entry(words, library_of(words.game.homebrew).classes).name
    roll, rolled = words.accept("roll"), words.number()
    return LevelUp(words.target, Level(name, rolled, words.choose(ABILITY_WORDS)), roll)


def _ranks(words: Words) -> Action:
    skill, _, count = words.rest().rpartition(" ")
    if not skill:
        raise words.refusal("Give a skill and its ranks.")
    return SetRanks(words.target, skill, parse_ranks(count))


def _feat(words: Words) -> Action:
    feat = read_entry(words, library_of(words.game.homebrew).feats)
    return AddFeat(words.target, feat.name, re.sub(r"^\((.*)\)$", r"\1", words.rest()))


def _class_for(words: Words, spell: Spell, *, prepares: bool) -> str:
    sheet = words.case.body
    for caster in sheet.casters:
        casting = caster.casting
        suits = not casting.spontaneous if prepares else casting.spontaneous or casting.spellbook
        if suits and spell_row(sheet, caster, spell):
            return caster.name
    raise Refusal(f"{words.case.name} has no class that {'prepares' if prepares else 'learns'} {spell.name}.")


def _spell(words: Words, *, prepares: bool) -> Action:
    spell = read_entry(words, library_of(words.game.homebrew).spells)
    name = _class_for(words, spell, prepares=prepares)
    return (PrepareSpell if prepares else LearnSpell)(words.target, name, spell.name)


def _singulars(name: str) -> tuple[str, ...]:
    return name, name.removesuffix("s"), name.removesuffix("es"), name.replace("s of ", " of ")


def _gain(words: Words, *, pay: bool = False) -> Action:
    if re.fullmatch(r"(?:[0-9][0-9 ,.']{0,20}[pgsc]p[ ,]*){1,4}", words.left) and not pay:
        return _coins(words, pay=False)
    library = library_of(words.game.homebrew)
    count = words.match(r"([0-9]{1,6}) ?x?(?= |$)")
    if not words.left:
        raise words.refusal("Name the item.")
    names = list(_singulars(words.left))
    made = next(filter(None, (made_gear(library, name) for name in names)), None)
    item = next(filter(None, map(library.items.find, [made.item] if made else names)), None)
    if item is None and (words.match(r"\+[1-9] ") or words.accept("masterwork", "mwk") or pay):
        item = library.items.require(words.left)
    gear = made or Gear(item.name if item else words.rest_as_typed())
    words.rest()
    return AddGear(words.target, replace(gear, quantity=int(count[1]) if count else item.bundle if item else 1), pay)


def _coins(words: Words, *, pay: bool) -> Action:
    coins: dict[Coin, int] = {}
    while found := words.match(r"([0-9][0-9 ,.']{0,20}?) ?([pgsc]p)\b"):
        coin = next(coin for coin in COINS if coin == found[2])
        coins[coin] = coins.get(coin, 0) + parse_count(found[1], "A count of coins")
    if not coins:
        raise words.refusal("Give the coins as pp, gp, sp or cp.")
    return Transact(words.target, coins, pay)


def _possession(words: Words, name: str) -> Possession:
    sheet = words.case.body
    if held := next(filter(None, (possession_named(sheet, form) for form in _singulars(name))), None):
        return held
    raise words.refusal(f"{words.case.name} has no “{name}”.")


def _equip(words: Words) -> Action:
    name = words.rest()
    ending = next((ending for ending in _HANDS if name.endswith(ending)), "")
    return PlaceGear(
        words.target, _possession(words, name.removesuffix(ending)).id, "equipped", _HANDS.get(ending, "main")
    )


def _stow(words: Words) -> Action:
    name, _, container = words.rest().partition(" in ")
    inside = _possession(words, container).id if container else None
    return PlaceGear(words.target, _possession(words, name).id, "carried", "main", inside)


def _drop(words: Words, *, sell: bool = False) -> Action:
    count = words.match(r"([0-9]{1,6}) ")
    return RemoveGear(words.target, _possession(words, words.rest()).id, int(count[1]) if count else None, sell)


def _experience(words: Words) -> Action:
    gained = parse_count(words.rest().removeprefix("+"), "Experience")
    return SetDetail(words.target, "experience", str(words.case.creature.build.details.experience + gained))


def _override(words: Words) -> Action:
    name, _, value = words.rest().rpartition(" ")
    key = find_target(library_of(words.game.homebrew), name)
    if key is None or key.partition(":")[0] in _NOT_FIGURES:
        raise words.refusal(f"“{name or value}” is not a figure with a value.")
    return Override(words.target, key, None if value == "off" else whole_number(value, "The figure", -1_000, 100_000))


def _names(game: Game, table: str) -> list[str]:
    entries: tuple[Definition, ...] = library_of(game.homebrew).catalog(_KINDS[table]).entries
    return [entry.name.lower() for entry in entries]


def _gear_names(game: Game) -> list[str]:
    return [held.name.lower() for sheet in selected_sheet(game) for held in sheet.gear]


VERBS = (
    Verb(("race",), "race dwarf", "Choose a race", lambda w: SetRace(w.target, w.rest()), lambda g: _names(g, "races")),
    Verb(("level",), "level cleric 6 wis", "Level up: class, Hit Die, ability", _level, lambda g: _names(g, "classes")),
    Verb(("ranks",), "ranks heal 6", "Set a skill’s ranks", _ranks, lambda game: _names(game, "skills")),
    Verb(("feat",), "feat weapon focus longsword", "Take a feat", _feat, lambda game: _names(game, "feats")),
    Verb(
        ("learn",), "learn sleep", "Learn a spell", lambda w: _spell(w, prepares=False), lambda g: _names(g, "spells")
    ),
    Verb(
        ("prepare",),
        "prepare bless",
        "Prepare a spell",
        lambda w: _spell(w, prepares=True),
        lambda g: _names(g, "spells"),
    ),
    Verb(("gain",), "gain 3 torches, or gain 25 gp", "Gain gear or coins", _gain, lambda game: _names(game, "items")),
    Verb(("buy",), "buy longsword", "Buy gear", lambda words: _gain(words, pay=True), lambda g: _names(g, "items")),
    Verb(("pay",), "pay 5 gp 2 sp", "Pay, making change", lambda words: _coins(words, pay=True)),
    Verb(("equip", "wield", "wear"), "equip dagger off hand", "Hold or wear", _equip, _gear_names),
    Verb(("stow",), "stow rope in backpack", "Put away", _stow, _gear_names),
    Verb(("drop",), "drop 2 torches", "Part with gear", _drop, _gear_names),
    Verb(("sell",), "sell longsword", "Sell at half price", lambda words: _drop(words, sell=True), _gear_names),
    Verb(("xp",), "xp 450", "Gain experience", _experience),
    Verb(("override",), "override ac 21, or override ac off", "Set a figure by hand", _override),
)
