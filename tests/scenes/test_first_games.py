"""What a new player is shown."""

from datetime import timedelta

from game.rules import MODES
from tests import tour


def test_select_first_suggests_the_gentlest_mode(start):
    game = start()
    game.click("play")
    assert [name for name, button in game.scene.buttons.items() if button.primary] == [
        "carpet/classic"
    ]


def test_select_moves_on_to_the_new_daily_at_midnight(start):
    game = start()
    game.click("play")
    game.today += timedelta(1)
    game.wait(0.2)
    assert "15 Mar" in game.scene.buttons["daily/carpet"].tip
    game.click("daily/carpet")
    assert game.session.occasion == "daily/2027-03-15"


def first_caption(game, key):
    tour.deal(game, key)
    game.settle()
    game.wait(4)
    return game.caption


def test_no_mode_repeats_what_another_has_taught(start):
    game = start()
    assert all(first_caption(game, key) for key in ("carpet/runner", "four-by-ten/classic"))
    game.app.change(taught="carpet/classic four-by-ten/classic")
    assert first_caption(game, "carpet/runner") == ""
    assert first_caption(game, "four-by-ten/rush") == "Every removal buys time."


def test_the_attract_demo_does_not_use_up_a_show(start):
    game = start(fps=10)
    game.app.routes.attract()
    game.until(lambda: game.scene.view.showing, seconds=120)
    assert game.app.settings.last_show == ""


def test_help_gives_each_modes_own_pars(start):
    game = start()
    game.click("help", "score")
    for key in ("carpet/doormat", "four-by-ten/rush"):
        game.click(key)
        pictures = " ".join(w.topic.picture for w in game.scene.widgets if hasattr(w, "topic"))
        assert all(f"star={par:,}" in pictures for par in MODES[key].pars)
