"""The quick-entry verb that edits a wound."""

from woundbook_rules.base.record import replace
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.words import TYPE_WORDS, Verb, Words
from woundbook_rules.model.health.wounds import Treatment
from woundbook_rules.systems.wounds.actions import EditWound

_TREATMENTS: dict[str, Treatment] = {"untreated": "none", "treated": "treated", "bandaged": "treated", "magic": "magic"}


def _edit_wound(words: Words) -> Action:
    edit = EditWound(words.target, words.wound())
    if value := words.match(r"([0-9]{1,9}) ?(?:([bspmx])\b)?"):
        edit = replace(edit, value=int(value[1]), type=TYPE_WORDS.get(value[2]))
    edit = replace(edit, treatment=words.choose(_TREATMENTS))
    return replace(edit, cause=words.rest_as_typed()) if words.accept("from") else edit


VERBS = (Verb(("wound",), "wound 2 5p bandaged", "Edit a wound; 0 removes it", _edit_wound),)
