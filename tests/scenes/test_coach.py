import pytest

from game.rules import DRAW, MODES, Move
from game.rules.planning import patient_move
from game.scenes.base.reviewer import Reviewer
from game.scenes.play.hints import NO_WIN_AT_ALL
from game.session import coach
from game.session.coach import Coach
from game.session.session import Session
from game.solver import Answer, Verdict, finish, odds, search, solve
from game.solver.carpet.sure import sure_move
from game.solver.methods import fair_odds
from game.text.hints import chance_text
from tests import tour

CARPET = "carpet/classic/12345"
HOPELESS = "carpet/doormat/1"


def hinted_move(game):
    cards = game.table.marks.hinted
    return DRAW if cards == game.session.state.stock[:1] else Move(*cards)


def ask(game):
    game.click("hint")
    game.settle()


@pytest.mark.parametrize("mode", [m for m in MODES.values() if m.allows_help], ids=lambda m: m.key)
def test_following_only_hints_wins_every_winnable_deal(mode):
    winnable = [deal for deal in range(2, 22) if solve(mode.deal(deal), 2000).solution]
    assert len(winnable) >= 5
    for deal in winnable:
        session = Session(mode, deal)
        teacher = Coach(session)
        while session.status == "playing":
            session.play(finish(teacher.hint()).move)
        assert session.status == "won", deal


@pytest.mark.parametrize("code", [CARPET, "four-by-ten/blockade/2"])
def test_doing_what_the_table_shows_wins_and_is_marked_as_assisted(start, code):
    game = start(code)
    while game.session.status == "playing":
        ask(game)
        assert game.caption
        game.play(hinted_move(game))
    game.result()
    (entry,) = game.store.records.top_ten(game.session.mode)
    assert entry.assisted


def test_a_hint_follows_the_odds_where_the_stocks_order_says_otherwise(start):
    game = start("carpet/classic/321280142")
    game.play("draw")
    assert finish(Coach(game.session).hint()).move != DRAW
    ask(game)
    chances = finish(odds(game.session.state)).moves.values()
    assert game.caption.startswith(f"Draw first: {max(chances):.0%} against {min(chances):.0%}.")
    assert game.scene.trace_fields()["hint"] == "draw"
    game.play("draw")
    assert game.scene.trace_fields()["hint"] is None


def test_a_hint_does_not_give_away_that_a_deal_is_hopeless(start):
    game = start(HOPELESS)
    ask(game)
    assert game.session.winnable is False
    assert hinted_move(game) == finish(odds(game.session.state)).best


def test_a_hint_for_a_position_that_has_passed_is_dropped(start):
    game = start(CARPET)
    game.settle()
    game.tap("hint")
    game.tap("stock")
    game.wait(1)
    assert game.table.marks.hinted == ()
    assert not game.session.assisted


def test_a_hints_reason_comes_before_an_older_caption(start):
    game = start(CARPET)
    game.app.captions.notify("A notice.")
    game.click("7H", "hint")
    assert game.caption.startswith("Draw")


def test_a_hint_says_when_the_solver_does_not_know(start, monkeypatch):
    monkeypatch.setattr(coach, "search", lambda state, budget: search(state, budget=1))
    game = start("four-by-ten/blockade/2")
    ask(game)
    assert "can’t tell" in game.caption
    assert (game.session.winnable, game.session.assisted) == (None, False)


def test_a_proved_line_is_followed_without_searching_again(monkeypatch):
    session = Session(MODES["four-by-ten/blockade"], 2)
    teacher = Coach(session)
    session.play(finish(teacher.hint()).move)
    monkeypatch.setattr(coach, "search", None)
    assert finish(teacher.hint()).move in session.state.legal_moves()


def assert_at_the_turning_point(game):
    game.settle()
    session = game.session
    assert game.scene.name == "play"
    assert solve(session.state).solution
    assert solve(session.steps[session.cursor + 1].state) == Answer(Verdict.UNWINNABLE, None)
    assert solve(session.state.apply(hinted_move(game))[0]).solution
    assert game.caption.startswith("Here is another way")
    assert ("the stock’s order" in game.caption) == (session.mode.game == "carpet")


@pytest.mark.parametrize("code", [CARPET, "four-by-ten/blockade/3"])
def test_take_me_back_from_a_loss_leads_to_a_win_and_one_result(start, code):
    game = start(code)
    game.lose()
    game.result()
    game.click("take-back")
    assert_at_the_turning_point(game)
    game.win()
    record = game.store.records.statistics(game.session.mode)
    assert (record.played, record.won) == (1, 1)


def taken_back(start):
    game = start("carpet/doormat/810474387")
    while game.session.state.stock:
        game.session.play(game.session.state.legal_moves()[-1])
    tour.skip_ahead(game, ())
    game.lose()
    game.result()
    game.click("take-back")
    game.settle()
    return game


def test_the_guide_shows_every_move_to_the_win_unasked(start):
    game = taken_back(start)
    game.click("guide")
    while game.session.status == "playing":
        game.settle()
        game.play(game.scene.trace_fields()["hint"])
    assert game.session.status == "won"
    assert game.session.assisted


def test_the_guide_stops_when_told_to_or_when_the_win_is_gone(start):
    game = taken_back(start)
    game.click("guide", "guide")
    game.settle()
    assert game.scene.trace_fields()["hint"] is None
    game = taken_back(start)
    game.click("guide")
    game.play(game.session.steps[game.session.cursor + 1].move)
    game.settle()
    assert "no win from here" in game.caption
    assert "take-back" in game.scene.targets()


def test_watching_the_line_wins_on_screen_and_leaves_the_game_as_it_was(start):
    game = taken_back(start)
    before = game.session.state
    game.click("watch")
    shown = game.scene.session
    assert (game.scene.name, shown.steps[0].state) == ("replay", before)
    game.until(lambda: shown.status == "won", 90)
    game.until(lambda: game.scene.name == "play")
    assert game.session.state == before
    assert "guide" in game.scene.targets()


def test_a_hint_in_a_game_that_cannot_be_won_says_so_and_offers_the_way_back(start):
    game = start(CARPET)
    game.play("draw " * 27)
    assert "take-back" not in game.scene.targets()
    ask(game)
    assert "no win from here" in game.caption
    game.click("take-back")
    assert_at_the_turning_point(game)


def test_losing_a_deal_that_nobody_could_win_says_so_and_keeps_the_streak(start):
    game = start("carpet/doormat/2")
    game.win()
    game = start(HOPELESS)
    game.lose()
    game.result()
    assert game.caption == NO_WIN_AT_ALL
    assert "take-back" not in game.scene.targets()
    assert game.store.records.statistics(game.session.mode).streak == 1


def test_finish_is_offered_as_soon_as_the_win_is_sure_and_is_no_help(start):
    game = start(CARPET)
    tour.skip_ahead(game, [DRAW] * 28)
    assert "finish" not in game.scene.targets()
    game = start(CARPET)
    while not sure_move(game.session.state):
        assert "finish" not in game.scene.targets()
        game.play(patient_move(game.session.state))
    assert len(game.session.state.stock) > 10
    game.key("return")  # it still draws
    assert game.session.moves[-1] == DRAW
    game = start("carpet/runner/5")
    game.click("stock", "finish")
    assert (game.session.status, game.session.assisted) == ("won", False)
    began = game.seconds
    game.until(lambda: game.scene.view.showing)
    assert 3 < game.seconds - began < 7


def test_a_first_game_teaches_the_rule_and_later_games_are_quiet(start):
    game = start(CARPET)
    game.play("draw draw draw draw")
    assert "click a card that an arch asks for" in game.caption
    game.play(game.session.state.legal_moves()[1], "draw")
    assert "never bury a low card" in game.caption
    game.lose()
    game = start(CARPET)
    game.play("draw draw draw draw")
    game.wait(1)
    assert game.caption == ""


@pytest.mark.parametrize("code", ["carpet/runner", "carpet/runner/4"], ids=["new", "by number"])
def test_the_meter_the_hint_and_the_review_allow_for_a_deal_chosen_as_winnable(start, code):
    game = start(code)
    session, deal = game.session, game.session.state
    assert "chance" not in game.scene.trace_fields()
    game.click("coach", "odds")
    game.settle()
    game.tap("stock")
    game.until(lambda: session.moves)
    ask(game)
    plain, given = (finish(fair_odds(session.state, known)).chance for known in (None, deal))
    expected = given if code == "carpet/runner" else plain
    assert chance_text(plain) != chance_text(given)
    assert game.scene.trace_fields()["chance"] == round(expected, 4)
    assert chance_text(expected) in game.caption
    reviewer = Reviewer(game.app.ui, session, lambda: None)
    game.until(lambda: reviewer.found)
    assert reviewer.found.chances[1] == expected


def test_the_trace_never_gives_the_chance_of_an_earlier_position(start):
    game = start(CARPET)
    game.click("coach", "odds")
    game.settle()
    game.scene.activate("stock")
    assert game.scene.trace_fields()["chance"] is None
    game.settle()
    assert game.scene.trace_fields()["chance"] == round(finish(odds(game.session.state)).chance, 4)
    game.click("odds")
    assert "chance" not in game.scene.trace_fields()
