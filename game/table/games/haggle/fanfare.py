"""The sparks, rising numbers, banners and sounds of Haggle. Nothing depends on them."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.engine.easing import clamp, ease_in, overshoot
from game.rules.haggle import Haggle
from game.rules.run import BASE, Effect, Paid, ScoreStep
from game.table.games.haggle.board.badges import KNACK
from game.table.games.haggle.board.worth import FAIR, ONE_BLOW, TRIFLE, Worth, is_knack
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
from game.ui.theme import (
    EMBER,
    FESTIVE,
    GOLD,
    INK,
    LARGE,
    LARGE_ICON,
    NUMBER,
    PAD,
    POPUP,
    TURQUOISE,
)

_NOTES = 12
_LABEL_STAYS, _BANNER_STAYS, _RULE_STAYS = 1.1, 1.3, 2.6
_COIN_GAP, _COIN_FLIGHT, _MOST_COINS = 0.06, 0.4, 8
_POP, _FLIGHT = 0.25, 0.45  # the shares of its life in which a figure appears, and flies off
_KNACK_STAR, _KNACK_GROWS, _HIGHEST_BEAT = 150, 22, 4  # its side at ×2, and for each further beat
_KNACK_STAYS, _RING_GAP, _STAR_SOUNDS = 0.85, 0.07, 3
_FIREWORKS, _FIREWORKS_FOR = (3, 2), 0.6  # columns and rows; their share of the total's life


class Fanfare:
    """Each method marks one moment, as it comes. `run` is the position after the move."""

    def __init__(self, table: Table) -> None:
        self._table, self._ui, self._effects = table, table.ui, table.effects

    def step(self, step: ScoreStep, index: int, run: Haggle, worth: Worth) -> None:
        layout, colour, play = layout_of(self._table), COLOURS[step.effect], self._ui.audio.play
        if step.source == BASE:
            play("pair")
        if step.effect is Effect.VOID:
            play("miss")
        elif worth > TRIFLE:
            play(f"note{min(1 + index * 2, _NOTES):02}")
        if step.source in run.charms:
            slot = layout.slots[run.charms.index(step.source)]
            self._add(_LABEL_STAYS, partial(self._draw_label, slot, step))
            if worth > TRIFLE:
                play("charm")
                self._effects.burst(SPARKS, slot.square(at=At.LEFT).center, colour)
        if step.effect is Effect.COINS:
            play("coin")
        if is_knack(step, run):
            self._knack(step.amount, layout.middle(run.earlier[-1]))
        elif step.effect is Effect.TIMES and worth > TRIFLE:
            middle = layout.middle(run.earlier[-1])
            self._effects.ring(middle.center, middle.width, colour)

    def _knack(self, times: int, panel: Box) -> None:
        """A star is stamped beside the score's panel: larger, and a note higher, each time."""
        ui, mat, beat = self._ui, self._table.layout.mat, min(times - 2, _HIGHEST_BEAT)
        side = _KNACK_STAR + beat * _KNACK_GROWS
        way = 1 if panel.centerx < mat.centerx else -1
        star = panel.square(side).shifted(way * (panel.units[0] + side - PAD) / 2).clamp(ui.window)
        style = NUMBER._replace(size=side // 2, colour=INK)

        def draw(spent: float) -> None:
            swell = 0.0 if ui.reduced_motion else 1 - overshoot(clamp(spent / _POP))
            image = ui.art.sprite(KNACK, *star.size)
            with ui.canvas.faded(min(clamp(2 * spent / _POP), clamp((1 - spent) / _POP))):
                ui.canvas.draw(image, star.scale_by(1 + swell))
                draw_figure(ui, words.amount_text(Effect.TIMES, times), style, star, swell)

        self._effects.burst(FLOURISH if beat > 1 else SPARKS, star.center, EMBER)
        for ring in range(beat + 1):
            self._effects.ring(star.center, panel.width, EMBER, ring * _RING_GAP)
        self._add(_KNACK_STAYS, draw)
        ui.audio.play(f"star{min(beat + 1, _STAR_SOUNDS)}")
        self._table.lanterns.nudge()

    def _draw_label(self, slot: Box, step: ScoreStep, spent: float) -> None:
        drop = 1.0 if self._ui.reduced_motion else overshoot(clamp(spent / _POP))
        at = slot.shifted(down=PAD * (drop - 1)).midbottom
        with self._ui.canvas.faded(clamp((1 - spent) / _POP)):
            draw_tag(self._ui, at, words.step_text(step), COLOURS[step.effect], LARGE)

    def total(self, total: int, run: Haggle, worth: Worth) -> None:
        """It swells where the cards met, or over the whole board, and flies to the price."""
        ui, layout, style = self._ui, layout_of(self._table), POPUP.sized(worth.size)
        start = Vector2(
            (layout.mat if worth is ONE_BLOW else layout.middle(run.earlier[-1])).center
        )
        goal = layout.areas["price"].center
        flight = _FLIGHT * min(1, FAIR.flight / worth.flight)  # a large one lingers first

        def draw(spent: float) -> None:
            way = 0.0 if ui.reduced_motion else ease_in(clamp(1 - (1 - spent) / flight))
            swell = 0.0 if ui.reduced_motion else overshoot(clamp(spent / _POP)) - 1 - way / 2
            box = layout.mat.move_to(center=start.lerp(goal, way))
            draw_figure(ui, f"+{number(total)}", style, box, swell)

        if worth is ONE_BLOW:
            self._fireworks(Box(layout.mat, layout.unit), worth.flight)
        if worth > TRIFLE:
            self._effects.burst(FLOURISH if worth > FAIR else SPARKS, (start.x, start.y), EMBER)
            ui.audio.play(worth.sound)
            self._table.lanterns.nudge(clamp(total / run.price))
        self._add(worth.flight, draw)

    def _fireworks(self, board: Box, seconds: float) -> None:
        places = board.grid(*_FIREWORKS)
        self._ui.random.shuffle(places)
        self._effects.ring(board.center, board.height, GOLD)
        for index, place in enumerate(places):
            delay = seconds * _FIREWORKS_FOR * index / len(places)
            self._effects.burst(FLOURISH, place.center, FESTIVE[index % len(FESTIVE)], delay)
            if index % 2:
                self._table.cues.add(delay, partial(self._ui.audio.play, "firework"))

    def counted(self, run: Haggle, worth: Worth) -> None:
        layout = layout_of(self._table)
        if worth > TRIFLE:
            self._effects.burst(SPARKS, layout.areas["price"].center, TURQUOISE)
        if run.points < run.price:
            self._ui.audio.play("count")
            return
        self._ui.audio.play("bell")
        self._banner(GREEN, _("Price met!"), _("In one blow!") if worth is ONE_BLOW else "")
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
            self._banner(
                RED, words.rule_name(name), words.rule_sentence(name, run.rise), _RULE_STAYS
            )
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
