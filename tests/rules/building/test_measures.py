import pytest

from woundbook_rules.base.errors import Refusal
from woundbook_rules.building.measures import (
    gold_text,
    parse_count,
    parse_gold,
    parse_pounds,
    parse_ranks,
    parse_tally,
    pounds_text,
    ranks_text,
)


@pytest.mark.parametrize("typed", ["0.5", "0,5", " 0,5 lb ", ".5", "1/2", "½", "0,500", "8 oz", "0.5 LBS."])
def test_half_a_pound(typed):
    assert parse_pounds(typed) == 0.5


@pytest.mark.parametrize("typed", ["1250.5", "1,250.5", "1.250,5", "1\u00a0250,5", "1250½", "1250 1/2 lb"])
def test_thousands_and_a_fraction(typed):
    assert parse_pounds(typed) == 1250.5


@pytest.mark.parametrize("typed", ["1,250", "1.250"])
def test_a_weight_that_reads_two_ways_is_refused_with_both(typed):
    with pytest.raises(Refusal, match="could be 1250 or about 1"):
        parse_pounds(typed)


@pytest.mark.parametrize(
    "typed", ["28269", "28,269", "28.269 gp", "28 269", "28\u202f269 GP", "28’269", "2826 pp 9 gp"]
)
def test_a_large_price(typed):
    assert parse_gold(typed) == 28269


@pytest.mark.parametrize("typed", ["2,5", "2.50", "25 sp", "2 gp, 5 sp", "2gp 50cp"])
def test_a_price_with_silver(typed):
    assert parse_gold(typed) == 2.5


@pytest.mark.parametrize("parse", [parse_pounds, parse_gold, lambda text: parse_count(text, "It")])
@pytest.mark.parametrize("typed", ["", "lots", "-1", "1e9", "nan", "1,2,3", "1/0", "5 yen", "9" * 20, "1 " * 5000])
def test_nonsense_is_refused(parse, typed):
    with pytest.raises(Refusal):
        parse(typed)


def test_a_tally_is_set_or_moved():
    assert [parse_tally(text, "It", 10) for text in ("7", "+5", "− 4", "")] == [7, 15, 6, 0]
    with pytest.raises(Refusal, match="only 10"):
        parse_tally("-11", "It", 10)
    with pytest.raises(Refusal, match="whole number"):
        parse_tally("2,5", "It", 10)


def test_ranks_go_by_halves():
    assert [parse_ranks(text) for text in ("2,5", "2½", "4", "")] == [2.5, 2.5, 4, 0]
    assert [ranks_text(ranks) for ranks in (0, 0.5, 2.5, 4)] == ["0", "½", "2½", "4"]
    with pytest.raises(Refusal):
        parse_ranks("2.25")


@pytest.mark.parametrize(("gold", "text"), [(0.01, "1 cp"), (0.5, "5 sp"), (10, "10 gp"), (28269.5, "28,269.5 gp")])
def test_a_price_reads_back(gold, text):
    assert (gold_text(gold), parse_gold(text)) == (text, gold)


def test_weights_are_written_short():
    assert [pounds_text(pounds) for pounds in (0, 0.5, 30, 1250.256)] == ["0 lb", "0.5 lb", "30 lb", "1,250.26 lb"]
