"""A hint's line meets the goals that it claims, and as many as any line could."""

from itertools import combinations
from random import Random

import pytest

from game.progress import aims
from game.progress.aims import Aim, Aimer
from game.progress.goals import GoalState, earned, judge
from game.progress.stalls import STALLS
from game.rules import DRAW, Status
from game.solver import finish, solve
from game.solver.methods import explain, is_small

SMALL = [stall for stall in STALLS.values() if stall.mode.deals.is_face_up]
FULL = [stall for stall in STALLS.values() if stall not in SMALL]
BOARDS = [stall for stall in SMALL if stall.mode.game == "four-by-ten"]


def played(stall, moves):
    game = stall.start()
    for move in moves:
        game.play(move)
    return game


def met(stall, game):
    bits = earned(stall.goals, game)
    return frozenset(goal for place, goal in enumerate(stall.goals) if place and bits >> place & 1)


def endings(stall, game):
    """The goals of every win, by trying each line with nothing left out."""
    if game.status is Status.WON:
        return {met(stall, game)}
    found, cursor = set(), game.cursor
    for move in game.state.legal_moves():
        game.play(move)
        found |= endings(stall, game)
        game.cursor = cursor
    return found


def strayed(stall, seed):
    """Part of the proof, and then a move or two at random that keep the win."""
    rng = Random(seed)
    game = played(stall, stall.proof[: rng.randrange(len(stall.proof) // 2 + 1)])
    for _ in range(rng.randint(1, 2)):
        moves = [m for m in game.state.legal_moves() if solve(game.state.apply(m)[0]).solution]
        if moves:
            game.play(rng.choice(moves))
    return game


def test_hints_alone_earn_every_untimed_star_of_every_stall():
    for stall in STALLS.values():
        game = stall.start()
        aimer = Aimer(game, stall.proof)
        while game.status is Status.PLAYING and (aim := finish(aimer.aim(stall.goals[1:]))).line:
            game.play(aim.line[0])
            statuses = dict(zip(stall.goals, judge(stall.goals, game), strict=True))
            assert {g for g in aim.goals if statuses[g].state is GoalState.MET} == set(aim.met)
        game = played(stall, [*game.moves, *solve(game.state).solution])
        assert {goal for goal in stall.goals[1:] if not goal.is_timed} <= met(stall, game), stall.id


def test_on_a_board_it_finds_the_most_goals_and_the_fewest_undos():
    seen = set()
    for stall in BOARDS:
        game, wanted = strayed(stall, 1), stall.goals[1:]
        aimer, moves = Aimer(game, stall.proof), game.moves
        here = endings(stall, played(stall, moves))
        most = max(map(len, here))
        aim, setback = finish(aimer.aim(wanted)), finish(aimer.setback(wanted))
        line = aim.line or solve(game.state).solution
        assert len(met(stall, played(stall, [*moves, *line]))) == most, stall.id
        assert (setback is None) == (most == len(wanted))
        if setback:
            assert setback.is_proved and not any(set(setback.goals) <= each for each in here)
            back, short = (
                endings(stall, played(stall, moves[: len(moves) - count]))
                for count in (setback.moves, setback.moves - 1)
            )
            assert max(map(len, short)) == most
            assert any(len(each) > most and set(setback.goals) <= each for each in back)
        seen.add(most)
    assert seen == {0, 1, 2}


@pytest.mark.parametrize("stalls", [FULL[::4], SMALL[::3]], ids=["full", "small"])
def test_off_the_proof_it_claims_only_what_its_line_meets(stalls):
    claims = 0
    for stall in stalls:
        game = strayed(stall, 2)
        aim = finish(Aimer(game, stall.proof).aim(stall.goals[1:]))
        if aim.line:
            assert set(aim.goals) <= met(stall, played(stall, [*game.moves, *aim.line])), stall.id
            assert finish(explain(game.state, aim.line)).move == aim.line[0]
            claims += 1
    assert claims > len(stalls) / 3


def test_it_plays_only_for_the_goals_still_to_earn():
    stall = STALLS["tangled-skein"]
    for count in range(3):
        for wanted in combinations(stall.goals[1:], count):
            assert finish(Aimer(stall.start(), stall.proof).aim(wanted)).goals == wanted


def test_a_search_that_runs_out_claims_nothing_and_proves_nothing(monkeypatch):
    monkeypatch.setattr(aims, "_BUDGET", 3)
    stall = STALLS["wool-basket"]
    step = next(at for at, move in enumerate(stall.proof) if move != DRAW)
    game = played(stall, [*stall.proof[:step], DRAW])
    aimer = Aimer(game, stall.proof)
    assert not is_small(game.state) and finish(aimer.aim(stall.goals[1:])) == Aim()
    assert finish(aimer.setback(stall.goals[1:]))[1:] == (1, False)
