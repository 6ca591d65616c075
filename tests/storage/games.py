"""Games to store, and ways to look at what was stored."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from functools import cache
from random import Random

from game.progress.dailies import key_of
from game.progress.occasion import FreePlay
from game.rules import LAST_DEAL, MODES
from game.session.session import Session
from game.solver import finish, solve, winnable_deal
from game.storage.database import FILE_NAME

CARPET, DOORMAT, RUSH = (
    MODES[key] for key in ("carpet/classic", "carpet/doormat", "four-by-ten/rush")
)
NOON = datetime(2027, 3, 14, 12)


def occasion(daily):
    return key_of(daily) if daily else ""


def play(session, count, choice=0, ms=700):
    for _ in range(count):
        session.pass_time(ms)
        session.play(session.state.legal_moves()[choice])
    return session


def begun(mode=CARPET, count=3, deal=617, daily=None):
    return play(Session(mode, deal, occasion(daily)), count)


@cache
def _winnable(seed):
    return finish(winnable_deal(CARPET, Random(seed)))


def win(session, ms=700):
    for move in solve(session.state).solution:
        session.pass_time(ms)
        session.play(move)
    return session


def winnable(seed=1, daily=None):
    game = Session(CARPET, _winnable(seed), occasion(daily))
    game.winnable = True
    return game


def won(seed=1, daily=None, ms=700):
    return win(winnable(seed, daily), ms)


def lose(session):
    while session.status == "playing":
        play(session, 1)
    assert session.status == "lost"
    return session


def lost(daily=None, seed=1):
    return lose(winnable(seed, daily))


def cleared(boards, deal=5, daily=None):
    """A Rush run, with time left."""
    run = Session(RUSH, deal, occasion(daily))
    while run.step.boards < boards:
        play(run, 1)
    return run


def put_aside(store, game):
    """Leave a game for a new one of its occasion, which is returned."""
    store.saves.leave(game)
    following = Session(game.mode, LAST_DEAL, game.occasion)
    store.saves.save(following)
    return following


def earlier(store, mode=CARPET):
    """Every game put aside, replayed: those with moves first."""
    found = (each for begun in (True, False) for each in store.saves.summaries(mode, 0, 99, begun))
    return list(filter(None, map(store.saves.load, found)))


def catch_up(store):
    for _ in store.backlog.work():
        pass


def essence(session):
    """All that a player could notice about a game."""
    names = ("id", "mode", "deal", "occasion", "steps", "cursor", "score", "status", "left_ms")
    return [getattr(session, name) for name in (*names, "clock_ms", "assisted", "winnable")]


def sql(folder, query, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.text_factory = lambda data: data.decode(errors="replace")
        return connection.execute(query, values).fetchall()


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def kept(folder):
    """The contents of the files that were moved aside, by their ending."""
    return {
        path.name.partition(".sqlite3")[2]: path.read_bytes() for path in folder.glob("damaged-*")
    }


def look_at_everything(store, today):
    for mode in MODES.values():
        store.saves.unfinished(FreePlay(mode))
        earlier(store, mode)
        store.records.statistics(mode)
        store.records.top_ten(mode)
        store.records.fastest(mode)
        store.records.latest_in_free_play(mode, 4)
        store.records.daily_streak(mode, today)
    store.records.career()
    store.records.month(today)
    store.saves.begun()


def left_by_a_kill(store, copy):
    """A copy of an open store's folder. A kill stops the log's folding too, so that waits."""
    with store.database._disk._syncer._folding:
        return shutil.copytree(store.database._path.parent, copy)
