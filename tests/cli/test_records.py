"""`records` prints what the game's own screens show."""

import json
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from game.cli import main
from game.progress.puzzles.catalogue import puzzles
from game.progress.traders import NAMES
from game.rules import MODES
from game.storage import Store
from game.storage.database import FILE_NAME
from game.storage.rows import MoveText
from tests.storage.games import cleared, files, lost, sql, won
from tests.storage.test_versions import FIXTURES
from tests.storage.trading import TRADERS, low_prices, meet, set_up
from tests.storage.tries import tried

ROOT = Path(__file__).parents[2]
UNPLAYED = {"played": 0, "won": 0, "streak": 0, "best_streak": 0, "top_ten": []}
NOTHING = {
    "stars": {},
    "keepsakes": [],
    "dailies": {"carpet": 0, "four-by-ten": 0, "rotating": 0},
    "modes": dict.fromkeys(MODES, UNPLAYED),
    "traders": {name: {"earned": False, "runs": 0, "wins": 0, "best_level": 0} for name in NAMES},
    "most_prices_met": 0,
    "puzzles": {"rating": 900, "tried": 0, "solved": 0},
}


@pytest.fixture
def ask(capsys):
    def ask(folder, *words, status=0):
        assert main(["records", "--data-dir", str(folder), *words]) == status
        return capsys.readouterr()

    return ask


def test_with_nothing_played_nothing_is_made(ask, tmp_path):
    for folder in (tmp_path / "new", tmp_path):
        out, err = ask(folder, "--json")
        assert (json.loads(out), err) == (NOTHING, "")
    assert ask(tmp_path).out.startswith("Stars: 0 of 348\nKeepsakes: none\n")
    assert list(tmp_path.iterdir()) == []


def test_the_puzzles_count_first_tries_and_stay_out_of_the_modes(ask, tmp_path):
    store, (first, second, third, *_) = Store(tmp_path), puzzles().values()
    for puzzle, solved in (first, True), (second, False), (second, True), (third, True):
        tried(store, puzzle, solved)
    rating = round(store.puzzles.standing().rating.value)
    store.database.close()
    assert rating != NOTHING["puzzles"]["rating"]
    found = json.loads(ask(tmp_path, "--json").out)
    assert found == NOTHING | {"puzzles": {"rating": rating, "tried": 3, "solved": 2}}
    assert f"Puzzles: rating {rating}, tried 3, solved 2\n" in ask(tmp_path).out


def test_each_traders_record_and_a_very_large_score(ask, tmp_path):
    store = Store(tmp_path)
    with low_prices(10**14 + 1):
        store.saves.save(run := meet(set_up("cook", 2), 11))
    store.database.close()
    found = json.loads(ask(tmp_path, "--json").out)
    assert found["traders"]["cook"] == {"earned": True, "runs": 1, "wins": 1, "best_level": 2}
    assert found["most_prices_met"] == 11
    assert found["modes"][TRADERS.key]["top_ten"][0]["score"] == run.score > 2**53
    assert "most prices met 11\n  cook: runs 1, wins 1, best level 2" in ask(tmp_path).out


def test_a_deleted_file_comes_back_from_its_backup(ask, tmp_path):
    store = Store(tmp_path)
    store.saves.save(won())
    store.database.close()
    (tmp_path / FILE_NAME).unlink()
    out, err = ask(tmp_path)
    assert "played 1, won 1" in out and "backup" in err


def test_the_json_and_the_text_while_the_game_is_open(ask, tmp_path):
    store = Store(tmp_path)
    daily, second_try = won(1, date.today()), won(2)
    for game in (daily, lost(seed=2), second_try):
        store.saves.save(game)
    found, text = json.loads(ask(tmp_path, "--json").out), ask(tmp_path).out
    store.database.close()
    best = [
        {"deal": game.deal, "score": game.score, "assisted": game is second_try, "untimed": False}
        for game in sorted((daily, second_try), key=lambda game: -game.score)
    ]
    carpet = {"played": 3, "won": 2, "streak": 1, "best_streak": 1, "top_ten": best}
    assert found == NOTHING | {
        "keepsakes": ["brass-key"],
        "dailies": NOTHING["dailies"] | {"carpet": 1},
        "modes": NOTHING["modes"] | {"carpet/classic": carpet},
    }
    assert "\ncarpet/classic: played 3, won 2, streak 1, best streak 1\n" in text
    assert f"{second_try.score:,}  deal {second_try.deal} (assisted)\n" in text
    assert text.isascii()


def test_version_1s_keepsakes_are_found_with_no_pygame(tmp_path):
    shutil.copyfile(FIXTURES / "version-1.sqlite3", tmp_path / FILE_NAME)
    run = cleared(3)  # only a replay can tell that it has earned the drum
    update = "UPDATE games SET deal = ?, moves = ?, cursor = ?, ms = ? WHERE deal = 605"
    sql(tmp_path, update, run.deal, MoveText().of(run.steps), run.cursor, run.clock_ms)
    code = "import sys; from game.cli import main; main(); assert 'pygame' not in sys.modules"
    command = [sys.executable, "-c", code, "records", "--json", "--data-dir", str(tmp_path)]
    found = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert {"brass-key", "drum"} <= set(found["keepsakes"])
    assert found["modes"]["carpet/classic"]["best_streak"] == 3


def test_stars_are_by_stall(ask, tmp_path):
    shutil.copyfile(FIXTURES / "version-2.sqlite3", tmp_path / FILE_NAME)
    assert json.loads(ask(tmp_path, "--json").out)["stars"] == {"first-thread": 3}


def test_newer_data_is_refused_and_left_alone(ask, tmp_path):
    Store(tmp_path).database.close()
    sql(tmp_path, "PRAGMA user_version = 99")
    before = files(tmp_path)
    out, err = ask(tmp_path, "--json", status=2)
    assert (out, "from a newer Night Bazaar" in err, files(tmp_path)) == ("", True, before)


def test_damage_is_told_beside_the_answer(ask, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"rubbish" * 999)
    out, err = ask(tmp_path, "--json")
    assert (json.loads(out), "damaged" in err) == (NOTHING, True)


def test_a_file_is_no_data_folder(ask, tmp_path):
    (tmp_path / "file").touch()
    assert "can't read the saved data in" in ask(tmp_path / "file", status=2).err
