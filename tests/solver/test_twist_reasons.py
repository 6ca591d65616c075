"""Every sentence of the twists' hints and reviews, checked through the rules on their books."""

from functools import cache
from itertools import pairwise

import pytest

from game.rules import DRAW, Move, Played, Refilled, Removed
from game.rules.modes import TWISTS
from game.rules.moves import WordMove
from game.rules.twists import JAR, TURN, Broken, Fell, Jarred
from game.scenes.review.notes import note_for
from game.solver import advise, finish, solve
from game.solver.methods import review
from game.text.hints import hint_text
from game.text.nudges import nudge
from game.text.reviews import summary_text
from tests.positions import after, random_game

DEALS = range(3, 101, 4)
OWN_REASONS = {
    "paths": {"opens_path", "trap"},
    "tiles": {"falls_in_place", "trap"},
    "blend": {"opens_line", "opens_lines", "sees_both"},
    "mirrors": {"opens_beam", "mirror_joins"},
    "hammer": {"breaks_through", "wrong_court"},
    "steer": {"drops_in", "face_lands"},
    "comets": {"falls_in_place", "mirror_falls"},
    "sampler": {"draw_for", "uncovers", "draw_buries"},
    "jar": {"jar_uncovers", "from_jar"},
    "swap": {"swap_sooner"},
    "turn": {"turn_fits"},
}


@cache
def can_win(state):
    return state.is_won or any(can_win(after(state, [move])) for move in state.legal_moves())


@cache
def ever_taken(state):
    moves = state.legal_moves()
    return frozenset().union(*({*move.cards, *ever_taken(after(state, [move]))} for move in moves))


def events(state, moves, kind):
    found = []
    for move in moves:
        state, happened = state.apply(move)
        found += [event for event in happened if isinstance(event, kind)]
    return found


def place(state, card):
    return divmod(state.cells.index(card), state.columns)[::-1]


def corners(state, move):
    return events(state, [move], Removed)[0].path[1:-1]


def is_on(path, point):
    return any(
        all(min(a, b) <= at <= max(a, b) for a, b, at in zip(start, end, point, strict=True))
        for start, end in pairwise(path)
    )


def fits(state, card):
    return state.foundations[card.suit].rank + 1 == card.rank


def is_stuck(state, card):
    return any(c.suit == card.suit and c.rank < card.rank for c in (*state.stock, *state.waste))


def is_true_of_tens(state, advice):
    move, line, facts = advice.move, advice.solution, advice.facts
    then, card = after(state, [move]), facts.get("card")
    named = Move(*(facts[name] for name in ("first", "second", "third") if name in facts))
    fell = {event.card for event in events(state, [move], Fell)}
    landed = {event.card: event.cell for event in events(state, [move], Refilled)}
    broken = [event.card for event in events(state, [move], Broken)]

    def opens(later):
        return later in then.legal_moves() and later not in state.legal_moves() and later in line

    match advice.code:
        case "opens_path" | "opens_line" | "opens_lines" | "opens_beam":
            return opens(named)
        case "falls_in_place":
            return card in fell and opens(Move(card, facts["other"]))
        case "drops_in":
            return facts["incoming"] in landed and opens(Move(card, facts["incoming"]))
        case "face_lands":
            return (
                landed[facts["incoming"]] == state.cells.index(card) and facts["incoming"].is_face
            )
        case "mirror_falls":
            return card in fell and opens(named) and place(then, card) in corners(then, named)
        case "mirror_joins":
            return named == move and card.is_face and place(state, card) in corners(state, move)
        case "sees_both":
            others = {state.cells.index(other) for other in move.cards if other != card}
            return len(others) == 2 and others <= set(state.in_sight(state.cells.index(card)))
        case "breaks_through":
            path = events(state, line[: line.index(named) + 1], Removed)[-1].path
            return broken == [card] and is_on(path, place(state, card))
        case "trap" | "wrong_court":
            traps = [after(state, [each]) for each in state.legal_moves() if card in each.cards]
            target = facts["target"]
            return traps and all(target in t.cells and target not in ever_taken(t) for t in traps)
        case "breaks":
            return broken == [card]
        case "ten":
            return move.cards == (card,)
        case "last_move":
            return then.is_won
        case "still_clears":
            return len(move.cards) == 2 and not broken


def is_true_of_carpet(state, advice):
    move, line = advice.move, advice.solution
    card, incoming, target = map(advice.facts.get, ("card", "incoming", "target"))
    then, top = after(state, [move]), next(iter(state.waste), None)
    plays = [each for each in state.legal_moves() if each != DRAW and type(each) is Move]
    refills = [event.card for event in events(state, line, Refilled)]
    brings_in = move in plays and move.cards == (card,) and card in state.cells
    brings_in = brings_in and incoming in then.cells
    is_swap = isinstance(move, WordMove) and move.cards == (card,) and incoming == top
    match advice.code:
        case "nothing_fits":
            return move == DRAW and not plays
        case "draw_for":
            return move == DRAW and not plays and target in state.stock and fits(state, target)
        case "draw_first":
            ends = [after(state, [play]) for play in plays if play.cards[0] in state.cells]
            return (
                move == DRAW and ends and all(incoming in e.cells and not can_win(e) for e in ends)
            )
        case "hold_back":
            return move == DRAW and Move(card) in plays
        case "all_open":
            return move == Move(card) and not (state.stock or state.waste)
        case "straight_up":
            return move == Move(card) and card == top
        case "wont_stick" | "stock_fits":
            from_stock = incoming in state.stock
            is_free = brings_in and not is_stuck(then, incoming)
            return is_free and from_stock == (advice.code == "stock_fits")
        case "has_room":
            return brings_in
        case "empty_waste":
            return brings_in and incoming == top
        case "draw_buries":
            return brings_in and incoming == top and not can_win(after(state, [DRAW]))
        case "uncovers":
            return brings_in and (incoming, target) == state.waste[:2]
        case "jar_uncovers":
            return move == JAR and (card, target) == state.waste[:2] and fits(then, target)
        case "jar_keeps_out":
            return move == JAR and card == top and refills[0] == target
        case "jar_saves":
            return move == JAR and card == top
        case "from_jar":
            return move == Move(card) and card == state.jar and then.cells == state.cells
        case "frees_jar":
            return move == Move(state.jar) and events(state, line, Jarred)[0].card == target
        case "swap_frees":
            return is_swap and is_stuck(state, card) and not is_stuck(then, incoming)
        case "swap_sooner":
            return is_swap and line.index(Move(incoming)) < line.index(Move(card))
        case "swap_lifts":
            return is_swap and Played(card, None) in events(state, line, Played)
        case "swap_keeps":
            return is_swap
        case "turn_fits":
            return move == TURN and target == then.waste[0] and fits(then, target)
        case "turn_orders":
            return move == TURN and (target, card) == (then.waste[0], then.waste[-1])


def check_hint(state, line):
    advice = finish(advise(state, line))
    is_true = is_true_of_carpet if state.foundations else is_true_of_tens
    assert is_true(state, advice), (state, advice, hint_text(advice))
    assert after(state, advice.solution).is_won
    on_table = {*filter(None, state.cells), *state.stock, *state.waste}
    first_step = nudge(state, advice.move, advice, on_table)
    assert not (advice.move.cards and set(advice.move.cards) <= set(first_step.cards))
    assert not first_step.cells or {state.cells[at] for at in first_step.cells} & {
        *advice.move.cards
    }
    return advice.code


@pytest.mark.parametrize("mode", TWISTS.values(), ids=TWISTS)
def test_every_reason_is_true_and_each_twist_has_its_own(mode):
    codes = set()
    for deal in DEALS:
        state, line = mode.deal(deal), solve(mode.deal(deal)).solution
        while line:
            codes.add(check_hint(state, line))
            state, line = after(state, line[:1]), line[1:]
    assert OWN_REASONS[mode.name] <= codes


@pytest.mark.parametrize("mode", TWISTS.values(), ids=TWISTS)
def test_any_winning_move_gets_a_true_reason(mode):
    """A goal can ask for a move that the win alone never would."""
    for deal in DEALS[::3]:
        for state in random_game(mode, deal):
            for move in state.legal_moves():
                rest = solve(after(state, [move])).solution
                assert (rest is not None) == can_win(after(state, [move]))
                if rest is not None:
                    check_hint(state, (move, *rest))


@pytest.mark.parametrize("mode", TWISTS.values(), ids=TWISTS)
def test_a_review_finds_the_move_that_lost(mode):
    codes = set()
    for deal in DEALS[::2]:
        states = list(random_game(mode, deal))
        moves = [
            next(move for move in before.legal_moves() if after(before, [move]) == then)
            for before, then in pairwise(states)
        ]
        found = finish(review(states, moves, open_stock=True))
        codes.add(found.code)
        assert found.chances == tuple(float(can_win(state)) for state in states)
        assert len(found.mistakes) == (not states[-1].is_won) and not found.by_odds
        for mistake in found.mistakes:
            before, then = states[mistake.step : mistake.step + 2]
            assert can_win(after(before, [mistake.better])) and not can_win(then)
            assert not ever_taken(then).intersection(mistake.cards)
            assert f"Move {mistake.step + 1} lost the game" in summary_text(found)
            note = note_for(found, states, moves, mistake.step)
            assert note.comment.endswith(hint_text(finish(advise(before, found.line))))
        for step, move in enumerate(moves):
            deed = note_for(found, states, moves, step).deed
            assert all(card.words in deed for card in move.cards)
            assert ("drew" in deed) == (move == DRAW)
    assert ("losing_move" if mode.game == "carpet" else "walls_in") in codes
