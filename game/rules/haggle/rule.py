"""What a house rule can do on Haggle's board. The rules themselves are in `content/`."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.haggle.removal import Removal
from game.rules.haggle.sight import Sight
from game.rules.run import HouseRule

Test = Callable[[Removal, Sight], bool]


@dataclass(frozen=True, slots=True)
class RemovalRule(HouseRule):
    allows: Test | None = None  # it relents whenever it would allow nothing
    reason: str = ""  # for a removal that it doesn't allow
    code: str = ""  # of that refusal
    voids: Test | None = None  # such a removal scores nothing, and no charm fires
    needs_path: bool = False
    face_down: int = 0  # cells, each until a card that touches it leaves
