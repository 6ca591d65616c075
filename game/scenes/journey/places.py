"""What can be pointed at on the map, and how far the player has come along it."""

from dataclasses import dataclass, replace

from game.engine.graphics.canvas import Box
from game.engine.input import Point
from game.progress import journey
from game.progress.journey import Earned
from game.progress.stalls import STREETS, Stall, Street
from game.scenes.base import street_plan as plan
from game.text import _

_BOOTH_AREA = (-112, -180, 224, 250)
_ALLEY_AREA = (-76, -112, 152, 150)
_SHOWPIECE_AREA = (-190, -350, 380, 430)
_GATE_AREA = (-150, -340, 300, 400)
_HAGGLE_AREA = (-104, -240, 208, 305)


@dataclass(frozen=True)
class Place:
    """A stall, a street's gate, or Haggle's door."""

    name: str  # its target in the trace
    street: Street
    at: Point  # where it stands, on the whole map
    area: Box  # what takes a click, from that point
    stall: Stall | None = None

    @property
    def x(self) -> float:
        return self.at[0]

    @property
    def in_alley(self) -> bool:
        return bool(self.stall and not self.stall.on_road)

    @property
    def title(self) -> str:
        return _("Haggle") if self is HAGGLE else (self.stall or self.street).name


def on_map(street: Street, spot: Point) -> Point:
    return (street.number - 1) * plan.WIDTH + spot[0], spot[1]


def _stall_place(street: Street, stall: Stall) -> Place:
    on_road = _SHOWPIECE_AREA if stall.is_showpiece else _BOOTH_AREA
    at, area = plan.spots(street)[stall.id], on_road if stall.on_road else _ALLEY_AREA
    return Place(f"stall/{stall.id}", street, on_map(street, at), area, stall)


STALL_PLACES = {
    stall.id: _stall_place(street, stall) for street in STREETS for stall in street.stalls
}
GATES = tuple(
    Place(f"gate/{street.number}", street, on_map(street, plan.GATE), _GATE_AREA)
    for street in STREETS
)
HAGGLE = Place("haggle", STREETS[0], plan.HAGGLE, _HAGGLE_AREA)
PLACES = tuple(sorted((*STALL_PLACES.values(), *GATES, HAGGLE), key=lambda place: place.x))


@dataclass(frozen=True)
class MapProgress:
    """What the map shows as won and open. During a flourish it lags behind the truth."""

    earned: Earned
    open_stalls: frozenset[str]
    open_streets: int

    @staticmethod
    def of(earned: Earned) -> "MapProgress":
        ids = frozenset(stall.id for stall in journey.open_stalls(earned))
        return MapProgress(earned, ids, len(journey.open_streets(earned)))

    def up_to(self, street: int) -> "MapProgress":
        """The same, with the streets after this one still shut."""
        ids = (each for each in self.open_stalls if STALL_PLACES[each].street.number <= street)
        return replace(self, open_stalls=frozenset(ids), open_streets=street)

    @property
    def total(self) -> int:
        return journey.total_stars(self.earned)

    def stars(self, stall: Stall) -> int:
        return journey.stall_stars(self.earned, stall.id)

    def is_lit(self, street: Street) -> bool:
        return all(map(self.stars, street.stalls))

    def is_open(self, place: Place) -> bool:
        if place.stall:
            return place.stall.id in self.open_stalls
        return place.street.number <= self.open_streets
