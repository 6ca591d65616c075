"""What each version stored opens whole. Every later release must pass this unchanged."""

import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import asdict
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from game.progress import journey, keepsakes, unlocks
from game.progress.career import Mark
from game.progress.dailies import DailyDeal
from game.progress.occasion import FreePlay
from game.progress.occasions import find_occasion, occasion_of
from game.progress.stalls import STALLS, STREETS
from game.rules import MODES
from game.rules.jobs import finish
from game.storage import Store, rows, schema
from game.storage.database import FILE_NAME
from game.storage.file.connections import connect
from game.storage.notices import DAMAGED
from tests.storage.games import (
    CARPET,
    DOORMAT,
    NOON,
    RUSH,
    catch_up,
    earlier,
    occasion,
    play,
    sql,
    win,
)

FIXTURES = Path(__file__).with_name("fixtures")
DRAWS = "draw draw draw draw draw"
RUN = (
    "TH TC TS 8C+2H 7D+3C 7C+3H 9C+AD 6H+4H 9D+AH 6C+4C 5S+5C 6D+4S"
    " 8H+2D 5H+5D 7H+3S 9S+AC 9H+AS TD 8D+2C 8S+2S 6S+4D 7S+3D 6D+4D 6S+4S"
)
# Deal, moves, how many stand, clock, assisted, winnable and day.
UNFINISHED = {
    "carpet/classic": (600, DRAWS, 3, 3750, True, True, None),
    "carpet/runner": (601, DRAWS, 3, 3750, True, None, None),
    "carpet/doormat": (602, DRAWS, 3, 3750, True, True, None),
    "four-by-ten/classic": (
        *(603, "8S+2C 9D+AS 6S+4H 7H+3S 9S+AH", 3, 3750, True, True),
        date(2027, 3, 15),
    ),
    "four-by-ten/blockade": (604, "6D+4H 7D+3S 9S+AD 5H+5D TS", 3, 3750, True, True, None),
    "four-by-ten/rush": (605, RUN, 24, 17050, False, True, None),
}
# Initials, score, time, assisted and won, oldest first.
CARPET_RESULTS = [
    ("ANN", 1560, 53200, False, True),
    ("BO", 1480, 37500, False, True),
    ("ÅЖ7", 1480, 68400, False, True),
    ("", 60, 23800, False, False),
    ("", 0, 2800, False, False),  # left
    ("ANN", 3520, 53200, False, True),  # a daily
    ("", 20, 21000, False, False),  # nobody could win it
    ("CAT", 1490, 51800, True, True),  # a daily
]
# The first is the unfinished run, which has cleared a board.
RUSH_RESULTS = [("ANN", 7475, 17050, False, True), ("RUN", 6350, 84000, False, True)]
# Mode, deal, status, whether it is in the shop, round, points, coins and score.
HAGGLE_RUNS = [
    ("haggle", 2, "won", False, 9, 27796, 6, 104685),
    ("haggle", 11, "lost", False, 4, 480, 5, 2098),
    ("haggle", 617, "playing", False, 6, 156, 13, 11242),
    ("haggle-2", 5, "playing", True, 3, 480, 0, 1260),
    ("haggle-3", 8, "playing", False, 3, 140, 0, 924),
]
SETTINGS = {
    "effects_volume": 3,
    "music_volume": 0,
    "muted": True,
    "speed": "swift",
    "reduced_motion": True,
    "four_colour": True,
    "back": "kilim",
    "show_playable": True,
    "new_deals": "any",
    "fullscreen": False,
    "window_width": 1280,
    "window_height": 720,
    "initials": "ÅЖ7",
    "taught": "carpet/classic four-by-ten/rush",
    "last_show": "cascade",
}


@pytest.fixture(autouse=True)
def _version_1(folder):
    shutil.copyfile(FIXTURES / "version-1.sqlite3", folder / FILE_NAME)


def assert_whole(store):
    def frozen(entries):
        return [(each.initials, each.score, each.ms, each.assisted, each.won) for each in entries]

    for key, expected in UNFINISHED.items():
        game = store.saves.unfinished(find_occasion(MODES[key], occasion(expected[-1])))
        moves = " ".join(str(step.move) for step in game.steps[1:])
        found = (game.deal, moves, game.cursor, game.clock_ms, game.assisted, game.winnable)
        assert (*found, occasion_of(game).date) == expected
        assert [step.ms for step in game.steps] == list(range(0, 700 * len(game.steps), 700))
    assert (store.saves.unfinished().mode, store.saves.unfinished().step.boards) == (RUSH, 1)
    assert [(game.deal, game.cursor) for game in earlier(store)] == [(11, 4), (12, 0)]

    results = store.records
    record = results.statistics(CARPET)
    assert (record.played, record.won, record.streak, record.best_streak) == (8, 5, 2, 3)
    assert frozen(record.recent) == CARPET_RESULTS
    assert frozen(results.top_ten(CARPET)) == [CARPET_RESULTS[index] for index in (5, 0, 7, 1, 2)]
    assert [entry.ms for entry in results.fastest(CARPET)] == [37500, 51800]
    assert frozen(results.top_ten(RUSH)) == RUSH_RESULTS
    assert results.daily_streak(CARPET, date(2027, 3, 14)) == (2, True)
    assert asdict(store.preferences.current).items() >= SETTINGS.items()


def test_version_1_opens_whole_and_plays_on(store, relaunch):
    assert_whole(store)
    store.saves.save(play(store.saves.unfinished(FreePlay(CARPET)), 1))
    assert (store.database.notices, relaunch().saves.unfinished().cursor) == ([], 4)


@pytest.mark.parametrize("fixture", ["version-1", "version-2"])
@pytest.mark.parametrize(
    ("stored", "choice"), [("false", "any"), ("true", "winnable"), ("0", "winnable")]
)
def test_the_switch_for_winnable_deals_opens_as_the_same_choice(
    another, folder, fixture, stored, choice
):
    shutil.copyfile(FIXTURES / f"{fixture}.sqlite3", folder / FILE_NAME)
    sql(folder, "INSERT OR REPLACE INTO settings VALUES ('winnable_only', ?)", stored)
    assert another().preferences.current.new_deals == choice


def test_version_1s_wins_earn_keepsakes(store, relaunch):
    catch_up(store)
    career = relaunch().records.career()
    assert (career.deals_won, set(career.mode_stars)) == (7, {CARPET.key, RUSH.key})
    assert (career.feats["boards"], career.feats["stars:carpet/classic"]) == (1, 1)
    assert [keepsake.id for keepsake in keepsakes.owned(career)] == ["brass-key"]


def test_version_1s_games_come_under_the_fair_rules(another, folder):
    sql(folder, "UPDATE games SET outcome = 'left' WHERE deal = 605")
    sql(folder, "UPDATE games SET deal = 7 WHERE mode = ? AND outcome = 'won'", CARPET.key)
    sql(folder, "UPDATE games SET played_at = played_at + 1e9 WHERE daily IS NOT NULL")
    store = another()
    assert (store.records.statistics(RUSH).won, earlier(store, RUSH)[0].deal) == (2, 605)
    record = store.records.statistics(CARPET)
    assert (record.won, record.best_streak, len(store.records.top_ten(CARPET))) == (5, 1, 1)
    assert store.records.daily_streak(CARPET, date(2027, 3, 14)) == (0, False)


def goals_met(store):
    return {id: goals for id, goals in store.records.earned().items() if id in STALLS}


def assert_version_2_is_whole(store):
    today = date(2027, 3, 14)
    game, record = store.saves.unfinished(), store.records.statistics(CARPET)
    assert (game.occasion, len(game.opening), game.coached) == ("stall/first-thread", 13, True)
    assert (game.summary()["moves"], game.clock_ms) == (["6H+4H"], 900)
    assert (record.played, record.streak, record.total_ms) == (4, 3, 212_100)
    best = [(entry.initials, entry.score) for entry in store.records.top_ten(CARPET)]
    assert best == [("CAT", 3280), ("ANN", 3020), ("DEE", 2380)]
    assert store.records.daily_streak(CARPET, today) == (1, True)
    assert (store.records.top_ten(RUSH)[0].score, earlier(store, RUSH)[0].cursor) == (20350, 66)
    career = store.records.career()
    assert (career.deals_won, goals_met(store), len(career.days)) == (5, {"first-thread": 7}, 2)
    assert career.seals == {"first-thread"}  # its hint came after its stars
    assert (career.feats["boards"], store.preferences.current.back) == (3, "kilim")


def assert_journey_is_whole(store):
    """All 66 stalls of that version, with three stars each."""
    career = store.records.career()
    assert list(goals_met(store).values()) == [0b111] * 66
    assert journey.total_stars(career.earned) == 198
    assert journey.open_streets(career.earned) == STREETS
    assert goals_met(store).keys() < {stall.id for stall in journey.open_stalls(career.earned)}
    assert unlocks.next_unlock(unlocks.stars(career)) is None
    kept = {id for id, keepsake in keepsakes.KEEPSAKES.items() if keepsake.is_earned(career)}
    assert kept >= {"compass", "star-chart", "great-lantern"}
    assert journey.current_stall(career.earned).id == "loose-ends"


def assert_runs_are_whole(store):
    found = []
    for values in store.database.read(f"SELECT {rows.REPLAYED} FROM games ORDER BY mode, deal"):
        game = finish(rows.replay(*values))
        run = game.state
        place = game.mode.name, game.deal, game.status, run.in_shop
        found.append((*place, run.round, run.points, run.coins, game.score))
    assert found == HAGGLE_RUNS
    modes = MODES["four-by-ten/haggle"].levels
    assert [store.saves.unfinished(FreePlay(mode)).deal for mode in modes] == [617, 5, 8]
    assert [each.score for each in store.records.top_ten(modes[0])] == [104685, 2098]


def assert_version_3_is_whole(store):
    """It began as version 2's fixture, so part of its streak is carried."""
    records, day = store.records, date(2027, 3, 15)
    record = records.statistics(CARPET)
    assert (record.played, record.won, record.streak, record.total_ms) == (6, 6, 5, 340_900)
    best = [(each.initials, each.score, each.assisted) for each in records.top_ten(CARPET)]
    assert best[:3] == [("EVE", 3300, True), ("CAT", 3280, False), ("EVE", 3220, True)]
    assert (records.daily_streak(CARPET, day), records.month(day).assisted) == ((2, True), {day})
    assert [each.score for each in records.top_ten(RUSH)] == [20350, 7700]
    assert (records.statistics(RUSH).played, goals_met(store)) == (2, {"first-thread": 7})
    assert records.seals() == {"first-thread"}
    daily, branch = store.saves.unfinished(), store.saves.unfinished(FreePlay(DOORMAT))
    assert (daily.occasion, daily.deal, daily.cursor) == ("daily/2027-03-15", 1, 1)
    [first] = earlier(store, DOORMAT)
    assert [(game.cursor, game.assisted) for game in (first, branch)] == [(4, False), (5, True)]
    assert store.saves.unfinished(FreePlay(RUSH)).cursor == 25


CHECKS = {
    "version-1": assert_whole,
    "version-2": assert_version_2_is_whole,
    "version-2-journey": assert_journey_is_whole,
    "version-2-runs": assert_runs_are_whole,
    "version-3": assert_version_3_is_whole,
}


def assert_fixtures_open_whole(folder):
    """Each is copied to a new folder within this one."""
    for fixture in FIXTURES.iterdir():
        (place := folder / fixture.stem).mkdir(parents=True)
        shutil.copyfile(fixture, place / FILE_NAME)
        store = Store(place, lambda: NOON)
        with closing(store.database):
            CHECKS[fixture.stem](store)
            assert store.database.notices == []


@pytest.mark.parametrize(
    ("won_at", "streak"),
    [
        ("2027-03-14 23:50 -0400", 2),  # New York, which is the next morning in Berlin
        ("2027-03-14 23:50 -1000", 2),
        ("2027-03-16 09:00 +0100", 1),  # late everywhere
    ],
)
@pytest.mark.parametrize("zone", ["CET-1", "NZST-12", "HST10"])
@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows can't change the zone")
def test_a_daily_won_in_another_zone_stays_on_time(another, folder, zone, won_at, streak):
    moment = datetime.strptime(won_at, "%Y-%m-%d %H:%M %z").timestamp()
    sql(folder, "UPDATE games SET played_at = ? WHERE daily = '2027-03-14'", moment)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        store = another()
    time.tzset()
    assert store.records.daily_streak(CARPET, date(2027, 3, 14))[0] == streak


@pytest.mark.parametrize(("hours_away", "mark"), [(1, Mark.ON_THE_DAY), (3, Mark.LATE)])
def test_an_unfinished_daily_keeps_its_sitting(another, folder, hours_away, mark):
    left = datetime(2027, 3, 15, 23, 58)
    sql(folder, "UPDATE games SET played_at = ? WHERE deal = 603", left.timestamp())
    another.now = left + timedelta(hours=hours_away)
    store = another()
    game = store.saves.unfinished(DailyDeal(MODES["four-by-ten/classic"], left.date()))
    store.saves.save(win(game))
    assert store.records.days_won()[left.date()] is mark


def test_a_stored_win_that_is_none_earns_no_feat(another, folder):
    sql(folder, "UPDATE games SET cursor = 3 WHERE outcome = 'won' AND mode = ?", CARPET.key)
    catch_up(store := another())
    assert "chain" not in store.records.feats()


def test_the_stars_of_a_second_copys_ending_are_kept(another, folder):
    shutil.copyfile(FIXTURES / "version-2.sqlite3", folder / FILE_NAME)
    sql(folder, "UPDATE games SET outcome = 'twin', ranked = 0 WHERE goals > 0")
    assert goals_met(another()) == {"first-thread": 7}


def test_every_fixture_opens_whole(tmp_path):
    assert_fixtures_open_whole(tmp_path)


def test_every_version_has_a_fixture():
    assert {path.stem for path in FIXTURES.iterdir()} == set(CHECKS)
    assert set(CHECKS) >= {f"version-{number + 1}" for number in range(len(schema.MIGRATIONS))}


@pytest.mark.parametrize("damaged", [False, True])
def test_a_new_migration_reaches_old_data_even_if_salvaged(another, folder, monkeypatch, damaged):
    step = ("ALTER TABLE games ADD COLUMN note", "UPDATE games SET note = 'old'")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    if damaged:
        sql(folder, "DROP INDEX history")
    store = another()
    assert_whole(store)
    assert sql(folder, "SELECT DISTINCT note FROM games") == [("old",)]
    assert [notice[:20] for notice in store.database.notices] == [DAMAGED[:20]] * damaged


def test_a_migration_that_fails_changes_nothing(relaunch, folder, monkeypatch):
    step = ("DELETE FROM games", "not SQL")
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
        with pytest.raises(sqlite3.Error), closing(connect(folder / FILE_NAME)) as connection:
            schema.migrate(connection)
    assert_whole(relaunch())
