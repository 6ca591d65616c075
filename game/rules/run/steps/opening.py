"""Choosing a trader and a level. The rules allow all of them, whatever the player has earned."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.events import Event
from game.rules.moves import IllegalMove, WordMove
from game.rules.run.events import RoundBegan, TraderChosen
from game.rules.run.moves import choose_level, choose_trader
from game.rules.run.position import P, Stage


def moves(run: P) -> Iterator[WordMove]:
    if run.stage is Stage.TRADER:
        return map(choose_trader, run.edition.traders)
    return map(choose_level, range(1, len(run.edition.levels) + 1))


def apply(run: P, move: WordMove) -> tuple[P, list[Event]]:
    if move not in moves(run):
        raise IllegalMove(f"there is no {move.word} {move.name}", code="no-such-move")
    if run.stage is Stage.TRADER:
        goods = run.edition.traders[move.name].goods
        return replace(run, trader=move.name, goods=goods).at_round(1), [TraderChosen(move.name)]
    return begin(replace(run, level=int(move.name)), 1)


def begin(run: P, round_: int) -> tuple[P, list[Event]]:
    after = run.at_round(round_)
    return after, [RoundBegan(round_), *after.deal_events()]
