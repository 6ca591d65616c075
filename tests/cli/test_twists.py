"""The twists from the command line."""

import pytest

from game.rules import TWISTS, find_mode, parse_move, parse_moves
from game.rules.cards import LAST_DEAL
from game.rules.twists import JAR
from game.text.deals import read_deal
from game.text.languages import ENGLISH, LANGUAGES, use_language
from game.text.titles import mode_title
from tests.cli.test_cli import ask, launched, run  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize("key", TWISTS)
def test_a_solution_can_be_pasted_back_for_the_first_and_last_deal_numbers(ask, key):
    game, mode = key.split("/")
    for deal in (1, LAST_DEAL):
        (answer,) = ask(f"solve --game {game} --mode {mode.upper()} --deal {deal}")
        typed = ", ".join(answer["solution"]).replace("+", " + ").replace(":", ": ").title()
        (shown,) = ask(f"show --deal {key}/{deal} --moves", typed)
        assert (shown["mode"], shown["status"]) == (mode, "won")


@pytest.mark.parametrize("key", TWISTS)
def test_a_twist_can_be_played_and_is_no_record(run, ask, launched, tmp_path, key):
    run(f"--deal {key}/7")
    assert (launched[0].mode, launched[0].deal) == (TWISTS[key], 7)
    assert key not in ask(f"records --data-dir {tmp_path}")[0]["modes"]


def test_the_deals_go_round_the_book(ask):
    first, again = (ask(f"show --deal carpet/turn/{deal}")[0] for deal in (7, 107))
    assert first | {"deal": 107} == again


def test_show_has_the_jar_and_the_tools_that_are_left(run, ask):
    before, after = (ask("show --deal carpet/jar/1 --moves", f"draw {m}")[0] for m in ("", JAR))
    assert (before["jar"], after["jar"]) == ([], before["waste"][:1])
    assert f"Jar:         {after['jar'][0]}\n" in run("show --deal carpet/jar/1 --moves draw jar")
    for name, field in (("swap", "swaps_left"), ("turn", "turns_left")):
        words = f"show --deal carpet/{name}/1 --moves draw draw"
        (before,) = ask(words)
        use = next(move for move in before["legal"] if move.startswith(name))
        assert (before[field], ask(words, use)[0][field]) == (1, 0)
        assert f"{name.title()}s left:  0\n" in run(words, use)


def test_show_draws_each_mirror_as_it_leans(run, ask):
    (shown,) = ask("show --deal four-by-ten/mirrors/30")
    grid = run("show --deal four-by-ten/mirrors/30").split("\n\n")[1].split()
    assert shown["mirrors"] == [name for name in grid if name[0] in "JQK"] != []
    assert all((name[1] in "DH") == (name[2] == "/") for name in shown["mirrors"])


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("swap:7H", ["Swap: 7h", "SWAP 7 H", "swap : 7♥", "swap-7H", "swap7h", "swap:'7H'"]),
        ("7H+2S+AC", ["7H + 2S + AC", "ac+ 2s +7h", "7♥\uff0b2♠\uff0bA♣"]),
        ("TH+KS", ["10h + Ks", "KS+TH"]),
        ("jar", ["Jar", "1. JAR.", '["jar"]']),
    ],
)
def test_moves_as_people_type_them(clean, typed):
    assert [parse_moves(text) for text in typed] == [[parse_move(clean)]] * len(typed)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_twists_deal_is_read_back_as_the_game_prints_it(language):
    use_language(language)
    try:
        titles = {mode: mode_title(mode) for mode in TWISTS.values()}
    finally:
        use_language(ENGLISH)
    for mode, title in titles.items():
        for text in (f"{title} #17", f"Try {mode.key}/17 today!"):
            assert read_deal(text, find_mode("carpet")) == (mode, 17), text
