"""`woundbook print`, and the paper that it chooses."""

import io
import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from tests.support.command import WOUNDBOOK
from tests.support.play import Play
from tests.support.printing import RECRUIT, read
from woundbook_gui.cli import main
from woundbook_gui.features.printing.choices import PrintChoices, keep, recalled
from woundbook_rules.formats.game_file import encode


@pytest.fixture
def game(tmp_path, qapp):
    play = Play("wounds", *RECRUIT, "3p", "add 李明", "foe Ogre")
    path = tmp_path / "Mill.woundbook"
    path.write_bytes(encode(play.game, play.history.journal))
    return path


def run(game, *options):
    assert main(["print", str(game), "-o", str(game.with_suffix(".pdf")), *options]) == 0
    return " ".join(read(game.with_suffix(".pdf").read_bytes()))


@pytest.mark.skipif(sys.platform != "linux", reason="takes the fonts away through fontconfig")
def test_it_needs_no_display_fonts_or_widgets(game, tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig><cachedir>/nonexistent</cachedir></fontconfig>")
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    bare |= {"QT_QPA_PLATFORM": "xcb", "FONTCONFIG_FILE": str(tmp_path / "fonts.conf"), "PYTHONPROFILEIMPORTTIME": "1"}
    command = [*WOUNDBOOK, "print", game, "-o", tmp_path / "out.pdf", "--paper", "Letter"]
    done = subprocess.run(command, env=bare, capture_output=True, encoding="utf-8")
    assert done.returncode == 0
    assert "QtWidgets" not in done.stderr
    assert "明 (U+660E), 李 (U+674E)" in done.stderr
    pdf = (tmp_path / "out.pdf").read_bytes()
    assert "Longsword +4 1d8+3 S" in read(pdf)[0]
    assert PdfReader(io.BytesIO(pdf)).pages[0].mediabox.height == 792


def test_the_options_choose_the_pages(game):
    party = run(game)
    assert ("Brenna" in party, "+2 at 08:30" in party, "Ogre" in party) == (True, True, False)
    assert "+2 at 08:30" not in run(game, "--unhurt")
    foe = run(game, "--only", " ogre")
    assert ("Brenna" in foe, "Ogre" in foe) == (False, True)
    blank = run(game, "--blank")
    assert ("Brenna" in blank, "Bandaged" in blank) == (False, True)
    both = run(game, "--reference", "--sheets")
    assert ("Brenna" in both, "Mill · rules reference" in both) == (True, True)


def test_what_cannot_be_done_is_said_and_harms_nothing(game, tmp_path, capsys):
    before, other = game.read_bytes(), game.rename(tmp_path / "game")
    for options, words in (
        (["-o", str(other)], "is the game itself"),
        (["-o", str(game)], "is the name of a game"),
        (["-o", str(tmp_path / "none" / "out.pdf")], "its folder or drive is not there"),
        (["-o", str(tmp_path / "out.pdf"), "--only", "Zed"], "nobody called “Zed”"),
    ):
        assert main(["print", str(other), *options]) == 1
        assert words in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), other.read_bytes()) == ([other], before)


def test_a_full_disk_leaves_the_earlier_pdf(game, monkeypatch, capsys):
    def full(_):
        raise OSError(28, "No space left on device")

    game.with_suffix(".pdf").write_bytes(b"earlier")
    monkeypatch.setattr(os, "fsync", full)
    assert main(["print", str(game), "-o", str(game.with_suffix(".pdf"))]) == 1
    assert "the disk is full" in capsys.readouterr().err
    assert game.with_suffix(".pdf").read_bytes() == b"earlier"


@pytest.mark.parametrize(
    ("locale", "paper", "other"), [("sv_SE.UTF-8", "a4", "letter"), ("en_US.UTF-8", "letter", "a4")]
)
def test_paper_follows_the_locale_until_one_is_chosen(monkeypatch, locale, paper, other):
    monkeypatch.setenv("LC_ALL", locale)
    assert recalled().paper == paper
    keep(PrintChoices(other))
    assert recalled().paper == other
