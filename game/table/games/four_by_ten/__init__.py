"""Four by Ten: a tiled board, with Blockade's paths and Rush's clock."""

from dataclasses import replace
from functools import partial

from game.session.session import Session
from game.table.games.four_by_ten import teaching, twists
from game.table.games.four_by_ten.blockade import Lane, MovePreview, WalledIn
from game.table.games.four_by_ten.gestures import PairGestures
from game.table.games.four_by_ten.layout import arrange
from game.table.games.four_by_ten.rush.boards import BoardChange
from game.table.games.four_by_ten.rush.count_in import CountIn
from game.table.games.four_by_ten.rush.countdown import CountdownClock
from game.table.games.four_by_ten.rush.tension import Tension
from game.table.games.four_by_ten.rush.times_up import TimesUp
from game.table.hud.multiplier import Multiplier
from game.table.hud.next_tag import NextTag
from game.table.hud.readouts import CardsLeft, Clock, PileCount, ScorePlaque
from game.table.setup import Endings
from game.table.spec import GameSpec, TableSpec
from game.table.themes.mats import BOARD
from game.text import N_, ngettext


def _boards_cleared(session: Session) -> str:
    return ngettext("{count} board cleared", "{count} boards cleared", session.step.boards)


def _shortfall(session: Session) -> tuple[str, float]:
    dealt, left = (
        sum(not state.is_blocker(card) for card in (*state.cells, *state.stock) if card)
        for state in (session.steps[0].state, session.state)
    )
    words = ngettext("{count} card short of a board.", "{count} cards short of a board.", left)
    return words, 1 - left / dealt


_TABLE = TableSpec(
    arrange=arrange,
    mat=BOARD,
    gestures=PairGestures,
    parts=(ScorePlaque, CardsLeft, Clock, PileCount, NextTag),
    teaching=teaching.CLASSIC,
    deal="spiral",
    first_show="dance",
)

_CLASSIC = replace(
    _TABLE,
    blurb=N_("Can’t be lost: a race for score and time."),
    difficulty=N_("Easy"),
    parts=(ScorePlaque, Multiplier, Clock, PileCount, NextTag),
)

_BLOCKADE = replace(
    _TABLE,
    blurb=N_("Pairs need a clear path, and faces are walls."),
    difficulty=N_("Hard"),
    emblem="select/path",
    parts=(*_TABLE.parts, Lane, MovePreview, WalledIn),
    open_stock=True,
    teaching=teaching.BLOCKADE,
)

_RUSH = replace(
    _TABLE,
    arrange=partial(arrange, large_clock=True),
    blurb=N_("Board after board. Every ten buys time."),
    difficulty=N_("Frantic"),
    emblem="select/hourglass",
    parts=(
        BoardChange,
        Tension,
        ScorePlaque,
        Multiplier,
        CountdownClock,
        PileCount,
        CountIn,
        TimesUp,
    ),
    teaching=teaching.RUSH,
    can_hide_readouts=False,
    endings=Endings(
        won=N_("Time’s up"),
        lost=N_("Time’s up"),
        why_lost=N_("The clock ran out before the first ten."),
        first_star=N_("A board"),
        no_star=N_("Clear a board to earn a star."),
        wins=N_("Cleared a board"),
        quicker_is_better=False,
        bonus_comes_last=False,
        lines={"wins": N_("Boards cleared")},
        detail=_boards_cleared,
        shortfall=_shortfall,
    ),
)

GAME = GameSpec(
    N_("Clear the board in pairs that make ten."),
    _TABLE,
    {"classic": _CLASSIC, "blockade": _BLOCKADE, "rush": _RUSH, **twists.TABLES},
)
