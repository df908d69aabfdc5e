"""Whether a passage of the SRD deals damage, heals or imposes a condition, going by its wording."""

import re

_DICE = r"\d+d\d+(?: ?[+-] ?\d+)?"
_CONDITIONS = (
    "blinded|confused|cowering|dazed|dazzled|deafened|entangled|exhausted|fascinated|fatigued|frightened|helpless|"
    "nauseated|panicked|paralyzed|petrified|pinned|prone|shaken|sickened|staggered|stunned|unconscious|invisible"
)
_SIGNS = {
    "damage": re.compile(
        rf"\b(?:deal|take|taking|inflict|suffer|cause|drain)\w* (?:[\w'-]+ ){{0,4}}(?:{_DICE}|\d+) (?:[\w-]+ ){{0,5}}"
        rf"(?:damage|drain)\b|\bdamage {_DICE}|{_DICE} (?:points of (?:\w+ ){{0,2}}(?:damage|drain)|(?:str|dex|con)\b)"
        r"|\b(?:gain|bestow|inflict)\w* (?:\w+ ){1,2}negative levels?|\bor (?:die|be slain|be killed)\b(?! if| \()"
        r"|\b(?:deal|take|taking)\w* (?:\w+ ){0,2}(?:bite|claw|slam|fire|cold|acid|bludgeoning|slashing) damage"
        rf"|\bdamage (?:[\w+]+ ){{0,3}}{_DICE}|\b(?:kills|slays|snuffs out|dies instantly)\b"
    ),
    "healing": re.compile(
        rf"\b(?:cure|heal|regain|restore)s? (?:up to )?(?:{_DICE}|\d+|all) (?:\w+ ){{0,3}}(?:damage|hit points?)"
        r"|\bgains? (?:[\w+]+ ){0,3}temporary hit points?|\brestores? life"
    ),
    "condition": re.compile(
        r"\b(?:or be|becomes?|becoming|is|are|falls?|knocked|(?:render|leav|mak)\w+ (?:\w+ ){1,2}?) ?"
        rf"(?:permanently |also |instantly )?(?:{_CONDITIONS})\b(?! (?:creature|opponent|foe|object)s?)"
        r"|\b(?:paralyzes|stuns|blinds|deafens|dazes|entangles)\b|\bturns? to stone|attempt to (?:start a grapple|trip)"
        r"|\b(?:causes?|causing|suffers from) (?:\w+ ){0,4}(?:fatigue|exhaustion|confusion|paralysis)\b"
        r"|affected as though by a fear spell|\bsleep for|\bfalls? (?:asleep|into a \w+ slumber)"
    ),
}
# The SRD defines these once, so a monster's own passage may give no more than the figures.
_BY_NAME = {
    r"poison|constrict|trample|rake|rend|swallow whole|disease|(?:energy|blood|\w+) drain": {"damage", "condition"},
    r"breath weapon|engulf|heat|burn": {"damage", "condition"},
    r"regeneration|fast healing|lay on hands": {"healing"},
    r"improved grab|web|paralysis|paralyzing \w+|frightful presence|fear aura|trip": {"condition"},
}
# Earlier in the clause, these make it a denial or a supposition.
_UNMEANT = re.compile(
    r"\b(?:immun\w+|not|no|never|cannot|can't|without|prevents?|negates?|ignores?|protects?|absorbs?|if|unless|even|"
    r"when|while|whether|that (?=is|are)|who|nor|cures?|see)\b"
)
_OF_OBJECTS = re.compile(r"damage (?:per round )?to (?:[\w']+ ){1,3}(?:objects|structure|armor)")
_LIKE = re.compile(r"(?:functions|works) (?:just )?(?:like|as) (?:an? |the )?([a-z' /]+?)(?: spell)?[,.(]")


def harms_in(text):
    found = set()
    for clause in re.split(r"[.;,:] ", text.lower()):
        if _OF_OBJECTS.search(clause):
            continue
        for kind, sign in _SIGNS.items():
            if any(not _UNMEANT.search(clause[: match.start()]) for match in sign.finditer(clause)):
                found.add(kind)
    return found


def harms_named(name):
    return next((harms for names, harms in _BY_NAME.items() if re.fullmatch(names, name.lower())), set())


def modelled_on(text):
    """The name of the spell that this one is said to work like, if any."""
    match = _LIKE.search(text.lower())
    return match[1].strip() if match else ""
