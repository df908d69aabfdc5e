from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.support.play import Play
from woundbook_gui.storage import backups
from woundbook_gui.storage.backups import NEWEST_KEPT, Backup, back_up, backups_in, folder_for, newest_good, surplus
from woundbook_rules.formats.game_file import encode

NOW = datetime(2030, 6, 15, 12, 59, tzinfo=UTC)


def test_two_years_of_backups_thin_to_hours_days_and_months():
    every = [Backup(NOW - timedelta(minutes=20 * step), "", Path(str(step))) for step in range(3 * 24 * 730)]
    spare = set(surplus(every))
    ages = [NOW - backup.taken for backup in every if backup not in spare]
    assert ages[:NEWEST_KEPT] == [timedelta(minutes=20 * step) for step in range(NEWEST_KEPT)]
    assert {age // timedelta(hours=1) for age in ages} >= set(range(24))
    assert {age.days for age in ages} >= set(range(31))
    assert len({(NOW - age).strftime("%Y%m") for age in ages}) == 25
    assert len(ages) <= NEWEST_KEPT + 24 + 31 + 25


def test_thinning_spares_a_backup_taken_for_a_reason(tmp_path):
    game = tmp_path / "game.woundbook"
    back_up(game, b"old format", "before upgrade from format 1")
    for number in range(30):
        back_up(game, b"%d" % number)
    kept = [backup.read() for backup in backups_in(folder_for(game))]
    assert kept[:NEWEST_KEPT] == [b"%d" % number for number in range(29, 19, -1)]
    assert kept[-1] == b"old format"
    assert len(kept) <= NEWEST_KEPT + 2  # One more, if the hour has just turned.


def test_the_same_state_is_not_backed_up_twice(tmp_path):
    for _ in range(3):
        back_up(tmp_path / "game.woundbook", b"same")
    assert len(backups_in(folder_for(tmp_path / "game.woundbook"))) == 1


def test_games_of_one_name_keep_their_backups_apart(tmp_path):
    back_up(tmp_path / "a" / "game.woundbook", b"a")
    assert backups_in(folder_for(tmp_path / "b" / "game.woundbook")) == []


def test_the_newest_good_backup_passes_over_damaged_ones(tmp_path):
    game = tmp_path / "game.woundbook"
    older, newer = (encode(Play("hp", f"add {name}").game) for name in ("Old", "New"))
    for data in (older, newer, newer[:-20]):
        back_up(game, data)
    assert newest_good(game).read() == newer


@pytest.mark.parametrize("wrong_by", [timedelta(days=365), timedelta(days=-3650)])
def test_one_save_under_a_wrong_date_upsets_nothing(tmp_path, monkeypatch, wrong_by):
    game = tmp_path / "game.woundbook"

    def save(moment, data):
        monkeypatch.setattr(backups, "datetime", type("Clock", (datetime,), {"now": lambda _: moment}))
        back_up(game, data)
        return [backup.read() for backup in backups_in(folder_for(game))]

    for day in range(-20, 0):
        save(NOW + timedelta(days=day), b"%d" % day)
    assert save(NOW + wrong_by, b"wrong") == [b"wrong", *(b"%d" % day for day in range(-1, -21, -1))]
    for day in range(90):
        kept = save(NOW + timedelta(days=day), b"%d" % day)
    assert kept[:31] == [b"%d" % day for day in range(89, 58, -1)]
    assert {b"15", b"46"} <= set(kept)  # the last days of June and July
    assert len(kept) < 40
    assert backups_in(folder_for(game))[0].taken == NOW + timedelta(days=89)
