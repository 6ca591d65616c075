"""Points × multiplier, climbing where the cards met. Only a large sum dims the board."""

from game.rules.haggle import Haggle
from game.rules.run import BASE, Effect, ScoreStep
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import COLOURS, SWELL, draw_figure, source_sprites
from game.table.games.haggle.playback import Playback, run_of
from game.table.table import Table
from game.text import haggle as words
from game.text.haggle_board import step_name
from game.text.large_numbers import short_number
from game.ui.layout import FILL, Box
from game.ui.theme import DISPLAY, GAP, GIANT, HEADING, IVORY, LARGE, NUMBER, PAD, TIGHT

_PANEL = 520, 200
_PICTURE = 72
_VEIL = (14, 16, 72)
_SOURCE = HEADING._replace(size=LARGE, colour=IVORY)
_ADDING = (Effect.POINTS, Effect.MULTIPLIER, Effect.TIMES, Effect.COINS, Effect.SWAPS)


def draw_scoring(table: Table, playback: Playback) -> None:
    ui, layout, step, dimming = table.ui, layout_of(table), playback.step, playback.dimming.shown
    board = Box(layout.mat, layout.unit).pad(GAP + TIGHT)
    ui.canvas.fill(board, _VEIL, playback.worth.veil * dimming)
    run = run_of(table.session.step)
    if not (step and run.earlier):
        return
    panel = layout.middle(run.earlier[-1]).sized(*_PANEL)
    figures, source = panel.pad(PAD, GAP).column(FILL, _PICTURE, gap=0)
    points, times, multiplier = figures.row(FILL, LARGE, FILL)
    with ui.canvas.faded(dimming):
        ui.frame("ui/plaque", panel)
        for box, effect, value in (
            (points, Effect.POINTS, step.points),
            (multiplier, Effect.MULTIPLIER, step.multiplier),
        ):
            giant = NUMBER._replace(size=GIANT, colour=COLOURS[effect])
            draw_figure(ui, short_number(value), giant, box, SWELL * playback.bounce(effect))
        ui.text.draw("×", NUMBER.sized(DISPLAY), times.center)
        _draw_source(table, step, run, source)


def _draw_source(table: Table, step: ScoreStep, run: Haggle, box: Box) -> None:
    """Its picture, its name, and what it gave."""
    ui, name, sprites = table.ui, step_name(step, run), source_sprites(step.source, run)
    has_amount = step.effect in _ADDING and step.source != BASE
    amount = words.amount_text(step.effect, step.amount) if has_amount else ""
    figure = NUMBER.coloured(COLOURS[step.effect])
    widths = _PICTURE if sprites else 0, ui.text.width(amount, figure) / ui.unit
    style = ui.text.narrowed(name, _SOURCE, box.width - ui.px(sum(widths) + PAD))
    picture, line, gain = box.row(widths[0], ui.text.width(name, style) / ui.unit, widths[1])
    ui.text.draw(name, style, line.center)
    ui.text.draw(amount, figure, gain.center)
    for sprite, share in sprites:
        ui.sprite(sprite, picture.square(_PICTURE * share))
