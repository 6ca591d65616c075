"""The share of Carpet deals that simple rules win: `python -m tests.benchmarks.rules_of_thumb`."""

import sys
from statistics import mean

from game.rules import DRAW, MODES
from game.rules.planning import holds_a_low_card, rule_move, wait_is_short
from game.solver.methods import has_odds
from game.tools.players.habits import at_once, for_a_free_card, for_a_low_card
from game.tools.players.player import is_won
from game.tools.players.steady import by_habit

HABITS = {
    "whenever a card fits": at_once,
    "when the waste's top card is a 6 or lower": for_a_low_card,
    "while the waste holds a 5 or lower, or its top card won't stick": (
        lambda state: holds_a_low_card(state) or for_a_free_card(state)
    ),
    "when the top card waits for no more cards than there are free places": wait_is_short,
    "by the help's rule: either of the last two": lambda state: rule_move(state) != DRAW,
}


def share_won(mode, player, deals):
    return mean(is_won(player.play_deal(mode, deal)) for deal in range(1, deals + 1))


def main(deals=20_000):
    modes = [mode for mode in MODES.values() if has_odds(mode.deal(1))]
    print("| Plays | " + " | ".join(mode.name for mode in modes) + " |")
    for name, habit in HABITS.items():
        shares = (f"{share_won(mode, by_habit(habit), deals):.1%}" for mode in modes)
        print(f"| {name} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
