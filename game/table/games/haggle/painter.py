"""What Haggle's readouts, shelf and shop all draw: charms, tags and figures."""

from collections.abc import Callable, Collection, Iterable
from itertools import pairwise
from typing import Generic, ParamSpec

from pygame import Rect

from game.engine.graphics.canvas import WHITE, Colour
from game.engine.input import Point
from game.engine.tween import Tween
from game.rules.haggle import Haggle
from game.rules.run import Charm, Effect, Good
from game.table.games.haggle.layout import layout_of
from game.table.table import Table
from game.text import haggle as words
from game.text.languages import current_language
from game.text.traders import merchant_sprite, trader_sprite
from game.ui.context import UiContext
from game.ui.layout import At, Box
from game.ui.theme import EMBER, GOLD, HAIR, INK, IVORY, MIST, NUMBER, ROSE, TURQUOISE, Style
from game.ui.widgets import Widget

LILAC = (190, 160, 255)
COLOURS = {
    Effect.POINTS: TURQUOISE,
    Effect.MULTIPLIER: ROSE,
    Effect.TIMES: EMBER,
    Effect.COINS: GOLD,
    Effect.SWAPS: LILAC,
    Effect.COPIES: LILAC,
    Effect.GROWS: GOLD,
    Effect.FREE: GOLD,
    Effect.VOID: MIST,
}
PLUM = (74, 40, 104)
COIN = "haggle/coin"
SWELL = 0.3  # how much a figure or a charm grows as it jumps
_CHARM_SIZE = 0.72  # of its mount
_TAG_HEIGHT, _TAG_ICON = 1.25, 0.9  # to the size of its type
_TAG_ASPECT = 3  # as it is drawn

_Facts = ParamSpec("_Facts")


class Sheet(Generic[_Facts]):
    """Widgets that are built again only when their facts, the layout or the language change."""

    def __init__(self, table: Table, build: Callable[_Facts, Iterable[Widget]]) -> None:
        self._table, self._build = table, build
        self._built_for: object = None
        self._widgets: list[Widget] = []

    def draw(self, *facts: _Facts.args, **named: _Facts.kwargs) -> None:
        wanted = layout_of(self._table), current_language(), facts, named
        if wanted != self._built_for:
            self._widgets = list(self._build(*facts, **named))
        self._built_for = wanted
        for widget in self._widgets:
            widget.draw(self._table.ui)


def charm_sprites(charm: Charm | Good) -> tuple[tuple[str, float], ...]:
    """From back to front, each with its share of the whole."""
    if isinstance(charm, Good):
        return ("haggle/mount-good", 1.0), (f"goods/{charm.name}", _CHARM_SIZE)
    return (f"haggle/mount-{charm.rarity.value}", 1.0), (f"charms/{charm.name}", _CHARM_SIZE)


def source_sprites(source: str, run: Haggle) -> tuple[tuple[str, float], ...]:
    """Likewise, of whatever made a step of a score. What has no picture has none."""
    edition = run.edition
    if source in edition.charms or source in edition.goods:
        return charm_sprites(edition.ware(source))
    if source in edition.traders:
        return ((trader_sprite(source), 1.0),)
    return tuple((merchant_sprite(it), 1.0) for it in edition.merchants if it.name == source)


def draw_charm(
    ui: UiContext,
    charm: Charm | Good,
    box: Rect,
    sharp: int = 0,
    angle: float = 0.0,
    tint: Colour = WHITE,
) -> None:
    """On its mount. One that is moving is scaled from the size `sharp`."""
    for sprite, share in charm_sprites(charm):
        side, sharp_side = round(box.width * share), round((sharp or box.width) * share)
        place = Rect(0, 0, side, side).move_to(center=box.center)
        ui.canvas.draw(ui.art.sprite(sprite, sharp_side, sharp_side), place, angle, tint=tint)


def draw_amount(
    ui: UiContext,
    charm: Charm,
    amounts: Collection[int],
    at: Point,
    size: float,
    colour: Colour | None = None,
) -> None:
    """The tag that says what a charm gives, from the least to the most. A copier has none."""
    if charm.effect is not Effect.COPIES:
        coin = COIN if charm.effect is Effect.COINS else ""
        text = words.amounts_text(charm.effect, amounts)
        draw_tag(ui, at, text, colour or COLOURS[charm.effect], size, coin)


def draw_prize(ui: UiContext, prize: Good | int, box: Rect, size: float) -> None:
    if isinstance(prize, Good):
        draw_charm(ui, prize, box)
    else:
        draw_tag(ui, box.center, words.signed(prize), PLUM, size, COIN)


def counted(figure: Tween) -> int:
    """As far as it has counted. At rest it is exact, however large."""
    return round(figure.shown)


def draw_tag(
    ui: UiContext, at: Point, text: str, colour: Colour, size: float, icon: str = ""
) -> None:
    """Figures on a pill of a colour."""
    ink = IVORY if colour == PLUM else INK
    style, height = NUMBER._replace(size=size, colour=ink), ui.px(size * _TAG_HEIGHT)
    cap, side = height // 2, size * _TAG_ICON if icon else 0
    width = ui.text.width(text, style) + round(side * ui.unit) + cap if text else height
    box = Rect(0, 0, max(width, height), height).move_to(center=at)
    image = ui.art.sprite("haggle/tag", _TAG_ASPECT * height, height)
    # By arithmetic, which is much quicker than rows of boxes: every card may wear a tag.
    cuts, seams = (pairwise((0, cap, end - cap, end)) for end in (image.width, box.width))
    for (start, stop), (left, right) in zip(cuts, seams, strict=True):
        piece = box.x + left, box.y, right - left, height
        ui.canvas.draw(image, piece, tint=colour, part=(start, 0, stop - start, image.height))
    if text:
        ui.text.draw(text, style, (box.centerx + side * ui.unit / 2, box.centery))
    if icon:
        inside = Box(box.inflate(-2 * round(cap / 2 - HAIR), 0), ui.unit)
        spot = inside.square(side, At.LEFT if text else At.CENTRE)
        ui.sprite(icon, spot, tint=WHITE if icon == COIN else ink)


def draw_figure(ui: UiContext, text: str, style: Style, box: Rect, swell: float = 0.0) -> None:
    """One line that can swell about its middle."""
    image = ui.text.image(text, ui.text.narrowed(text, style, box.width))
    size = image.width * (1 + swell), image.height * (1 + swell)
    ui.canvas.draw(image, Rect((0, 0), size).move_to(center=box.center))
