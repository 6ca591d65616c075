"""How far a player has come. All of it follows from the goals that their games have met."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.progress.career import Career
from game.progress.goals import Goal, is_at_stake
from game.progress.occasion import Occasion
from game.progress.stalls import STALL, STALLS, STREETS, Stall, StallKind, Street
from game.rules import Mode
from game.session.session import Session
from game.text import _

Earned = Mapping[str, int]  # a stall's id -> a bit for each goal ever met there, bit 0 the win

STARS_PER_STALL = 3
MOST_STARS = STARS_PER_STALL * len(STALLS)
OPEN_AT_A_TIME = 3  # dark stalls in each open street
# The stars that open each street. Numbers, so that a new stall can't shut a gate again.
_GATES = (0, 16, 33, 49, 66, 82)


@dataclass(frozen=True)
class Visit(Occasion):
    """The occasion of playing at a stall."""

    stall: Stall

    kind = STALL

    @property
    def mode(self) -> Mode:
        return self.stall.mode

    @property
    def key(self) -> str:
        return self.stall.key

    @property
    def title(self) -> str:
        return self.stall.name

    @property
    def goals(self) -> tuple[Goal, ...]:
        return self.stall.goals

    @property
    def shows_aids(self) -> bool:
        """A stall with a lesson teaches that one idea."""
        return not self.stall.sign.lesson

    def start(self) -> Session:
        return self.stall.start()

    def following(self, career: Callable[[], Career]) -> "Visit | None":
        stall = next_stall(career().earned, self.stall.id)
        return Visit(stall) if stall else None

    def caption(self, session: Session) -> str:
        if session.state.plays_itself and is_at_stake(self.goals, session):
            return _("The win is safe, but the order of these last plays decides a star.")
        if session.state.is_settled:
            return ""  # a lesson is about choices, and those are over
        if self.stall.lesson or session.cursor or self.stall.kind is not StallKind.PUZZLE:
            return self.stall.lesson
        return _("Read the stock first. To win, you must hold a play back at some point.")


def stall_stars(earned: Earned, stall_id: str) -> int:
    return (earned.get(stall_id, 0) & (1 << STARS_PER_STALL) - 1).bit_count()


def stars(earned: Earned) -> dict[str, int]:
    """The stars of each stall that is won, in the Journey's order."""
    return {stall_id: count for stall_id in STALLS if (count := stall_stars(earned, stall_id))}


def total_stars(earned: Earned) -> int:
    return sum(stars(earned).values())


def street_stars(earned: Earned, street: int) -> int:
    return sum(stall_stars(earned, stall.id) for stall in STREETS[street - 1].stalls)


def stars_needed(street: int) -> int:
    return _GATES[street - 1]


def open_streets(earned: Earned) -> tuple[Street, ...]:
    total = total_stars(earned)
    return tuple(street for street in STREETS if total >= stars_needed(street.number))


def open_stalls(earned: Earned) -> tuple[Stall, ...]:
    """Every stall that is won, and the first few dark ones of each open street, in order."""
    ids = set(stars(earned))
    for street in open_streets(earned):
        ids.update([stall.id for stall in street.stalls if stall.id not in ids][:OPEN_AT_A_TIME])
    return tuple(stall for stall in STALLS.values() if stall.id in ids)


def next_stall(earned: Earned, after: str | None = None) -> Stall | None:
    """The first open stall that is dark, or else that lacks a star. None if there is neither.

    With `after`, the search starts past that stall, wraps round, and leaves it out.
    """
    ids = list(STALLS)
    if after in STALLS:
        place = ids.index(after)
        ids = ids[place + 1 :] + ids[:place]
    is_open = {stall.id for stall in open_stalls(earned)}
    for fewer_than in (1, STARS_PER_STALL):
        for stall_id in ids:
            if stall_id in is_open and stall_stars(earned, stall_id) < fewer_than:
                return STALLS[stall_id]
    return None


def current_stall(earned: Earned, last: str | None = None) -> Stall | None:
    """Where the player is: at the stall last tried if it is dark, or else at the next to play.

    With no `last`, the search starts at the furthest stall won, past any that were left dark.
    """
    # A game that was resumed can be at a stall that is shut, once the stars behind it are lost.
    if last not in {stall.id for stall in open_stalls(earned)}:
        last = next(reversed(stars(earned)), None)
    if last and not stall_stars(earned, last):
        return STALLS[last]
    if (stall := next_stall(earned, last)) or last is None:
        return stall
    return STALLS[last] if stall_stars(earned, last) < STARS_PER_STALL else None
