"""Scores of model players, and the pars that follow: `python -m game.tools.pars`.

The second star takes what three in four of a decent player's wins reach, and the third what one
in four of a very good player's do.

The pars are copied into `game/rules/modes.py`. The players' paces are assumptions, and not
measurements of people. In Haggle, two stars are near the median of the planner's wins, and three
near its upper quartile.
"""

from collections.abc import Mapping
from statistics import mean, median, quantiles
from typing import NamedTuple

from game.rules import MODES, Mode
from game.tools.players import steady
from game.tools.players.player import Player, is_won

Ladder = Mapping[str, Player]  # by name: a weak player, a decent one, a very good one, any others

CARPET_PLAYERS: Ladder = {
    "careless": steady.CARELESS,
    "by the book": steady.BY_THE_BOOK,
    "patient": steady.PATIENT,
}
PAIR_PLAYERS: Ladder = {
    "beginner": steady.BEGINNER,
    "decent": steady.DECENT,
    "very good": steady.VERY_GOOD,
}


class Trial(NamedTuple):
    deals: int
    players: Ladder


_CARPET = Trial(3000, CARPET_PLAYERS)
_RACE = Trial(200, {**PAIR_PLAYERS, "expert": steady.EXPERT})
TRIALS = {
    "carpet/classic": _CARPET,
    "carpet/runner": _CARPET,
    "carpet/doormat": _CARPET,
    "four-by-ten/classic": _RACE,
    "four-by-ten/blockade": Trial(3000, PAIR_PLAYERS),
    "four-by-ten/rush": _RACE,
}


def _quartiles_of_wins(mode: Mode, name: str, player: Player, deals: int) -> list[float]:
    scores, wins, times = [], [], []
    for deal in range(1, deals + 1):
        game = player.play_deal(mode, deal)
        scores.append(game.score)
        times.append(game.clock_ms)
        if is_won(game):
            wins.append(game.score)
    seconds = median(times) / 1000
    print(
        f"  {name:11} wins {len(wins) / deals:4.0%}  mean score {mean(scores):7,.0f}"
        f"  median win {median(wins):7,.0f}" + (f"  lasts {seconds:3.0f} s" if seconds else "")
    )
    return quantiles(wins)


def main() -> None:
    for key, (deals, players) in TRIALS.items():
        print(key)
        _, decent, very_good, *_ = [
            _quartiles_of_wins(MODES[key], name, player, deals) for name, player in players.items()
        ]
        pars = tuple(int(float(f"{par:.2g}")) for par in (decent[0], very_good[2]))
        print(f"  pars {pars}, in modes.py {MODES[key].pars}", flush=True)


if __name__ == "__main__":
    main()
