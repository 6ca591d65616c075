"""The automatic finish and the Finish button never decide a goal, or cost a keepsake."""

from random import Random

import pytest

from game.progress import feats, goals
from game.progress.career import Career
from game.progress.keepsakes import KEEPSAKES
from game.progress.stalls import STALLS
from game.rules import MODES, Status
from game.session.coach import Coach
from game.tools.players.steady import BY_THE_BOOK, SteadyPlayer, any_move
from game.tools.players.visitors import HASTY_WITH_UNDO

CARPETS = [stall for stall in STALLS.values() if stall.mode.game == "carpet"]


def suit_first(suit):
    """Plays this suit whenever it can."""
    return SteadyPlayer(
        lambda state, rng: min(state.legal_moves(), key=lambda move: move.cards[0].suit != suit)
    )


FINISHERS = [
    *map(suit_first, range(4)),
    SteadyPlayer(any_move),
    SteadyPlayer(lambda state, rng: state.legal_moves()[-1]),  # the waste's card, if it fits
]


@pytest.mark.parametrize("stall", CARPETS, ids=lambda stall: stall.id)
def test_once_nothing_is_at_stake_every_order_earns_the_same(stall):
    rng = Random(stall.id)
    for _ in range(2):
        game = HASTY_WITH_UNDO.play(stall.start(), rng)
        stars = goals.earned(stall.goals, game)
        game.go_to(next(at for at, step in enumerate(game.steps) if step.state.is_settled))
        while goals.is_at_stake(stall.goals, game):
            assert goals.play_out(stall.goals, game) == []
            game.go_to(game.cursor + 1)
        assert {goals.earned(stall.goals, each.play(game, rng)) for each in FINISHERS} == {stars}


def test_the_last_plays_wait_while_a_suit_can_still_make_its_combo():
    stall, rng, waited = STALLS["locked-caddy"], Random(1), 0
    for _ in range(6):
        game = HASTY_WITH_UNDO.play(stall.start(), rng)
        game.go_to(next(at for at, step in enumerate(game.steps) if step.state.plays_itself))
        ends = [each.play(game, rng) for each in FINISHERS]
        best = max(ends, key=lambda end: goals.earned(stall.goals, end))
        waited += goals.is_at_stake(stall.goals, game)
        while not goals.play_out(stall.goals, game) and game.status is Status.PLAYING:
            game.play(best.moves[game.cursor])
        assert goals.earned(stall.goals, game) == goals.earned(stall.goals, best)
    assert waited


def test_a_score_goal_holds_nothing_up():
    stall = STALLS["brass-scales"]
    game = stall.start()
    for move in stall.proof:
        if game.state.plays_itself:
            break
        game.play(move)
    assert goals.judge(stall.goals, game)[2].state is goals.GoalState.OPEN
    assert goals.play_out(stall.goals, game)
    assert goals.earned(stall.goals, game) == 0b111


def has_the_dye_pot(game):
    return KEEPSAKES["dye-pot"].is_earned(Career(feats=feats.of(game, won=True)))


def some_order_gives_a_lead(start):
    """Tries every order. With the stock out, the foundations decide which cards are in the open."""
    seen, waiting = set(), [start]
    while waiting:
        state = waiting.pop()
        *_, second, first = sorted(top.rank for top in state.foundations)
        if second <= 5 and state.foundations not in seen:
            seen.add(state.foundations)
            if first == 13:
                return True
            waiting += [state.apply(move)[0] for move in state.legal_moves()]
    return False


def test_finish_earns_the_dye_pot_whenever_some_order_would():
    seen = set()
    for deal in range(1, 25):
        game = BY_THE_BOOK.play_deal(MODES["carpet/classic"], deal)
        if game.status is Status.WON:
            game.go_to(next(at for at, step in enumerate(game.steps) if step.state.is_settled))
            could = some_order_gives_a_lead(game.state)
            for move in Coach(game).sure_finish(feats.lead_first):
                game.play(move)
            assert game.status is Status.WON and has_the_dye_pot(game) == could
            seen.add(could)
    assert seen == {True, False}


@pytest.mark.parametrize("key", [key for key in MODES if key.startswith("carpet")])
def test_a_carpet_that_plays_itself_has_too_few_cards_to_bear_on_the_dye_pot(key):
    assert len(MODES[key].deal(1).cells) <= 3 * KEEPSAKES["dye-pot"].target
