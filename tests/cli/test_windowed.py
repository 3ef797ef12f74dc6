import os
import subprocess
import sys

import pytest

from tests.saves import logged_errors

# Ending the application from outside is what Qt does on finding the screen gone.
STOPPED_BY_QT = """
import sys
from caribbean_desk.cli.arguments import parse
from caribbean_desk.cli.windowed import open_window
from PySide6.QtCore import QCoreApplication, QTimer

def opening(program):
    program.navigator.play_last_solo()
    QTimer.singleShot(0, lambda: QCoreApplication.exit(1))

open_window(parse(sys.argv[1:]), opening)
"""


def test_qt_stopping_the_loop_is_one_line_and_status_2(tmp_path):
    command = [sys.executable, "-c", STOPPED_BY_QT, "--data-dir", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "caribbean-desk: the screen went away" in done.stderr
    assert "Traceback" not in done.stderr
    assert not logged_errors(tmp_path)


def run_with(tmp_path, program, **environment):
    command = [sys.executable, "-c", program, "--data-dir", str(tmp_path)]
    return subprocess.run(command, env=os.environ | environment, text=True, capture_output=True)


def test_another_programs_choice_of_qt_binding_is_ignored(tmp_path):
    program = "import caribbean_desk.ui.shell.app, qasync; print(qasync.QtModuleName)"
    assert run_with(tmp_path, program, QT_API="pyqt5").stdout.strip() == "PySide6"


@pytest.mark.skipif(sys.platform != "linux", reason="it is about X11")
@pytest.mark.parametrize("missing", [True, False])
def test_a_window_that_cannot_open_gives_one_line_and_status_2(tmp_path, missing):
    """A broken file that comes first on the library path stands for a missing library."""
    if missing:
        (tmp_path / "libxcb-cursor.so.0").write_text("broken")
    program = "import sys; from caribbean_desk.cli.main import main; sys.exit(main())"
    where = {"QT_QPA_PLATFORM": "xcb", "DISPLAY": "", "LD_LIBRARY_PATH": str(tmp_path)}
    done = run_with(tmp_path, program, **where)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert ("install libxcb-cursor0" if missing else "check DISPLAY") in done.stderr
