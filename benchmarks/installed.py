"""The Linux downloads' size, and the frozen game's start-up against a bare window frozen alike.

Run packaging/build.py first. It times the .deb's own files, unpacked into a temporary folder.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import bare_window
from benchmarks.launch import at_table, paint_times
from benchmarks.screen import private_screen
from caribbean_desk import __version__

_ROOT = Path(__file__).parents[1]


def _frozen_bare_window() -> Path:
    build = _ROOT / "packaging" / "build.py"
    subprocess.run([sys.executable, build, "--freeze-script", bare_window.__file__], check=True)
    return _ROOT / "build" / "bare_window" / "caribbean-desk" / "caribbean-desk"


def main() -> None:
    package = next((_ROOT / "dist").glob(f"caribbean-desk_{__version__}_*.deb"), None)
    if package is None:
        sys.exit("There is no .deb in dist/. Run python packaging/build.py first.")
    yardstick = _frozen_bare_window()
    with private_screen() as screen, tempfile.TemporaryDirectory() as folder:
        subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)
        game = at_table(Path(folder, "data"), [str(Path(folder, "usr/bin/caribbean-desk"))])
        bare, ours = paint_times(screen, [str(yardstick)], game)
    print(f"The .deb is {package.stat().st_size / 1e6:.1f} MB (target 65 MB)")
    print(f"A frozen bare window paints in {bare * 1000:.0f} ms")
    print(f"The installed table paints in {ours * 1000:.0f} ms: {ours / bare:.2f}× (target 1.5×)")


if __name__ == "__main__":
    main()
