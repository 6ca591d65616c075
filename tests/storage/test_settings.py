"""Settings persist, each on its own."""

from dataclasses import asdict, replace

import pytest

from game.storage.settings import Preferences, Settings
from tests.storage.games import CARPET, sql, won

CHANGED = Settings(
    *(3, 0, True, "pt_BR", "swift", True, False, (("keys/hint", "k"), ("pad/draw", "north")), True),
    *("kilim", "bold", "tiger", "pool", "spiral", True, True, False, False),
    *(False, True, True, "made", "testing", True, False, 1280, 720, -40, 60, "0,0 DP-1", True),
    *("ÅЖ7", True, "carpet/classic four-by-ten/rush", "cascade", "star"),
)
BAD = (
    "",
    "{",
    "null",
    "[]",
    "1.5",
    "-99999",
    "99999",
    '"\\ud800"',
    '"\\u0000"',
    "[" * 5000,
    b"\xff",
)


def test_every_setting_persists(store, relaunch):
    assert not asdict(CHANGED).items() & asdict(Settings()).items()
    store.preferences.change(**asdict(CHANGED))
    assert relaunch().preferences.current == CHANGED


@pytest.mark.parametrize("name", [name for name in asdict(CHANGED) if name != "bindings"])
def test_a_bad_value_costs_only_itself(store, name):
    store.preferences.change(**asdict(CHANGED))
    for bad in (*BAD, "true" if type(getattr(CHANGED, name)) is not bool else "1"):
        query = "UPDATE settings SET value = ? WHERE name = ?"
        store.database.write(name, lambda db, q=query, v=(bad, name): db.execute(q, v))
        expected = replace(CHANGED, **{name: getattr(Settings(), name)})
        assert Preferences(store.database).current == expected, bad


def test_a_bad_binding_costs_only_itself(store):
    store.preferences.change(**asdict(CHANGED))
    for bad in (it for it in BAD if not str(it).startswith('"')):
        store.database.execute(1, "UPDATE settings SET value = ? WHERE name = 'keys/hint'", bad)
        assert Preferences(store.database).current == replace(
            CHANGED, bindings=CHANGED.bindings[1:]
        )


def test_unknown_names_and_choices_are_ignored_and_kept(store, relaunch, folder):
    for row in (("theme", '"dawn"'), (None, "1"), ("speed", '"warp"'), ("new_deals", '"easy"')):
        sql(folder, "INSERT INTO settings VALUES (?, ?)", *row)
    assert relaunch().preferences.current == Settings()
    assert len(sql(folder, "SELECT * FROM settings")) == 4


def test_text_that_looks_like_sql_stays_text(store, relaunch, folder):
    text, game = "'); DROP TABLE games; -- :id ?", won()
    store.preferences.change(initials=text)
    store.saves.save(game)
    store = relaunch()
    assert store.preferences.current.initials == text
    assert store.records.top_ten(CARPET)[0].initials == "');"
    assert sql(folder, "SELECT initials FROM results") == [(text,)]
