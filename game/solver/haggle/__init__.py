"""Plans a round of Haggle, by a beam search: finding no line is no proof that none exists."""

from game.solver.haggle.search import Plan, line_to_the_price, plans
from game.solver.haggle.start import has_fair_start

__all__ = ["Plan", "has_fair_start", "line_to_the_price", "plans"]
