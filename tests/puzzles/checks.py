"""What must hold of every puzzle. The tests check a sample, and the benchmark all."""

from game.progress.puzzles.occasion import Attempt
from game.rules import DRAW, Carpet, Status
from game.session import umpire
from game.solver import Verdict, finish, odds, solve
from game.solver.causes import cause_of
from game.tools.puzzles.themes import themes_of
from game.tools.puzzles.tree import grow


def played(puzzle, moves):
    session = Attempt.at(puzzle).start()
    for move in moves:
        session.play(move)
    return session


def right_moves(state, open_stock):
    """By the public solvers alone, which must be sure of every move."""
    if not open_stock:
        found = finish(odds(state))
        assert all(it == found.chance or it <= found.chance - 0.1 for it in found.moves.values())
        return {move for move, chance in found.moves.items() if chance == found.chance}
    verdicts = {move: solve(state.apply(move)[0]).verdict for move in state.legal_moves()}
    assert Verdict.UNKNOWN not in verdicts.values()
    return {move for move, verdict in verdicts.items() if verdict is Verdict.WINNABLE}


def check(puzzle, run=finish):
    """Returns the cause of each wrong move along its proof. `run` is given each ruling's job."""
    causes = []
    for made, proved in enumerate(puzzle.proof):
        state = played(puzzle, puzzle.proof[:made]).state
        right = right_moves(state, puzzle.open_stock)
        assert proved in right
        if not made:
            assert are_few(right, state)
        for move in state.legal_moves():
            session = played(puzzle, (*puzzle.proof[:made], move))
            ruling = run(umpire.rule(session, puzzle.length))
            if move in right:
                is_done = made + 1 == puzzle.length or session.state.is_won
                assert ruling[:2] == (made + 1, is_done or None)
            else:
                assert ruling[:2] == (made, False)
                causes.append(finish(cause_of(state, move, puzzle.open_stock)))
    session = played(puzzle, puzzle.proof)
    umpire.settle(session, finish(umpire.rule(session, puzzle.length)))
    assert session.status is Status.WON and session.state.is_won == puzzle.open_stock
    assert puzzle.themes and puzzle.themes == themes_of(grow(puzzle.start, puzzle.open_stock))
    assert all(causes)
    return causes


def are_few(right, state):
    """In plain Carpet all plays come to the same, so the choice is between them and the draw."""
    moves = state.legal_moves()
    if isinstance(state, Carpet) and not state.move_kinds:
        return DRAW in moves and len(right) < len(moves)
    return 2 * len(right) <= len(moves)
