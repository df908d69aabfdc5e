"""Format 1's modifiers, flags, uses and spell fields, written again as the lines of format 2. It edits decoded JSON."""

import re
from typing import Any

from woundbook_rules.base.text import fold
from woundbook_rules.content.naming import name_key
from woundbook_rules.content.phrase import as_name
from woundbook_rules.content.rule_reader import CHOICE
from woundbook_rules.content.rule_writer import change_line, name_or_choice
from woundbook_rules.content.tags import ALIGNED, TYPES, creature_tags, source_tags
from woundbook_rules.content.targets import BY_SITUATION, target_named
from woundbook_rules.formats.format_1_names import known_of, write_out
from woundbook_rules.model.basics import ABILITIES

Json = dict[str, Any]

_FLAGS = {
    "ignores_wounds": "has no wound penalty",
    "lose_dex": "has no dodge",
    "flat_footed": "has no guard",
    "uncanny_dodge": "has uncanny dodge",
    "held_fast": "has no footwork",
    "helpless": "has no defense",
    "paralyzed": "has no muscle",
    "diehard": "has last stand",
    "half_speed": "has half speed",
    "immobile": "has no speed",
    "steady_speed": "has steady speed",
    "quadruped": "has four legs",
    "extra_attack": "+1 enhancement to extra attacks with main attacks",
    "full_bab": "has full base attack",
    "one_attack": "on attack: end",
    "no_spells": "cannot cast",
    "tireless": "is tireless",
    "light_armor_casting": "has light armor casting",
    "weapon_finesse": "has finesse",
    "two_weapon_fighting": "has two weapon training",
    "improved_two_weapon_fighting": "+1 to extra attacks with off-hand attacks",
    "greater_two_weapon_fighting": "+1 to extra attacks with off-hand attacks",
    "multiattack": "+3 to attacks with secondary attacks",
    "power_attack": "toggle Power Attack up to bab: -amount to melee attacks; "
    "+amount to melee damage unless with light weapons; +amount to melee damage with unarmed or two-handed attacks",
    "combat_expertise": "toggle Combat Expertise up to min(5, bab): -amount to attacks; +amount dodge to AC",
    "rapid_shot": "toggle Rapid Shot: -2 to ranged attacks with repeating full attacks; "
    "+1 to extra attacks with ranged attacks",
    "flurry": "toggle Flurry of blows while unarmored unless shielded or encumbered: "
    "+flurry to attacks with monk full attacks; +flurry_attacks to extra attacks with monk attacks; "
    "has even strength with monk attacks",
    "far_shot": "+50 to range percent; +50 to range percent with thrown attacks",
    "lethal_unarmed": "has lethal fists",
    "repeats_choice": "has repeated choice",
}
_FAMILIES = {
    "proficient": "proficient with",
    "familiar": "familiar with",
    "keen": "keen with",
    "larger_dice": "larger dice with",
    "rapid_reload": "quick reload with",
    "strikes_as": "strikes as",
    "class_skill": "class skill",
    "immune": "immune to",
}
_NEEDS = {
    "unarmored": "while unarmored unless shielded or encumbered",
    "no_armor": "while unarmored unless encumbered",
    "not_heavy": "unless heavily armored or heavily loaded",
    "two_weapons": "while holding two weapons",
}
_SWITCHES = {
    "power_attack": "Power Attack",
    "combat_expertise": "Combat Expertise",
    "rapid_shot": "Rapid Shot",
    "flurry": "Flurry of blows",
    "sneak_attack": "Sneak attack",
    "two_weapons": "Two weapons",
    "charging": "Charging",
    "defensive": "Fighting defensively",
}
_BY_NAME = {"evasion": "has evasion", "improved evasion": "has improved evasion"}
"""Format 1 knew these features by their names."""
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("round", 6), ("second", 1))
_KINDS = frozenset((*TYPES, *ALIGNED, "orc", "goblinoid", "elf", "dwarf", "gnome", "halfling", "human"))
_SAVE = re.compile(r"\b(fortitude|fort|reflex|ref|will) (half|negates|partial)")


def _sum(*terms: str) -> str:
    return "+".join(term for term in terms if term not in ("", "0")).replace("+-", "-") or "0"


def _scale(scale: Json | None, level: str = "level") -> str:
    if not scale:
        return "0"
    gain, every, after = scale.get("gain", 0), scale.get("every", 1), scale.get("after", 0)
    steps = (f"max(0, {level}-{after})" if after else level) + (f"/{every}" if every > 1 else "")
    grown = "" if not gain else steps if gain == 1 else f"{gain}*({steps})" if every > 1 else f"{gain}*{steps}"
    value = _sum(str(scale.get("base", 0)), grown)
    return value if scale.get("most") is None else f"min({scale['most']}, {value})"


def _formula(formula: Json) -> str:
    dice, times = formula.get("dice", ""), _scale(formula.get("times", {"base": 1}))
    if dice and times != "1":
        dice = f"max(1, {times})*({dice})"
    return _sum(dice, _scale(formula.get("bonus")))


def _span(count: str, seconds: int) -> str:
    unit, size = next(unit for unit in _UNITS if seconds % unit[1] == 0)
    if count == "1":
        return f"{seconds // size} {unit}{'s' * (seconds != size)}"
    return f"{count}{f' x{seconds // size}' * (seconds != size)} {unit}s"


def _quoted(words: str) -> str:
    return '"{}"'.format(words.replace('"', "'"))


def _circumstance(when: str) -> str:
    """What the app can tell is tested, and the rest is asked at the roll."""
    lead, _, rest = fold(when).partition(" ")
    parts = re.split(r",? (?:and|or) |, ", rest.removeprefix("against "))
    known = all(part == "{choice}" or source_tags(part) or creature_tags(part) <= _KINDS for part in parts)
    leads = lead in ("against", "vs", "vs.", "except") or (lead == "for" and all(map(source_tags, parts)))
    return when if rest and known and leads else _quoted(when)


def _modifier_line(modifier: Json) -> str:
    if fold(modifier["target"]) in (*ABILITIES, "size"):  # on these, format 1 heeded neither
        modifier = modifier | {"needs": "", "ability": None}
    ability = f"max(0, {modifier['ability']})" if modifier.get("ability") else ""
    amount = _sum(str(modifier.get("value", 0)), _scale(modifier.get("scale")), ability)
    target, when, needs = (
        modifier["target"],
        modifier.get("when", "").strip(),
        _NEEDS.get(modifier.get("needs", ""), ""),
    )
    figure, colon, subject = target.partition(":")
    figure = fold(figure)
    if figure == "skill" and subject != CHOICE and target_named(subject) != f"skill:{subject}":
        subject += " check"  # its name reads as another figure's
    kind, source = modifier.get("type", "untyped"), modifier.get("source", "")
    if when and figure not in BY_SITUATION:  # no roll could ask about it
        return f"toggle {_quoted(when)}: {change_line(figure + colon + subject, amount, kind, source, needs)}"
    conditions = " ".join(filter(None, (needs, when and _circumstance(when))))
    return change_line(figure + colon + subject, amount, kind, source, conditions)


def _flag_line(flag: str) -> str:
    family, _, subject = flag.partition(":")
    if subject.strip() and fold(family) == "immune" and subject != CHOICE and not source_tags(subject):
        return f"immune to {_quoted(subject)}"
    if subject.strip() and fold(family) in _FAMILIES:
        return f"{_FAMILIES[fold(family)]} {name_or_choice(subject)}"
    return _FLAGS.get(fold(flag)) or f"is {as_name(flag)}"


def _uses_line(uses: Json) -> str:
    ability, full = uses.get("ability") or "", uses.get("full_class")
    own = f"level({name_key(full) if re.search('[()]', full) else full})" if full else ""
    count = _sum(own, _scale(uses.get("count", {"base": 1}), f"(level-{own})" if own else "level"), ability)
    count = f"level*{ability}" if ability and uses.get("times_level") else count
    steps = [f"apply {as_name(uses['effect'])}"] if uses.get("effect") else []
    steps += [f"cast {as_name(uses['spell'])}"] if uses.get("spell") else []
    if uses.get("heals"):
        steps.insert(0, "as positive energy, supernatural; if undead and not self: damage amount; else: heal amount")
    often = f"{count}{' points' * bool(uses.get('heals'))} a {uses.get('period', 'day')}"
    return f"use {as_name(uses['name'])}, {often}{': ' * bool(steps)}{'; '.join(steps)}"


def _trait(trait: Json, *, effect: bool = False) -> None:
    flags = [flag for flag in trait.pop("flags", ()) if flag.strip() and (effect or flag != "one_attack")]
    lines = [*map(_modifier_line, trait.pop("modifiers", ())), *map(_flag_line, flags)]
    if lines := [*lines, *map(_uses_line, trait.pop("uses", ()))]:
        trait["rules"] = lines
    for feature in trait.get("features", ()):
        _trait(feature)
        if named := _BY_NAME.get(fold(feature["name"])):
            feature["rules"] = [*feature.get("rules", ()), named]
    features = trait.get("features", [])
    taken = {fold(feature.get("option", "")) for feature in features}
    options = {fold(o): (o, f.get("level", 1)) for f in reversed(features) for o in f.get("options", ())}
    for key, (option, level) in options.items():
        if key in _BY_NAME and key not in taken:
            features.append({"name": option, "level": level, "option": option, "rules": [_BY_NAME[key]]})


def _leads_back(effect: Json, sequels: dict[str, str]) -> bool:
    name = sequels.get(fold(effect["name"]), "")
    for _ in sequels:
        if name == fold(effect["name"]):
            return True
        name = sequels.get(name, "")
    return False


def _effect(effect: Json, sequels: dict[str, str]) -> None:
    _trait(effect, effect=True)
    lines = []
    if (duration := effect.pop("duration", None)) is not None:
        seconds, each, ability = duration.get("seconds", 0), duration.get("per_level", 0), duration.get("ability")
        size = next(size for _, size in _UNITS if not (seconds % size or each % size) and (size <= 6 or not ability))
        terms = ("level" if each == size else f"{each // size}*level") * bool(each)
        by_ability = (ability if size == 6 else f"6*{ability}") if ability else ""
        lines.append(f"lasts {_span(_sum(str(seconds // size), terms, by_ability), size)}")
    lines += effect.get("rules", ())
    lines += [f"brings {as_name(name)}" for name in effect.pop("includes", ())]
    lines += [f"replaces {as_name(name)}" for name in effect.pop("replaces", ())]
    lines += [f"on start: temporary {_formula(found)}" for found in [effect.pop("temporary", None)] if found]
    then, seconds = effect.pop("then", ""), effect.pop("then_seconds", None)
    if then and not _leads_back(effect, sequels):
        spared = " unless tireless" * (fold(then) == "fatigued")
        lines.append(f"on end{spared}: apply {as_name(then)}" + (f" for {_span('1', seconds)}" if seconds else ""))
    effect["rules"] = lines + ["on rest: end"] * effect.pop("ends_with_rest", False)


def _damage(spell: Json, formula: Json, save: re.Match[str] | None) -> str:
    text, words = (
        fold(spell.get("save", "")),
        ["damage " + " ".join(filter(None, (_formula(formula), spell.get("energy"))))],
    )
    dice = re.search(r"\(([1-9][0-9]?d[1-9][0-9]?)\b", text)
    if save and ("half" in text or "harmless" in text):
        words.append(f"{save[1]} half")
    elif save and (dice or save[2] == "negates"):
        words.append(f"{save[1]} for {dice[1]}" if dice else f"{save[1]} negates")
    return ", ".join(words + ["sparing"] * spell.get("spares_last_point", False))


def _own_damage(spell: Json, formula: Json, save: re.Match[str] | None) -> str:
    step, amount = _damage(spell, formula, save), _formula(formula)
    if not (pattern := known_of("steps", spell).get("damage")):
        return step
    times, rest = f"max(1, {_scale(formula.get('times', {'base': 1}))})", step.removeprefix(f"damage {amount}")
    return str(pattern.format(amount=amount, dice=formula.get("dice") or "0", times=times, rest=rest))


def _spell(spell: Json) -> None:
    save = _SAVE.search(fold(spell.get("save", "")))
    cure, damage, effect = spell.get("cure"), spell.get("damage"), spell.get("effect")
    usual = [f"end {as_name(name)}" for name in spell.get("ends", ())]
    usual += [f"restore {spell['restores']} ability damage"] if spell.get("restores") else []
    usual += ["restore all ability damage"] * spell.get("restores_all", False)
    usual += ["restore all ability drain", "restore all levels"] * spell.get("restores_drain", False)
    usual += ["stabilize"] * spell.get("stabilizes", False)
    usual = [_own_damage(spell, damage, save), *usual] if damage else usual
    usual += [f"heal {_formula(cure)}"] if cure else []
    steps = ["at most 1 target"] * bool(
        spell.get("range") == "Touch" and (cure or damage) and spell.get("save") != "Special"
    )
    negates = save is not None and save[2] == "negates" and "harmless" not in spell["save"]
    steps += [f"{save[1]} negates"] if save and negates and not damage and (usual or effect) else []
    if spell.get("reversed_for_undead") and (cure or damage):
        turned = [_damage(spell, cure, save)] if cure else []
        turned += [f"heal {_formula(damage)}"] if damage else []
        usual = [f"if undead: [{'; '.join(turned)}]", f"else: [{'; '.join(usual)}]"]
    steps += usual
    if effect:
        applied = (
            known_of("steps", spell).get("effect") or f"{'unless saved: ' * bool(damage and negates)}apply {{effect}}"
        )
        steps.append(applied.format(effect=as_name(effect)))
    for field in ("effect", "ends", "cure", "damage", "energy", "restores", "restores_all", "restores_drain"):
        spell.pop(field, None)
    for field in ("stabilizes", "reversed_for_undead", "spares_last_point"):
        spell.pop(field, None)
    spell |= {"steps": steps, "tags": ["healing"] * bool(cure)}


def _afflictions(harms: list[Json]) -> str:
    steps = []
    for harm in harms:
        dice = harm.get("dice") or "0"
        if harm.get("ability"):
            steps.append(f"{'drain' if harm.get('drain') else 'damage'} {dice} {harm['ability'].capitalize()}")
        elif harm.get("effect"):
            unit = harm.get("unit", 60)
            steps.append(
                f"apply {as_name(harm['effect'])}" + (f" for {_span(dice, unit)}" if unit and dice != "0" else "")
            )
        else:
            steps.append(f"damage {dice}")
    return f"[{'; '.join(steps)}]" if len(steps) > 1 else "".join(steps) or "nothing"


def _poison(poison: Json) -> None:
    first, second = (_afflictions(poison.pop(key, [])) for key in ("initial", "secondary"))
    poison["steps"] = [f"poison {first}" + f" then {second}" * (second != first)]


def rewrite_homebrew(homebrew: Json) -> None:
    sequels = {fold(effect["name"]): fold(effect.get("then", "")) for effect in homebrew.get("effects", ())}
    for table in ("races", "classes", "feats", "items", "domains"):
        for entry in homebrew.get(table, ()):
            _trait(entry)
    for item in homebrew.get("items", ()):
        if effect := item.pop("effect", ""):
            item["steps"] = [f"apply {as_name(effect)}"]
    for effect in homebrew.get("effects", ()):
        _effect(effect, sequels)
    for spell in homebrew.get("spells", ()):
        _spell(spell)
    for poison in homebrew.get("poisons", ()):
        _poison(poison)
    for table, entries in homebrew.items():
        for entry in entries:
            write_out(table, entry)


def rewrite_build(build: Json) -> None:
    _trait(build)
    for piece in build.get("gear", ()):
        _trait(piece)


def rewrite_status(status: Json) -> None:
    effects = status.setdefault("effects", [])
    for effect in effects:
        _trait(effect, effect=True)
    for dose in status.pop("doses", ()):
        poison = dose["poison"]
        rule = f"on expiry: Fortitude negates; {_afflictions(poison.get('secondary', [])).strip('[]')}"
        waiting = {"name": poison["name"], "ends_at": dose["due_at"], "dc": poison.get("dc", 10), "waiting": True}
        effects.append(waiting | {"rules": [rule] * bool(poison.get("secondary")), "tags": ["fortitude", "poison"]})
    for number, effect in enumerate(effects, 1):
        effect["id"] = number
    chosen = status.pop("switches", {}).items()
    status["toggles"] = {_SWITCHES[key]: int(on) for key, on in chosen if on or (key == "two_weapons" and on is False)}
