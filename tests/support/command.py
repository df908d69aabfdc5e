"""Running the `woundbook` command."""

import sys

WOUNDBOOK = [sys.executable, "-m", "woundbook_gui"]
