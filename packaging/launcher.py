"""Where a frozen Woundbook starts."""

import os
import sys

from woundbook_gui.cli import main


def restore_environment() -> None:
    """Keeps our copy of Qt away from the programs we start, such as a PDF viewer that has its own."""
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")


def supply_streams() -> None:
    """A Windows program without a console has None for each standard stream."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8"))


if __name__ == "__main__":
    restore_environment()
    supply_streams()
    sys.exit(main())
