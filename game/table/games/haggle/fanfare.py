"""The sparks, rising numbers, banners and sounds of Haggle. Nothing depends on them."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.engine.easing import clamp, ease_in, overshoot
from game.rules.haggle import Haggle
from game.rules.run import BASE, Effect, Paid, ScoreStep
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import COIN, COLOURS, draw_figure, draw_tag
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.formats import number
from game.text.traders import merchant_name
from game.ui.banner import GREEN, RED, draw_banner, openness
from game.ui.effects import FLOURISH, SPARKS
from game.ui.layout import FILL, At, Box
from game.ui.theme import EMBER, GOLD, LARGE, LARGE_ICON, PAD, POPUP, TURQUOISE

_NOTES = 12
_LABEL_STAYS, _BANNER_STAYS, _RULE_STAYS = 1.1, 1.3, 2.6
_COIN_GAP, _COIN_FLIGHT, _MOST_COINS = 0.06, 0.4, 8
_POP, _FLIGHT = 0.25, 0.45  # the shares of its life in which a figure appears, and flies off
_TOTALS = tuple(POPUP.sized(size) for size in (110, 134, 158, 182))  # by its share of the price
_LARGE_SHARE = 0.4


class Fanfare:
    """Each method marks one moment, as it comes. `run` is the position after the move."""

    def __init__(self, table: Table) -> None:
        self._table, self._ui, self._effects = table, table.ui, table.effects

    def step(self, step: ScoreStep, index: int, run: Haggle) -> None:
        layout, colour = layout_of(self._table), COLOURS[step.effect]
        note = f"note{min(1 + index * 2, _NOTES):02}"
        self._ui.audio.play("miss" if step.effect is Effect.VOID else note)
        if step.source == BASE:
            self._ui.audio.play("pair")
        if step.source in run.charms:
            slot = layout.slots[run.charms.index(step.source)]
            self._ui.audio.play("coin" if step.effect is Effect.COINS else "charm")
            self._effects.burst(SPARKS, slot.square(at=At.LEFT).center, colour)
            self._add(_LABEL_STAYS, partial(self._draw_label, slot, step))
        if step.effect is Effect.TIMES:
            middle = layout.middle(run.earlier[-1])
            self._effects.ring(middle.center, middle.width, colour)

    def _draw_label(self, slot: Box, step: ScoreStep, spent: float) -> None:
        drop = 1.0 if self._ui.reduced_motion else overshoot(clamp(spent / _POP))
        at = slot.shifted(down=PAD * (drop - 1)).midbottom
        with self._ui.canvas.faded(clamp((1 - spent) / _POP)):
            draw_tag(self._ui, at, words.step_text(step), COLOURS[step.effect], LARGE)

    def total(self, total: int, run: Haggle, seconds: float) -> None:
        """It swells where the cards met, and flies to the price."""
        ui, layout, share = self._ui, layout_of(self._table), clamp(total / run.price)
        start, goal = Vector2(layout.middle(run.earlier[-1]).center), layout.areas["price"].center
        style = _TOTALS[round(share * (len(_TOTALS) - 1))]

        def draw(spent: float) -> None:
            way = 0.0 if ui.reduced_motion else ease_in(clamp(1 - (1 - spent) / _FLIGHT))
            swell = 0.0 if ui.reduced_motion else overshoot(clamp(spent / _POP)) - 1 - way / 2
            box = ui.window.move_to(center=start.lerp(goal, way))
            draw_figure(ui, f"+{number(total)}", style, box, swell)

        self._effects.burst(FLOURISH if share > _LARGE_SHARE else SPARKS, (start.x, start.y), EMBER)
        self._add(seconds, draw)
        ui.audio.play("heat" if share > _LARGE_SHARE else "thump")
        self._table.lanterns.nudge(share)

    def counted(self, run: Haggle) -> None:
        layout = layout_of(self._table)
        self._effects.burst(SPARKS, layout.areas["price"].center, TURQUOISE)
        if run.points < run.price:
            self._ui.audio.play("count")
            return
        self._ui.audio.play("bell")
        self._banner(GREEN, _("Price met!"))
        halves = Box(layout.mat, layout.unit).row(FILL, FILL)
        for half, colour in zip(halves, (GOLD, TURQUOISE), strict=True):
            self._effects.burst(FLOURISH, half.center, colour)

    def short(self, run: Haggle) -> None:
        self._ui.audio.play("miss")
        self._banner(RED, _("Short by {points}", points=run.price - run.points))

    def round(self, run: Haggle) -> float:
        """Returns how long its banner stays."""
        if run.rule:
            self._ui.audio.play("gate")
            name = run.rule.name
            self._banner(RED, words.rule_name(name), words.rule_sentence(name), _RULE_STAYS)
            return _RULE_STAYS
        self._banner(GREEN, merchant_name(run.merchant), _("Price: {price}", price=run.price))
        return _BANNER_STAYS

    def paid(self, paid: Paid) -> None:
        """Coins fly from the shop's sign to the purse."""
        for index in range(min(paid.coins, _MOST_COINS)):
            delay = index * _COIN_GAP
            self._table.cues.add(delay + _COIN_FLIGHT, partial(self._ui.audio.play, "coin"))
            if not self._ui.reduced_motion:
                self._add(_COIN_FLIGHT, self._draw_coin, delay)

    def _draw_coin(self, spent: float) -> None:
        layout = layout_of(self._table)
        coin = layout.stall.earnings.square(LARGE_ICON)
        across, down = Vector2(layout.areas["coins"].center) - coin.center
        self._ui.sprite(COIN, coin.move(across * spent, down * ease_in(spent)))

    def _banner(self, cloth: str, title: str, note: str = "", stays: float = _BANNER_STAYS) -> None:
        ui, mat = self._ui, self._table.layout.mat
        self._add(
            stays, lambda spent: draw_banner(ui, mat, cloth, title, note, openness(spent, stays))
        )

    def _add(self, seconds: float, draw: Callable[[float], None], delay: float = 0.0) -> None:
        def zoomed(spent: float) -> None:
            with self._ui.zoomed(layout_of(self._table).unit):
                draw(spent)

        self._effects.add(delay, seconds, zoomed)
