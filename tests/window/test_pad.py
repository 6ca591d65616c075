"""A real window, and nothing to play with but a pad."""

from contextlib import closing

from game.engine.actions import Action
from game.progress.stalls import STALLS
from game.rules import parse_moves
from game.solver import solve
from tests.rules.haggle.boards import WON_DEAL
from tests.window.sofa import Sofa
from tests.window.test_playing import position, top_ten

PLAYSTATION = 0x054C, 0x09CC  # a vendor and a product


def pick_deal(sofa, mode, number):
    sofa.use("choose-deal", mode, *str(number))
    sofa.press(Action.MENU)
    return sofa.game.settle("play", deal=number)


def see_the_result(sofa):
    """A press skips the show."""
    game = sofa.game
    game.expect(status="won")
    sofa.press(Action.NEXT_PLAYABLE)
    while game.now["scene"] != "result":
        sofa.press(Action.NEXT_PLAYABLE)
    game.settle("result")


def test_a_pad_alone_plays_the_whole_game(desktop):
    with desktop.store() as store:
        store.preferences.change(speed="swift")
    with closing(Sofa(desktop, "--windowed", "800x600")) as sofa:
        game, stall = sofa.game, next(iter(STALLS.values()))
        sofa.ask("plug_in")
        game.settle("title")
        sofa.press(Action.UP)
        game.expect(focus="journey")

        sofa.press(Action.USE)
        game.settle("journey", focus=f"stall/{stall.id}")
        sofa.press(Action.USE)
        game.settle("play", stall=stall.id)
        sofa.play(stall.proof[:1])

        sofa.ask("unplug")  # this stall is a race
        game.settle("menu")
        sofa.ask("plug_in", *PLAYSTATION)
        sofa.press(Action.MENU)
        sofa.play(stall.proof[1:])
        see_the_result(sofa)
        assert len(sofa.ask("rumbles")) == 1
        sofa.press(Action.BACK)
        assert game.settle("journey")["stars"].keys() == {stall.id}
        sofa.press(Action.BACK)

        sofa.go_to("play", step=sofa.flick)
        sofa.press(Action.USE)
        sofa.play(solve(position(pick_deal(sofa, "four-by-ten/classic", 12))).solution)
        see_the_result(sofa)
        sofa.use("initials")
        sofa.press(Action.UP, Action.UP, Action.RIGHT, Action.UP, Action.USE)
        sofa.use("select")

        pick_deal(sofa, "four-by-ten/haggle", WON_DEAL)
        sofa.press(Action.DRAW, Action.UNDO)  # neither is to be had here
        sofa.play(parse_moves("9C+AC 9D+AD 9H+AH"))
        game.settle("play", focus="leave")
        sofa.use("buy:warm-bread", "leave")
        game.until(lambda line: line["moves"][-2:] == ["buy:warm-bread", "leave"], "the shop")
        game.settle("play")
        sofa.go_to(next(name for name in game.now["targets"] if name[0] == "K"))
        sofa.press(Action.USE)  # a king can't be taken
        game.until(lambda _line: len(sofa.ask("rumbles")) == 3, "the refusal's rumble")

        sofa.press(Action.MENU)
        sofa.use("settings")
        game.settle("settings")
        sofa.press(Action.PAGE_BACK)
        sofa.use("rumble")
        sofa.press(Action.BACK, Action.BACK)
        game.settle("play")
        sofa.press(Action.USE, Action.MENU)
        sofa.go_to("quit")
        assert len(sofa.ask("rumbles")) == 3
        game.close()
    assert [entry.initials for entry in top_ten(desktop, "four-by-ten/classic")] == ["BA"]
    with desktop.store() as store:
        assert not store.preferences.current.rumble
