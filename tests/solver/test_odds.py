import json
import random
from dataclasses import replace
from functools import cache
from math import exp

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from game.rules import DRAW, MODES, Status
from game.solver import Odds, finish, odds, solve
from game.solver.carpet import net
from game.solver.carpet.features import CARDS, RANKS, ROWS, features
from game.solver.carpet.odds import EXACT_STOCK, chance_if_drawing
from game.solver.carpet.position import Position
from game.solver.methods import tip
from tests.positions import after, random_game
from tests.solver.test_slices import MOST_LINES, lines_in_each_slice

CARPETS = [MODES[f"carpet/{name}"] for name in ("classic", "runner", "doormat")]
CLASSIC, RUNNER, DOORMAT = CARPETS


def good_game(mode, deal):
    state = mode.deal(deal)
    yield state
    while best := finish(odds(state)).best:
        state, _ = state.apply(best)
        yield state


@pytest.mark.parametrize(
    ("mode", "deal", "play", "draw"),
    [
        (CLASSIC, 2008138167, 0.58, 0.72),
        (CLASSIC, 431129037, 0.37, 0.79),
        (CLASSIC, 321280142, 0.84, 0.98),
        (RUNNER, 1415264588, 0.68, 0.55),
        (DOORMAT, 174342671, 0.61, 0.46),
    ],
)
def test_the_odds_agree_with_playouts(mode, deal, play, draw):
    found = finish(odds(after(mode.deal(deal), "draw")))
    assert (found.best == DRAW) == (draw > play)
    assert found.moves == pytest.approx(
        {m: draw if m == DRAW else play for m in found.moves}, abs=0.025
    )


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(CARPETS), st.integers(1, 10**6), st.integers(0, 50), st.data())
def test_the_order_of_the_stock_changes_nothing(mode, deal, step, data):
    states = list(random_game(mode, deal))
    state = states[step % len(states)]
    shuffled = replace(state, stock=tuple(data.draw(st.permutations(state.stock))))
    answers = finish(odds(state)), finish(tip(state))
    chance_if_drawing.cache_clear()
    assert (finish(odds(shuffled)), finish(tip(shuffled))) == answers


@pytest.mark.parametrize("size", [(5, 4), (4, 3), (1, 1), (3, 2), (6, 4), (10, 4)])
def test_every_legal_move_has_a_chance_and_best_has_the_highest(size):
    mode = replace(CLASSIC, columns=size[0], rows=size[1])
    for state in (*random_game(mode, 1), *good_game(mode, 2)):
        found = finish(odds(state))
        assert tuple(found.moves) == state.legal_moves()
        if state.status is Status.PLAYING:
            assert found.chance == found.moves[found.best] == max(found.moves.values()) <= 1
            assert min(found.moves.values()) >= 0
        else:
            assert found == Odds(float(state.is_won), None, {})


def test_more_room_is_never_worse_at_the_deal():
    chances = [finish(odds(replace(CLASSIC, rows=n).deal(3))).chance for n in range(1, 10)]
    assert chances == sorted(chances)
    assert chances[0] < 0.02 and chances[-1] == 1


@cache
def plain_chance(state, move):
    """By the rules alone: tries each unseen card as the stock's next."""
    if not state.stock:
        return float(solve(state.apply(move)[0]).solution is not None)
    total = 0.0
    for card in state.stock:
        rest = tuple(sorted(set(state.stock) - {card}))
        then, _ = replace(state, stock=(card, *rest)).apply(move)
        then = replace(then, stock=tuple(sorted(then.stock)))
        plays = [other for other in then.legal_moves() if other != DRAW][:1]
        options = plays + [DRAW] * bool(then.stock)
        total += max((plain_chance(then, other) for other in options), default=then.is_won)
    return total / len(state.stock)


def test_a_small_stock_is_exact():
    rng, late = random.Random(1), []
    for deal in range(1, 200):
        # Any play of a small card, and a draw otherwise, leaves endings that are still open.
        state = RUNNER.deal(deal)
        while len(state.stock) > 3:
            low = state.waste and state.waste[0].rank < rng.randint(6, 10)
            state, _ = state.apply(state.legal_moves()[-1] if low else DRAW)
        late.append(state)
    open_ones = [state for state in late if 0 < finish(odds(state)).chance < 1][:5]
    assert len(open_ones) == 5 and EXACT_STOCK >= 3
    for state in (*open_ones, *(after(state, "draw draw draw") for state in late[:20])):
        for move, chance in finish(odds(state)).moves.items():
            assert chance == pytest.approx(plain_chance(state, move))


def test_none_and_all_are_proved():
    rng, proved = random.Random(1), set()
    for deal in range(1, 9):
        for state in random_game(CARPETS[deal % 3], deal):
            if state.stock and (chance := finish(odds(state)).chance) in (0, 1):
                other = replace(state, stock=tuple(rng.sample(state.stock, len(state.stock))))
                assert (solve(other).solution is not None) == chance
                proved.add(chance)
    assert proved == {0, 1}


def test_packed_arithmetic_is_the_plain_net():
    lines = net.WEIGHTS_FILE.read_text("ascii").splitlines()
    weights = [[int(word) / 2**net.POINT for word in line.split()] for line in lines]

    def total(rows):
        return [sum(column) for column in zip(*rows, strict=True)]

    def layer(bias, inputs, first):
        scaled = [[max(x, 0) * w for w in weights[first + i]] for i, x in enumerate(inputs)]
        return total([bias, *scaled])

    finish(net.load())
    for state in list(good_game(RUNNER, 1))[:40:4]:
        position = Position.of(state)
        rows = [weights[row] for row in features(*position)]
        suits = [[max(x, 0) for x in total(rows[n : n + RANKS])] for n in range(0, CARDS, RANKS)]
        table = layer(total(rows[CARDS:]), total(suits), ROWS)
        narrow = layer(weights[net.NARROW_BIAS], table, ROWS + net.WIDTH)
        logit = sum(max(x, 0) * w for x, w in zip(narrow, weights[net.OUTPUT], strict=True))
        assert net.evaluate(*position) == pytest.approx(1 / (1 + exp(-logit)), abs=0.001)


def test_loading_comes_in_slices_and_can_be_abandoned():
    state = CLASSIC.deal(1)
    expected = finish(odds(state))
    net._rows.clear()
    net._output.clear()
    chance_if_drawing.cache_clear()
    assert max(lines_in_each_slice(odds(state), 5)) < MOST_LINES
    assert not net._output
    assert finish(odds(state)) == expected


def test_other_games_have_no_odds(capsys):
    with pytest.raises(ValueError, match="Carpet only"):
        odds(MODES["four-by-ten/blockade"].deal(1))
    assert main(["odds", "--deal", "four-by-ten/1"]) == 2
    assert "Carpet only" in capsys.readouterr().err


def test_the_command_prints_the_same_odds(capsys):
    assert main(["odds", "--deal", "carpet/1-2", "--moves", "draw", "--json"]) == 0
    for deal, line in enumerate(capsys.readouterr().out.splitlines(), 1):
        found = finish(odds(after(CLASSIC.deal(deal), "draw")))
        moves = {str(move): round(chance, 4) for move, chance in found.moves.items()}
        best = str(found.best)
        assert json.loads(line) == {
            "deal": deal,
            "chance": moves[best],
            "best": best,
            "moves": moves,
        }
    assert deal == 2


def test_the_command_says_when_the_game_is_over(capsys):
    line = " ".join(map(str, solve(CLASSIC.deal(1)).solution))
    assert main(["odds", "--deal", "carpet/1", "--moves", line]) == 0
    assert capsys.readouterr().out.endswith(": won\n")
