"""Each cause's sentence is held against a brute force that knows only the rules."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.rules import ALL_MODES, DECK, DRAW, MODES, TWISTS, Carpet, Move, Status
from game.rules.planning import free_room, stuck_cards
from game.rules.twists import JAR, TURN, Broken, Fell
from game.solver import Verdict, finish, odds, solve
from game.solver.causes import cause_of
from game.text.causes import CAUSES, cause_sentence

BLOCKADE = "four-by-ten/blockade"
DEALS = dict.fromkeys(TWISTS, range(20, 100, 8)) | {
    "four-by-ten/steer": (*range(20, 100, 4), 94),
    "four-by-ten/blend": range(20, 100, 2),
    "carpet/runner": (20, 28),
    "carpet/doormat": (28, 36, 44),
    BLOCKADE: (20, 28, 36, 44, 68),
}
BY_ODDS = {"draw_buries", "takes_a_place", "takes_last_place", "plays_blind"}
NEVER_TAKEN = {"partner_taken", "wrong_court", "falls_away", "other_falls"}
NEVER_TAKEN |= {"never_joins", "never_ten"}
CUT_OFF = {"walled_in", "court_lands", "lands_walled_in", "last_partner", "try_walled_in"}


def after(state, *moves):
    for move in moves:
        state = state.apply(move)[0]
    return state


@cache
def slips(key, deals=None):
    """From each position of a win: a move that is proved to lose, and its cause."""
    chance, found = Random(1), []
    for deal in deals or DEALS[key]:
        state = ALL_MODES[key].deal(deal)
        win = solve(state, 2000).solution or ()
        for at, move in enumerate(win):
            others = [other for other in state.legal_moves() if other != move]
            if others and (key != BLOCKADE or at > 2):
                wrong = chance.choice(others)
                if solve(after(state, wrong), 300).verdict is Verdict.UNWINNABLE:
                    found.append((state, wrong, finish(cause_of(state, wrong, True, win=win[at:]))))
            state = after(state, move)
    return found


def everything_after(start, most=150):
    """Every position and move that can follow, or None if there are too many."""
    states, waiting, moves = {start}, [start], set()
    while waiting:
        if len(states) > most:
            return None
        state = waiting.pop()
        for move in state.legal_moves():
            moves.add(move)
            if (following := after(state, move)) not in states:
                states.add(following)
                waiting.append(following)
    return states, moves


def some_games(start, count=3):
    chance, states, moves = Random(2), {start}, set()
    for _ in range(count):
        state = start
        while legal := state.legal_moves():
            moves.update(legal)
            states.add(state := after(state, chance.choice(legal)))
    return states, moves


def could_join(state, card, other, walls):
    """Whether a partner in the other card's place could be taken with it, among these walls."""
    partner = next(c for c in DECK if c.rank + card.rank == 10 and c != card and c not in walls)
    kept = {card: card, other: partner} | {wall: wall for wall in walls if wall != other}
    bare = replace(state, cells=tuple(map(kept.get, state.cells)), stock=())
    return Move(card, partner) in bare.legal_moves()


def check_tens(before, move, cause, states, moves):
    start, code, card = after(before, move), cause.code, cause.cards[0]
    end, events = after(start, *cause.line), before.apply(move)[1]
    target, ways = cause.facts.get("target"), [way for way in moves if card in way.cards]
    assert {*cause.cards, *cause.walls} <= set(end.cells)
    if code in NEVER_TAKEN | CUT_OFF - {"try_walled_in"}:
        assert not ways
    if code in CUT_OFF:
        awaited = any(other.rank + card.rank == 10 for other in end.stock)
        others = [other for other in end.cells if other and other != card and not other.is_face]
        hopes = [other for other in others if awaited or other.rank + card.rank == 10]
        assert all(wall.is_face for wall in cause.walls)
        assert not any(could_join(end, card, other, cause.walls) for other in hopes)
        for spared in cause.walls:
            rest = set(cause.walls) - {spared}
            assert any(could_join(end, card, other, rest) for other in hopes)
    if code == "court_lands":
        assert cause.facts["incoming"] in set(before.stock) & set(cause.walls)
    if code == "lands_walled_in":
        assert card in before.stock
    if code in ("last_partner", "partner_taken"):
        assert target in move.cards and before.are_partners(card, target)
    if code == "try_rivals":
        moves = (everything_after(end) or some_games(end))[1]
    if code in ("rivals", "try_rivals"):
        second = cause.facts["second"]
        both = [way for way in moves if {card, second} & set(way.cards)]
        assert all(target in way.cards and not {card, second} <= set(way.cards) for way in both)
    if code == "wrong_court":
        assert any(isinstance(event, Broken) for event in events) and target in cause.walls
        assert Move(move.cards[0], target) in before.legal_moves()
    if code in ("falls_away", "other_falls"):
        assert (target or card) in [event.card for event in events if isinstance(event, Fell)]
    if code == "try_leaves":
        assert end.status is Status.LOST


def check_carpet(before, move, cause, states, moves):
    code, card, clog = cause.code, cause.cards[0], cause.facts.get("incoming")
    end = after(before, move, *cause.line)
    assert card in end.waste[1:] and set(end.waste[: end.waste.index(card)]) <= set(cause.walls)
    assert stuck_cards(end) == set(end.cells) and not end.fits(end.waste[0])
    assert all(other.suit == card.suit and other in end.cells for other in cause.cards[1:])
    if code in ("drawn_over", "never_out"):
        assert all(card in (*state.waste, *state.stock) for state in states)
    if code == "drawn_over":
        assert move == DRAW and card in before.waste
    if code == "clogs":
        assert clog in end.cells and clog not in before.cells
    if code == "corks_jar":
        assert move == JAR and clog == end.jar == before.waste[0]
    if code.startswith("spends"):
        assert (move == TURN) == (code == "spends_turn") and 0 in end.details.values()


@pytest.mark.parametrize("key", DEALS)
def test_a_cause_says_only_what_is_so(key):
    assert len(slips(key)) > 8
    for before, move, cause in slips(key):
        start = after(before, move)
        states, moves = everything_after(start, 5000 if key in TWISTS else 40) or some_games(start)
        assert not any(state.is_won for state in states)
        check = check_carpet if isinstance(before, Carpet) else check_tens
        check(before, move, cause, states, moves)
        assert "{" not in cause_sentence(cause)


def test_those_positions_cover_every_sentence():
    assert {cause.code for key in DEALS for *_, cause in slips(key)} == CAUSES.keys() - BY_ODDS


@pytest.mark.parametrize("key", ["carpet/jar", "four-by-ten/comets"])
def test_only_a_move_that_gives_up_the_win_has_a_cause(key):
    state = ALL_MODES[key].deal(60)
    for move in state.legal_moves():
        following = after(state, move)
        can_win = any(each.is_won for each in everything_after(following, 50_000)[0])
        assert (finish(cause_of(state, move, True)) is None) == can_win
        for later in () if can_win else following.legal_moves():
            assert finish(cause_of(following, later, True)) is None


def test_a_face_down_cause_goes_by_the_odds_and_never_by_the_stock():
    codes = set()
    for deal in 1, 2, 7:
        state = MODES["carpet/runner"].deal(deal)
        while state.stock and state.status is Status.PLAYING:
            found = finish(odds(state))
            for move in {found.best, *state.legal_moves()[:2]}:
                cause = finish(cause_of(state, move, False))
                turned = replace(state, stock=state.stock[::-1])
                assert cause == finish(cause_of(turned, move, False))
                assert cause or found.chance - found.moves[move] < 0.02
                if cause:
                    codes.add(cause.code)
                    check_odds(state, move, cause, found)
            state = after(state, found.best)
    assert codes == BY_ODDS


def check_odds(state, move, cause, found):
    assert not cause.line and not {*cause.cards, *cause.walls} & set(state.stock)
    assert found.chance == cause.facts["before"] > cause.facts["after"] == found.moves[move]
    assert "{" not in cause_sentence(cause)
    card = cause.cards[0]
    if cause.code == "draw_buries":
        while card in state.waste:  # there was room to take it out
            state = after(state, next(play for play in state.legal_moves() if play != DRAW))
    elif cause.code != "plays_blind":
        assert card in stuck_cards(after(state, move)) and card not in state.cells
        assert (cause.code == "takes_last_place") == (free_room(after(state, move)) == 0)
