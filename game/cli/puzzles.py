"""`puzzles`: every rated puzzle, the easiest first."""

from game.cli.arguments import PROGRAM, Parser
from game.cli.listing import print_json_lines, print_table
from game.progress.puzzles.catalogue import Puzzle, puzzles

_HEADINGS = ("Id", "Rating", "Deal", "Stock", "Themes")


def run(words: list[str]) -> None:
    parser = Parser(prog=f"{PROGRAM} puzzles", description="List the puzzles, the easiest first.")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    if parser.parse_args(words).json:
        print_json_lines(map(_fields, puzzles().values()))
    else:
        print_table(_HEADINGS, *map(_row, puzzles().values()))


def _fields(puzzle: Puzzle) -> dict[str, object]:
    return {
        "id": puzzle.id,
        "game": puzzle.mode.game,
        "mode": puzzle.mode.name,
        "deal": puzzle.deal,
        "opening": list(map(str, puzzle.opening)),
        "open_stock": puzzle.open_stock,
        "proof": list(map(str, puzzle.proof)),
        "rating": puzzle.rating,
        "themes": list(puzzle.themes),
    }


def _row(puzzle: Puzzle) -> tuple[str, ...]:
    stock, code = "face up" if puzzle.open_stock else "face down", puzzle.mode.code(puzzle.deal)
    return puzzle.id, str(puzzle.rating), code, stock, ", ".join(puzzle.themes)
