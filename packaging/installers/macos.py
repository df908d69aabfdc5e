"""The disk image with Woundbook.app."""

import platform
from pathlib import Path

from installers.freeze import freeze
from installers.project import BUILD, DIST, VERSION
from installers.tools import Failure, emptied, run, say

DMG = DIST / f"Woundbook-{VERSION}-macos-{platform.machine()}.dmg"


def build() -> list[Path]:
    if platform.system() != "Darwin":
        raise Failure("The macOS app can only be built on a Mac: PyInstaller does not cross-build.")
    app = freeze("macos").with_name("Woundbook.app")
    say("Packing")
    volume = emptied(BUILD / "macos" / "volume")
    app.rename(volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-volname", "Woundbook", "-srcfolder", volume, "-format", "ULMO", "-ov", DMG)
    return [DMG]
