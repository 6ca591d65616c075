"""The shipped stalls: their proofs, their mix, and what each kind promises."""

import json
from collections import Counter
from hashlib import sha256
from random import Random
from statistics import mean

import pytest

from game.cli import journey as command
from game.progress.goals import GoalState, earned, judge, play_out
from game.progress.journey import Visit
from game.progress.stalls import DATA_FILE, STALLS, STREETS, StallKind
from game.rules import ALL_MODES, TWISTS, Status, parse_moves
from game.table.layout import WASTE_PEEKS
from game.tools.books.goals import choose
from game.tools.books.grading import random_wins
from game.tools.mining.miner import mine
from game.tools.mining.positions import OBVIOUS_PLAYERS, WASTE_IN_VIEW, always_wins, random_play
from game.tools.players.player import is_won
from game.tools.players.steady import BEGINNER, COACH


def stalls(kind=None):
    return [stall for stall in STALLS.values() if kind in (None, stall.kind)]


def each(chosen):
    return pytest.mark.parametrize("stall", chosen, ids=lambda stall: stall.id)


@each(stalls())
def test_the_proof_meets_every_goal_at_the_table(stall):
    session = stall.start()
    assert [status.state for status in judge(stall.goals, session)] == [GoalState.OPEN] * 3
    met = set()
    while session.status is Status.PLAYING:
        session.pass_time(1500)
        session.play(stall.proof[session.cursor])
        play_out(stall.goals, session)
        states = [status.state for status in judge(stall.goals, session)]
        assert GoalState.FAILED not in states
        assert all(states[place] is GoalState.MET for place in met), "a tick was taken back"
        met = {place for place, state in enumerate(states) if state is GoalState.MET}
    assert tuple(session.moves) == stall.proof
    assert earned(stall.goals, session) == 0b111


@each([stall for stall in stalls() if stall.mode.game == "carpet" and not stall.open_stock])
def test_the_coach_wins_every_face_down_stock(stall):
    assert always_wins(COACH, stall.start())


@each(stalls(StallKind.PUZZLE))
def test_a_puzzle_hides_nothing_and_every_obvious_habit_loses(stall):
    start = stall.start()
    assert stall.open_stock
    assert len(start.state.waste) <= WASTE_IN_VIEW == WASTE_PEEKS + 1
    assert not any(always_wins(player, start) for player in OBVIOUS_PLAYERS)


def test_endgames_go_from_over_half_to_under_one_in_twenty():
    def share(stall):
        wins = random_play(stall.start().state, Random(0))
        return sum(wins() for _ in range(400)) / 400

    endgames = stalls(StallKind.ENDGAME)
    assert min(share(stall) for stall in endgames if stall.street <= 2) > 0.5
    assert max(share(stall) for stall in endgames if stall.street == 6) < 0.05


def test_the_miners_quick_random_play_wins_as_often_as_real_games_do():
    start, rng = STALLS["wet-clay"].start(), Random(0)
    wins = random_play(start.state, rng)
    real = mean(is_won(BEGINNER.play(start, rng)) for _ in range(200))
    assert mean(wins() for _ in range(1000)) == pytest.approx(real, abs=0.1)


def test_every_race_has_a_goal_against_the_clock():
    assert [stall for stall in stalls() if Visit(stall).is_timed] == stalls(StallKind.RACE)


def test_every_stall_has_its_own_name_and_cards_and_three_kinds_of_goal():
    assert all(len({goal.kind for goal in stall.goals}) == 3 for stall in stalls())
    assert len({stall.name for stall in stalls()}) == len(STALLS)
    assert len({(stall.mode, stall.deal) for stall in stalls()}) == len(STALLS)


@pytest.mark.parametrize("street", STREETS, ids=lambda street: street.name)
def test_a_road_is_short_and_mostly_face_up_and_ends_at_its_master(street):
    kinds = Counter(stall.kind for stall in street.road)
    assert 8 <= len(street.road) <= 10
    assert kinds[StallKind.RACE] + kinds[StallKind.DEAL] <= 2
    assert [stall for stall in street.stalls if stall.is_showpiece] == [street.road[-1]]


@pytest.mark.parametrize("mode", TWISTS.values(), ids=TWISTS)
def test_a_twist_is_taught_in_three_steps_from_one_that_is_hard_to_lose(mode):
    road = [stall for stall in stalls() if stall.on_road]
    first = next(at for at, stall in enumerate(road) if stall.mode is mode)
    steps = road[first : first + 3]
    assert {stall.mode for stall in steps} == {mode} and steps[0].lesson
    assert random_wins(steps[0].start().state) >= 0.5


@each([street.road[-1] for street in STREETS[1:]])
def test_random_play_seldom_wins_a_masters_stall(stall):
    assert random_wins(stall.start().state) < 0.05


def test_the_first_win_takes_a_few_clicks_and_the_first_game_stays_for_four_stalls():
    first = stalls()[0]
    assert first.mode.key == "four-by-ten/classic"
    assert len(first.proof) <= 10
    assert [stall.mode.game for stall in STREETS[0].road[:5]] == [*["four-by-ten"] * 4, "carpet"]


def test_no_id_changes_as_stored_games_name_them():
    assert sha256(" ".join(sorted(STALLS)).encode()).hexdigest()[:16] == "e89bc7ebf870ef35"


def test_the_books_tool_finds_a_shipped_stalls_goals_again():
    stall = STALLS["dropped-stitch"]
    assert choose(stall.mode, stall.deal) == json.loads(DATA_FILE.read_bytes())[stall.id]


def test_the_miner_finds_the_shipped_stall_again():
    assert mine(STALLS["first-thread"]) == json.loads(DATA_FILE.read_bytes())["first-thread"]


def test_a_program_can_win_every_stall_from_the_json(capsys):
    command.run(["--json"])
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["id"] for line in lines] == list(STALLS)
    for line in lines:
        assert line.keys() == {
            *("id", "street", "name", "road", "game", "mode", "deal"),
            *("opening", "proof", "open_stock", "goals"),
        }
        assert line["road"] is STALLS[line["id"]].on_road
        assert [list(goal) for goal in line["goals"]] == [["kind", "text"]] * 3
        state = ALL_MODES[f"{line['game']}/{line['mode']}"].deal(line["deal"])
        for move in parse_moves(" ".join(line["opening"] + line["proof"])):
            state, _ = state.apply(move)
        assert state.is_won


def test_the_table_has_a_row_for_each_stall(capsys):
    command.run([])
    heading, *rows = capsys.readouterr().out.splitlines()
    assert [row[heading.index("Id") :].split()[0] for row in rows] == list(STALLS)
