import os

import pytest
from hypothesis import HealthCheck, settings

from caribbean_desk.storage.store import Store
from tests.offline.confine import confine_to_loopback

confine_to_loopback()
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LC_ALL"] = "C.UTF-8"
os.environ["LANGUAGE"] = "en_US"

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

collect_ignore = ["offline"]


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path / "data")
    yield opened
    opened.close()
