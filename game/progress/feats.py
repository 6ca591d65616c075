"""What one game of free play achieved, as named figures of which more is better."""

from collections.abc import Iterator, Mapping

from game.rules import Removed, Status
from game.rules.cards import KING
from game.rules.haggle import Haggle
from game.session.session import Session

RUSH = "four-by-ten/rush"
HAGGLE = ("four-by-ten/haggle", "four-by-ten/haggle-2", "four-by-ten/haggle-3")
RUNS = (RUSH, *HAGGLE)  # what these reach on the way counts, however they end

SMALL_WASTE = 5
QUICK_MS = 60_000

_CHARM = "charm:"
_Feats = Iterator[tuple[str, int]]


def of(session: Session) -> dict[str, int]:
    """A feat is never undone, so all but a run's come from wins."""
    if session.stall:
        return {}
    key = session.mode.key
    done = dict(_ON_THE_WAY[key](session)) if key in _ON_THE_WAY else {}
    if session.status is Status.WON:
        done.update(_any_win(session))
        for judge in (_WINS.get(key), _WINS.get(session.mode.game)):
            done.update(judge(session) if judge else ())
    return {name: int(value) for name, value in done.items() if value > 0}


def charms(best: Mapping[str, int]) -> frozenset[str]:
    return frozenset(name.removeprefix(_CHARM) for name in best if name.startswith(_CHARM))


def open_levels(best: Mapping[str, int]) -> tuple[str, ...]:
    """Winning a level of Haggle opens the next."""
    return HAGGLE[: best.get("haggle-level", 0) + 1]


def _any_win(session: Session) -> _Feats:
    stars = session.mode.stars(session.score)
    yield f"stars:{session.mode.key}", stars
    if not session.assisted:
        yield "stars-unaided", stars
        yield f"unaided:{session.mode.key}", 1


def _carpet(session: Session) -> _Feats:
    steps = session.steps[: session.cursor + 1]
    yield "chain", max(step.tally.run for step in steps if step.state.stock)
    yield "small-waste", max(len(step.state.waste) for step in steps) <= SMALL_WASTE
    heights = (sorted(card.rank for card in step.state.foundations) for step in steps)
    yield "suit-lead", next(KING - ranks[-2] for ranks in heights if ranks[-1] == KING)


def _removals(session: Session) -> list[Removed]:
    steps = session.steps[: session.cursor + 1]
    return [event for step in steps for event in step.events if isinstance(event, Removed)]


def _four_by_ten(session: Session) -> _Feats:
    pairs = [removal.cards for removal in _removals(session) if len(removal.cards) == 2]
    yield "suited-pairs", sum(first.suit == second.suit for first, second in pairs)
    yield "quick-run", max(step.tally.run for step in session.steps[: session.cursor + 1])
    yield "quick-win", session.clock_ms < QUICK_MS


def _blockade(session: Session) -> _Feats:
    yield "two-bends", sum(len(removal.path) == 4 for removal in _removals(session))


def _rush(session: Session) -> _Feats:
    yield "boards", session.step.boards


def _haggle(session: Session) -> _Feats:
    runs = [step.state for step in session.steps if isinstance(step.state, Haggle)]
    yield from ((_CHARM + name, 1) for run in runs for name in run.charms)
    yield "coins", max(run.coins for run in runs)
    if session.status is Status.WON:
        yield "haggle-level", HAGGLE.index(session.mode.key) + 1


_ON_THE_WAY = {RUSH: _rush} | dict.fromkeys(HAGGLE, _haggle)
_WINS = {"carpet": _carpet, "four-by-ten/classic": _four_by_ten, "four-by-ten/blockade": _blockade}
