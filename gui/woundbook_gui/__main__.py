"""`python -m woundbook_gui` is the `woundbook` command."""

import sys

from woundbook_gui.cli import main

if __name__ == "__main__":
    sys.exit(main())
