"""Which of Haggle's traders a player has earned, and which levels are open to each."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.rules import MODES, State
from game.rules.haggle import SECOND_EDITION, Haggle
from game.rules.run import RAISE
from game.text import N_, _

MODE = MODES["four-by-ten/traders"]
APPRENTICE = MODES["four-by-ten/haggle"]
HAGGLE = (*APPRENTICE.levels, MODE)  # in the order in which they open
NAMES = tuple(SECOND_EDITION.traders)
PRICES = 9  # that make a win

# Feats, as they are stored.
FURTHEST = "traders-round"  # the most prices met in a run
APPRENTICE_LEVEL = "haggle-level"
APPRENTICE_RUNS = "haggle-runs"  # counted from the results, as far as `RUNS_TO_LEARN`
RUNS_TO_LEARN = 3

Feats = Mapping[str, int]


class _Task(NamedTuple):
    feat: str
    target: int
    sentence: str


# Each is set by the trader before, so they come one at a time.
# fmt: off
_TASKS = {
    "tailor": _Task(APPRENTICE_RUNS, RUNS_TO_LEARN,
                    N_("Win a run as the Apprentice, or play three.")),
    "storyteller": _Task("knacks:tailor", 4,
                         N_("As the tailor, use your knack 4 times in one round.")),
    "flower-seller": _Task("raised:storyteller", 3,
                           N_("As the storyteller, meet 3 raised prices in one run.")),
    "well-digger": _Task("marked:flower-seller", 10,
                         N_("As the flower seller, hold a deck with 10 marked cards.")),
    "falconer": _Task("prices:well-digger", PRICES,
                      N_("As the well digger, meet all nine prices.")),
    "cook": _Task("prices:falconer", PRICES + 1,
                  N_("As the falconer, stay till dawn and meet a tenth price.")),
}
# fmt: on


def is_earned(name: str, feats: Feats) -> bool:
    done, target = progress(name, feats)
    return done == target


def earned(feats: Feats) -> list[str]:
    return [name for name in NAMES if is_earned(name, feats)]


def progress(name: str, feats: Feats) -> tuple[int, int]:
    """Toward a trader: so much, of so much. A win with one, by a shared deal, earns them too."""
    feat, target, _sentence = _TASKS[name]
    is_done = level_won(name, feats) or (name == NAMES[0] and feats.get(APPRENTICE_LEVEL))
    return target if is_done else min(feats.get(feat, 0), target), target


def feat_sentence(name: str) -> str:
    """What earns this trader."""
    return _(_TASKS[name].sentence)


def level_won(name: str, feats: Feats) -> int:
    """The highest, or 0."""
    return max(0, min(feats.get(f"level:{name}", 0), len(SECOND_EDITION.levels)))


def open_levels(name: str, feats: Feats) -> int:
    """How many. A level won with a trader opens the next for that trader."""
    return min(level_won(name, feats) + 1, len(SECOND_EDITION.levels))


def feats_of(states: Sequence[State]) -> Iterator[tuple[str, int]]:
    """Of a run's positions so far. They count however it ends."""
    runs = [run for run in states if isinstance(run, Haggle) and run.trader]
    if not runs:
        return
    last, name = runs[-1], runs[-1].trader
    raised = {run.round for run in runs if run.bargain == RAISE and run.points >= run.price}
    yield FURTHEST, last.prices_met
    yield f"prices:{name}", last.prices_met
    yield f"level:{name}", last.level if last.has_won else 0
    yield f"knacks:{name}", max(run.knacks for run in runs)
    yield f"raised:{name}", len(raised)
    yield f"marked:{name}", max(len(run.marks) for run in runs)
