import sys
from pathlib import Path

# The build scripts are run by path, and so import their neighbours by bare name.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
