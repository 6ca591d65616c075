"""The shop: wares on the rail, the player's charms on the counter."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.easing import clamp, overshoot
from game.engine.graphics.rasteriser import ImageSource
from game.rules import Move
from game.rules.run import LEAVE, REROLL, SLOTS, Effect, Paid, buy, sell
from game.table.games.haggle.painter import COLOURS, PLUM, RunPainter, charm_sprites, part, square
from game.table.games.haggle.playback import Playback, run_of
from game.table.games.haggle.shelf import SELL_HEIGHT, SELL_WIDTH, Shelf, is_roomy, ware_icon
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.formats import number
from game.ui.art import sprite_source
from game.ui.context import UiContext
from game.ui.theme import BODY, BUTTON, DIM, GOLD, HEADING, IVORY, MIST, TAG
from game.ui.widgets import Button, Drawing

_PRICE_HEIGHT = 52


@dataclass
class ShopButton(Button):
    """A shop move. It exists as soon as the price is met, but shows only with the shop."""

    paint: Callable[["ShopButton"], None] | None = None  # in place of a button's usual looks
    opacity: Callable[[], float] = lambda: 1.0

    def draw(self, ui: UiContext) -> None:
        if opacity := self.opacity():
            with ui.canvas.faded(opacity):
                self.paint(self) if self.paint else super().draw(ui)


class Shop:
    """Its buttons are named as their moves are written."""

    def __init__(self, table: Table, painter: RunPainter, playback: Playback, shelf: Shelf) -> None:
        self._table, self._painter, self._ui = table, painter, table.ui
        self._playback, self._shelf = playback, shelf
        self._charms = playback.run.edition.charms
        self._shown = playback.run  # stays while the shop fades out

    def opacity(self) -> float:
        return self._playback.shop_opacity.shown

    def update(self) -> None:
        if (run := self._playback.run).in_shop:
            self._shown = run
            self._shelf.bought_from |= {name: at for at, name in enumerate(run.offers) if name}

    def pictures(self) -> Iterator[ImageSource]:
        """The shop, and what it has for sale as soon as that is known."""
        layout = self._painter.layout
        yield sprite_source(f"haggle/shop-{layout.shape}", *layout.boxes["shop"].size)
        for at, name in enumerate(run_of(self._table.session.step).offers):
            side = ware_icon(self._painter, layout.boxes[f"ware{at}"]).width
            for sprite, share in charm_sprites(self._charms[name]) if name else ():
                yield sprite_source(sprite, round(side * share), round(side * share))

    def buttons(self, attempt: Callable[[Move], None]) -> Iterator[Button]:
        run, painter = run_of(self._table.session.step), self._painter
        if not run.in_shop:
            return
        areas, legal = painter.layout.boxes, run.legal_moves()

        def button(move: Move, box: Rect, paint: Callable[[ShopButton], None] | None) -> ShopButton:
            action = partial(self._press, attempt, move)
            return ShopButton(str(move), box, action, paint=paint, opacity=self.opacity)

        verb = _("Buy") if len(run.held) < SLOTS else _("No room")
        for at, name in enumerate(run.offers):
            if name:
                paint = partial(
                    self._draw_ware_button, verb, self._charms[name].cost, buy(name) in legal
                )
                yield button(buy(name), areas[f"ware{at}"], paint)
        for at, name in enumerate(run.charms):
            paint = partial(self._draw_priced, _("Sell"), self._charms[name].resale, True)
            yield button(sell(name), self._sell_box(areas[f"held{at}"]), paint)
        paint = partial(self._draw_priced, _("See others"), run.reroll_cost, REROLL in legal)
        yield button(REROLL, areas["reroll"], paint)
        leave = button(LEAVE, areas["leave"], None)
        leave.label, leave.icon, leave.primary = _("Next round"), "next", True
        yield leave

    def _press(self, attempt: Callable[[Move], None], move: Move) -> None:
        if self._playback.busy:  # the player hasn't yet seen what is under the pointer
            self._table.hurry()
        else:
            attempt(move)

    def _sell_box(self, slot: Rect) -> Rect:
        painter = self._painter
        height, pad = painter.px(SELL_HEIGHT - 6), painter.px(6)
        width = slot.width - 2 * pad if is_roomy(painter, slot) else painter.px(SELL_WIDTH)
        return Rect(slot.left + pad, slot.bottom - height - pad, width, height)

    def draw(self) -> None:
        layout = self._painter.layout
        self._ui.sprite(f"haggle/shop-{layout.shape}", layout.boxes["shop"])
        self._draw_earnings(layout.boxes["earnings"])
        for at, name in enumerate(self._shown.offers):
            self._draw_ware(layout.boxes[f"ware{at}"], name, at)
        self._shelf.draw("held")

    def _draw_earnings(self, box: Rect) -> None:
        steps = reversed(self._table.session.steps)
        paid = next(event for step in steps for event in step.events if isinstance(event, Paid))
        lines = words.earnings(paid)
        painter, width = self._painter, box.width / 3
        sign = Rect(0, 0, width * len(lines), box.height).move_to(center=box.center)
        self._ui.frame("ui/plaque", sign)
        for at, (title, coins) in enumerate(lines):
            cell = part(sign, at / len(lines), 0, 1 / len(lines), 1)
            painter.write(part(cell, 0.05, 0.05, 0.62, 0.9), title, BODY, 28, 1.0)
            painter.tag(
                part(cell, 0.82, 0.5, 0, 0).center, f"+{number(coins)}", PLUM, 28, "haggle/coin"
            )

    def _draw_ware(self, box: Rect, name: str | None, at: int) -> None:
        ui, painter, icon = self._ui, self._painter, ware_icon(self._painter, box)
        ui.canvas.fill(
            (
                icon.centerx - painter.px(1),
                box.top,
                painter.px(3),
                icon.top - box.top + painter.px(6),
            ),
            GOLD,
        )
        if not name:
            ui.sprite("haggle/mount-empty", icon)
            painter.write(icon, _("Sold"), HEADING.coloured(MIST), 34)
            return
        charm, age = self._charms[name], 1.0 if ui.reduced_motion else self._playback.age("wares")
        arrived = clamp(age * 1.6 - at * 0.2)
        glow = ui.art.light("fx/glow", painter.px(256))
        ui.canvas.draw(
            glow, square(icon.center, icon.width * 1.7), 0, 0.3 * arrived, COLOURS[charm.effect]
        )
        swing = 20 * math.sin(arrived * math.tau) * (1 - arrived)
        painter.charm(
            charm, square(icon.center, icon.width * overshoot(arrived)), icon.width, swing
        )
        coin = "haggle/coin" if charm.effect is Effect.COINS else ""
        sentence = box.inflate(-painter.px(20), 0)
        line = Rect(sentence.left, icon.bottom + painter.px(4), sentence.width, painter.px(38))
        if icon.centerx < box.centerx - icon.width / 4:
            line.update(
                icon.right, icon.top + painter.px(20), sentence.right - icon.right, line.height
            )
        with ui.canvas.faded(arrived):
            amount = words.amount_text(charm.effect, charm.amount)
            painter.tag(
                (icon.right, icon.bottom - icon.height / 6), amount, COLOURS[charm.effect], 30, coin
            )
            painter.write(line, words.charm_name(name), HEADING, 31)
            line.top, line.height = line.bottom, painter.px(22)
            painter.write(line, words.rarity_name(charm.rarity).upper(), TAG.coloured(MIST), 18)
            sentence.top = max(line.bottom, icon.bottom) + painter.px(4)
            sentence.height = box.bottom - painter.px(_PRICE_HEIGHT + 8) - sentence.top
            painter.write(sentence, words.charm_sentence(charm), BODY, 27, top=True)

    def _draw_ware_button(self, verb: str, cost: int, affordable: bool, button: Button) -> None:
        painter, box = self._painter, button.rect
        if button.hover > 0:
            self._ui.halo(box.inflate(-painter.px(6), -painter.px(6)), GOLD, button.hover * 0.8)
        price = Rect(0, 0, painter.px(200), painter.px(_PRICE_HEIGHT))
        price.midbottom = box.centerx, box.bottom - painter.px(8)
        self._draw_priced(
            verb, cost, affordable, Button("", price, button.action, hover=button.hover)
        )

    def _draw_priced(self, label: str, coins: int, possible: bool, button: Button) -> None:
        """A button with a sum of coins after its word."""
        ui, painter, box = self._ui, self._painter, button.rect
        size = min(32, box.height / painter.layout.scale * 0.58)
        style, side = (
            painter.sized(BUTTON.coloured(IVORY if possible else DIM), size),
            painter.px(size),
        )
        figure = number(coins)
        after = side * 1.4 + ui.text.width(figure, style)
        word = ui.text.narrowed(label, style, box.width - after - painter.px(8))

        def face(box: Rect) -> None:
            x = box.centerx + (ui.text.width(label, word) - after) / 2
            ui.text.draw(label, word, (x, box.centery), 1.0)
            ui.sprite(
                "haggle/coin",
                square((x + side * 0.75, box.centery), side * 0.9),
                1 if possible else 0.45,
            )
            ui.text.draw(
                figure,
                style.coloured(GOLD if possible else DIM),
                (x + side * 1.35, box.centery),
                0.0,
            )

        reason = "" if possible else label
        Button(
            "",
            box,
            button.action,
            disabled_reason=reason,
            content=[Drawing(box, face)],
            hover=button.hover,
        ).draw(ui)
