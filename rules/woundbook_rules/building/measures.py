"""Weights, prices and ranks, written the same in every locale and read as people type them in any."""

import re

from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.text import fold
from woundbook_rules.model.basics import MAX_HIT_DICE
from woundbook_rules.sheet.gear import COIN_VALUES

MOST = 10**9

_NUMBER = r"[0-9.,][0-9.,'/ ]{0,24}"
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([ ',.])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")
_DECIMAL = re.compile(r"([0-9]*)[.,]?([0-9]*)")
_FRACTION = re.compile(r"(?:([0-9]+) )?([0-9]{1,3})/([1-9][0-9]{0,2})")
_TWO_WAYS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_POUNDS = {**dict.fromkeys(("", "lb", "lbs", "pound", "pounds"), 1.0), "oz": 1 / 16, "kg": 2.20462}
_COPPERS = {"": 100, "gold": 100, **{str(coin): value for coin, value in COIN_VALUES.items()}}


def decimal_text(value: float, grouping: str = ",") -> str:
    return f"{value:{grouping}.3f}".rstrip("0").rstrip(".")


def pounds_text(pounds: float) -> str:
    return f"{decimal_text(round(pounds, 2))} lb"


def gold_text(gold: float) -> str:
    """Less than a gold piece is given in silver or copper."""
    coppers = round(gold * 100)
    if 0 < coppers < 100:
        return f"{coppers} cp" if coppers % 10 else f"{coppers // 10} sp"
    return f"{decimal_text(coppers / 100)} gp"


def ranks_text(ranks: float) -> str:
    whole, half = divmod(round(2 * ranks), 2)
    return f"{whole or ''}½" if half else str(whole)


def _typed(text: str) -> str:
    return fold(re.sub("(?=[¼½¾])", " ", text)).replace("\N{FRACTION SLASH}", "/")


def _number(digits: str) -> float | None:
    digits = digits.strip()
    if found := _GROUPED.fullmatch(digits):
        return float(f"{found[1].replace(found[2], '')}.{found[3] or 0}")
    if found := _FRACTION.fullmatch(digits):
        return int(found[1] or 0) + int(found[2]) / int(found[3])
    if (found := _DECIMAL.fullmatch(digits)) and (found[1] or found[2]):
        return float(f"0{found[1]}.{found[2]}0")
    return None


def _within(value: float | None, most: int, wanted: str, text: str) -> float:
    if value is None or value > most:
        raise Refusal(f"{wanted}, from 0 to {most:,}{f', not “{text.strip()[:40]}”' if text.strip() else ''}.")
    return value


def parse_pounds(text: str) -> float:
    """Reads "0,5", "1½ lb" or "2 kg"."""
    found = re.fullmatch(rf"({_NUMBER})([a-z]*)\.?", _typed(text))
    if found and _TWO_WAYS.fullmatch(digits := found[1].strip()):
        whole, rest = digits[:-4], digits[-3:]
        raise Refusal(f"“{digits}” could be {whole}{rest} or about {whole}. Write {whole}{rest} or {whole}.{rest}0.")
    amount = _number(found[1]) if found else None
    pounds = round(amount * _POUNDS[found[2]], 4) if found and amount is not None and found[2] in _POUNDS else None
    return _within(pounds, MOST, "A weight is a number of pounds, such as 3 or 0.5", text)


def parse_gold(text: str) -> float:
    """Reads "28269", "28.269 gp", "0,5" or "2 gp 5 sp". No coin is a thousandth, so three digits are thousands."""
    typed, gold = _typed(text), None
    if re.fullmatch(rf"(?:{_NUMBER}[a-z]+[.,]? ?){{1,4}}|{_NUMBER}", typed):
        parts = [(_number(digits), coin) for digits, coin in re.findall(rf"({_NUMBER})([a-z]*)[.,]? ?", typed)]
        if all(amount is not None and coin in _COPPERS for amount, coin in parts):
            gold = round(sum((amount or 0) * _COPPERS[coin] for amount, coin in parts)) / 100
    return _within(gold, MOST, "A price is a number of gold pieces, such as 15 or 5 sp", text)


def parse_count(text: str, what: str, most: int = MOST) -> int:
    """A whole number, with its thousands marked in any way."""
    amount = _number(typed) if re.fullmatch(_NUMBER, typed := _typed(text)) else None
    whole = amount if amount is not None and amount.is_integer() else None
    return int(_within(whole, most, f"{what} must be a whole number", text))


def parse_change(text: str, what: str, most: int = MOST) -> int | None:
    """The change that "+50" or "-12" asks for. None, with no sign, means that the text is a new count."""
    typed = fold(text)
    if not re.match(r"[+-] ?[^ -]", typed):
        return None
    return parse_count(typed[1:], what, most) * (-1 if typed[0] == "-" else 1)


def parse_signed(text: str, what: str) -> int:
    """A change whose plus may be left out."""
    change = parse_change(text, what)
    return parse_count(text, what) if change is None else change


def after_change(now: int, change: int, what: str, most: int = MOST) -> int:
    if now + change < 0:
        raise Refusal(f"There {'is' if now == 1 else 'are'} only {now:,} to take {-change:,} from.")
    if now + change > most:
        raise Refusal(f"{what} can be at most {most:,}.")
    return now + change


def parse_tally(text: str, what: str, now: int, most: int = MOST) -> int:
    """A new count, or with a sign a change to the count as it is `now`. An action keeps the change, not this sum."""
    change = parse_change(text, what, most)
    return parse_count(fold(text) or "0", what, most) if change is None else after_change(now, change, what, most)


def parse_rank_change(text: str) -> float | None:
    """As `parse_change`, in half ranks too."""
    typed = fold(re.sub("(?=½)", " ", text))
    return parse_ranks(typed[1:]) * (-1 if typed[0] == "-" else 1) if re.match(r"[+-].", typed) else None


def parse_ranks(text: str) -> float:
    amount = _number(typed) if re.fullmatch(_NUMBER, typed := _typed(text) or "0") else None
    halves = amount if amount is not None and (2 * amount).is_integer() else None
    return _within(halves, MAX_HIT_DICE, "Ranks are whole or half numbers, such as 4 or 2.5", text)
