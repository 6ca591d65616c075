"""Pasting bytes that aren't text."""

import pytest


@pytest.mark.parametrize("copied", [b"1\x9610", "1\x85100".encode()])
def test_a_deal_with_a_byte_that_is_not_text_is_refused_with_its_cause(start, monkeypatch, copied):
    monkeypatch.setattr("pygame.scrap.get_text", copied.decode)
    game = start()
    game.click("play", "choose-deal", "paste")
    assert "Character 2 isn’t valid text" in game.words()
    game.click("deal")
    assert game.scene.name == "choose-deal"
