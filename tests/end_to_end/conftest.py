import os

import pytest

from tests.end_to_end.desktop import AVAILABLE, Desktop
from tests.saves import logged_errors


@pytest.fixture
def new_desktop(tmp_path):
    if not AVAILABLE and not os.environ.get("CI"):
        pytest.skip("driving the real window needs Xvfb and xdotool")
    desktops = []

    def make(folder="data"):
        desktops.append(Desktop(tmp_path / folder))
        return desktops[-1]

    yield make
    for desktop in desktops:
        desktop.close()
        assert not logged_errors(desktop.folder)
