from dataclasses import replace
from datetime import date
from random import Random

from game.rules import DRAW, LAST_DEAL, MODES, Carpet, State
from game.solver import Advice, Answer, Verdict, advise, daily_deal, finish, solve, winnable_deal

CLASSIC = MODES["carpet/classic"]


class DrawAll(State):
    """Won by an empty stock, and lost with a card in the waste."""

    @property
    def is_won(self):
        return not self.stock

    def _moves(self):
        if self.stock and not self.waste:
            yield DRAW

    def _apply(self, move):
        return replace(self, stock=self.stock[1:]), []


def test_a_subclass_is_solved_as_its_base():
    class Variant(Carpet):
        pass

    assert solve(replace(CLASSIC, rules=Variant).deal(1)) == solve(CLASSIC.deal(1))


def test_a_game_with_no_solver_is_unknown_until_it_is_over():
    state = replace(CLASSIC, rules=DrawAll).deal(1)
    assert solve(state) == Answer(Verdict.UNKNOWN)
    assert solve(replace(state, stock=())) == Answer(Verdict.WINNABLE, ())
    assert solve(replace(state, waste=state.stock[:1])) == Answer(Verdict.UNWINNABLE)
    assert finish(advise(state, [DRAW])).move == DRAW


def test_a_game_with_no_solver_takes_any_deal_even_for_its_daily():
    mode = replace(CLASSIC, rules=DrawAll)
    assert finish(winnable_deal(mode, Random(1))) == Random(1).randint(1, LAST_DEAL)
    first, again, second = (daily_deal(mode, date(2026, 1, day)) for day in (1, 1, 2))
    assert 1 <= first <= LAST_DEAL
    assert first == again != second


def test_a_code_and_its_facts_do_not_change_what_advice_equals():
    state = CLASSIC.deal(1)
    advice = finish(advise(state, solve(state).solution))
    plain = Advice(advice.move, advice.reason, advice.solution)
    assert advice.code
    assert (advice, hash(advice)) == (plain, hash(plain))
