"""The shop: wares on the rail, the player's charms on the counter."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.easing import clamp, overshoot
from game.engine.graphics.rasteriser import ImageSource
from game.rules import IllegalMove, Move
from game.rules.haggle import Haggle
from game.rules.run import LEAVE, REROLL, SLOTS, Charm, Paid, buy, sell
from game.table.games.haggle import painter
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import COIN, COLOURS, PLUM, Sheet
from game.table.games.haggle.playback import Playback, run_of
from game.table.games.haggle.shelf import Shelf, Slot
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.formats import number
from game.text.refusals import refusal_text
from game.text.wares import rarity_name, ware_name, ware_sentence
from game.ui import theme
from game.ui.art import sprite_source
from game.ui.button import Button, Skin, framed, readout
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box, share
from game.ui.text import RIGHT
from game.ui.theme import BODY, BUTTON, DIM, GAP, GOLD, HAIR, HEADING, MIST, REGULAR, TAG, TIGHT
from game.ui.widgets import Block, Drawing, Label, Panel, Picture, Widget

_PRICE_SIZE = 200, 52
_ICON, _GLOW = 170, 256
_MOST_EARNINGS = 3  # lines on the sign
_STAGGER, _SWING_DEGREES = 0.2, 20  # of wares as they arrive
_NAME, _RARITY = HEADING.sized(theme.LARGE), TAG._replace(size=theme.SMALLEST_TEXT, colour=MIST)


class Shop:
    """Its buttons are named as their moves are written. They exist before it has opened."""

    def __init__(self, table: Table, playback: Playback) -> None:
        self._table, self._playback, self._ui = table, playback, table.ui
        self._sheet, self._shelf = Sheet(table, self._build), Shelf(table, playback, in_shop=True)
        self._charms = playback.run.edition.charms
        self._shown = playback.run  # stays while the shop fades out
        self._tips: list[tuple[Button, str]] = []  # held back until the shop is in view

    def update(self) -> None:
        self._shelf.update()
        if (run := self._playback.run).in_shop:
            self._shown = run
            for button, tip in self._tips:
                button.about = tip
            self._tips = []

    def pictures(self) -> Iterator[ImageSource]:
        """The shop, and what it has for sale as soon as that is known."""
        stall = layout_of(self._table).stall
        yield sprite_source(stall.sprite, *stall.box.size)
        side = _cut_ware(stall.wares[0])[0].width
        for name in filter(None, run_of(self._table.session.step).offers):
            for sprite, size in painter.charm_sprites(self._charms[name]):
                yield sprite_source(sprite, round(side * size), round(side * size))

    def targets(self, attempt: Callable[[Move], None]) -> list[Button]:
        targets = [*self._targets(attempt), *self._shelf.targets()]
        if not self._playback.run.in_shop:
            self._tips = [(each, each.about) for each in targets]
            for each in targets:
                each.about = ""
        return targets

    def _targets(self, attempt: Callable[[Move], None]) -> Iterator[Button]:
        run, stall = run_of(self._table.session.step), layout_of(self._table).stall

        def button(move: Move, box: Box, skin: Skin, label: str, about: str = "") -> Button:
            made = Button(str(move), box, partial(attempt, move), label, about=about)
            skin = partial(self._with_the_shop, skin)
            return replace(made, skin=skin, disabled_reason=_why_not(run, move))

        verb = _("Buy") if len(run.held) < SLOTS else _("No room")
        for name, box in zip(run.offers, stall.wares, strict=True):
            if name:
                skin = partial(_ware, verb, self._charms[name].cost)
                yield button(buy(name), box, skin, *words.about_buying(self._charms[name]))
        skin = partial(_priced, _("See others"), run.reroll_cost)
        yield button(REROLL, stall.reroll, skin, *words.about_reroll(run.reroll_cost))
        leave = button(LEAVE, stall.leave, framed, _("Next round"))
        yield replace(leave, icon="next", primary=True)
        for name, slot in zip(run.charms, stall.slots, strict=False):
            label, again = words.sell_labels(self._charms[name])
            skin = partial(_priced, _("Sell"), self._charms[name].resale)
            box = Slot.cut(slot, True).sell
            yield replace(button(sell(name), box, skin, label, label), asks=again)
        yield readout("about/earnings", stall.earnings, *words.about_earnings(self._paid()))

    def _with_the_shop(self, skin: Skin, ui: UiContext, button: Button) -> None:
        if opacity := self._playback.shop_opacity.shown:
            with ui.zoomed(layout_of(self._table).unit), ui.canvas.faded(opacity):
                skin(ui, button)

    def draw(self) -> None:
        self._sheet.draw(self._shown)
        self._shelf.draw()

    def _paid(self) -> Paid:
        steps = reversed(self._table.session.steps)
        return next(event for step in steps for event in step.events if isinstance(event, Paid))

    def _build(self, run: Haggle) -> Iterator[Widget]:
        stall, lines = layout_of(self._table).stall, words.earnings(self._paid())
        yield Picture(stall.box, stall.sprite)
        sign = stall.earnings.scale_by(len(lines) / _MOST_EARNINGS, 1)
        yield Panel(sign, small=True)
        for (reason, coins), cell in zip(lines, sign.pad(TIGHT).grid(len(lines), 1), strict=True):
            source, amount = cell.row(share(2), FILL, gap=TIGHT)
            yield Label(source, reason, BODY, RIGHT)
            yield Drawing(amount, partial(self._draw_earned, coins))
        for index, (name, box) in enumerate(zip(run.offers, stall.wares, strict=True)):
            icon, heading, sentence, _price = _cut_ware(box)
            thread = Box((icon.centerx, box.top, 0, icon.top - box.top), box.unit).pad(-HAIR)
            yield Block(thread, GOLD)
            if not name:
                yield Picture(icon, "haggle/mount-empty")
                yield Label(icon.pad(GAP), _("Sold"), _NAME.coloured(MIST))
                continue
            charm, self._shelf.bought_from[name] = self._charms[name], icon
            title, rarity = heading.column(_NAME.size + TIGHT, _RARITY.line, gap=0)
            labels = (
                Label(title, ware_name(name), _NAME),
                Label(rarity, rarity_name(charm.rarity).upper(), _RARITY),
                Label(sentence, ware_sentence(charm), BODY, at_top=True),
            )
            yield Drawing(icon, partial(self._draw_ware, charm, index, labels))

    def _draw_earned(self, coins: int, box: Rect) -> None:
        painter.draw_tag(self._ui, box.center, f"+{number(coins)}", PLUM, REGULAR, COIN)

    def _draw_ware(self, charm: Charm, index: int, labels: tuple[Label, ...], icon: Rect) -> None:
        ui, age = self._ui, 1.0 if self._ui.reduced_motion else self._playback.age("wares")
        arrived = clamp(age + _STAGGER * (age * (len(self._shown.offers) - 1) - index))
        glow = ui.art.light("fx/glow", ui.px(_GLOW))
        around = Box(icon, ui.unit).square(_GLOW)
        ui.canvas.draw(glow, around, 0, theme.FAINT * arrived, COLOURS[charm.effect])
        swing = _SWING_DEGREES * math.sin(arrived * math.tau) * (1 - arrived)
        painter.draw_charm(ui, charm, icon.scale_by(overshoot(arrived)), icon.width, swing)
        with ui.canvas.faded(arrived):
            at = icon.right, icon.bottom - ui.px(REGULAR)
            painter.draw_amount(ui, charm, charm.amount, at, REGULAR)
            for label in labels:
                label.draw(ui)


def _why_not(run: Haggle, move: Move) -> str:
    try:
        run.apply(move)
    except IllegalMove as refusal:
        return refusal_text(refusal)
    return ""


def _cut_ware(box: Box) -> tuple[Box, Box, Box, Box]:
    """Its icon, heading, sentence and price. In a wide box the heading is beside the icon."""
    above, price = box.pad(TIGHT, GAP).column(FILL, _PRICE_SIZE[1], gap=0)
    if box.is_tall:
        icon, heading, sentence = above.column(share(5), _NAME.line + GAP, share(4), gap=TIGHT)
    else:
        top, sentence = above.column(share(3), share(2), gap=TIGHT)
        icon, heading = top.row(top.units[1], FILL, gap=TIGHT)
    icon = icon.square(min(_ICON, *icon.units), At.BOTTOM)
    return icon, heading, sentence, price.sized(*_PRICE_SIZE)


def _ware(verb: str, cost: int, ui: UiContext, button: Button) -> None:
    """All of a ware's place buys it, but only its price looks like a button."""
    box = Box(button.rect, ui.unit)
    if button.hover > 0:
        ui.halo(box.pad(HAIR), GOLD, button.hover * theme.STRONG)
    _priced(verb, cost, ui, replace(button, rect=_cut_ware(box)[-1]))


def _priced(verb: str, coins: int, ui: UiContext, button: Button) -> None:
    """A word and a sum of coins. It is lit only while it asks for a second click."""
    box, figure = Box(button.rect, ui.unit).pad(TIGHT), number(coins)
    ink, accent = (DIM, DIM) if button.disabled_reason else (theme.IVORY, GOLD)
    if button.primary:
        verb, ink, accent = _("Sure?"), theme.INK, theme.INK
    style = BUTTON.sized(BUTTON.size if box.units[1] > BUTTON.line else theme.SMALL)
    side, digits = style.size, ui.text.width(figure, style) / ui.unit
    fitted = ui.text.narrowed(verb, style.coloured(ink), box.row(FILL, side + digits)[0].width)
    width = ui.text.width(verb, fitted) / ui.unit
    word, coin, sum_ = box.row(width, side, digits, gap=TIGHT)

    def face(_box: Rect) -> None:
        ui.text.draw(verb, fitted, word.center)
        ui.sprite(COIN, coin.square(), theme.HALF if button.disabled_reason else 1)
        ui.text.draw(figure, style.coloured(accent), sum_.center)

    framed(ui, replace(button, content=[Drawing(box, face)]))
