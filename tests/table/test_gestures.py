"""What a press, a slide and a drop mean."""

import pytest


@pytest.mark.parametrize("slide", [(50, 0), (0, 60), (-50, 50), (0, -70)], ids=str)
@pytest.mark.parametrize(
    ("code", "card"), [("carpet/classic/12345", "2H"), ("four-by-ten/classic/2", "TS")]
)
def test_a_short_slide_is_a_click(start, code, card, slide):
    game = start(code, size=(1920, 1080))
    game.settle()
    game.drag(card, game.scene.targets()[card].move(slide).center)
    assert game.moves == card


def test_a_click_on_a_buried_card_says_that_it_is_buried(start):
    game = start("carpet/runner/919982311")
    game.play(*["draw"] * 14)
    game.settle()
    (king,) = (card for card in game.session.state.waste[1:] if str(card) == "KS")
    box = game.table.rest[king].rect
    game.click((box.left + 3, box.centery))
    assert game.caption == "The king of spades is buried in the waste."
