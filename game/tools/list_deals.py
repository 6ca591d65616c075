"""Writes the shipped lists of proved deals: `python -m game.tools.list_deals`."""

from itertools import count, islice

from game.rules import MODES
from game.solver.answers import Verdict
from game.solver.deals import proved_deals_file
from game.solver.methods import method_for, solve

DEALS_LISTED = 3000
QUICK_BUDGET = 400  # so that a game's first hint is there at once


def main() -> None:
    for mode in MODES.values():
        if not method_for(mode.rules).deal_list:
            continue
        proved = (
            f"{deal}\n"
            for deal in count(1)
            if solve(mode.deal(deal), QUICK_BUDGET).verdict is Verdict.WINNABLE
        )
        path = proved_deals_file(mode)
        path.write_text("".join(islice(proved, DEALS_LISTED)), "ascii", newline="\n")
        print(f"Wrote {DEALS_LISTED:,} deals to {path}")


if __name__ == "__main__":
    main()
