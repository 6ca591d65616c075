"""The terms of the round: merchant, price, points × multiplier, removals, coins and house rule."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.rules import Card
from game.rules.haggle import Haggle
from game.rules.run import RAISE, Effect, Good, PointsScored, Score, Stage
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.games.haggle.board.previews import draw_flag
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import (
    COIN,
    COLOURS,
    SWELL,
    Sheet,
    counted,
    draw_figure,
    draw_prize,
)
from game.table.games.haggle.playback import Playback, ahead_of, run_of
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.large_numbers import short_number
from game.text.traders import merchant_name, merchant_sprite, quirk_sentence
from game.ui import theme
from game.ui.button import Button, readout
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT, RIGHT
from game.ui.theme import DIM, GAP, GOLD, HEADING, IVORY, MIST, PAD, ROSE, TAG, TIGHT, TURQUOISE
from game.ui.widgets import Drawing, Label, Panel, Picture, ProgressBar, Widget

_FIGURE = theme.NUMBER.sized(theme.DISPLAY)
_FEW_REMOVALS = 2
_UNLIT_WELL = 0.16
_TALLEST_COURT, _PRIZE = 124, 76
_SMALL_COURT, _ROOM_FOR_A_COURT = 54, 480
_AT_THE_BARGAIN = "left", "coins", "rule"


class Readouts:
    """In the shop they show the round to come, so that the player can buy for it."""

    def __init__(self, table: Table, playback: Playback) -> None:
        self._table, self._playback, self._ui = table, playback, table.ui
        self._terms, self._last = Sheet(table, self._build), Sheet(table, self._build_last)
        self._counts = Sheet(table, self._build_counts)
        self._preview: Score | None = None

    def targets(self) -> Iterator[Button]:
        run, areas = run_of(self._table.session.step), self._table.layout.areas
        best = self._best_removal() if run.in_shop else None
        for area, (label, about) in words.readouts(ahead_of(run), best).items():
            is_hidden = area == "last" and (run.stage is Stage.CLOSING or self._table.is_covered)
            if not is_hidden and (run.stage is not Stage.BARGAIN or area in _AT_THE_BARGAIN):
                yield readout(f"about/{area}", areas[area], label, about)

    def draw(self, preview: Score | None) -> None:
        self._preview, playback, latest = preview, self._playback, run_of(self._table.session.step)
        self._counts.draw(playback.ahead, (playback.ahead if playback.run.in_shop else latest).left)
        if opacity := playback.terms_opacity.shown:
            with self._ui.canvas.faded(opacity):
                self._terms.draw(playback.run)

    def draw_last(self) -> None:
        self._last.draw(run_of(self._table.session.step))

    def _build(self, run: Haggle) -> Iterator[Widget]:
        layout, ahead = layout_of(self._table), ahead_of(run)
        area, merchant = layout.area, ahead.merchant
        yield Drawing(
            area("merchant").square(), partial(self._draw_merchant, merchant_sprite(merchant))
        )
        if "quirk" in layout.areas:
            yield Panel(area("quirk"), small=True)
            yield Label(area("quirk").pad(GAP, TIGHT), quirk_sentence(ahead), theme.NOTE)
        yield from self._rounds(area("round"), ahead)
        yield from self._price(area("price"), ahead, run.in_shop)
        if run.in_shop:
            best = self._best_removal()
            yield from self._count(area("tally"), _("Best removal"), lambda: best, theme.PALE_GOLD)
        else:
            yield from self._tally(area("tally"))

    def _build_counts(self, ahead: Haggle, left: int) -> Iterator[Widget]:
        area, playback = layout_of(self._table).area, self._playback
        colour = ROSE if left <= _FEW_REMOVALS else IVORY
        yield from self._count(area("left"), _("Removals"), lambda: left, colour)
        yield from self._count(
            area("coins"), _("Coins"), partial(counted, playback.coins), GOLD, COIN
        )
        yield from self._rule(area("rule"), ahead)

    def _draw_merchant(self, sprite: str, box: Rect) -> None:
        with self._ui.canvas.faded(1, -self._ui.px(TIGHT) * self._playback.bounce("price")):
            self._ui.sprite(sprite, box)

    def _rounds(self, box: Box, run: Haggle) -> Iterator[Widget]:
        heading = HEADING.sized(theme.LARGE)
        name, marks = box.column(heading.line, theme.ICON, gap=0)
        yield Label(name, merchant_name(run.merchant), heading)
        rounds, is_dawn = words.rounds_in_view(run), run.round > run.rounds
        for each, place in zip(rounds, marks.row(*[theme.ICON] * len(rounds), gap=0), strict=True):
            sprite = "icons/crown" if run.rule_of(each) else "fx/star" if is_dawn else "fx/diamond"
            now = theme.EMBER if is_dawn else TURQUOISE
            colour = GOLD if each < run.round else now if each == run.round else DIM
            yield Picture(place.pad(0 if each == run.round else TIGHT / 2).square(), sprite, colour)

    def _price(self, box: Box, run: Haggle, is_next: bool) -> Iterator[Widget]:
        inside, playback = box.pad(GAP + TIGHT, TIGHT), self._playback
        top, figures, foot = inside.column(TAG.line, FILL, 0 if is_next else PAD, gap=0)
        round_, title = top.row(share(3), share(2), gap=0)
        is_raised = run.bargain == RAISE
        name = _("Next price") if is_next else _("Raised") if is_raised else _("Price")
        price_ink = theme.EMBER if is_raised else GOLD
        round_ink = theme.EMBER if run.round > run.rounds else MIST
        yield Panel(box, small=True)
        yield Label(round_, words.round_of(run).upper(), TAG.coloured(round_ink), LEFT)
        yield Label(title, name.upper(), TAG.coloured(price_ink), RIGHT)
        if is_raised:
            foot, prize = foot.row(FILL, _PRIZE, gap=TIGHT)
            yield Drawing(prize, partial(self._draw_prize, words.prize_of(run)))
        if is_next:
            yield self._figure(figures, lambda: run.price, GOLD)
            return
        scored, slash, price = figures.row(FILL, PAD, FILL, gap=TIGHT)
        bar = ProgressBar(foot.sized(height=GAP), 0, _("Price"), TURQUOISE)

        def draw_bar(_box: Rect) -> None:
            points = run_of(self._table.session.step).points
            bar.share = playback.points.shown / run.price
            bar.hoped = (points + self._preview.total) / run.price if self._preview else 0
            bar.draw(self._ui)

        yield self._figure(scored, partial(counted, playback.points), IVORY, "price")
        yield Label(slash, "/", theme.NUMBER.coloured(DIM))
        yield self._figure(price, partial(counted, playback.price), price_ink)
        yield Drawing(bar.rect, draw_bar)

    def _draw_prize(self, prize: Good | int, box: Rect) -> None:
        gift, place = Box(box, self._ui.unit).sized(height=theme.LARGE_ICON).row(PAD, FILL, gap=0)
        self._ui.sprite("icons/gift", gift.square(), tint=theme.EMBER)
        draw_prize(self._ui, prize, place.square(theme.ICON), theme.FINE)

    def _tally(self, box: Box) -> Iterator[Widget]:
        titles, wells = box.pad(GAP, TIGHT).column(TAG.line, FILL, gap=0)
        points, times, multiplier = wells.pad(0, TIGHT).row(FILL, PAD, FILL, gap=theme.HAIR)
        yield Panel(box, small=True)
        yield Label(times, "×", theme.NUMBER.sized(theme.LARGE))
        for well, effect, title in (
            (points, Effect.POINTS, _("Points")),
            (multiplier, Effect.MULTIPLIER, _("Multiplier")),
        ):
            above = titles.move_to(left=well.left, width=well.width)
            yield Label(above, title.upper(), TAG.coloured(COLOURS[effect]))
            yield Drawing(well, partial(self._draw_well, effect))

    def _draw_well(self, effect: Effect, box: Rect) -> None:
        telling, colour, text = self._playback.step, COLOURS[effect], "–"
        if step := telling or (self._preview and self._preview.steps[-1]):
            text = short_number(step.points if effect is Effect.POINTS else step.multiplier)
        self._ui.canvas.fill(box, colour, theme.STRONG if telling else _UNLIT_WELL)
        style = theme.NUMBER.coloured(theme.NIGHT if telling else colour)
        draw_figure(self._ui, text, style, box, SWELL * self._playback.bounce(effect))

    def _best_removal(self) -> int:
        events = (event for step in self._table.session.steps for event in step.events)
        return max(event.score.total for event in events if isinstance(event, PointsScored))

    def _count(
        self, box: Box, title: str, count: Callable[[], int], colour: Colour, icon: str = ""
    ) -> Iterator[Widget]:
        is_low = box.units[1] < theme.LARGE_BUTTON - TIGHT
        top, under = box.pad(TIGHT).column(TAG.size if is_low else TAG.line, FILL, gap=0)
        yield Panel(box, small=True)
        yield Label(top, title.upper(), TAG)
        if icon:
            picture, under = under.row(theme.LARGE_ICON, _FIGURE.line, gap=0)
            yield Picture(picture.pad(TIGHT, 0).square(), icon)
        yield self._figure(under, count, colour, "coins" if icon else "")

    def _figure(self, box: Box, count: Callable[[], int], ink: Colour, jump: str = "") -> Widget:
        def draw(box: Rect) -> None:
            swell = SWELL * self._playback.bounce(jump)
            draw_figure(self._ui, short_number(count()), _FIGURE.coloured(ink), box, swell)

        return Drawing(box, draw)

    def _rule(self, box: Box, run: Haggle) -> Iterator[Widget]:
        if not (coming := words.coming_rule(run)):
            return
        (when, rule, words_of_it), ui = coming, self._ui
        colour = ROSE if run.rule else MIST
        inside = box.pad(GAP, TIGHT)
        height = min(inside.units[1] - TIGHT, _TALLEST_COURT)
        if is_small := inside.units[0] < _ROOM_FOR_A_COURT and height < _TALLEST_COURT:
            height = _SMALL_COURT
        court, text = inside.row(height * ASPECT, FILL)
        heading = HEADING._replace(size=theme.REGULAR, colour=colour)
        if is_low := text.width > 3.5 * text.height:
            top, sentence = text.column(heading.size + TIGHT, FILL, gap=0)
            name, tag = top.row(share(2), FILL)
        else:
            tag, name, sentence = text.column(
                TAG.size + theme.HAIR, heading.size + TIGHT, FILL, gap=0
            )
        if is_small and not is_low:  # the sentence runs under the court
            court = court.sized(height=height, at=At.TOP)
            sentence = sentence.union(inside.sized(height=0, at=At.BOTTOM))
            sentence = sentence.column(FILL, theme.HAIR, gap=0)[0]  # clear of the frame

        # It is no card of the player's deck, so it wears no marks.
        painter = Painter(ui, self._table.theme, self._table.layout.card_height)

        def draw_court(place: Rect) -> None:
            with ui.canvas.faded(1, -ui.px(GAP) * self._playback.bounce(rule.name)):
                painter.draw(rule.court, Pose.on(place, stone=not run.rule))

        if run.rule:
            yield Drawing(box.pad(theme.HAIR), lambda edge: ui.halo(edge, ROSE, theme.HALF))
        yield Panel(box, small=True)
        yield Drawing(court.sized(height=height), draw_court)
        yield Label(tag, when.upper(), TAG.coloured(colour), RIGHT if is_low else LEFT)
        yield Label(name, words.rule_name(rule.name), heading, LEFT)
        style = theme.NOTE.coloured(IVORY if run.rule else MIST)
        yield Label(sentence, words_of_it, style, LEFT, at_top=True)

    def _build_last(self, run: Haggle) -> Iterator[Widget]:
        """The last removal's cards, with the low one in front."""
        if not run.earlier:
            return
        box = layout_of(self._table).area("last")
        title, room = box.pad(TIGHT).column(TAG.line, FILL, gap=0)
        place = room.pad(GAP + TIGHT, TIGHT).shaped(ASPECT)
        yield Panel(box, small=True)
        yield Label(title, _("Last").upper(), TAG.coloured(MIST))
        cards = sorted(run.earlier[-1].cards, reverse=True)
        for index, card in enumerate(cards):
            fanned = place.shifted((2 * index - len(cards) + 1) * GAP)
            yield Drawing(fanned, partial(self._draw_card, card))
        yield Drawing(place.shifted(-GAP), partial(draw_flag, self._ui))

    def _draw_card(self, card: Card, box: Rect) -> None:
        self._table.painter.draw(card, Pose.on(box))
