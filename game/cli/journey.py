"""`journey`: every stall, in order."""

from game.cli.arguments import PROGRAM, Parser
from game.cli.listing import print_json_lines, print_table
from game.progress.stalls import STALLS, Stall

_HEADINGS = ("Street", "Way", "Id", "Name", "Kind", "Deal", "Second star", "Third star")


def run(words: list[str]) -> None:
    parser = Parser(prog=f"{PROGRAM} journey", description="List the Journey's stalls, in order.")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    if parser.parse_args(words).json:
        print_json_lines(map(_fields, STALLS.values()))
    else:
        print_table(_HEADINGS, *map(_row, STALLS.values()))


def _fields(stall: Stall) -> dict[str, object]:
    return {
        "id": stall.id,
        "street": stall.street,
        "road": stall.on_road,
        "name": stall.name,
        "game": stall.mode.game,
        "mode": stall.mode.name,
        "deal": stall.deal,
        "opening": list(map(str, stall.opening)),
        "proof": list(map(str, stall.proof)),
        "open_stock": stall.open_stock,
        "goals": [{"kind": goal.kind, "text": goal.text} for goal in stall.goals],
    }


def _row(stall: Stall) -> tuple[str, ...]:
    way = "road" if stall.on_road else "alley"
    place = (
        str(stall.street),
        way,
        stall.id,
        stall.name,
        stall.kind.value,
        stall.mode.code(stall.deal),
    )
    return (*place, *(goal.text for goal in stall.goals[1:]))
