"""Tries at puzzles, to store."""

from datetime import timedelta
from random import Random

from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.occasion import Attempt
from game.progress.puzzles.rating import Rating
from game.rules import Status
from tests.storage.games import NOON


def tried(store, puzzle, solved=True, theme=""):
    """Stores one try, as the table does, and returns its outcome."""
    session = Attempt.at(puzzle, theme).start()
    session.play(puzzle.proof[0])
    session.call(Status.WON if solved else Status.LOST)
    store.saves.save(session)
    return store.records.outcome(session, store.saves.line(session))


def store_many(database, count):
    """Straight into the file, by a player who gets better. Past the last puzzle, it practises."""
    rng, listed, rows = Random(count), list(puzzles().values()), []
    rng.shuffle(listed)
    for at in range(count):
        puzzle, rounds = listed[at % len(listed)], at // len(listed)
        key = Attempt.at(puzzle, rng.choice(puzzle.themes) if rounds % 2 else "").key
        solved = rng.random() < Rating(1200 + 500 * at / count).chance(puzzle.rating)
        day = (NOON - timedelta((count - at) // 20)).date().isoformat()
        rows.append(
            (f"try{at}", puzzle.mode.key, puzzle.deal, key, day, "won" if solved else "lost")
        )
    query = (
        "INSERT INTO results (line, game, mode, deal, occasion, recorded, day, outcome, cursor)"
        " VALUES (?1, ?1, ?2, ?3, ?4, 0, ?5, ?6, 1)"
    )
    database.write("tries", lambda connection: connection.executemany(query, rows))
