"""The trader's readout: the knack, what it gives next, and the level's rules."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import WHITE
from game.rules.haggle import Haggle
from game.rules.run import Effect, Score
from game.table.games.haggle.board.badges import KNACK
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import Sheet, draw_figure
from game.table.games.haggle.playback import Playback, ahead_of, run_of
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.traders import (
    knack_sentence,
    knack_terms,
    level_name,
    level_sentence,
    trader_line,
    trader_name,
    trader_sprite,
)
from game.ui import theme
from game.ui.button import Button, readout
from game.ui.layout import FILL, Box
from game.ui.text import LEFT
from game.ui.theme import BODY, DIM, EMBER, GAP, HAIR, IVORY, MIST, TAG, TIGHT
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_FACE, _STAR = 76, 84
_FIGURE = theme.NUMBER._replace(size=40, colour=theme.INK)
_ONE_ROW_FROM = 3  # its width to its height
_LEAP = 0.8  # how much its figure grows as it goes up


def _is_off(run: Haggle) -> bool:
    return bool(run.rule and run.rule.no_knack)


def next_amount(run: Haggle) -> str:
    knack = run.edition.traders[run.trader].knack
    amount = 1 if _is_off(run) else 1 + (knack.amount - 1) * (run.knacks + 1)
    return words.amount_text(Effect.TIMES, amount)


class Knack:
    def __init__(self, table: Table, playback: Playback) -> None:
        self._table, self._playback, self._ui = table, playback, table.ui
        self._sheet = Sheet(table, self._build)
        self._fires = False

    def _halves(self) -> list[Box]:
        """The trader, and the knack."""
        return (
            layout_of(self._table).area("knack").pad(GAP - HAIR, TIGHT).row(_FACE, FILL, gap=TIGHT)
        )

    def targets(self) -> Iterator[Button]:
        run, (trader, knack) = ahead_of(run_of(self._table.session.step)), self._halves()
        # Its first rule is the plain one, which the next replaces.
        levels = run.edition.levels[1 : run.level] or run.edition.levels[:1]
        rules = (f"{level_name(level)} · {level_sentence(level)}" for level in levels)
        title = f"{trader_name(run.trader)} · {_('Level {level}', level=run.level)}"
        yield readout("about/level", trader, title, "\n".join((title, *rules)))
        label = "\n".join((_("Your knack"), knack_sentence(run.trader), next_amount(run)))
        yield readout("about/knack", knack, label, f"{knack_terms()}\n{trader_line(run.trader)}")

    def draw(self, preview: Score | None) -> None:
        run = self._playback.ahead
        self._fires = bool(preview and preview.sum_of(Effect.TIMES, run.trader))
        self._sheet.draw(run)

    def _build(self, run: Haggle) -> Iterator[Widget]:
        box, (trader, knack) = layout_of(self._table).area("knack"), self._halves()
        face, level = trader.column(min(_FACE, trader.units[1] - TAG.size), TAG.size + HAIR, gap=0)
        is_off = _is_off(run)
        if box.width < _ONE_ROW_FROM * box.height:  # the star stands out over the panel's corner
            top, sentence = knack.column(theme.DISPLAY, FILL, gap=0)
            title, figure = top.row(FILL, _STAR, gap=0)
            figure = figure.shifted(TIGHT, -HAIR)
        else:
            text, figure = knack.row(FILL, _STAR, gap=0)
            title, sentence = text.column(TAG.size + TIGHT, FILL, gap=0)
        yield Drawing(box.pad(HAIR), partial(self._draw_halo, run.trader))
        yield Panel(box, small=True)
        yield Picture(face.square(), trader_sprite(run.trader))
        small = TAG._replace(size=theme.SMALLEST_TEXT, colour=MIST)
        yield Label(level, _("Level {level}", level=run.level).upper(), small)
        yield Label(title, _("Your knack").upper(), TAG.coloured(DIM if is_off else EMBER), LEFT)
        style = BODY._replace(size=theme.SMALL, colour=DIM if is_off else IVORY)
        yield Label(sentence, knack_sentence(run.trader), style, LEFT, at_top=True)
        yield Drawing(figure, partial(self._draw_figure, next_amount(run), is_off))

    def _draw_halo(self, trader: str, edge: Rect) -> None:
        age = min(self._playback.age(trader), self._playback.age("knack"))
        if lit := 1.0 if self._fires else 1 - age:
            self._ui.halo(edge, EMBER, lit)

    def _draw_figure(self, text: str, is_off: bool, box: Rect) -> None:
        playback = self._playback
        leap = _LEAP * max(playback.bounce("knack"), playback.bounce(playback.run.trader) / 2)
        star = Box(box, self._ui.unit).square(_STAR)
        image = self._ui.art.sprite(KNACK, *star.size)
        self._ui.canvas.draw(image, star.scale_by(1 + leap), tint=DIM if is_off else WHITE)
        draw_figure(self._ui, text, _FIGURE, star.pad(TIGHT), leap)
