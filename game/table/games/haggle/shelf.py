"""The player's charms, each beside its sentence: over the board, or on the shop's counter."""

import math
from collections.abc import Collection

from pygame import Rect

from game.engine.easing import ease_out
from game.engine.graphics.canvas import WHITE
from game.engine.tween import Tween
from game.rules.run import SLOTS, Effect, Held
from game.table.games.haggle.painter import COLOURS, RunPainter, part, square
from game.table.games.haggle.playback import Playback
from game.table.layout import whole
from game.text import _
from game.text import haggle as words
from game.ui import motion
from game.ui.text import LEFT
from game.ui.theme import BODY, BUTTON, DIM, GOLD, IVORY, MIST, SMALLEST_TEXT, TAG

SELL_WIDTH, SELL_HEIGHT = 100, 46  # it is wider where it has a line to itself


class Shelf:
    """`row` is the name of the layout's areas that it is drawn in: `charm` or `held`."""

    def __init__(self, painter: RunPainter, playback: Playback) -> None:
        self._painter, self._playback, self._ui = painter, playback, painter.ui
        self._slots: dict[str, Tween] = {}  # each charm's, which slides when one is sold
        self.bought_from: dict[str, int] = {}  # the place on the rail that a charm flies from

    def update(self) -> None:
        timeline = self._ui.timeline
        names = enumerate(self._playback.run.charms)
        self._slots = {name: self._slots.get(name) or Tween(timeline, at) for at, name in names}
        for at, slot in enumerate(self._slots.values()):
            slot.to(at, *motion.SLIDE)

    def draw(self, row: str, firing: Collection[str] | None = None) -> None:
        """`firing` names the charms that a previewed removal would fire."""
        held = self._playback.run.held
        for at in range(len(held), SLOTS):
            box = self._box(row, at)
            self._ui.frame("ui/plaque", box, alpha=0.4)
            self._ui.sprite("haggle/mount-empty", square(box.center, self.icon(box).width * 0.85))
        if not held:
            box = self._box(row, SLOTS // 2)
            foot = part(box, 0, 0.78, 1, 0.2)
            self._painter.write(foot, _("Your charms").upper(), TAG.coloured(MIST), 20)
        for at, each in enumerate(held):
            slot = self._slots.get(each.name)
            self._charm(row, self._box(row, slot.shown if slot else at), each, firing)

    def _box(self, row: str, slot: float) -> Rect:
        areas = self._painter.layout.boxes
        here, there = areas[f"{row}{math.floor(slot)}"], areas[f"{row}{math.ceil(slot)}"]
        return _between(here, there, slot % 1)

    def icon(self, box: Rect) -> Rect:
        painter = self._painter
        side = min(painter.px(100), box.width * 0.32, box.height * 0.64)
        return whole(box.left + painter.px(8), box.top + painter.px(12), side, side)

    def _charm(self, row: str, box: Rect, held: Held, firing: Collection[str] | None) -> None:
        ui, painter, playback, name = self._ui, self._painter, self._playback, held.name
        charm, asleep = playback.run.edition.charms[name], name in playback.ahead.asleep
        lit = 1.0 if firing and name in firing else 1 - playback.age(name)
        idle = asleep or (firing is not None and name not in firing)
        colour = COLOURS[charm.effect]
        ui.frame("ui/plaque", box)
        if lit:
            ui.halo(box.inflate(-painter.px(8), -painter.px(8)), colour, lit)
        selling, pad = painter.px(SELL_HEIGHT) if row == "held" else 0, painter.px(8)
        icon = self.icon(Rect(box.topleft, (box.width, box.height - selling)))
        foot = selling if is_roomy(painter, box) else 0
        larger = 5 if box.width > painter.px(400) else 0
        button = painter.px(SELL_WIDTH) if selling and not foot else 0
        beside = max(icon.right, box.left + button) + pad
        text = Rect(beside, box.top + pad, box.right - beside - pad * 1.25, painter.px(30 + larger))
        if ui.text.width(words.charm_name(name), BUTTON.sized(SMALLEST_TEXT)) > text.width:
            text.height = painter.px(48)  # for two lines
        painter.write(
            text, words.charm_name(name), BUTTON.coloured(DIM if idle else GOLD), 25 + larger, LEFT
        )
        text.top, text.height = text.bottom, box.bottom - foot - text.bottom - pad // 2
        painter.write(
            text,
            words.charm_sentence(charm),
            BODY.coloured(MIST if idle else IVORY),
            22 + larger,
            LEFT,
            True,
        )
        bounce, place = playback.bounce(name), icon
        if row == "held" and name in self.bought_from and not ui.reduced_motion:
            ware = painter.layout.boxes[f"ware{self.bought_from[name]}"]
            place = _between(ware_icon(painter, ware), icon, ease_out(playback.age(name)))
        place = square(
            (place.centerx, place.centery + painter.px(6) * bounce),
            place.width * (1 + 0.4 * bounce),
        )
        wobble = 14 * bounce * math.sin(playback.age(name) * 14)
        painter.charm(charm, place, icon.width, wobble, DIM if idle else WHITE)
        at = icon.centerx, icon.bottom + painter.px(12)
        if asleep:
            painter.tag(at, _("Asleep"), MIST, 22)
        else:
            amount = held.grown if charm.grows else charm.amount
            coin = "haggle/coin" if charm.effect is Effect.COINS else ""
            painter.tag(
                at, words.amount_text(charm.effect, amount), DIM if idle else colour, 24, coin
            )


def is_roomy(painter: RunPainter, slot: Rect) -> bool:
    """Whether a place on the counter has room for a button under its sentence."""
    return slot.height > painter.px(200)


def ware_icon(painter: RunPainter, box: Rect) -> Rect:
    """Over its name, or beside it where the box is wider than it is tall."""
    if box.width > box.height:
        return square((box.left + painter.px(88), box.top + painter.px(88)), painter.px(140))
    side = min(box.width * 0.7, box.height * 0.38)
    return square((box.centerx, box.top + box.height * 0.06 + side / 2), side)


def _between(here: Rect, there: Rect, share: float) -> Rect:
    return whole(*(a + (b - a) * share for a, b in zip(here, there, strict=True)))
