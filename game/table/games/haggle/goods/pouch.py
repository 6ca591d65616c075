"""A trader's tools: the goods in the pouch, the Swap button, and the button of the deck."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import WHITE
from game.rules import DECK, Move
from game.rules.haggle import Haggle
from game.rules.moves import WordMove
from game.rules.run import POUCH, Good, Stage, sell, use
from game.table.games.haggle.board.hand import SWAP, hand_of, why_not
from game.table.games.haggle.board.reading import foreseen
from game.table.games.haggle.goods.deck import deck_of
from game.table.games.haggle.goods.lifelines import lifelines
from game.table.games.haggle.layout import layout_of, shows_cards
from game.table.games.haggle.painter import COIN, LILAC, PLUM, SWELL, Sheet, draw_charm, draw_tag
from game.table.games.haggle.playback import Playback, run_of
from game.table.table import Table
from game.text import _, pgettext
from game.text import haggle_goods as words
from game.text.formats import number
from game.text.haggle import asked_again, sell_labels
from game.text.wares import ware_name
from game.ui import theme
from game.ui.button import Button, Skin, readout
from game.ui.context import UiContext
from game.ui.layout import FILL, Box, share
from game.ui.theme import BUTTON, DIM, EMBER, GAP, GOLD, HAIR, INK, IVORY, MIST, TAG, TIGHT
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_SELL = 44
_ONE_ROW_FROM = 2  # a button's width to its height
_FIGURE, _VERB = BUTTON.sized(theme.LARGE), BUTTON.sized(theme.FINE)


class Pouch:
    """It draws the tools as they are shown, and its buttons add only their light."""

    def __init__(self, table: Table, playback: Playback) -> None:
        self._table, self._playback, self._ui = table, playback, table.ui
        self._sheet = Sheet(table, self._build)
        self._tried: Haggle | None = None
        self._trials: Iterator[str | None] | None = None
        self.lit: frozenset[str] = frozenset()  # the goods that could save the round

    @property
    def thinking(self) -> bool:
        return self._trials is not None

    def update(self) -> None:
        if (run := run_of(self._table.session.step)) is not self._tried:
            self._tried, self._trials, self.lit = run, lifelines(run), frozenset()
        if self._trials and not self._playback.busy:
            name = next(self._trials, "")  # one at a time, or the picture would stall
            if name:
                self.lit |= {name}
                self._ui.timeline.request_redraw()
            elif name is not None:
                self._trials = None

    def _places(self, run: Haggle) -> list[tuple[Box, Box]]:
        """For each good, its own and that of its Sell button."""
        pouch, price = layout_of(self._table).area("pouch"), _SELL if run.in_shop else 0
        if pouch.is_tall:
            cut = [it.column(FILL, price, gap=0) for it in pouch.pad(TIGHT).grid(1, POUCH, TIGHT)]
        else:
            cut = [it.row(FILL, price, gap=0) for it in pouch.pad(TIGHT).grid(POUCH, 1, TIGHT)]
        return [(good.square(), button) for good, button in cut]

    # Buttons

    def targets(self, attempt: Callable[[Move], None]) -> Iterator[Button]:
        run, area = run_of(self._table.session.step), layout_of(self._table).area
        for name, (place, price) in zip(run.goods, self._places(run), strict=False):
            good = run.edition.goods[name]
            after = None if good.cards else foreseen(run, use(name))
            about = words.about_good(good, run, after)
            button = self._tool(use(name), place, ware_name(name), about)
            yield button if good.cards else replace(button, asks=asked_again(about))
            if run.in_shop:
                (label, again), selling = sell_labels(good), partial(attempt, sell(name))
                skin = self._zoomed(partial(self._draw_sell, good.resale))
                yield Button(
                    str(sell(name)), price, selling, label, skin=skin, about=label, asks=again
                )
        if not run.goods:
            about = _(
                "Goods wait here until you use them. Shops sell them, and a raise can win one."
            )
            yield readout("about/pouch", area("pouch"), _("Your goods"), about)
        deck, skin = deck_of(self._table), self._zoomed(_glowing)
        about = "" if deck.is_open else _("See every card of your deck, with its marks.")
        yield Button("deck", area("deck"), deck.toggle, _("Your deck"), skin=skin, about=about)
        if shows_cards(run):
            yield self._tool(SWAP, area("swap"), *words.about_swaps(run))

    def _tool(self, tool: WordMove, box: Box, label: str, about: str) -> Button:
        reason = why_not(run_of(self._table.session.step), tool)
        return Button(
            str(tool),
            box,
            partial(hand_of(self._table).arm, tool),
            label,
            skin=self._zoomed(_glowing),
            about="\n".join(filter(None, (about, reason))),
            disabled_reason=reason,
        )

    def _zoomed(self, skin: Skin) -> Skin:
        def draw(ui: UiContext, button: Button) -> None:
            with ui.zoomed(layout_of(self._table).unit):
                skin(ui, button)

        return draw

    def _draw_sell(self, coins: int, ui: UiContext, button: Button) -> None:
        if not self._playback.run.in_shop:
            return
        box, ink = Box(button.rect, ui.unit).pad(HAIR), INK if button.primary else GOLD
        verb, price = box.split(share(4), share(5), gap=0)
        word, figure = "?" if button.primary else _("Sell"), number(coins)
        if ui.text.width(word, _VERB) > verb.width:  # its tooltip has the word
            word, figure = "", f"+{figure}"
            coin, sum_ = box.split(theme.SMALL_ICON, theme.SMALL + TIGHT, gap=0)
        else:
            coin, sum_ = price.row(theme.FINE, GAP + HAIR, gap=0)
        ui.canvas.fill(box, GOLD if button.primary else PLUM)
        if word:
            ui.text.draw(word, _VERB.coloured(INK if button.primary else IVORY), verb.center)
        ui.sprite(COIN, coin.square())
        ui.text.draw(figure, TAG._replace(size=theme.SMALL, colour=ink), sum_.center)
        ui.halo(box, GOLD, max(button.glow, theme.FAINT))

    # Drawing

    def draw(self) -> None:
        self._sheet.draw(self._playback.run)

    def _build(self, run: Haggle) -> Iterator[Widget]:
        area, places = layout_of(self._table).area, self._places(run)
        yield Panel(area("pouch"), small=True)
        for name, (place, _price) in zip(run.goods, places, strict=False):
            is_dim = bool(why_not(run, use(name)))
            yield Drawing(place, partial(self._draw_good, run.edition.goods[name], is_dim))
        for place, price in places[len(run.goods) :] if run.goods else ():
            yield Picture(place.union(price).square(place.units[0]), "haggle/mount-empty")
        if not run.goods:
            yield Label(area("pouch").pad(GAP), _("Your goods").upper(), TAG.coloured(MIST))
        size, deck = len(DECK) - len(run.taken_out), deck_of(self._table)
        word = pgettext("the player’s cards", "Deck")
        yield from self._face(area("deck"), "icons/cards", word, size, lambda: deck.is_open)
        if shows_cards(run):
            hand, word = hand_of(self._table), pgettext("a button: two cards", "Swap")
            is_dim = run.stage is not Stage.ROUND or not run.swaps
            yield from self._face(
                area("swap"), "marks/swapped", word, run.swaps, lambda: hand.tool == SWAP, is_dim
            )

    def _face(
        self,
        box: Box,
        sprite: str,
        word: str,
        count: int,
        is_on: Callable[[], bool],
        is_dim: bool = False,
    ) -> Iterator[Widget]:
        """Of a button: its sign, its word and a count."""
        ui, inside = self._ui, box.pad(GAP, TIGHT)
        if box.width > _ONE_ROW_FROM * box.height:
            sign, name, figure = inside.pad(TIGHT, 0).row(theme.ICON, FILL, theme.ICON, gap=HAIR)
            style = BUTTON
        else:
            name, under = inside.pad(-TIGHT, 0).column(TAG.line, FILL, gap=0)
            sign, figure = under.row(theme.ICON, theme.LARGE_ICON - TIGHT, gap=HAIR)
            style, word = TAG, word.upper()

        def draw(_box: Rect) -> None:
            ui.frame("ui/plaque" if is_dim else "ui/button", box)
            if is_on():
                ui.halo(box, EMBER)
            ui.sprite(sprite, sign.square(theme.ICON), tint=DIM if is_dim else LILAC)
            ui.text.line(word, style.coloured(DIM if is_dim else IVORY), name.center, name.width)
            ui.text.draw(number(count), _FIGURE.coloured(DIM if is_dim else GOLD), figure.center)

        yield Drawing(box, draw)

    def _draw_good(self, good: Good, is_dim: bool, box: Rect) -> None:
        ui, is_held = self._ui, hand_of(self._table).tool == use(good.name)
        swell = SWELL / 2 if is_held else SWELL * self._playback.bounce(good.name)
        place = box.scale_by(1 + swell)
        draw_charm(ui, good, place, box.width, tint=DIM if is_dim else WHITE)
        if is_held or good.name in self.lit:
            ui.halo(place, EMBER if is_held else theme.TURQUOISE)
        if good.name in self.lit and not is_held:
            corner = Box(box, ui.unit).pad(TIGHT).topright
            draw_tag(ui, corner, "!", theme.TURQUOISE, theme.SMALL)


def _glowing(ui: UiContext, button: Button) -> None:
    if button.glow > 0 or button.primary:
        ui.halo(button.rect, GOLD, 1 if button.primary else button.glow)
    if button.primary:  # it waits for its second click
        draw_tag(ui, button.rect.center, _("Sure?"), GOLD, theme.FINE)
