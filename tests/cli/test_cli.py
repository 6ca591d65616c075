import doctest
import json
import os
import subprocess
import sys
import types
from pathlib import Path

import pytest

from game import __version__, solver
from game.app.options import Options
from game.cli import main
from game.rules import MODES
from tests.positions import after

ROOT = Path(__file__).parents[2]
CARPET = "--game carpet --deal 12345"
DOORMAT = MODES["carpet/doormat"]


@pytest.fixture
def run(capsys):
    def run(words, *more):
        assert main([*words.split(), *more]) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def ask(run):
    return lambda words, *more: list(map(json.loads, run(words, *more, "--json").splitlines()))


@pytest.fixture(autouse=True)
def launched(monkeypatch):
    """Stands in for the game, and keeps the options that it is started with."""
    options = []
    launch = types.SimpleNamespace(play=lambda given: options.append(given) or 0)
    monkeypatch.setitem(sys.modules, "game.app.launch", launch)
    return options


def test_show_carpet(ask):
    (shown,) = ask(f"show {CARPET} --moves", "draw 2H draw draw")
    assert (shown.pop("cells")[14:17], shown.pop("stock")[:2]) == (["5C", "5D", "8S"], ["TH", "KH"])
    assert shown == {
        "game": "carpet",
        "mode": "classic",
        "deal": 12345,
        "status": "playing",
        "waste": ["2C", "5H"],
        "foundations": ["AC", "AD", "2H", "AS"],
        "legal": ["draw", "2S", "3H", "2C"],
    }


def test_show_four_by_ten_has_no_waste_or_foundations_and_rush_is_its_first_board(ask):
    (classic,) = ask("show --game Four by Ten --deal 1")
    assert list(classic) == ["game", "mode", "deal", "status", "cells", "stock", "legal"]
    assert ask("show --deal four-by-ten/rush/1") == [classic | {"mode": "rush"}]


def test_show_for_a_person(run):
    text = run(f"show {CARPET} --moves draw 2H")
    assert text.startswith("Carpet, classic, deal 12345, after 2 moves: playing\n")
    assert "\n  5D 8S TD 6H 3H\n" in text
    assert text.endswith("Foundations: AC AD 2H AS\nLegal moves: draw 2S 3H\n")
    assert text.isascii()


def test_solve_a_range(ask):
    first, second = ask("solve --game carpet --mode doormat --deal 1-2")
    assert first == {"deal": 1, "verdict": "unwinnable", "solution": None}
    assert (second["deal"], second["verdict"]) == (2, "winnable")
    assert after(DOORMAT.deal(2), " ".join(second["solution"])).is_won


def test_a_solution_can_be_pasted_back_and_a_finished_game_is_no_error(run, ask):
    line = run(f"solve {CARPET}").partition("Solution:")[2]
    (shown,) = ask(f"show {CARPET} --moves", line)
    assert (shown["status"], shown["cells"], shown["legal"]) == ("won", [None] * 20, [])
    assert ask(f"solve {CARPET} --moves", line)[0]["solution"] == []
    assert ask("solve --deal carpet/doormat/2 --moves", "draw " * 36)[0]["verdict"] == "unwinnable"


def test_a_range_for_a_person_shows_progress_and_ends_with_the_share_won(capsys):
    assert main(["solve", "--deal", "carpet/doormat/1-20"]) == 0
    out, err = capsys.readouterr()
    won = sum(solver.solve(DOORMAT.deal(deal)).solution is not None for deal in range(1, 21))
    assert out.endswith(f"Winnable:    {won} of 20 ({5 * won}.00%)\n")
    assert "10 of 20 deals searched" in err


@pytest.mark.parametrize("deals", ["999-1000", "999 – 1,000", "#999..#1000", "999 to 1 000"])
def test_a_range_as_people_write_it(ask, deals):
    assert [line["deal"] for line in ask(f"solve --game carpet --deal {deals}")] == [999, 1000]


def test_the_budget(run, ask):
    blockade = "solve --deal four-by-ten/blockade/2"
    assert ask(f"{blockade} --budget 1") == [{"deal": 2, "verdict": "unknown", "solution": None}]
    assert "a larger --budget" in run(f"{blockade} --budget 1")
    assert ask(f"{blockade} --budget 10,000")[0]["verdict"] == "winnable"


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("", Options()),
        ("--windowed", Options(fullscreen=False)),
        ("--windowed 1280x720 --mute", Options((1280, 720), False, mute=True)),
        ("--windowed 640 × 480", Options((640, 480), False)),
        ("--fullscreen", Options(fullscreen=True)),
        ("--game CARPET", Options(mode=MODES["carpet/classic"])),
        ("--game carpet --mode doormat --deal #1,408", Options(mode=DOORMAT, deal=1408)),
        ("--deal carpet/doormat/408", Options(mode=DOORMAT, deal=408)),
        ("--game carpet --deal carpet/doormat/408", Options(mode=DOORMAT, deal=408)),
        ("--data-dir d --trace t", Options(data_dir=Path("d"), trace=Path("t"))),
    ],
)
def test_options_for_playing(run, launched, words, options):
    run(words)
    assert launched == [options]


def test_a_path_may_start_at_home(run, launched):
    run("--data-dir ~/d")
    assert launched == [Options(data_dir=Path.home() / "d")]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (f"show {CARPET} --moves draw draw 5H", "move 3, 5H: the hearts foundation needs 2H"),
        (f"solve {CARPET} --moves draw 2X", "move 2: '2x' is not a card"),
        ("solve --game carpet --deal 1-5 --moves KS --json", "deal 1, move 1, KS"),
        ("solve --game carpet --deal 9-5", "write 5-9"),
        ("solve --game carpet --deal 1-2147483648", "not 2,147,483,648"),
        ("solve --game carpet --deal -5", "not -5"),
        ("solve --game carpet", "needs a game and a deal"),
        (f"solve {CARPET} --budget 0", "not a budget"),
        (f"show {CARPET} --mute", "unrecognized arguments: --mute"),
        ("--game", "expected one argument"),
        ("--game klondike", "choose from carpet, four-by-ten"),
        ("--game carpet --mode rush", "choose from classic, runner, doormat"),
        ("--game carpet --mode tiles", "doormat, sampler, jar, swap, turn"),
        ("odds --deal carpet/jar/3", "carpet/jar has every card face up"),
        ("show --deal carpet/swap/3 --moves swap", "one card in the carpet, like swap:"),
        ("show --deal carpet/swap/3 --moves jar", "this game has no move called jar"),
        ("show --deal carpet/jar/3 --moves jar:2C", "move 1: jar takes no cards"),
        ("--mode rush", "--mode needs --game"),
        ("--deal 5", "--deal needs --game"),
        ("--deal carpet/doormat", "the deal number is missing"),
        ("--game carpet --deal 1-5", "give one deal"),
        ("--game four-by-ten --deal carpet/doormat/408", "code is for carpet/doormat"),
        ("--mode runner --deal carpet/doormat/408", "code is for carpet/doormat"),
        ("--windowed big", "not a window size"),
        ("--windowed 639x480", "from 640x480 to 16384x16384"),
        ("--windowed 800x16385", "from 640x480 to 16384x16384"),
        ("--windowed --fullscreen", "not allowed with"),
        ("--game carpet --deal 1\udc9610", "a deal has a byte that isn't valid text"),
        ("--windowed 800x6\udc960", "a window size has a byte that isn't valid text"),
        ("--data-dir=", "needs a path"),
    ],
)
def test_bad_input_is_status_2_and_one_line(capsys, launched, words, cause):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), launched) == ("", 1, [])
    assert cause in err


@pytest.mark.parametrize("words", ["--help", "show --help"])
def test_the_help_lists_the_games_and_modes(run, words):
    text = " ".join(run(words).split())
    assert "--game G carpet or four-by-ten --mode M carpet: classic, runner, doormat;" in text


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"Night Bazaar {__version__}{os.linesep}"


def test_ctrl_c_is_quiet(capsys, monkeypatch):
    def interrupt(state, budget):
        raise KeyboardInterrupt

    monkeypatch.setattr(solver, "solve", interrupt)
    assert main(f"solve {CARPET}".split()) == 130
    assert capsys.readouterr() == ("", "")


def test_a_closed_pipe_is_quiet():
    command = [sys.executable, "main.py", "solve", "--deal", "carpet/1-100000", "--json"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as job:
        job.stdout.readline()
        job.stdout.close()
        assert (job.stderr.read(), job.wait()) == (b"", 141)


@pytest.mark.parametrize("command", [f"show {CARPET}", f"solve {CARPET}", "puzzles --json"])
def test_queries_import_no_pygame_and_write_no_files(command, tmp_path):
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "APPDATA"), str(tmp_path))
    done = subprocess.run(
        [sys.executable, "-X", "importtime", ROOT / "main.py", *command.split()],
        cwd=tmp_path,
        env=os.environ | homes | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert b"game.cli.arguments" in done.stderr
    assert b"pygame" not in done.stderr
    assert b"sqlite3" not in done.stderr
    assert not list(tmp_path.iterdir())


def test_the_example_in_the_docs():
    page = ROOT / "docs" / "contributors" / "command-line.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed
