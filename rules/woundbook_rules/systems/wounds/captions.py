"""The rules of Wounds in a few words each, to stand beside a sheet's boxes."""

from woundbook_rules.base.clock import duration_text
from woundbook_rules.engine.being import Being
from woundbook_rules.model.regimen import Day
from woundbook_rules.systems.hp.captions import healed
from woundbook_rules.systems.wounds import ledger, settings
from woundbook_rules.systems.wounds.rules import WEEK

BROKEN_WEEK = "A broken week", "+1 a wound"


def whole_week(being: Being, blank: bool) -> tuple[str, str]:
    return f"{WEEK} days in bed, in a row", healed(being, Day("bed"), "level" if blank else "")


def total(being: Being, blank: bool) -> str:
    if not (being.switch(settings.EXCEED_CON.key) and being.living):
        return "The maximum less the sum of the wounds"
    score = "Constitution" if blank else being.body.score("con")
    return f"Wounds above {score}: Fortitude, DC = their sum, or faint"


def untreated(being: Being) -> str:
    if not being.living:
        return ""
    growing = [f"{kind} +{growth}" for kind, growth in ledger.GROWTH.items() if being.switch(ledger.SWITCH_FOR[kind])]
    facts = [
        f"Bandage: Heal DC {ledger.TREAT_DC} + wound.",
        f"Untreated, each {duration_text(ledger.GROWS_EVERY)}: {', '.join(growing)}." if growing else "",
        f"B, daily: Fortitude DC {ledger.BRUISE_DC} + wound." if being.switch(settings.BRUISES.key) else "",
    ]
    if being.switch(settings.REOPEN.key):
        facts.append(f"More than one move: Fortitude DC {ledger.REOPEN_DC} + wound for each bandaged S or P.")
    return " ".join(filter(None, facts))
