"""`puzzles` lists what the game plays."""

import json

from game.cli import main
from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.themes import THEMES
from game.rules import find_mode
from tests.positions import after

FIELDS = {"id", "game", "mode", "deal", "opening", "open_stock", "proof", "rating", "themes"}


def test_a_line_for_each_holds_enough_to_play_it(capsys):
    assert main(["puzzles", "--json"]) == 0
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [line["id"] for line in lines] == list(puzzles())
    assert all(line.keys() == FIELDS and set(line["themes"]) <= THEMES.keys() for line in lines)
    for line in lines[:: len(lines) // 20]:
        puzzle, mode = puzzles()[line["id"]], find_mode(line["game"], line["mode"])
        start = after(mode.deal(line["deal"]), " ".join(line["opening"]))
        assert start == puzzle.start
        assert after(start, " ".join(line["proof"])) == after(start, puzzle.proof) != start
        assert (line["rating"], line["open_stock"]) == (puzzle.rating, puzzle.open_stock)


def test_the_table_gives_away_no_answer(capsys):
    assert main(["puzzles"]) == 0
    head, first, *rest = capsys.readouterr().out.splitlines()
    easiest = min(puzzles().values(), key=lambda each: each.rating)
    assert head.split() == ["Id", "Rating", "Deal", "Stock", "Themes"]
    assert first.split()[:3] == [easiest.id, str(easiest.rating), easiest.mode.code(easiest.deal)]
    assert len(rest) == len(puzzles()) - 1
