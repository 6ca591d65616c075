"""Points × multiplier, climbing over the dimmed board where the cards met."""

from game.rules.run import Effect
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import COLOURS, SWELL, draw_charm, draw_figure
from game.table.games.haggle.playback import Playback, run_of
from game.table.table import Table
from game.text import haggle as words
from game.text.formats import number
from game.ui.layout import FILL, Box
from game.ui.theme import DISPLAY, GAP, GIANT, HEADING, IVORY, LARGE, NUMBER, PAD, TIGHT

_VEIL, _VEIL_OPACITY = (44, 10, 84), 0.45
_PANEL = 480, 190
_SOURCE = HEADING._replace(size=LARGE, colour=IVORY)


def draw_scoring(table: Table, playback: Playback) -> None:
    ui, layout, step, dimming = table.ui, layout_of(table), playback.step, playback.dimming.shown
    ui.canvas.fill(Box(layout.mat, layout.unit).pad(GAP + TIGHT), _VEIL, _VEIL_OPACITY * dimming)
    if not step:
        return
    panel = layout.middle(run_of(table.session.step).earlier[-1]).sized(*_PANEL)
    figures, source = panel.pad(PAD, GAP).column(FILL, DISPLAY, gap=0)
    points, times, multiplier = figures.row(FILL, LARGE, FILL)
    name, charm = words.source_name(step.source), playback.run.edition.charms.get(step.source)
    style = ui.text.narrowed(name, _SOURCE, source.width - ui.px(DISPLAY + GAP))
    icon, line = source.row(DISPLAY if charm else 0, ui.text.width(name, style) / ui.unit)
    with ui.canvas.faded(dimming):
        ui.frame("ui/plaque", panel)
        for box, effect, value in (
            (points, Effect.POINTS, step.points),
            (multiplier, Effect.MULTIPLIER, step.multiplier),
        ):
            giant = NUMBER._replace(size=GIANT, colour=COLOURS[effect])
            draw_figure(ui, number(value), giant, box, SWELL * playback.bounce(effect))
        ui.text.draw("×", NUMBER.sized(DISPLAY), times.center)
        ui.text.draw(name, style, line.center)
        if charm:
            draw_charm(ui, charm, icon.square(DISPLAY))
