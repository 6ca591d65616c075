"""The last price is met: the win is kept, and the player retires or stays till dawn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.graphics.rasteriser import ImageSource
from game.progress.traders import FURTHEST
from game.rules import Move
from game.rules.haggle import Haggle
from game.rules.run import RETIRE, STAY, Stage
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import SWELL
from game.table.games.haggle.steps.step import Attempt, StepView
from game.text import _, ngettext
from game.text.traders import merchant_sprite, trader_sprite
from game.ui import theme
from game.ui.art import sprite_source
from game.ui.button import Button
from game.ui.effects import FLOURISH
from game.ui.layout import FILL, Box, share
from game.ui.theme import BODY, FESTIVE, GOLD, MARGIN, MIST, PAD, TITLE
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_LARGEST, _GLOW = (1240, 920), 256
_BURST_GAP = 0.16
_KEPT = BODY.sized(theme.LARGE)


class Closing(StepView):
    stage = Stage.CLOSING

    def default(self, run: Haggle) -> Move:
        """Nothing is lost by it, since any later shop lets the player retire."""
        return STAY

    def _places(self) -> list[Box]:
        """The panel, and on it: trader, title, note, merchants, buttons and what they mean."""
        room = layout_of(self._table).steps["closing"].pad(theme.GAP)
        panel = room.within(*_LARGEST)
        heights = share(5), TITLE.line, _KEPT.line, share(2), theme.LARGE_BUTTON, BODY.lines(3)
        return [panel, *panel.pad(MARGIN + PAD, MARGIN).column(*heights)]

    def pictures(self) -> Iterator[ImageSource]:
        run = self._playback.run
        if run.trader and run.round == run.rounds:
            yield sprite_source(trader_sprite(run.trader), *self._places()[1].square().size)

    def update(self) -> None:
        if self._is_in_view and self._shown.stage is not self.stage:
            self._celebrate()
        super().update()

    def _celebrate(self) -> None:
        self._ui.audio.play("fanfare")
        self._table.lanterns.nudge()
        places = self._places()[1].grid(len(FESTIVE), 1)
        for index, (place, colour) in enumerate(zip(places, FESTIVE, strict=True)):
            self._table.effects.burst(FLOURISH, place.center, colour, index * _BURST_GAP)

    def _build(self, run: Haggle) -> Iterator[Widget]:
        panel, face, title, kept, merchants, _buttons, notes = self._places()
        yield Panel(panel)
        yield Drawing(face.square(), partial(self._draw_trader, run.trader))
        yield Label(title, _("Every price met!"), TITLE)
        yield Label(kept, _("The win is yours, whatever comes next."), _KEPT)
        for round_, place in enumerate(merchants.grid(run.rounds, 1, theme.TIGHT), 1):
            yield Picture(place.square(), merchant_sprite(run.merchant_of(round_)))
        for place, note in zip(notes.row(FILL, FILL, gap=MARGIN), self._notes(run), strict=True):
            yield Label(place, note, BODY.coloured(MIST), at_top=True)

    def _draw_trader(self, name: str, box: Rect) -> None:
        ui = self._ui
        ui.canvas.draw(
            ui.art.light("fx/glow", ui.px(_GLOW)), box.scale_by(1 + SWELL), 0, theme.HALF, GOLD
        )
        with ui.canvas.faded(1, -ui.px(PAD) * self._playback.bounce("closing")):
            ui.sprite(trader_sprite(name), box)

    def _notes(self, run: Haggle) -> tuple[str, str]:
        """Of retiring, and of staying."""
        staying = _("Prices rise steeply from {price}.", price=run.price_of(run.round + 1))
        furthest = max(self._table.feats().get(FURTHEST, 0), run.prices_met)
        record = ngettext(
            "Your furthest: {count} price met.", "Your furthest: {count} prices met.", furthest
        )
        return _("End the run here, with its score."), f"{staying}\n{record}"

    def _targets(self, run: Haggle, attempt: Attempt) -> Iterator[Button]:
        places = self._places()[-2].row(FILL, FILL, gap=MARGIN)
        ways = (RETIRE, _("Retire"), "trophy"), (STAY, _("Stay till dawn"), "lantern")
        for (move, label, icon), place in zip(ways, places, strict=True):
            yield replace(self._button(attempt, move, place, label), icon=icon)
