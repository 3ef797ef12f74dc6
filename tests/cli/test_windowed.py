import subprocess
import sys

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
