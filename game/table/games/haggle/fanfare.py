"""The sparks, rising numbers, banners and sounds of Haggle. Nothing depends on them."""

from functools import partial

from pygame import Rect

from game.engine.easing import clamp, ease_in, overshoot
from game.engine.graphics.canvas import Colour
from game.rules.haggle import Haggle, Removal
from game.rules.run import BASE, Effect, Paid, ScoreStep
from game.table.games.haggle.painter import COLOURS, RunPainter, part, square
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.formats import number
from game.ui.effects import FLOURISH, SPARKS
from game.ui.theme import BODY, EMBER, GOLD, NIGHT, PALE_GOLD, POPUP, ROSE, TITLE, TURQUOISE

_NOTES = 12
_LABEL_STAYS = 1.1
_COIN_GAP, _MOST_COINS = 0.06, 8


class Fanfare:
    """Each method marks one moment, as it comes."""

    def __init__(self, table: Table, painter: RunPainter) -> None:
        self._table, self._painter, self._ui = table, painter, table.ui

    def step(self, step: ScoreStep, index: int, removal: Removal, run: Haggle) -> None:
        painter, effects, colour = self._painter, self._table.effects, COLOURS[step.effect]
        note = f"note{min(1 + index * 2, _NOTES):02}"
        self._ui.audio.play("miss" if step.effect is Effect.VOID else note)
        if step.source == BASE:
            self._ui.audio.play("pair")
        if step.source in run.charms:
            box = painter.layout.boxes[f"charm{run.charms.index(step.source)}"]
            self._ui.audio.play("coin" if step.effect is Effect.COINS else "charm")
            effects.burst(SPARKS, (box.left + painter.px(54), box.centery), colour)
            effects.add(0, _LABEL_STAYS, partial(self._draw_label, box, step))
        if step.effect is Effect.TIMES:
            effects.ring(painter.middle(removal), painter.px(600), colour)

    def _draw_label(self, charm: Rect, step: ScoreStep, spent: float) -> None:
        drop = 1.0 if self._ui.reduced_motion else overshoot(clamp(spent * 5))
        at = charm.centerx, charm.bottom + self._painter.px(24) * (drop - 1)
        with self._ui.canvas.faded(clamp(4 * (1 - spent))):
            self._painter.tag(at, words.step_text(step), COLOURS[step.effect], 36)

    def total(self, total: int, removal: Removal, run: Haggle, seconds: float) -> None:
        """It swells where the cards met, and flies to the price."""
        painter, ui, effects = self._painter, self._ui, self._table.effects
        (x, y), goal = painter.middle(removal), painter.layout.boxes["price"].center
        share = clamp(total / run.price)
        style = painter.sized(POPUP, 110 + 24 * round(3 * share))

        def draw(spent: float) -> None:
            way = 0.0 if ui.reduced_motion else ease_in(clamp(spent * 2.2 - 1.2))
            at = x + (goal[0] - x) * way, y + (goal[1] - y) * way
            swell = 0.0 if ui.reduced_motion else overshoot(clamp(spent * 4)) - 1 - way / 2
            painter.figure(at, f"+{number(total)}", style, ui.size[0], swell)

        effects.burst(FLOURISH if share > 0.4 else SPARKS, (x, y), EMBER)
        effects.add(0, seconds, draw)
        ui.audio.play("heat" if share > 0.4 else "thump")
        self._table.lanterns.nudge(share)

    def counted(self, run: Haggle) -> None:
        effects, layout = self._table.effects, self._painter.layout
        effects.burst(SPARKS, layout.boxes["price"].center, TURQUOISE)
        if run.points < run.price:
            self._ui.audio.play("count")
            return
        self._ui.audio.play("bell")
        self._banner(_("Price met!"), "", PALE_GOLD, 1.3)
        for x, colour in ((0.25, GOLD), (0.75, TURQUOISE)):
            effects.burst(FLOURISH, part(layout.mat, x, 0.5, 0, 0).center, colour)

    def short(self, run: Haggle) -> None:
        self._ui.audio.play("miss")
        self._banner(_("Short by {points}", points=run.price - run.points), "", ROSE, 1.3)

    def round(self, run: Haggle) -> None:
        if run.rule:
            self._ui.audio.play("gate")
            name = run.rule.name
            self._banner(words.rule_name(name), words.rule_sentence(name), ROSE, 2.6)
        else:
            price = _("Price: {price}", price=run.price)
            self._banner(words.merchant_name(run.round), price, PALE_GOLD, 1.3)

    def paid(self, paid: Paid) -> None:
        """Coins fly from the shop's sign to the purse."""
        for index in range(min(paid.coins, _MOST_COINS)):
            delay = 0.1 + index * _COIN_GAP
            self._table.scheduler.add(delay + 0.3, partial(self._ui.audio.play, "coin"))
            if not self._ui.reduced_motion:
                self._table.effects.add(delay, 0.4, self._draw_coin)

    def _draw_coin(self, spent: float) -> None:
        areas = self._painter.layout.boxes
        (x, y), (to_x, to_y) = areas["earnings"].center, areas["coins"].center
        at = x + (to_x - x) * spent, y + (to_y - y) * ease_in(spent)
        self._ui.sprite("haggle/coin", square(at, self._painter.px(52)))

    def _banner(self, title: str, line: str, colour: Colour, seconds: float) -> None:
        painter, ui = self._painter, self._ui

        def draw(spent: float) -> None:
            mat, height = painter.layout.mat, painter.px(210 if line else 160)
            band = part(mat, 0.02, 0.5, 0.96, 0).inflate(0, height)
            age = spent * seconds
            with ui.canvas.faded(clamp(min(age, seconds - age) * 6)):
                ui.canvas.fill(band, NIGHT, 0.92)
                for y in (band.top, band.bottom):
                    ui.canvas.fill((band.left, y, band.width, painter.px(4)), GOLD)
                swell = 0.0 if ui.reduced_motion else (overshoot(clamp(age * 4)) - 1) / 2
                at = band.centerx, band.top + painter.px(80)
                painter.figure(
                    at, title, painter.sized(TITLE.coloured(colour), 96), band.width * 0.9, swell
                )
                if line:
                    painter.write(part(band, 0.04, 0.64, 0.92, 0.32), line, BODY, 40)

        self._table.effects.add(0, seconds, draw)
