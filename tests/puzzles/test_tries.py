from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.occasion import Attempt
from game.progress.puzzles.rating import Rating
from game.rules import DRAW, Status
from game.session import umpire
from game.solver import finish
from game.storage import Store
from tests.puzzles.checks import played
from tests.puzzling import wrong_move

FACE_DOWN = next(it for it in puzzles().values() if not it.open_stock and it.proof == (DRAW,))
ENDGAME = next(it for it in puzzles().values() if it.mode.name == "blockade" and it.length > 2)


def tried(store, puzzle, solves, theme="", coached=False):
    session = Attempt.at(puzzle, theme).start()
    session.coached = coached
    for move in puzzle.proof if solves else [wrong_move(puzzle)]:
        session.play(move)
        store.saves.save(session)
    umpire.settle(session, finish(umpire.rule(session, puzzle.length)))
    store.saves.save(session)


def test_moves_made_while_the_umpire_thinks_are_dropped():
    wrong = wrong_move(FACE_DOWN)
    session = played(FACE_DOWN, [wrong, DRAW, DRAW])
    umpire.settle(session, finish(umpire.rule(session, FACE_DOWN.length)))
    assert (session.moves, session.status) == ([wrong], Status.LOST)
    assert not (session.can_undo or session.can_redo)


def test_only_the_first_try_counts_and_none_in_free_plays_records(tmp_path):
    store = Store(tmp_path)
    tried(store, ENDGAME, solves=False)
    failed = store.puzzles.standing()
    tried(store, ENDGAME, solves=True)
    assert store.puzzles.standing() == failed and failed.rating.value < Rating().value
    tried(store, FACE_DOWN, solves=True)
    standing = store.puzzles.standing()
    assert (standing.tried, standing.solved) == (2, 1) and standing.rating > failed.rating
    assert store.records.statistics(ENDGAME.mode).played == 0
    assert store.records.top_ten(ENDGAME.mode) == [] and store.records.career().deals_won == 0


def test_a_hint_outlasts_its_try_and_practice_uses_up_the_first(tmp_path):
    store = Store(tmp_path)
    hinted = Attempt.at(ENDGAME).start()
    hinted.coached = True
    store.saves.save(hinted)
    tried(store, ENDGAME, solves=True)
    tried(store, FACE_DOWN, solves=True, theme=FACE_DOWN.themes[0])
    tried(store, FACE_DOWN, solves=True)
    standing = store.puzzles.standing()
    assert (standing.solved, standing.history) == (2, [])


def test_the_next_puzzle_stays_the_same_until_it_is_tried(tmp_path):
    store = Store(tmp_path)
    first = store.puzzles.next_try()
    store.saves.save(first.start())
    assert store.puzzles.next_try() == first
    tried(store, first.puzzle, solves=False)
    assert store.puzzles.next_try() != first
