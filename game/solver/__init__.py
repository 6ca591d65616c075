"""Verdicts, winning lines, hints, odds and winnable deals. These names are public.

Long jobs are generators that yield after each slice of work, so that a caller can draw frames in
between. `finish` runs one to its end.
"""

from game.rules.jobs import finish
from game.solver.answers import Advice, Answer, Odds, Verdict
from game.solver.deals import daily_deal, winnable_deal
from game.solver.methods import DEFAULT_BUDGET, advise, odds, search, solve

__all__ = [
    "DEFAULT_BUDGET",
    "Advice",
    "Answer",
    "Odds",
    "Verdict",
    "advise",
    "daily_deal",
    "finish",
    "odds",
    "search",
    "solve",
    "winnable_deal",
]
