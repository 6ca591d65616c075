"""Each twist's rule: for its sign, its page of help and its first game's caption."""

from collections.abc import Callable
from typing import NamedTuple

from game.table.games.four_by_ten.teaching import pairs
from game.table.games.four_by_ten.twists.blend import SAFFRON
from game.table.games.four_by_ten.twists.mirrors import BEAM
from game.table.setup import Teaching, Topic
from game.text import N_, _

_GATHER = N_("Click cards one by one until they add up to ten.")


def _paths() -> Topic:
    text = _("Join a pair with at most two bends, over gaps and the lane round the board.")
    return Topic(
        _("Find a path"), "8D KS* 2C\n5H QH* JC*", text, ((0, 0), (0, -1), (2, -1), (2, 0))
    )


def _walls() -> Topic:
    text = _("Join a pair with at most two bends, over gaps only. A walled board has no lane.")
    return Topic(_("Find a path"), ". . .\n8D KS* 2C", text, ((0, 1), (0, 0), (2, 0), (2, 1)))


def _falling() -> Topic:
    text = _("When a pair leaves, all that was above it drops: number cards and courts alike.")
    return Topic(_("Everything falls"), "KS* 4C _ . .\n7H 3S next KS* 4C", text)


def _blend() -> Topic:
    text = _(
        "Two or three cards may make ten. One of them must see each of the others along a clear"
        " row or column."
    )
    picture, path = "2S . AC\n7H QD* 5D", ((0, 1), (0, 0), (2, 0))
    return Topic(_("Blend three"), picture, text, path, SAFFRON)


def _gather() -> Topic:
    return Topic(_("Make ten"), "7H plus 2S plus AC next ten", _(_GATHER))


def _beams() -> Topic:
    text = _(
        "A beam goes straight until a mirror turns it, and stops at the first number card. It must"
        " join the pair."
    )
    picture, path = "QH* . KS*\n7H 5C 3S", ((0, 1), (0, 0), (2, 0), (2, 1))
    return Topic(_("Follow the beam"), picture, text, path, BEAM)


def _hammer() -> Topic:
    text = _(
        "Click a ten, then a court that shares a side with it: both leave. A ten goes alone only if"
        " no court is beside it."
    )
    return Topic(_("Break a court"), "TH KS* next . .", text)


def _steer() -> Topic:
    text = _(
        "The stock’s next cards land where a pair has just left, in reading order. Its courts stay"
        " for good."
    )
    return Topic(_("Place the walls"), "7H . _ QD* .\n. 3S next . 6C", text)


class Rule(NamedTuple):
    sign: str
    lesson: str
    topics: tuple[Callable[[], Topic], ...]

    @property
    def teaching(self) -> Teaching:
        return Teaching(lambda mode: tuple(topic() for topic in self.topics), None, (self.lesson,))


_POINT = N_("Pick a card and point at its partner, to see what the move would do.")
_BEAMS = N_("Pick a card to see where its four beams go.")

RULES = {
    "paths": Rule(
        N_("A pair needs a clear path with two bends at most. The outer lane counts."),
        _POINT,
        (_paths, pairs),
    ),
    "tiles": Rule(
        N_("Cards and courts fall into gaps. No path crosses the wall."), _POINT, (_falling, _walls)
    ),
    "blend": Rule(
        N_("Two or three cards make ten, in clear straight lines from one of them."),
        _GATHER,
        (_blend, _gather),
    ),
    "mirrors": Rule(
        N_("A straight beam joins a pair, and each mirror turns it."), _BEAMS, (_beams, pairs)
    ),
    "hammer": Rule(
        N_("A ten breaks one court beside it. No path crosses the wall."),
        N_("Click a ten, then the court that it should break."),
        (_hammer, _walls),
    ),
    "steer": Rule(
        N_("The stock fills the gaps that a move leaves, in reading order."),
        N_("Pick a card and point at its partner, to see where the stock would land."),
        (_steer, _paths),
    ),
    "comets": Rule(
        N_("A beam joins a pair. Then cards and mirrors fall into the gaps."),
        _BEAMS,
        (_beams, _falling),
    ),
}
