"""The coppersmith's tongs. They take hold of the waste's top card, and carry it to the carpet."""

import math
from collections.abc import Callable

from pygame import Vector2

from game.engine.input import STEADY_SECONDS
from game.engine.tween import Tween
from game.rules import Card, Move
from game.rules.twists import SWAP, Swapped
from game.session.session import Step
from game.table.cards.pose import arc
from game.table.games.carpet.small.layout import TOOL
from game.table.games.carpet.small.previews import draw_trail
from game.table.games.carpet.small.sign import Tool, dulled
from game.table.table import Table
from game.text import N_, _
from game.ui import motion
from game.ui.effects import SPARKS
from game.ui.theme import EMBER, TURQUOISE

_HANGS, _CORD = (100, 158), (100, 212)  # in the tool's frame: the rivet, and the cord's middle
_AJAR, _HOLDS_AT = 11, 104  # degrees: each arm's, while it hangs; and the whole pair's, on a card
_BITE, _REACH = (0.28, 0.02), 0.6  # in card heights: from a card's middle, and on to the rivet
_PASSING = 0.4  # how far aside the two cards go
_PIECES = {"tray": TOOL, "tong-left": (90, 280), "tong-right": (90, 280), "cord": (100, 70)}


class Tongs(Tool):
    heading = N_("Tongs")
    rule = N_("Once, the tongs swap the waste’s top card with a card in the carpet.")
    move = SWAP
    pieces = _PIECES

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.out = Tween(self.ui.timeline)  # 1 while they hold a card
        self.tied = Tween(self.ui.timeline, self.is_used)
        self._held: Card | None = None
        self._taken_at = -math.inf

    @property
    def is_used(self) -> bool:
        return not self.table.state.details["swaps_left"]

    def words(self) -> str:
        if self.is_used:
            return _("You have used the tongs.")
        if card := self.table.marks.selected:
            return _("Now choose the card in the carpet that {card} will replace.", card=card)
        return super().words()

    def use(self, attempt: Callable[[Move], None]) -> None:
        """A second use puts them back, unless it is the rest of a double-click."""
        marks, waste, now = self.table.marks, self.table.state.waste, self.ui.timeline.now
        if self.is_used or not waste:
            attempt(SWAP)  # to hear why not
        elif not marks.selected:
            marks.select(waste[0])
            self._taken_at = now
            self.ui.audio.play("tongs")
        elif now - self._taken_at > STEADY_SECONDS:
            marks.select(None)

    def draw_preview(self) -> None:
        table = self.table
        top = table.marks.offset(table.state.waste[0], table.rest[table.state.waste[0]])
        table.painter.outline(top, TURQUOISE)
        for cell in table.layout.cells:
            draw_trail(table, top.rect, cell.scale_by(0.6), TURQUOISE)

    def perform(self, step: Step, delay: float) -> None:
        table, height = self.table, self.table.layout.card_height
        for event in step.events:
            if isinstance(event, Swapped):
                self._held = event.incoming
                aside = 0 if self.ui.reduced_motion else height * _PASSING
                for card, way in ((event.card, -1), (event.incoming, 1)):
                    flight = arc(height)._replace(x=way * aside)
                    table.send(card, motion.SWAP, delay, flight._replace(z=flight.z + way))
                    at = table.rest[card].rect.midbottom
                    table.effects.burst(SPARKS, at, EMBER, delay + motion.SWAP.seconds)
                table.cues.add(delay, lambda: self.ui.audio.play("swap"))
                self.out.to(1, *motion.TONGS)

    def update(self) -> None:
        super().update()
        table, out = self.table, self.out
        self._held = table.marks.selected or self._held
        is_moving = self._held and table.tracks[self._held].end > self.ui.timeline.now
        is_carrying = self.is_used and out.target and is_moving
        out.to(bool(table.marks.selected or is_carrying), *motion.TONGS)
        self.tied.to(self.is_used and not (out.target or out.value), *motion.TONGS)

    def draw_under(self) -> None:
        super().draw_under()
        self.draw_piece("tray", self.stand, tint=dulled(self.tied.shown))
        if not self.out.shown:
            self._draw_tongs(0)
            self.draw_piece("cord", self.box("cord", *_CORD), alpha=self.tied.shown)

    def draw_over(self) -> None:
        if out := self.out.shown:
            self._draw_tongs(round(out) if self.ui.reduced_motion else out)

    def _draw_tongs(self, out: float) -> None:
        table, tied, box = self.table, self.tied.shown, self.box("tong-left", *_HANGS)
        if out and self._held:
            card = table.marks.offset(self._held, table.tracks[self._held].shown)
            rivet = (Vector2(_BITE) + Vector2(0, -_REACH).rotate(_HOLDS_AT)) * card.height
            box.center = Vector2(box.center).lerp(rivet + card[:2], out)
        for piece, way in (("tong-left", 1), ("tong-right", -1)):
            angle = _HOLDS_AT * out + way * _AJAR * (1 - out**4) * (1 - tied)
            self.draw_piece(piece, box, angle, tint=dulled(tied))
