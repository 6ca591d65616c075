"""The terms of the round: merchant, price, points × multiplier, removals, coins and house rule."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.rules import Card
from game.rules.haggle import Haggle
from game.rules.run import Effect, PointsScored, Score
from game.table.cards.pose import ASPECT, Pose
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import COIN, COLOURS, SWELL, Sheet, draw_figure
from game.table.games.haggle.playback import Playback, ahead_of, run_of
from game.table.games.haggle.previews import draw_flag
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.formats import number
from game.text.traders import merchant_name
from game.ui import theme
from game.ui.button import Button, readout
from game.ui.layout import FILL, Box, share
from game.ui.text import LEFT, RIGHT
from game.ui.theme import DIM, GAP, GOLD, HEADING, IVORY, MIST, PAD, ROSE, TAG, TIGHT, TURQUOISE
from game.ui.widgets import Drawing, Label, Panel, Picture, ProgressBar, Widget

_FIGURE = theme.NUMBER.sized(theme.DISPLAY)
_FEW_REMOVALS = 2
_UNLIT_WELL = 0.16
_TALLEST_COURT = 124


class Readouts:
    """In the shop they show the round to come, so that the player can buy for it."""

    def __init__(self, table: Table, playback: Playback) -> None:
        self._table, self._playback, self._ui = table, playback, table.ui
        self._terms, self._last = Sheet(table, self._build), Sheet(table, self._build_last)
        self._preview: Score | None = None

    def targets(self) -> Iterator[Button]:
        run, areas = run_of(self._table.session.step), self._table.layout.areas
        best = self._best_removal() if run.in_shop else None
        for area, (label, about) in words.readouts(ahead_of(run), best).items():
            yield readout(f"about/{area}", areas[area], label, about)

    def draw(self, preview: Score | None) -> None:
        self._preview, playback, latest = preview, self._playback, run_of(self._table.session.step)
        self._terms.draw(playback.run, (playback.ahead if playback.run.in_shop else latest).left)

    def draw_last(self) -> None:
        self._last.draw(run_of(self._table.session.step))

    def _build(self, run: Haggle, left: int) -> Iterator[Widget]:
        area, playback = layout_of(self._table).area, self._playback
        ahead = ahead_of(run)
        yield Drawing(area("merchant").square(), partial(self._draw_merchant, ahead.round))
        yield from self._rounds(area("round"), ahead)
        yield from self._price(area("price"), ahead, run.in_shop)
        if run.in_shop:
            best = self._best_removal()
            yield from self._count(area("tally"), _("Best removal"), lambda: best, theme.PALE_GOLD)
        else:
            yield from self._tally(area("tally"))
        colour = ROSE if left <= _FEW_REMOVALS else IVORY
        yield from self._count(area("left"), _("Removals"), lambda: left, colour)
        yield from self._count(area("coins"), _("Coins"), lambda: playback.coins.shown, GOLD, COIN)
        yield from self._rule(area("rule"), ahead)

    def _draw_merchant(self, round_: int, box: Rect) -> None:
        with self._ui.canvas.faded(1, -self._ui.px(TIGHT) * self._playback.bounce("price")):
            self._ui.sprite(f"haggle/merchant-{round_}", box)

    def _rounds(self, box: Box, run: Haggle) -> Iterator[Widget]:
        heading = HEADING.sized(theme.LARGE)
        name, marks = box.column(heading.line, theme.ICON, gap=0)
        yield Label(name, merchant_name(run.merchant), heading)
        for each, place in enumerate(marks.row(*[theme.ICON] * run.rounds, gap=0), 1):
            sprite = "icons/crown" if run.rule_of(each) else "fx/diamond"
            colour = GOLD if each < run.round else TURQUOISE if each == run.round else DIM
            yield Picture(place.pad(0 if each == run.round else TIGHT / 2).square(), sprite, colour)

    def _price(self, box: Box, run: Haggle, is_next: bool) -> Iterator[Widget]:
        inside, playback = box.pad(GAP + TIGHT, TIGHT), self._playback
        top, figures, foot = inside.column(TAG.line, FILL, 0 if is_next else PAD, gap=0)
        round_, title = top.row(FILL, FILL, gap=0)
        yield Panel(box, small=True)
        yield Label(round_, words.round_of(run).upper(), TAG.coloured(MIST), LEFT)
        yield Label(title, (_("Next price") if is_next else _("Price")).upper(), TAG, RIGHT)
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

        yield self._figure(scored, lambda: playback.points.shown, IVORY, "price")
        yield Label(slash, "/", theme.NUMBER.coloured(DIM))
        yield self._figure(price, lambda: run.price, GOLD)
        yield Drawing(bar.rect, draw_bar)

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
            text = number(step.points if effect is Effect.POINTS else step.multiplier)
        self._ui.canvas.fill(box, colour, theme.STRONG if telling else _UNLIT_WELL)
        style = theme.NUMBER.coloured(theme.NIGHT if telling else colour)
        draw_figure(self._ui, text, style, box, SWELL * self._playback.bounce(effect))

    def _best_removal(self) -> int:
        events = (event for step in self._table.session.steps for event in step.events)
        return max(event.score.total for event in events if isinstance(event, PointsScored))

    def _count(
        self, box: Box, title: str, count: Callable[[], float], colour: Colour, icon: str = ""
    ) -> Iterator[Widget]:
        top, under = box.pad(TIGHT).column(TAG.line, FILL, gap=0)
        yield Panel(box, small=True)
        yield Label(top, title.upper(), TAG)
        if icon:
            picture, under = under.row(theme.LARGE_ICON, _FIGURE.line, gap=0)
            yield Picture(picture.pad(TIGHT, 0).square(), icon)
        yield self._figure(under, count, colour, "coins" if icon else "")

    def _figure(self, box: Box, count: Callable[[], float], ink: Colour, jump: str = "") -> Widget:
        def draw(box: Rect) -> None:
            swell = SWELL * self._playback.bounce(jump)
            draw_figure(self._ui, number(round(count())), _FIGURE.coloured(ink), box, swell)

        return Drawing(box, draw)

    def _rule(self, box: Box, run: Haggle) -> Iterator[Widget]:
        if not (coming := words.coming_rule(run)):
            return
        (when, rule), ui = coming, self._ui
        colour = ROSE if run.rule else MIST
        inside = box.pad(GAP, TIGHT)
        height = min(inside.units[1] - TIGHT, _TALLEST_COURT)
        court, text = inside.row(height * ASPECT, FILL)
        heading = HEADING._replace(size=theme.REGULAR, colour=colour)
        if is_low := text.width > 2 * text.height:
            top, sentence = text.column(heading.size + TIGHT, FILL, gap=0)
            name, tag = top.row(share(2), FILL)
        else:
            tag, name, sentence = text.column(TAG.line, heading.size + TIGHT, FILL, gap=0)

        def draw_court(place: Rect) -> None:
            with ui.canvas.faded(1, -ui.px(GAP) * self._playback.bounce(rule.name)):
                self._table.painter.draw(rule.court, Pose.on(place, stone=not run.rule))

        if run.rule:
            yield Drawing(box.pad(theme.HAIR), lambda edge: ui.halo(edge, ROSE, theme.HALF))
        yield Panel(box, small=True)
        yield Drawing(court.sized(height=height), draw_court)
        yield Label(tag, when.upper(), TAG.coloured(colour), RIGHT if is_low else LEFT)
        yield Label(name, words.rule_name(rule.name), heading, LEFT)
        style = theme.NOTE.coloured(IVORY if run.rule else MIST)
        yield Label(sentence, words.rule_sentence(rule.name), style, LEFT, at_top=True)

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
