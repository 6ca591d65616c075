import os

import pytest

from tests.window.desktop import Desktop, missing_tools


@pytest.fixture
def desktop():
    if missing := missing_tools():
        refuse = pytest.fail if os.environ.get("CI") else pytest.skip
        refuse(f"a real window needs {', '.join(missing)}")
    with Desktop() as opened:
        yield opened
