"""Where a hint points, other than at its move's cards: a place to look, or a move's word."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.engine.tween import Tween
from game.rules import Card
from game.table.cards.badge import draw_sign
from game.table.table import Table, TablePart
from game.text.nudges import Nudge
from game.ui import motion
from game.ui.theme import EMBER, GOLD, HAIR, TIGHT

_SIGN = 60


class Pointer(TablePart):
    """An eye on what to look at, and the lamp on the target of a move such as `jar`."""

    def __init__(self, table: Table, targets: Callable[[], dict[str, Rect]]) -> None:
        super().__init__(table)
        self._targets = targets
        self._opacity = Tween(self.ui.timeline)
        self.nudge: Nudge | None = None
        self.word = ""

    def point(self, nudge: Nudge | None = None, word: str = "") -> None:
        self.nudge, self.word = nudge, word
        if nudge:
            self.table.marks.spotlight(nudge.cards, self.table.lands_at)
        self._opacity.jump(0)
        self.ui.timeline.request_redraw()

    def update(self) -> None:
        if self.table.landed:
            self._opacity.to(bool(self.nudge or self.word), *motion.CAPTION)

    def regions(self) -> Iterator[Rect]:
        """All that it rings."""
        layout, nudge = self.table.layout, self.nudge
        if self.word and (target := self._targets().get(self.word)):
            yield target
        if nudge and nudge.cards:
            yield from map(self._uncovered, nudge.cards)
        elif nudge:
            first, *others = [layout.cells[cell] for cell in nudge.cells] or layout.foundations
            yield first.unionall(others).inflate([2 * self.ui.px(TIGHT)] * 2)

    def _uncovered(self, card: Card) -> Rect:
        """The strip of it that shows, in a pile that is fanned sideways."""
        rest = self.table.rest
        box = rest[card].rect
        for over in (pose.rect for pose in rest.values() if pose.z > rest[card].z):
            if over.top == box.top and over.colliderect(box):
                is_on_the_right = over.centerx > box.centerx
                left, right = (box.left, over.left) if is_on_the_right else (over.right, box.right)
                box = box.move_to(left=left, width=max(1, right - left))
        return box

    def draw_over(self) -> None:
        ui, side = self.ui, self.ui.px(_SIGN)
        if shown := self._opacity.shown * self.table.face_up.shown:
            icon, colour = ("hint", GOLD) if self.word else ("eye", EMBER)
            for region in self.regions():
                ui.halo(region, colour, shown)
                ui.halo(region.inflate([-ui.px(HAIR)] * 2), colour, shown)
                # A card's corners have its rank, and the top of a word's target is clear.
                at = region.topright if self.word else region.midbottom
                draw_sign(ui, (at[0], at[1] - ui.px(TIGHT)), icon, colour, side, shown)
