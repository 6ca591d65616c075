"""Writes the shipped lists of proved deals: `python -m game.tools.list_deals`."""

from itertools import count, islice

from game.rules import MODES
from game.solver.answers import Verdict
from game.solver.deals import DEAL_LISTS
from game.solver.methods import solve

DEALS_LISTED = 3000
QUICK_BUDGET = 400  # so that a game's first hint is there at once


def main() -> None:
    for key, path in DEAL_LISTS.items():
        mode = MODES[key]
        proved = (
            f"{deal}\n"
            for deal in count(1)
            if solve(mode.deal(deal), QUICK_BUDGET).verdict is Verdict.WINNABLE
        )
        path.write_text("".join(islice(proved, DEALS_LISTED)), "ascii", newline="\n")
        print(f"Wrote {DEALS_LISTED:,} deals to {path}")


if __name__ == "__main__":
    main()
