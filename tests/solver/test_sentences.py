"""Plays seeded games, and checks every sentence of their reviews through the rules."""

import re
from collections import Counter
from math import prod
from random import Random

import pytest

from game.rules import DRAW, MODES
from game.rules.paths import is_joined
from game.scenes.review.notes import note_for
from game.solver import advise, finish, odds, solve
from game.solver.methods import review, tip
from game.text.hints import hint_text
from game.text.reviews import summary_text
from tests.positions import after
from tests.solver.test_odds import CARPETS, DOORMAT
from tests.solver.test_reviews import best, played

BLOCKADE = MODES["four-by-ten/blockade"]


def figures(text):
    return [int(figure) for figure in re.findall(r"(\d+)%", text)]


def slipping(deal, share, otherwise=best):
    rng = Random(deal)
    return lambda s: rng.choice(s.legal_moves()) if rng.random() < share else otherwise(s)


def note_is_true(note, found, states, step):
    text, shown = note.comment, figures(note.comment)
    before = found.chances[step]
    plain = finish(odds(states[step]))
    if note.better:
        return note.better == plain.best != note.played and shown[0] > shown[1]
    if note.is_praised:
        chosen, worst = plain.moves[note.played], min(plain.moves.values())
        return plain.chance - 0.01 < chosen > worst and shown[0] - shown[1] >= 9
    if text.startswith(("Good luck", "Bad luck")):
        turned = states[step].stock[0] not in states[step + 1].stock
        return turned and shown[0] != shown[1] and (shown[0] < shown[1]) == text.startswith("Good")
    if text == "The game was already lost.":
        return not solve(states[step]).solution
    kept = found.expected[step]
    return text.startswith("A sound move") and kept > max(0, before - 0.015) and shown[0] > 0


def summary_is_true(found, states, notes):
    facts, shown, won = found.facts, figures(summary_text(found)), states[-1].is_won
    blamed = [step for step, note in enumerate(notes) if note.better]
    costs = [(found.chances[step], found.expected[step]) for step in blamed]
    well = prod(1 - (best - kept) / max(best, 0.2) for best, kept in costs) >= 0.9
    missed = any(best - kept >= 0.03 for best, kept in costs)
    match found.code:
        case "no_choice":
            return won and not missed and not found.choices
        case "won_well" | "won_loosely":
            return won and found.choices and missed == (found.code == "won_loosely")
        case "comeback":
            fell = found.chances[0] - facts["chance"]
            return won and not missed and facts["chance"] == min(found.chances) and fell > 0.02
        case "won_despite" | "blunder":
            note = notes[facts["number"] - 1]
            return won == (found.code == "won_despite") and figures(note.comment) == shown
        case "slips":
            return not won and facts["count"] == len(blamed) > 0
        case "came_last" | "came_late":
            return not won and well and states[0].stock[-1 - facts["count"]] == facts["card"]
        case "bad_draw":
            step = max(at for at, state in enumerate(states) if facts["card"] in state.stock)
            fell = shown[0] > shown[1] and facts["after"] == found.chances[step + 1]
            return not won and well and fell
        case "no_win":
            return not solve(states[0]).solution


def check_carpet(mode, deal, share, proved=False):
    states, moves = played(mode.deal(deal), slipping(deal, share))
    found = finish(review(states, moves, proved=proved))
    notes = [note_for(found, states, moves, step) for step in range(len(moves))]
    for step, note in enumerate(notes):
        assert note_is_true(note, found, states, step), (step, note)
    assert summary_is_true(found, states, notes), summary_text(found)
    assert all(notes[mistake.step].better for mistake in found.mistakes)
    return found.code


def is_walled_in(state, card):
    """The face cards alone cut it off from every partner, and from wherever one might land."""
    walls = [cell if cell and cell.is_face else None for cell in state.cells]
    to_come = any(other.rank + card.rank == 10 for other in state.stock)
    places = (
        at
        for at, other in enumerate(state.cells)
        if other and other != card and not other.is_face
        if to_come or other.rank + card.rank == 10
    )
    return not any(is_joined(walls, state.columns, state.cells.index(card), at) for at in places)


def check_blockade(deal):
    states, moves = played(BLOCKADE.deal(deal), slipping(deal, 1))
    found = finish(review(states, moves))
    assert (found.code in ("solved", "no_choice")) == states[-1].is_won
    for mistake in found.mistakes:
        assert solve(after(states[mistake.step], [mistake.better])).solution is not None
        then, end = states[mistake.step + 1], states[-1]
        assert found.code == "last_known_win" or not solve(then).solution
        if found.code.startswith("walls_in"):
            assert all(is_walled_in(then, card) for card in mistake.cards)
        if found.code.startswith("strands"):
            left = {card for card in end.cells if card and not card.is_face}
            walled_in = {card for card in left if is_walled_in(end, card)}
            assert set(mistake.cards) <= (walled_in or left) and not end.legal_moves()
        assert len(mistake.cards) == found.facts.get("count", -1) + 1
    return found.code


def test_carpets_reviews_are_true():
    codes = Counter(
        check_carpet(CARPETS[deal % 3], deal, (0, 0.05, 0.3, 0.1)[deal % 4])
        for deal in range(1, 25)
    )
    assert {"won_well", "blunder", "bad_draw"} <= set(codes)


@pytest.mark.parametrize(("deal", "share"), [(224, 0), (146, 0.3), (41, 0.05), (11, 0.1)])
def test_a_long_shots_review_compares_no_figures_that_look_alike(deal, share):
    check_carpet(DOORMAT, deal, share)


def test_the_review_of_a_deal_chosen_as_winnable_is_true():
    assert check_carpet(CARPETS[1], 3, 0.3, proved=True) == "blunder"


def test_blockades_reviews_are_true():
    assert {"walls_in_one", "strands"} <= {check_blockade(deal) for deal in (2, 3, 19, 30, 51)}


def check_reasons_agree(state):
    """Where the odds and the stock's order pick the same choice, they tell the same story."""
    hint, line = finish(tip(state)), solve(state).solution
    if not (hint and line and state.waste and state.stock):
        return None
    advice = finish(advise(state, line))
    if (hint.move == DRAW) != (advice.move == DRAW):
        return None
    assert advice.move == hint.move
    if advice.code != "has_room" and (
        named := hint.facts.get("target") or hint.facts.get("incoming")
    ):
        assert named.words in advice.reason
    return hint.code, advice.code


def test_the_review_and_take_me_back_give_one_reason_for_a_move():
    moves = (
        "draw 2D draw draw 2C draw draw 3D draw draw draw draw draw draw draw draw draw draw draw "
        "draw 4D draw draw 5D draw 6D draw 3C draw 4C"
    )
    state = after(DOORMAT.deal(2087007988), moves)
    assert check_reasons_agree(state) == ("digs", "dig_now")
    assert hint_text(finish(advise(state, solve(state).solution))) == (
        "Play the 2 of spades now and dig for the 3 of spades: a draw would lose."
    )


def test_the_review_and_take_me_back_name_the_same_cards():
    games = (played(CARPETS[deal % 3].deal(deal), slipping(deal, 0.1))[0] for deal in range(1, 7))
    stories = {check_reasons_agree(state) for states in games for state in states}
    assert {("frees", "wont_stick"), ("last_place", "draw_first")} <= stories
