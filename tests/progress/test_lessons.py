"""What the stalls, the streets and a first game say is true of their cards."""

from random import Random

import pytest

from game.progress import goals
from game.progress.journey import Visit
from game.progress.stalls import STALLS, STREETS, StallKind
from game.rules import DRAW, MODES, Move, Removed, Status
from game.rules.cards import TEN
from game.rules.scoring import MULTIPLIER_CAP, QUICK_MS
from game.rules.twists.small import Walled
from game.scenes.play.lessons import lesson, marked_moves
from game.session.session import Session
from game.solver import Verdict, finish, odds, solve
from game.solver.methods import review
from game.tools.players.player import is_won
from game.tools.players.steady import (
    BEGINNER,
    BY_THE_BOOK,
    CARELESS,
    SteadyPlayer,
    by_habit,
    suited_pairs,
)
from game.tools.players.visitors import keen

PUZZLES = [stall for stall in STALLS.values() if stall.kind is StallKind.PUZZLE]


def played(player, stall, seed=0):
    return player.play(stall.start(), Random(seed))


def stars(player, stall, seed=0):
    return goals.earned(stall.goals, played(player, stall, seed))


def mistakes(game):
    states = [step.state for step in game.steps]
    return finish(review(states, game.moves, game.open_stock, game.proved)).mistakes


def can_be_won(state):
    return solve(state).verdict is Verdict.WINNABLE


def has_the_best_odds(state, move):
    found = finish(odds(state))
    return found.moves[move] == max(found.moves.values())


def wins_with_no_play_held_back(start):
    """Tries every order of plays. Where a card lies in the carpet makes no difference."""
    seen, waiting = set(), [start]
    while waiting:
        state = waiting.pop()
        key = state.foundations, state.stock, state.waste
        if key not in seen:
            seen.add(key)
            if state.plays_itself:
                return True
            moves = [move for move in state.legal_moves() if move != DRAW] or state.legal_moves()
            waiting += [state.apply(move)[0] for move in moves]
    return False


@pytest.mark.parametrize("stall", PUZZLES, ids=lambda stall: stall.id)
def test_a_puzzle_is_won_only_by_holding_a_play_back_and_marks_nothing(stall):
    game = stall.start()
    assert stall.lesson or lesson(game, "").endswith("you must hold a play back at some point.")
    assert can_be_won(game.state) and not wins_with_no_play_held_back(game.state)
    assert not marked_moves(game, "")
    (blamed,) = mistakes(played(CARELESS, stall))
    assert blamed.move != DRAW


def test_that_search_finds_a_win_where_there_is_one():
    assert wins_with_no_play_held_back(STALLS["wool-basket"].start().state)


@pytest.mark.parametrize(
    "stall",
    [stall for stall in STALLS.values() if stall.mode.game == "carpet" and not stall.open_stock],
    ids=lambda stall: stall.id,
)
def test_a_marked_move_has_the_best_odds_and_keeps_the_win(stall):
    game = stall.start()
    while marked := marked_moves(game, ""):
        for move in marked:
            assert has_the_best_odds(game.state, move) and can_be_won(game.state.apply(move)[0])
        game.play(max(marked, key=lambda move: move.cards))
    assert sum(move != DRAW for move in game.moves) == 3
    assert not mistakes(game)


def test_the_wool_basket_is_won_with_no_mistake_by_its_lesson_and_its_marks():
    game = STALLS["wool-basket"].start()
    assert lesson(game, "").endswith("With no waste, or no card to play, click the stock.")
    assert marked_moves(game, "") == {DRAW}
    while marked := marked_moves(game, ""):
        game.play(max(marked, key=lambda move: move.cards))
    assert not mistakes(game)
    assert is_won(by_habit(lambda state: bool(state.waste)).play(game, Random(0)))


def test_the_indigo_vats_lesson_wins_its_goal_with_no_mistake():
    stall = STALLS["indigo-vat"]
    assert "a 6 or lower, then play" in stall.lesson
    assert stars(BY_THE_BOOK, stall) & 0b010 and not mistakes(played(BY_THE_BOOK, stall))


def test_saving_plays_up_makes_the_long_fringes_chain():
    stall = STALLS["long-fringe"]
    assert stall.goals[1].kind == "chain"
    assert stars(keen(1, stall.goals[1]), stall) & 0b010


def test_the_first_thread_has_an_ace_and_a_ten_to_try():
    moves = STALLS["first-thread"].start().state.legal_moves()
    assert {(9, 1), (TEN,)} <= {tuple(card.rank for card in move.cards) for move in moves}


def test_the_shuttle_has_partners_with_no_path_and_a_path_by_the_lane():
    state = STALLS["shuttle"].start().state
    cards = list(filter(None, state.cells))
    partners = {Move(a, b) for a in cards for b in cards if state.are_partners(a, b)}
    assert partners - set(state.legal_moves())
    events = (event for move in state.legal_moves() for event in state.apply(move)[1])
    paths = [event.path for event in events if isinstance(event, Removed)]
    assert any(y in (-1, state.rows) for path in paths for x, y in path)


def test_the_spinning_wheels_multiplier_rises_as_its_lesson_says():
    stall = STALLS["spinning-wheel"]
    assert "within three seconds" in stall.lesson and f"×{MULTIPLIER_CAP}." in stall.lesson
    game, factors = stall.start(), []
    for gap in (*[3000] * 6, 3001):
        game.pass_time(gap)
        move = next(m for m in game.state.legal_moves() if len({c.suit for c in m.cards}) == 2)
        factors.append(game.play(move).gained // 50)
    assert factors == [1, 2, 3, 4, 5, 5, 1]


def test_warp_and_weft_is_lost_by_taking_a_walled_in_cards_partner():
    games = (played(BEGINNER, STALLS["warp-and-weft"], seed) for seed in range(20))
    lost = next(game for game in games if not is_won(game))
    (mistake,) = mistakes(lost)
    assert {card.rank for card in mistake.move.cards} & {
        card.rank for card in lost.state.cells if card
    }


def test_waiting_for_each_cards_own_partner_meets_the_goal_of_matching_yarns():
    game = played(SteadyPlayer(suited_pairs(1), 10 * QUICK_MS), STALLS["matching-yarns"])
    gains = {
        (len({card.suit for card in step.move.cards}), step.move.cards[0].rank == 5, step.gained)
        for step in game.steps[1:-1]
        if len(step.move.cards) == 2 and step.tally.combo == 1
    }
    assert gains == {(1, False, 100), (2, True, 50)}
    assert goals.earned(STALLS["matching-yarns"].goals, game) & 0b010


def test_a_lesson_ends_with_the_choices_that_it_is_about():
    stall = STALLS["indigo-vat"]
    game = stall.start()
    while game.state.stock:
        assert Visit(stall).caption(game) == stall.lesson
        game.play(stall.proof[game.cursor])
    assert Visit(stall).caption(game) == ""


def test_the_dropped_stitch_and_wet_grout_are_won_only_by_holding_a_play_back():
    for id in ("dropped-stitch", "wet-grout"):
        assert not wins_with_no_play_held_back(STALLS[id].start().state)


def test_the_selvedges_corner_card_is_reached_only_by_the_lane():
    state = STALLS["selvedge"].start().state
    assert can_be_won(state) and not can_be_won(Walled(state.columns, state.cells))


def test_the_slip_knots_first_gap_uncovers_a_card_that_fits():
    state = STALLS["slip-knot"].start().state
    (play,) = set(state.legal_moves()) - {DRAW}
    assert play.cards[0] in state.cells
    assert Move(state.waste[1]) in state.apply(play)[0].legal_moves()


# The streets' ideas, and the twists that each brings

IDEAS = {
    "Learn the games, one thread at a time.": ["paths", "sampler"],
    "Here everything falls.": ["tiles"],
    "Three cards can make ten, and a jar keeps one for later.": ["blend", "jar"],
    "Light joins the cards, and mirrors turn it.": ["mirrors"],
    "A ten breaks stone, and tongs swap a card.": ["hammer", "swap"],
    "Steer what is to come, turn the glass, and watch the mirrors fall.": [
        *("steer", "turn", "comets")
    ],
}


@pytest.mark.parametrize("street", STREETS, ids=lambda street: street.name)
def test_a_streets_idea_names_the_twists_that_it_brings(street):
    twists = [stall for stall in STALLS.values() if stall.kind is StallKind.TWIST]
    first_met = {stall.mode.name: stall.street for stall in reversed(twists)}
    brought = {name for name, number in first_met.items() if number == street.number}
    assert brought == set(IDEAS[street.idea])


# A first game


def advised(text, state):
    """The moves that a caption tells the player to make."""
    plays = [move for move in state.legal_moves() if move != DRAW]
    if "straight from the waste" in text:
        return [Move(state.waste[0])]
    if text.startswith(("Play now", "The stock is out")):
        return plays
    if text.startswith("Your choice"):
        return []
    assert any(words in text for words in ("click the stock", "Draw to look", "Better to draw"))
    return [DRAW]


@pytest.mark.parametrize("key", [key for key in MODES if key.startswith("carpet")])
def test_a_first_game_points_only_at_moves_with_the_best_odds(key):
    said = set()
    for deal in range(1, 5):
        game, rng = Session(MODES[key], deal), Random(deal)
        while game.status is Status.PLAYING and not game.state.plays_itself:
            text, state = lesson(game, ""), game.state
            moves = advised(text, state)
            assert all(has_the_best_odds(state, move) for move in (*moves, *marked_moves(game, "")))
            said.add(text.split()[0])
            game.play(rng.choice(moves or state.legal_moves()))
    assert {"Build", "Play", "Better", "Your"} <= said


def test_marks_end_with_the_first_game():
    game = Session(MODES["carpet/runner"], 1)
    assert marked_moves(game, "four-by-ten/classic")
    assert not marked_moves(game, "carpet/classic")
