import os
import sys

import pytest

from tests.window import listener
from tests.window.desktop import Desktop, missing_tools


def _require(missing, what):
    if missing:
        refuse = pytest.fail if os.environ.get("CI") else pytest.skip
        refuse(f"{what} needs {', '.join(missing)}")


@pytest.fixture
def desktop():
    if sys.platform != "linux":
        pytest.skip("the private desktop is Linux's")
    _require(missing_tools(), "a real window")
    with Desktop() as opened:
        yield opened


@pytest.fixture
def orca(desktop):
    """It is off until it is switched on."""
    _require(listener.missing_tools(), "a screen reader")
    return listener.Listener(desktop, on=False)
