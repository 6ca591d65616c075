"""Where a hint points, other than at its move's cards: a place to look, or a move's word."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.engine.tween import Tween
from game.table.cards.badge import draw_badge, draw_sign
from game.table.table import Table, TablePart
from game.text.nudges import Nudge
from game.ui import motion
from game.ui.theme import GOLD, LARGE_ICON, TIGHT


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
        self._opacity.jump(0)
        self.ui.timeline.request_redraw()

    def update(self) -> None:
        if self.table.landed:
            self._opacity.to(bool(self.nudge or self.word), *motion.CAPTION)

    def regions(self) -> Iterator[Rect]:
        """All that it rings, but for cards."""
        layout, nudge = self.table.layout, self.nudge
        if self.word and (target := self._targets().get(self.word)):
            yield target
        if nudge and not nudge.cards:
            first, *others = [layout.cells[cell] for cell in nudge.cells] or layout.foundations
            yield first.unionall(others).inflate([2 * self.ui.px(TIGHT)] * 2)

    def draw_over(self) -> None:
        ui, table, side = self.ui, self.table, self.ui.px(LARGE_ICON)
        if not (shown := self._opacity.shown * table.face_up.shown):
            return
        for region in self.regions():
            ui.halo(region, GOLD, shown)
            draw_sign(ui, region.topright, "hint" if self.word else "eye", GOLD, side, shown)
        for card in self.nudge.cards if self.nudge else ():
            pose = table.marks.offset(card, table.tracks[card].shown)
            table.painter.outline(pose, GOLD, shown)
            draw_badge(ui, pose, "eye", GOLD, side, shown)
