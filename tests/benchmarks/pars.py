"""Scores of model players, and the pars that follow: `python -m tests.benchmarks.pars`.

The second star takes what three in four of a decent player's wins reach, and the third what one
in four of a very good player's do.
"""

from statistics import mean, median, quantiles
from typing import NamedTuple

from game.rules import MODES, Mode
from tests.benchmarks.players import (
    Player,
    any_pair,
    by_the_book,
    careless,
    patient,
    play,
    suited_pairs,
)

CARELESS = Player("careless", careless)
BY_THE_BOOK = Player("by the book", by_the_book)
PATIENT = Player("patient", patient)
BEGINNER = Player("beginner", any_pair, pace_ms=3500)
DECENT = Player("decent", suited_pairs(0.3), pace_ms=2200)
VERY_GOOD = Player("very good", suited_pairs(0.7), pace_ms=1700)
EXPERT = Player("expert", suited_pairs(0.9), pace_ms=800)


class Trial(NamedTuple):
    deals: int
    decent: Player
    very_good: Player
    others: tuple[Player, ...] = ()


_CARPET = Trial(3000, BY_THE_BOOK, PATIENT, (CARELESS,))
_RACE = Trial(200, DECENT, VERY_GOOD, (BEGINNER, EXPERT))
TRIALS = {
    "carpet/classic": _CARPET,
    "carpet/runner": _CARPET,
    "carpet/doormat": _CARPET,
    "four-by-ten/classic": _RACE,
    "four-by-ten/blockade": Trial(3000, DECENT, VERY_GOOD),
    "four-by-ten/rush": _RACE,
}


def quartiles_of_wins(mode: Mode, player: Player, deals: int) -> list[float]:
    outcomes = [play(mode, deal, player) for deal in range(1, deals + 1)]
    wins = [outcome.score for outcome in outcomes if outcome.won]
    seconds = median(outcome.ms for outcome in outcomes) / 1000
    print(
        f"  {player.name:11} wins {len(wins) / deals:4.0%}"
        f"  mean score {mean(outcome.score for outcome in outcomes):7,.0f}"
        f"  median win {median(wins):7,.0f}" + (f"  lasts {seconds:3.0f} s" if seconds else "")
    )
    return quantiles(wins)


def main() -> None:
    for key, trial in TRIALS.items():
        print(key)
        players = dict.fromkeys((trial.decent, trial.very_good, *trial.others))
        scores = {player: quartiles_of_wins(MODES[key], player, trial.deals) for player in players}
        two, three = scores[trial.decent][0], scores[trial.very_good][2]
        pars = tuple(int(float(f"{par:.2g}")) for par in (two, three))
        print(f"  pars {pars}, in modes.py {MODES[key].pars}", flush=True)


if __name__ == "__main__":
    main()
