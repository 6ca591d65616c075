"""One game's history and clock, with no screen and no store."""

import pytest

from game.rules import DRAW, MODES, IllegalMove, Status, parse_move
from game.session.session import Session
from game.solver import solve

CARPET, RUSH = MODES["carpet/classic"], MODES["four-by-ten/rush"]


def test_undo_keeps_the_moves_to_redo_until_another_is_made():
    session = Session(CARPET, 12345)
    for move in (DRAW, DRAW, DRAW):
        session.play(move)
    third = session.state
    session.go_to(1)
    assert (session.moves, session.assisted, session.can_redo) == ([DRAW], True, True)
    session.go_to(3)
    assert session.state == third
    session.go_to(1)
    session.play(parse_move("2H"))
    assert not session.can_redo


def test_a_refused_move_changes_nothing():
    session = Session(CARPET, 12345)
    with pytest.raises(IllegalMove):
        session.play(parse_move("QC"))
    assert (session.cursor, session.state) == (0, CARPET.deal(12345))


def test_an_opening_is_no_part_of_the_moves_or_the_score():
    session = Session(CARPET, 12345, opening=(DRAW, parse_move("2H")))
    assert (session.moves, session.score, session.can_undo) == ([], 0, False)
    assert session.fresh().state == session.state != CARPET.deal(12345)


def test_a_countdown_stops_at_zero_and_refuses_moves():
    session = Session(RUSH, 2)
    session.pass_time(10**6)
    assert (session.left_ms, session.status) == (0, Status.LOST)
    with pytest.raises(IllegalMove, match="time is up"):
        session.play(session.state.legal_moves()[0])


def test_a_cleared_board_brings_the_next_and_makes_the_run_a_win():
    session = Session(RUSH, 2)
    for move in solve(session.state).solution:
        session.play(move)
    assert (session.step.boards, session.status) == (1, Status.PLAYING)
    assert all(session.state.cells)
    session.pass_time(10**6)
    assert session.status is Status.WON
