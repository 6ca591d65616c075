"""Whole games in a real window, from a bare launch."""

from game.rules import DRAW, MODES, find_mode, parse_move
from game.session.session import Session
from game.solver import solve
from tests.window.desktop import middle

DEAL = 12345


def position(line):
    state = find_mode(line["game"], line["mode"]).deal(line["deal"])
    for move in (*line.get("opening", ()), *line["moves"]):
        state, _ = state.apply(parse_move(move))
    return state


def play(game, moves):
    """Click out moves. A card must land before it can be played, but the stock needn't wait."""
    stock = game.spot("stock")
    for move in moves:
        before = game.now
        if before["status"] != "playing":
            return  # with stock and waste empty, Carpet finishes by itself
        for target in [str(card) for card in move.cards] or [stock]:
            game.click(target)
        made = [*before["moves"], str(move)]
        game.until(lambda line, made=made: line["moves"][: len(made)] == made, move)


def win(game):
    play(game, solve(position(game.settle("play"))).solution)
    game.expect(status="won")


def go_on_from_a_win(game):
    won = game.settle("result", status="won")
    game.click("next")
    fresh = game.settle("play", game=won["game"], mode=won["mode"], status="playing", moves=[])
    assert fresh["deal"] != won["deal"]


def top_ten(desktop, key):
    with desktop.store() as store:
        return store.records.top_ten(MODES[key])


def pick_deal(game, number):
    game.click("play")
    game.click("choose-deal")
    for digit in str(number):
        game.click(digit)
    game.click("deal")
    return game.settle("play", deal=number)


def test_the_mouse_wins_a_game_of_each(desktop):
    # The deals are the game's own choice, as a player gets them. A failure prints their numbers.
    game = desktop.launch()
    game.click("play")
    for key in ("carpet/classic", "four-by-ten/classic"):
        game.click(key)
        win(game)
        go_on_from_a_win(game)
        game.click("menu")
        game.click("select")
    game.close()
    assert len(top_ten(desktop, "carpet/classic")) == 1
    assert len(top_ten(desktop, "four-by-ten/classic")) == 1
    with desktop.store() as store:
        assert store.preferences.current.last_show  # the trace doesn't tell of win shows


def test_a_lost_game_is_taken_back_and_won(desktop):
    game = desktop.launch()
    state, careless = position(pick_deal(game, DEAL)), []
    while state.status.value == "playing":
        careless.append(DRAW if state.stock else state.legal_moves()[0])
        state, _ = state.apply(careless[-1])
    play(game, careless)
    lost = game.settle("result", status="lost")["moves"]

    game.click("take-back")
    kept = game.settle("play", status="playing")["moves"]
    assert kept == lost[: len(kept)]
    win(game)
    game.close()
    assert [entry.assisted for entry in top_ten(desktop, "carpet/classic")] == [True]


def test_a_drag_plays_a_card(desktop):
    game = desktop.launch()
    targets = pick_deal(game, DEAL)["targets"]
    state = position(game.now)
    first, second, _, _, _, below = (middle(targets[str(card)]) for card in state.cells[:6])
    foundation = second[0], 2 * first[1] - below[1]  # a row above the carpet
    game.drag("2S", first)  # dropped on no foundation, it goes back
    game.drag("2H", foundation)
    game.settle("play", moves=["2H"])
    game.close()


def test_a_rush_run_is_signed_on_the_top_ten(desktop):
    run = Session(MODES["four-by-ten/rush"], DEAL)
    run.play(run.state.legal_moves()[0])
    run.pass_time(run.left_ms - 200)
    with desktop.store() as store:
        store.saves.save(run)

    game = desktop.launch()
    game.click("continue")
    assert "initial-1-up" in game.settle("result", mode="rush")["targets"]
    game.type("mnh")  # each is a shortcut, once the player has signed
    game.click("select")
    game.settle("select")
    game.close()
    entries = top_ten(desktop, "four-by-ten/rush")
    assert [(entry.initials, entry.score) for entry in entries] == [("MNH", run.score)]
