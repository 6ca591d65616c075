import pytest

from game.text.languages import ENGLISH, LANGUAGES, use_language


@pytest.fixture
def speak():
    yield lambda code, catalogue=None: use_language(LANGUAGES[code], catalogue)
    use_language(ENGLISH)
