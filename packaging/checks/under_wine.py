"""Checks of the Windows installer, and the test suite on a Windows Python. Both run under Wine."""

import struct
import subprocess
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from installers.project import BUILD, CACHE, PINS, PYPROJECT, ROOT, RUNTIME
from installers.tools import Argument, Failure, cached, run
from installers.windows import SETUP, pack
from installers.wine import Wine, clean_wine, pip_for_windows, windows_path

from checks.desktop import desktop_on, expect, wait_for
from checks.story import Player, built, contents, play

USER = "Zoë Müller"
NEXT_VERSION = "999.0.0"
WINDOWED_SUBSYSTEM = 2
LINTERS = ("ruff", "mypy", "import-linter")


def check_installer() -> None:
    """Installs, plays, upgrades and uninstalls in a clean prefix."""
    built(SETUP, "windows")
    next_setup = BUILD / "windows" / "next-setup.exe"
    pack(next_setup, NEXT_VERSION, "zlib")
    with clean_wine(CACHE / "prefix-check", USER) as wine, desktop_on(wine.display, "windows") as desktop:
        drive = wine.prefix / "drive_c"
        home = drive / "users" / USER
        folder = home / "AppData/Local/Programs/Woundbook"
        shortcut = home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Woundbook.lnk"

        def spell(path: Path) -> str:
            return str(PureWindowsPath("C:/", path.relative_to(drive)))

        def double_click(path: Path) -> list[Argument]:
            return wine.command("start", "/wait", spell(path))

        player = Player(desktop, home, lambda *w: wine.command(spell(folder / "woundbook.com"), *w), spell)
        run(*wine.command(SETUP, "/S"))
        expect(shortcut.exists(), "a silent install adds Woundbook to the Start menu")
        expect(subsystem(folder / "Woundbook.exe") == WINDOWED_SUBSYSTEM, "no console opens behind the window")
        expect(not list(folder.rglob("icu*.dll")), "nothing made for Wine is installed")
        # Windows merges the user's file types with the machine's. Wine reads only the machine's.
        run(*wine.command("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f"))
        play(player, double_click(player.game))

        with player.window(wine.command("start", spell(shortcut))):
            player.take_wound("2S")
            expect(subprocess.call(wine.command(next_setup, "/S")) == 2, "an upgrade is refused while the app is open")
        wait_for(lambda: "Woundbook.exe" not in run(*wine.command("tasklist")), "the app to end")

        beside_program = folder / "kept.woundbook"
        beside_program.write_bytes(player.game.read_bytes())
        own_files = (player.game, home / "AppData/Local/Woundbook")
        before = contents(*own_files)
        obsolete = folder / RUNTIME / "obsolete.dll"
        obsolete.touch()
        run(*wine.command(next_setup, "/S"))
        expect(NEXT_VERSION in registered(wine) and not obsolete.exists(), "an upgrade replaces the whole program")
        expect(contents(*own_files) == before, "the upgrade leaves games, backups and settings untouched")
        with player.window(double_click(player.game)):
            player.take_wound("6B")
            desktop.screenshot("upgraded")

        before = contents(*own_files)
        run(*wine.command(spell(folder / "Uninstall.exe"), "/S"))
        wait_for(lambda: list(folder.iterdir()) == [beside_program], "the program, and only that, to be removed")
        expect(not shortcut.exists() and not registered(wine), "uninstalling removes the shortcut and registry keys")
        expect(contents(*own_files) == before, "uninstalling leaves games, backups and settings untouched")


def subsystem(program: Path) -> int:
    image = program.read_bytes()
    (header,) = struct.unpack_from("<I", image, 0x3C)
    return int(struct.unpack_from("<H", image, header + 92)[0])


def registered(wine: Wine) -> str:
    """What the registry holds of the file type and the list of installed apps."""
    keys = [r"Classes\.woundbook", r"Classes\Woundbook.Game", r"Microsoft\Windows\CurrentVersion\Uninstall\Woundbook"]
    queries = (wine.command("reg", "query", rf"HKCU\Software\{key}") for key in keys)
    answers = (subprocess.run(query, capture_output=True, errors="replace") for query in queries)
    return "".join(answer.stdout for answer in answers if answer.returncode == 0)


def run_tests(pytest_arguments: Sequence[str]) -> None:
    # pip judges markers by this system, so it misses that pytest wants colorama on Windows.
    wanted = [name for name in PYPROJECT["project"]["optional-dependencies"]["dev"] if not name.startswith(LINTERS)]
    wanted.append("colorama")
    tools = cached("windows-test-tools", " ".join(wanted), lambda folder: pip_for_windows(folder, "-c", PINS, *wanted))
    sources = [(ROOT / name).parent for name in PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]
    env = {"PYTHONPATH": ";".join(map(windows_path, [*sources, tools]))}
    with clean_wine(CACHE / "prefix-tests", USER) as wine:
        if subprocess.call(wine.python("-m", "pytest", *pytest_arguments, env=env)):
            raise Failure("FAILED: the tests under Wine")
