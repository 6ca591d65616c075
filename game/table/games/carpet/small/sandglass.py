"""The astronomer's sandglass. The waste turns over with it, and its sand runs out for good."""

from game.engine.easing import clamp
from game.engine.graphics.canvas import Colour
from game.engine.tween import Tween
from game.rules.twists import TURN, Turned
from game.session.session import Step
from game.table.cards.painter import Painter
from game.table.cards.pose import Pose, arc
from game.table.games.carpet.small.layout import TOOL
from game.table.games.carpet.small.previews import likeness_height
from game.table.games.carpet.small.sign import Tool, dulled
from game.table.table import Table
from game.text import N_, _
from game.ui import motion
from game.ui.effects import SPARKS
from game.ui.layout import At, Box
from game.ui.theme import GAP, GOLD, PAD, PALE_GOLD, TAG, TURQUOISE

# In the tool's frame
_PIVOT, _GLASS = (100, 165), (160, 240)
_HEAP, _STREAM = (26, 86), 2.5  # from the glass's end to the foot and the top of its sand; width
_SWING = 0.55  # in card heights: how far the waste's end cards rise and dip as it turns


class Sandglass(Tool):
    heading = N_("Sandglass")
    rule = N_("Once, the sandglass turns the waste over, so that its bottom card is on top.")
    move = TURN
    pieces = {"gimbal": TOOL, **dict.fromkeys(("sandglass", "sand-low", "sand-high"), _GLASS)}

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.turned = Tween(self.ui.timeline, self.is_used)
        self.run_out = Tween(self.ui.timeline, self.is_used)

    @property
    def is_used(self) -> bool:
        return not self.table.state.details["turns_left"]

    def words(self) -> str:
        return _("You have used the sandglass.") if self.is_used else super().words()

    def draw_preview(self) -> None:
        """The waste as it would lie, small, on a tray above it."""
        ui, table, height = self.ui, self.table, likeness_height(self.table)
        waste, painter = table.state.waste, Painter(ui, table.theme, height)
        y = table.layout.stock.top - height / 2 - ui.px(GAP)
        poses = [Pose(table.rest[card].x, y, height) for card in reversed(waste)]
        tray = Box(poses[0].rect.union(poses[-1].rect), ui.unit).pad(-GAP)
        words = _("After the turn").upper()
        above = tray.sized(ui.text.width(words, TAG) / ui.unit + PAD, TAG.line, At.TOP)
        above.bottom = tray.top + ui.px(GAP)
        ui.frame("ui/plaque", tray.union(above))
        ui.text.draw(words, TAG, above.center)
        for card, pose in zip(waste, poses, strict=True):
            painter.draw(card, pose)
        painter.outline(poses[-1], TURQUOISE)

    def perform(self, step: Step, delay: float) -> None:
        table, waste = self.table, step.state.waste
        if not any(isinstance(event, Turned) for event in step.events):
            return
        swing = 0 if self.ui.reduced_motion else _SWING
        for depth, card in enumerate(waste):
            lever = 1 - 2 * depth / (len(waste) - 1)
            table.send(card, motion.TURN, delay, arc(table.layout.card_height, swing * lever))
        table.cues.add(delay, lambda: self.ui.audio.play("sandglass"))
        table.effects.burst(SPARKS, table.rest[waste[0]][:2], PALE_GOLD, delay + motion.TURN.seconds)

    def update(self) -> None:
        super().update()
        if self.is_used:
            self.turned.to(1, *motion.TURN)
            self.run_out.to(1, *motion.SAND, motion.TURN.seconds)
        else:
            self.run_out.to(0, *motion.UNDO)
            self.turned.to(0, *motion.UNDO, motion.UNDO.seconds)

    def draw_under(self) -> None:
        super().draw_under()
        turned, run_out = self.turned.shown, self.run_out.shown
        if self.ui.reduced_motion:
            turned = run_out = self.turned.target
        tint, glass = dulled(run_out), self.box("sandglass", *_PIVOT)
        self.draw_piece("gimbal", self.stand, tint=tint)
        if run_out:
            self._draw_running(glass, run_out, tint)
        else:
            self.draw_piece("sand-low", glass, 180 * turned)
        self.draw_piece("sandglass", glass, 180 * turned, tint=tint)

    def _draw_running(self, glass: Box, done: float, tint: Colour) -> None:
        """It fades as it falls, and leaves the glass empty."""
        foot, top = _HEAP
        sinks = glass.sized(height=_GLASS[1] - foot - (top - foot) * done, at=At.BOTTOM)
        rises = glass.sized(height=foot + (top - foot) * done, at=At.BOTTOM)
        left = clamp(4 * (1 - done))
        for piece, box in (("sand-high", sinks), ("sand-low", rises)):
            image = self.ui.art.sprite(f"tools/{piece}", *glass.size)
            part = (0, box.top - glass.top, glass.width, box.height)
            self.ui.canvas.draw(image, box, 0, left, tint, part)
        stream = glass.pad(0, top).union(glass.pad(0, top).move_to(bottom=rises.top)).sized(_STREAM)
        self.ui.canvas.fill(stream, GOLD, left)
