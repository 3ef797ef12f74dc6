import sys
from pathlib import Path

# As when packaging/build.py runs. It is no package: that name belongs to a library.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
