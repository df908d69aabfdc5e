"""The notices that the licences require ship with the program."""

import re

from woundbook_resources import resource


def test_the_open_game_license_is_whole_and_names_its_sources():
    text = resource("licences", "OGL.txt").read_text(encoding="utf-8")
    assert re.findall(r"^(\d+)\.", text, re.MULTILINE) == [str(section) for section in range(1, 16)]
    notices = text.partition("15. COPYRIGHT NOTICE")[2]
    for work in ("System Reference Document", "Wounds, Bruises, and Blood", "Woundbook"):
        assert f"{work} Copyright" in notices


def test_no_table_uses_a_trademark_or_a_reserved_name():
    reserved = re.compile(r"dungeons|D&D|Bigby|Heward|Leomund|Melf|Mordenkainen|Otiluke|Tasha|Tenser", re.IGNORECASE)
    found = {path.name: reserved.findall(path.read_text(encoding="utf-8")) for path in resource("srd").glob("*.json")}
    assert found
    assert not any(found.values()), found
