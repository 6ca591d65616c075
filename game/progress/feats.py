"""What one game outside the Journey achieved, as named figures of which more is better."""

from collections.abc import Callable, Iterator, Mapping

from game.progress import measures, traders
from game.rules import TWISTS, Card, Countdown, Mode, Move, Removed, State, Suit
from game.rules.cards import KING
from game.rules.formats import Format
from game.rules.run import Rounds, Run
from game.session.session import Session

SMALL_WASTE = 5
SUIT_LEAD = 8
QUICK_WIN_MS = 60_000
QUICK_COMBO = "quick-run"  # as it is stored

_CHARM, _GOOD = "charm:", "good:"
_Feats = Iterator[tuple[str, int]]


def of(session: Session, won: bool) -> dict[str, int]:
    """A feat is never undone, so it comes from a win, or from a game with no way back."""
    mode = session.mode
    judges = [_ON_THE_WAY.get(type(mode.format))]
    if won:
        judges += [_any_win, _WINS.get(mode.key)]
    done = (feat for judge in judges if judge for feat in judge(session))
    return {name: int(value) for name, value in done if value > 0}


def unaided(session: Session, won: bool) -> dict[str, int]:
    """The further feats of a game, if it had no help. Any win of a twist has three stars."""
    if session.mode.key in TWISTS:
        return {}
    stars = session.mode.stars(session.score)
    return {"stars-unaided": stars, f"unaided:{session.mode.key}": 1} if won else {}


def come_on_the_way(mode: Mode) -> bool:
    """Whether a game that isn't won may have any."""
    return type(mode.format) in _ON_THE_WAY


def charms(best: Mapping[str, int]) -> frozenset[str]:
    return frozenset(name.removeprefix(_CHARM) for name in best if name.startswith(_CHARM))


def goods(best: Mapping[str, int]) -> frozenset[str]:
    return frozenset(name.removeprefix(_GOOD) for name in best if name.startswith(_GOOD))


def open_levels(best: Mapping[str, int], mode: Mode) -> tuple[Mode, ...]:
    """Of the modes that are a series' levels. Winning one opens the next."""
    if mode is traders.MODE:  # a move chooses its level, and each trader has levels of their own
        return mode.levels if traders.earned(best) else ()
    return mode.levels[: best.get(_level(mode), 0) + 1]


def lead_first(state: State) -> tuple[Move, ...]:
    """The plays of a settled game that bring one suit home with its lead, if any do.

    This is the one feat that the order of a finish bears on, so Finish begins with them.
    """
    if not state.is_settled:
        return ()
    for suit in Suit:
        now, line = state, []
        # A play never shuts another out, so it is enough to make all that are allowed.
        while move := next((m for m in now.legal_moves() if _keeps_lead(m.cards[0], suit)), None):
            now = now.apply(move)[0]
            line.append(move)
        if now.foundations[suit].rank == KING and all(
            _keeps_lead(top, suit) for top in now.foundations
        ):
            return tuple(line)
    return ()


def _keeps_lead(card: Card, leader: Suit) -> bool:
    return card.suit == leader or card.rank <= KING - SUIT_LEAD


def _level(mode: Mode) -> str:
    return f"{mode.format.series}-level"


def _any_win(session: Session) -> _Feats:
    mode = session.mode
    yield f"stars:{mode.key}", mode.stars(session.score)
    if len(mode.levels) > 1:
        yield _level(mode), mode.levels.index(mode) + 1


def _carpet(session: Session) -> _Feats:
    steps = session.steps[: session.cursor + 1]
    yield "chain", measures.longest_chain(steps)
    yield "small-waste", max(len(step.state.waste) for step in steps) <= SMALL_WASTE
    heights = (sorted(card.rank for card in step.state.foundations) for step in steps)
    yield "suit-lead", next(KING - ranks[-2] for ranks in heights if ranks[-1] == KING)


def _removals(session: Session) -> list[Removed]:
    steps = session.steps[: session.cursor + 1]
    return [event for step in steps for event in step.events if isinstance(event, Removed)]


def _four_by_ten(session: Session) -> _Feats:
    pairs = [removal.cards for removal in _removals(session) if len(removal.cards) == 2]
    yield "suited-pairs", sum(first.suit == second.suit for first, second in pairs)
    yield QUICK_COMBO, max(step.tally.combo for step in session.steps[: session.cursor + 1])
    yield "quick-win", session.clock_ms < QUICK_WIN_MS


def _blockade(session: Session) -> _Feats:
    yield "two-bends", sum(len(removal.path) == 4 for removal in _removals(session))


def _boards(session: Session) -> _Feats:
    yield "boards", session.step.boards


def _rounds(session: Session) -> _Feats:
    runs = [step.state for step in session.steps if isinstance(step.state, Run)]
    yield from ((_CHARM + name, 1) for run in runs for name in run.charms)
    yield from ((_GOOD + name, 1) for run in runs for name in run.goods)
    yield "coins", max(run.coins for run in runs)
    yield from traders.feats_of(runs)


_ON_THE_WAY: dict[type[Format], Callable[[Session], _Feats]] = {
    Countdown: _boards,
    Rounds: _rounds,
}
_WINS = {
    **dict.fromkeys(("carpet/classic", "carpet/runner", "carpet/doormat"), _carpet),
    "four-by-ten/classic": _four_by_ten,
    "four-by-ten/blockade": _blockade,
}
