"""The shop: wares on the rail, the player's charms on the counter."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.easing import clamp, overshoot
from game.engine.graphics.rasteriser import ImageSource
from game.rules import Move
from game.rules.haggle import Haggle
from game.rules.run import LEAVE, REROLL, RETIRE, Charm, Good, Paid, Stage, buy, sell, shift
from game.table.games.haggle import painter
from game.table.games.haggle.hud.fitting import abridged, clipped
from game.table.games.haggle.hud.shelf import Shelf
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import COIN, COLOURS
from game.table.games.haggle.playback import Playback, run_of
from game.table.games.haggle.steps.step import Attempt, StepView
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.formats import number
from game.text.wares import rarity_name, ware_name, ware_sentence
from game.ui import theme
from game.ui.art import sprite_source
from game.ui.button import Button, framed, quiet, readout
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box, share
from game.ui.text import RIGHT
from game.ui.theme import BODY, BUTTON, DIM, GAP, GOLD, HAIR, HEADING, MIST, REGULAR, TAG, TIGHT
from game.ui.widgets import Block, Drawing, Label, Panel, Picture, Widget

_PRICE_SIZE = 200, 52
_NARROW, _MOST_LINES, _SENTENCE_SHARE = 220, 4, 4 / 9
_ICON, _GLOW = 170, 256
_MOST_EARNINGS, _EARNED = 3, 76  # lines on a sign of the usual width; the room for a sum
_STAGGER, _SWING_DEGREES = 0.2, 20  # of wares as they arrive
_NAME, _RARITY = HEADING.sized(theme.LARGE), TAG._replace(size=theme.SMALLEST_TEXT, colour=MIST)


class Shop(StepView):
    stage = Stage.SHOP

    def __init__(self, table: Table, playback: Playback) -> None:
        super().__init__(table, playback)
        self._shelf = Shelf(table, playback, in_shop=True)
        self._ware = playback.run.edition.ware

    def default(self, run: Haggle) -> Move:
        return LEAVE

    def update(self) -> None:
        super().update()
        self._shelf.update()

    def pictures(self) -> Iterator[ImageSource]:
        """The shop, and what it has for sale as soon as that is known."""
        stall = layout_of(self._table).stall
        yield sprite_source(stall.sprite, *stall.box.size)
        side = _cut_ware(stall.wares[0])[0].width
        for name in filter(None, run_of(self._table.session.step).offers):
            for sprite, size in painter.charm_sprites(self._ware(name)):
                yield sprite_source(sprite, round(side * size), round(side * size))

    def _targets(self, run: Haggle, attempt: Attempt) -> Iterator[Button]:
        stall, button = layout_of(self._table).stall, partial(self._button, attempt)
        for name, box in zip(run.offers, stall.wares, strict=True):
            if name:
                ware = self._ware(name)
                is_good = isinstance(ware, Good)
                has_room = run.has_room_for(name) if is_good else len(run.held) < run.slots
                skin = partial(_ware, _("Buy") if has_room else _("No room"), ware.cost)
                yield button(buy(name), box, *words.about_buying(ware, run), skin)
        retire, reroll, leave = stall.ways_on(run.has_won)
        if run.has_won:
            about = _("End the run here, with its score.")
            again = words.asked_again(about)
            yield replace(button(RETIRE, retire, _("Retire"), about, _retire), asks=again)
        skin = partial(_priced, _("See others"), run.reroll_cost)
        yield button(REROLL, reroll, *words.about_reroll(run.reroll_cost), skin)
        yield replace(button(LEAVE, leave, _("Next round")), icon="next")
        for name, box in zip(run.charms, stall.slots, strict=False):
            (label, again), slot = words.sell_labels(self._ware(name)), self._shelf.cut(box)
            if run.edition.charms_shift and len(run.held) > 1:
                is_first = name == run.charms[0]
                about = words.about_shifting(name, is_first)
                skin = partial(_shift, "finish" if is_first else "back")
                yield button(shift(name), slot.shift, about.partition("\n")[0], about, skin)
            skin = partial(_priced, _("Sell"), self._ware(name).resale)
            yield replace(button(sell(name), slot.sell, label, label, skin), asks=again)
        yield readout("about/earnings", stall.earnings, *words.about_earnings(self._paid()))
        yield from self._shelf.targets()

    def draw(self) -> None:
        super().draw()
        self._shelf.draw()

    def _paid(self) -> Paid:
        steps = reversed(self._table.session.steps)
        return next(event for step in steps for event in step.events if isinstance(event, Paid))

    def _build(self, run: Haggle) -> Iterator[Widget]:
        stall = layout_of(self._table).stall
        yield Picture(stall.box, stall.sprite)
        yield from self._sign(stall.earnings, run)
        if goods := stall.wares[run.edition.offers[0] :]:
            yield Drawing(goods[0].unionall(goods).pad(0, TIGHT), self._draw_tray)
        for index, (name, box) in enumerate(zip(run.offers, stall.wares, strict=True)):
            icon, heading, sentence, _price = _cut_ware(box)
            thread = Box((icon.centerx, box.top, 0, icon.top - box.top), box.unit).pad(-HAIR)
            yield Block(thread, GOLD)
            if not name:
                yield Picture(icon, "haggle/mount-empty")
                yield Label(icon.pad(GAP), _("Sold"), _NAME.coloured(MIST))
                continue
            charm, self._shelf.bought_from[name] = self._ware(name), icon
            kind, ink = rarity_name(charm.rarity), MIST
            if isinstance(charm, Good):
                kind, ink = _("Use once"), theme.TURQUOISE
            elif late := words.too_late(charm, run):
                kind, ink = late[0], theme.ROSE
            title, rarity = heading.column(_NAME.size + TIGHT, _RARITY.line, gap=0)
            labels = (
                Label(title, ware_name(name), _NAME),
                Label(
                    rarity, clipped(self._ui, kind.upper(), _RARITY, rarity), _RARITY.coloured(ink)
                ),
                Label(
                    sentence,
                    abridged(self._ui, ware_sentence(charm), BODY, sentence),
                    BODY,
                    at_top=True,
                ),
            )
            yield Drawing(icon, partial(self._draw_ware, charm, index, labels))

    def _sign(self, box: Box, run: Haggle) -> Iterator[Widget]:
        """What the round paid."""
        paid = self._paid()
        lines: list[tuple[str, Good | int]] = [*words.earnings(paid)]
        if paid.good:
            lines.append((_("Prize"), run.edition.goods[paid.good]))
        sign = box.scale_by(min(len(lines), _MOST_EARNINGS + 1) / _MOST_EARNINGS, 1)
        yield Panel(sign, small=True)
        cells = sign.pad(GAP, HAIR).grid(len(lines), 1, TIGHT)
        for (reason, earned), cell in zip(lines, cells, strict=True):
            source, amount = cell.row(FILL, max(cell.units[0] / 3, _EARNED), gap=TIGHT)
            yield Label(source, reason, BODY, RIGHT)
            yield Drawing(
                amount.square(), partial(painter.draw_prize, self._ui, earned, size=REGULAR)
            )

    def _draw_tray(self, box: Rect) -> None:
        """Goods lie on a ground of their own."""
        self._ui.frame("ui/plaque", box, alpha=theme.STRONG)

    def _draw_ware(
        self, charm: Charm | Good, index: int, labels: tuple[Label, ...], icon: Rect
    ) -> None:
        ui, age = self._ui, 1.0 if self._ui.reduced_motion else self._playback.age("wares")
        arrived = clamp(age + _STAGGER * (age * (len(self._shown.offers) - 1) - index))
        glow = ui.art.light("fx/glow", ui.px(_GLOW))
        around = Box(icon, ui.unit).square(_GLOW)
        if isinstance(charm, Charm):
            ui.canvas.draw(glow, around, 0, theme.FAINT * arrived, COLOURS[charm.effect])
        swing = _SWING_DEGREES * math.sin(arrived * math.tau) * (1 - arrived)
        painter.draw_charm(ui, charm, icon.scale_by(overshoot(arrived)), icon.width, swing)
        with ui.canvas.faded(arrived):
            if isinstance(charm, Charm):
                at = icon.right - ui.px(GAP + TIGHT), icon.bottom - ui.px(REGULAR)
                painter.draw_amount(ui, charm, [charm.amount], at, REGULAR)
            for label in labels:
                label.draw(ui)


def _cut_ware(box: Box) -> tuple[Box, Box, Box, Box]:
    """Its icon, heading, sentence and price. In a wide box the heading is beside the icon."""
    is_narrow = box.units[0] < _NARROW  # its sentence then takes what it needs first
    inside = box.pad(TIGHT, TIGHT if is_narrow else GAP)
    above, price = inside.column(FILL, _PRICE_SIZE[1] - (TIGHT if is_narrow else 0), gap=0)
    if box.is_tall:
        least = _RARITY.lines(_MOST_LINES) if is_narrow else 0
        lines = max(least, (above.units[1] - _NAME.line - 2 * GAP) * _SENTENCE_SHARE)
        icon, heading, sentence = above.column(FILL, _NAME.line + GAP, lines, gap=TIGHT)
    else:
        top, sentence = above.column(share(3), share(2), gap=TIGHT)
        icon, heading = top.row(top.units[1], FILL, gap=TIGHT)
    icon = icon.square(min(_ICON, *icon.units), At.BOTTOM)
    return icon, heading, sentence, price.within(*_PRICE_SIZE)


def _ware(verb: str, cost: int, ui: UiContext, button: Button) -> None:
    """All of a ware's place buys it, but only its price looks like a button."""
    box = Box(button.rect, ui.unit)
    if button.hover > 0:
        ui.halo(box.pad(HAIR), GOLD, button.hover * theme.STRONG)
    _priced(verb, cost, ui, replace(button, rect=_cut_ware(box)[-1]))


def _retire(ui: UiContext, button: Button) -> None:
    framed(ui, replace(button, label=_("Sure?") if button.primary else _("Retire")))


def _shift(icon: str, ui: UiContext, button: Button) -> None:
    quiet(ui, replace(button, icon=icon, icon_only=True))


def _priced(verb: str, coins: int, ui: UiContext, button: Button) -> None:
    """A word and a sum of coins. It is lit only while it asks for a second click."""
    box, figure = Box(button.rect, ui.unit).pad(TIGHT), number(coins)
    ink, accent = (DIM, DIM) if button.disabled_reason else (theme.IVORY, GOLD)
    if button.primary:
        verb, ink, accent = _("Sure?"), theme.INK, theme.INK
    style = BUTTON.sized(BUTTON.size if box.units[1] > BUTTON.line else theme.SMALL)
    side, digits = style.size, ui.text.width(figure, style) / ui.unit
    room = box.row(FILL, side + digits)[0].width
    if ui.text.width(verb, style.sized(theme.SMALLEST_TEXT)) > room:  # its tooltip has the word
        verb, figure = "", "?" if button.primary else f"+{figure}"
        digits = ui.text.width(figure, style) / ui.unit
    fitted = ui.text.narrowed(verb, style.coloured(ink), room)
    width = ui.text.width(verb, fitted) / ui.unit
    word, coin, sum_ = box.row(width, side, digits, gap=TIGHT)

    def face(_box: Rect) -> None:
        ui.text.draw(verb, fitted, word.center)
        ui.sprite(COIN, coin.square(), theme.HALF if button.disabled_reason else 1)
        ui.text.draw(figure, style.coloured(accent), sum_.center)

    framed(ui, replace(button, content=[Drawing(box, face)]))
