"""The player's charms, each beside its sentence: over the board, or on the shop's counter."""

import math
from collections.abc import Collection, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.easing import ease_out
from game.engine.graphics.canvas import WHITE
from game.engine.tween import Tween
from game.rules.haggle import Haggle
from game.rules.run import Effect, Score
from game.table.games.haggle.hud.amounts import copied, given, live_amounts
from game.table.games.haggle.hud.fitting import abridged, clipped, fits
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import COLOURS, SWELL, Sheet, draw_amount, draw_charm, draw_tag
from game.table.games.haggle.playback import Playback, ahead_of, run_of
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.formats import number
from game.text.wares import ware_name, ware_sentence
from game.ui import motion, theme
from game.ui.button import Button, readout
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BODY, BUTTON, DIM, GOLD, HAIR, IVORY, MIST, SMALL, TAG, TIGHT
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_ICON, _SHOP_ICON, _SMALL_ICON, _SELL_HEIGHT, _SHIFT = 100, 76, 56, 44, 36
_NARROW, _ROOMY, _MOST_COPIED = 270, 210, 3
_TITLE = BUTTON.sized(theme.REGULAR)
_WOBBLE_DEGREES, _WOBBLES = 14, 2.2


class Slot(NamedTuple):
    """The parts of a charm's place. `shift` and `sell` are empty outside the shop."""

    icon: Box
    amount: Box
    shift: Box
    sell: Box
    title: Box
    sentence: Box

    @classmethod
    def cut(cls, box: Box, in_shop: bool, shifts: bool = False) -> "Slot":
        none = box.sized(0, 0)
        width, height = box.units
        is_low = height < _ROOMY < width
        if in_shop and (is_low or not shifts):  # the sentence goes under the rest, for the button
            head, under = box.pad(TIGHT + HAIR).column(FILL, FILL, gap=0)
            shift, sentence = under.row(_SHIFT if shifts else 0, FILL, gap=HAIR)
            left, beside = head.row(min(_SHOP_ICON, head.units[1]), FILL, gap=TIGHT)
            title, sell = beside.column(FILL, _SELL_HEIGHT, gap=0)
            amount = left.sized(height=SMALL, at=At.BOTTOM)
            return cls(
                left.square(at=At.TOP),
                amount,
                shift.within(_SHIFT, _SELL_HEIGHT),
                sell,
                title,
                sentence,
            )
        if in_shop or width < _NARROW:
            is_roomy = min(width, height) > _ROOMY
            side = _SHOP_ICON if is_roomy else _SMALL_ICON
            heights = side, FILL, _SELL_HEIGHT if in_shop else 0
            head, sentence, foot = box.pad(TIGHT + HAIR).column(*heights, gap=0)
            icon, beside = head.row(side, FILL, gap=TIGHT)
            title, amount = beside.column(FILL, SMALL + HAIR, gap=0)
            shift, sell = foot.row(_SHIFT, FILL, gap=HAIR)
            return cls(icon.square(), amount, shift, sell, title, sentence)
        left, text = box.pad(TIGHT).row(_ICON, FILL, gap=TIGHT)
        icon, amount = left.column(_ICON - TIGHT, TAG.line, gap=0, at=At.TOP)
        title, sentence = text.column(_TITLE.size + TIGHT, FILL, gap=0)
        return cls(icon.square(), amount, none, none, title, sentence)

    @classmethod
    def without_words(cls, box: Box) -> "Slot":
        """On a counter too crowded for whole sentences. Its `sentence` is where to ask for one."""
        inside = box.pad(TIGHT + HAIR)
        above, foot = inside.column(FILL, _SELL_HEIGHT, gap=HAIR)
        head, title = above.column(FILL, _TITLE.size + HAIR, gap=0)
        if head.units[1] > _ICON:
            icon, amount = head.column(FILL, SMALL + TIGHT, gap=0)
        else:
            icon, amount = head.row(head.units[1], _SHOP_ICON, gap=TIGHT)
        shift, sell = foot.row(_SHIFT, FILL, gap=HAIR)
        return cls(icon.square(), amount, shift, sell, title, above)


class Shelf:
    """There is one for the board, and one for the shop."""

    def __init__(self, table: Table, playback: Playback, in_shop: bool) -> None:
        self._table, self._playback, self._ui, self._in_shop = table, playback, table.ui, in_shop
        self._sheet = Sheet(table, self._build)
        self._places: dict[str, Tween] = {}  # each charm's, which slides when one is sold
        self._amounts_of: Haggle | None = None
        self._amounts: dict[str, set[int]] = {}
        self.bought_from: dict[str, Box] = {}  # the place on the rail that a charm flies from

    @property
    def _slots(self) -> list[Box]:
        layout = layout_of(self._table)
        return layout.stall.slots if self._in_shop else layout.slots

    def cut(self, box: Box) -> Slot:
        return Slot.without_words(box) if self._is_crowded else self._cut_in_full(box)

    def _cut_in_full(self, box: Box) -> Slot:
        return Slot.cut(box, self._in_shop, self._playback.run.edition.charms_shift)

    @property
    def _is_crowded(self) -> bool:
        """Whether the shop's counter would have to cut a sentence short."""
        run = run_of(self._table.session.step)
        if not (self._in_shop and run.edition.charms_shift):
            return False
        room = self._cut_in_full(self._slots[0]).sentence
        with self._ui.zoomed(room.unit):
            return not all(
                fits(self._ui, self._sentence(run, it)[0], BODY, room) for it in run.charms
            )

    def _sentence(self, run: Haggle, name: str) -> tuple[str, bool]:
        """And whether it is a warning."""
        charm = run.charm(name)
        late = charm.effect is Effect.COINS and words.too_late(charm, self._playback.run)
        return (late[1], True) if late else (ware_sentence(charm), False)

    def update(self) -> None:
        timeline = self._ui.timeline
        names = enumerate(self._playback.run.charms)
        self._places = {name: self._places.get(name) or Tween(timeline, at) for at, name in names}
        for at, place in enumerate(self._places.values()):
            place.to(at, *motion.SLIDE)

    def targets(self) -> Iterator[Button]:
        run, slots = run_of(self._table.session.step), self._slots
        ahead = ahead_of(run)
        for name, box in zip(run.charms, slots, strict=False):
            if self._in_shop:
                box = self.cut(box).sentence
            about = words.about_charm(name, run, name in ahead.asleep, copied(ahead, name))
            yield readout(f"about/charm/{name}", box, ware_name(name), about)
        if not run.held:
            about = _("Charms raise your scores. Buy them in the shop between rounds.")
            yield readout("about/charms", _middle(slots), _("Your charms"), about)

    def draw(self, preview: Score | None = None) -> None:
        places = {name: place.shown for name, place in self._places.items()}
        self._sheet.draw(self._playback.ahead, places, preview)

    def _build(
        self, run: Haggle, places: dict[str, float], preview: Score | None
    ) -> Iterator[Widget]:
        if self._amounts_of is not run:
            self._amounts_of, self._amounts = (
                run,
                live_amounts(run, not self._playback.run.in_shop),
            )
        aimed = given(run, preview) if preview else {}
        firing = {step.source for step in preview.steps} if preview else set()
        slots, is_crowded = self._slots, self._is_crowded
        for box in slots[len(run.held) :]:
            yield Drawing(box, lambda box: self._ui.frame("ui/plaque", box, alpha=theme.FAINT))
            yield Picture(box.square(theme.BUTTON_HEIGHT), "haggle/mount-empty")
        if not run.held:
            foot = _middle(slots).pad(TIGHT).sized(height=TAG.line, at=At.BOTTOM)
            yield Label(foot, _("Your charms").upper(), TAG.coloured(MIST))
        for index, name in enumerate(run.charms[: len(slots)]):
            at = min(places.get(name, index), len(slots) - 1)
            box = _between(slots[math.floor(at)], slots[math.ceil(at)], at % 1)
            idle = name in run.asleep or (preview is not None and name not in firing)
            slot, amounts = self.cut(box), {aimed[name]} if name in aimed else self._amounts[name]
            yield Panel(box, small=True)
            if is_crowded:
                title = clipped(self._ui, ware_name(name), _TITLE, slot.title)
                yield Label(slot.title, title, _TITLE.coloured(DIM if idle else GOLD))
            else:
                yield from self._words(slot, run, name, idle)
            yield Drawing(
                box.pad(HAIR), partial(self._draw_charm, run, name, slot, name in firing, idle)
            )
            yield Drawing(slot.amount, partial(self._draw_badge, run, name, slot, amounts, idle))

    def _words(self, slot: Slot, run: Haggle, name: str, idle: bool) -> Iterator[Widget]:
        """Whatever a crowded shelf has no room for is in the tooltip."""
        title, text = ware_name(name), self._ui.text
        top, under, smallest = slot.title, slot.sentence, _TITLE.sized(theme.SMALLEST_TEXT)
        if text.width(title, smallest) <= top.width:
            top = top.sized(height=min(top.units[1], _TITLE.line), at=At.BOTTOM)
        elif slot.amount.left >= top.left or slot.shift:  # there is room for one line only
            title = clipped(self._ui, title, _TITLE, top)
        elif not self._in_shop:
            top, under = top.union(under).column(smallest.lines(2), FILL, gap=0)
        yield Label(top, title, _TITLE.coloured(DIM if idle else GOLD), LEFT)
        sentence, warns = self._sentence(run, name)
        style = BODY._replace(size=SMALL, colour=theme.ROSE if warns else MIST if idle else IVORY)
        yield Label(under, abridged(self._ui, sentence, style, under), style, LEFT, at_top=True)

    def _draw_charm(
        self, run: Haggle, name: str, slot: Slot, fires: bool, idle: bool, edge: Rect
    ) -> None:
        ui, playback, place, charm = self._ui, self._playback, slot.icon, run.charm(name)
        age, bounce = playback.age(name), playback.bounce(name)
        if lit := 1.0 if fires else 1 - age:
            ui.halo(edge, COLOURS[charm.effect], lit)
        if age < 1 and not ui.reduced_motion:
            place = _between(self.bought_from.get(name, place), place, ease_out(age))
            place = place.scale_by(1 + SWELL * bounce)
        wobble = _WOBBLE_DEGREES * bounce * math.sin(age * _WOBBLES * math.tau)
        draw_charm(ui, charm, place, slot.icon.width, wobble, DIM if idle else WHITE)
        if improved := sum(each.improved for each in run.held if each.name == name):
            corner, count = (
                place.square(SMALL, At.TOP_LEFT),
                number(improved) if improved > 1 else "",
            )
            draw_tag(ui, corner.center, count, theme.PALE_GOLD, theme.FINE, "icons/star")

    def _draw_badge(
        self, run: Haggle, name: str, slot: Slot, amounts: Collection[int], idle: bool, box: Rect
    ) -> None:
        ui, charm, is_beside = self._ui, run.charm(name), box.left >= slot.icon.right
        place = Box(box, ui.unit)
        place = place.sized(min(_ICON, place.units[0]), at=At.LEFT) if is_beside else place
        size = theme.FINE if is_beside or len(amounts) > 1 else SMALL
        if name in run.asleep:
            draw_tag(ui, place.center, _("Asleep"), MIST, theme.FINE)
        elif others := copied(run, name)[:_MOST_COPIED]:
            sign, *icons = place.row(SMALL, *[theme.ICON] * len(others), gap=0)
            ui.sprite("icons/copy", sign.square(), tint=COLOURS[charm.effect])
            for other, icon in zip(others, icons, strict=True):
                draw_charm(ui, run.charm(other), icon.square(icon.units[0]))
        else:
            draw_amount(ui, charm, amounts, place.center, size, DIM if idle else None)


def _middle(slots: list[Box]) -> Box:
    return min(slots, key=lambda slot: math.dist(slot.center, slot.unionall(slots).center))


def _between(here: Box, there: Box, share: float) -> Box:
    return Box((a + (b - a) * share for a, b in zip(here, there, strict=True)), there.unit)
