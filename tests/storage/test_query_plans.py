"""No query reads the whole table or sorts it, so a long history stays quick."""

from tests.driver import TODAY
from tests.storage.games import CARPET, begun, look_at_everything, play, sql

SHORT = ("INDEX unfinished", "INDEX stars", "INDEX deals")  # or else read only up to a limit


def test_every_query_on_games_uses_an_index(store, another, folder):
    another().saves.save(begun())
    queries = []
    store.database._disk.connection.set_trace_callback(queries.append)
    look_at_everything(store, TODAY)
    game = store.saves.unfinished()
    for count in (1, 0):
        store.saves.save(play(game, count))
    store.records.reset(CARPET)
    queries = {query for query in queries if " games " in query}
    assert len(queries) > 30
    for query in queries:
        for *_, step in sql(folder, f"EXPLAIN QUERY PLAN {query}"):
            scans = step.startswith("SCAN") and "games" in step and not step.endswith(SHORT)
            assert not scans and "TEMP B-TREE" not in step, (query, step)
