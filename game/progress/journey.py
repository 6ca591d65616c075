"""How far a player has come. All of it follows from the goals that their games have met."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import takewhile

from game.progress.career import Career
from game.progress.goals import Goal, is_at_stake
from game.progress.masters import MASTERS
from game.progress.occasion import Occasion
from game.progress.stalls import STALL, STALLS, STREETS, Stall, StallKind, Street
from game.rules import Mode, Move
from game.session.session import Session
from game.text import N_, _

Earned = Mapping[str, int]  # a stall's id -> a bit for each goal ever met there, bit 0 the win

STARS_PER_STALL = 3
MOST_STARS = STARS_PER_STALL * len(STALLS)
OPEN_AT_A_TIME = 2  # dark stalls on each open street's road
# In `Earned`: the stars that the player brought from 1.0.0, in which these many opened each street.
BROUGHT, _BROUGHT_GATES = "brought-stars", (1, 16, 33, 49, 66, 82)
# Among a street's twists, these stalls need to say that they are none.
_OPENING_WORDS = {
    StallKind.PUZZLE: N_("Read the stock first. To win, you must hold a play back at some point."),
    StallKind.ENDGAME: N_(
        "Plain Blockade: a path has two bends at most, and the outer lane counts."
    ),
}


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
    def proof(self) -> tuple[Move, ...]:
        return self.stall.proof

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
        if self.stall.is_showpiece and not session.cursor:
            master = MASTERS[self.stall.street]
            return _("{master}: “{line}”", master=master.name, line=master.challenge)
        if self.stall.lesson or session.cursor:
            return self.stall.lesson
        return _(_OPENING_WORDS.get(self.stall.kind, ""))


def stall_stars(earned: Earned, stall_id: str) -> int:
    return (earned.get(stall_id, 0) & (1 << STARS_PER_STALL) - 1).bit_count()


def stars(earned: Earned) -> dict[str, int]:
    """The stars of each stall that is won, in the Journey's order."""
    return {stall_id: count for stall_id in STALLS if (count := stall_stars(earned, stall_id))}


def total_stars(earned: Earned) -> int:
    return sum(stars(earned).values())


def street_stars(earned: Earned, street: int) -> int:
    return sum(stall_stars(earned, stall.id) for stall in STREETS[street - 1].stalls)


def _is_kept(earned: Earned, street: Street) -> bool:
    """Whether the player had it from 1.0.0, when all its stalls lay on the road."""
    return earned.get(BROUGHT, 0) >= _BROUGHT_GATES[street.number - 1]


def open_streets(earned: Earned) -> tuple[Street, ...]:
    """A master's stall opens the next one."""
    passed = (street.number + 1 for street in STREETS if stall_stars(earned, street.road[-1].id))
    kept = (street.number for street in STREETS if _is_kept(earned, street))
    return STREETS[: max((1, *passed, *kept))]


def is_finished(earned: Earned) -> bool:
    return bool(stall_stars(earned, STREETS[-1].road[-1].id))


def open_stalls(earned: Earned) -> tuple[Stall, ...]:
    """Those that are won, the road's next few, and every alley that the road has reached."""
    won = stars(earned)
    ids = set(won)
    for street in open_streets(earned):
        ids.update([stall.id for stall in street.road if stall.id not in won][:OPEN_AT_A_TIME])
        for turning, alley in street.alleys.items():
            if turning in won or _is_kept(earned, street):
                ids.update(stall.id for stall in alley)
    return tuple(stall for stall in STALLS.values() if stall.id in ids)


def next_stall(earned: Earned, after: str | None = None) -> Stall | None:
    """The rest of an alley, and then the road, the other alleys, and stalls that lack a star.

    With `after`, the search starts past that stall, wraps round, and leaves it out.
    """
    stalls, alley = list(STALLS.values()), []
    if after in STALLS:
        place = list(STALLS).index(after)
        stalls = stalls[place + 1 :] + stalls[:place]
        if not STALLS[after].on_road:
            alley = list(takewhile(lambda stall: not stall.on_road, stalls))
    is_open = {stall.id for stall in open_stalls(earned)}
    road = [stall for stall in stalls if stall.on_road]
    for choices, fewer_than in ((alley, 1), (road, 1), (stalls, 1), (stalls, STARS_PER_STALL)):
        for stall in choices:
            if stall.id in is_open and stall_stars(earned, stall.id) < fewer_than:
                return stall
    return None


def current_stall(earned: Earned, last: str | None = None) -> Stall | None:
    """Where the player is: at the stall last tried if it is dark, or else at the next to play."""
    # A game that was resumed can be at a stall that is shut, once the stars behind it are lost.
    if last not in {stall.id for stall in open_stalls(earned)}:
        # Past any stall that was left dark in an earlier street.
        masters = (street.road[-1].id for street in reversed(STREETS))
        last = next((each for each in masters if stall_stars(earned, each)), None)
    if last and not stall_stars(earned, last):
        return STALLS[last]
    if (stall := next_stall(earned, last)) or last is None:
        return stall
    return STALLS[last] if stall_stars(earned, last) < STARS_PER_STALL else None
