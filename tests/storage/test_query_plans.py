"""No query reads the whole table or sorts it, so a long history stays quick."""

import re

from game.progress.dailies import DailyDeal
from game.rules.jobs import finish
from tests.driver import TODAY
from tests.storage.games import (
    CARPET,
    begun,
    look_at_everything,
    play,
    put_aside,
    sql,
    won,
)

SHORT = (
    "INDEX unfinished",
    "INDEX stars",
    "INDEX slips",
    "INDEX wins",
)  # or else read only up to a limit


def test_every_query_on_games_and_results_uses_an_index(store, another, folder):
    another().saves.save(begun())
    queries = []
    store.database._disk.connection.set_trace_callback(queries.append)
    look_at_everything(store, TODAY)
    game = store.saves.unfinished()
    for count in (1, 0):
        store.saves.save(play(game, count))
    put_aside(store, game)
    store.saves.save(game := won(daily=TODAY))
    store.saves.sign(game, "ANN")
    store.records.outcome(game, game.id)
    store.records.daily_result(DailyDeal(CARPET, TODAY))
    finish(store.backlog.work_and_review())
    store.records.choices_found(CARPET)
    store.own_puzzles.trim()
    store.records.reset(CARPET)
    queries = {query for query in queries if re.search(" (games|results) ", query)}
    assert len(queries) > 30
    for query in queries:
        is_few = re.search(r"BY unfinished|occasion (= |IN \()'daily/2", query)
        for *_, step in sql(folder, f"EXPLAIN QUERY PLAN {query}"):
            scans = re.match("SCAN (TABLE )?(games|results|this|next|later)", step)
            assert not scans or step.endswith(SHORT), (query, step)
            assert "TEMP B-TREE" not in step or is_few, (query, step)
