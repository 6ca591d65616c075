"""Points × multiplier, climbing over the dimmed board where the cards met."""

from pygame import Rect

from game.rules.run import Effect
from game.table.games.haggle.painter import COLOURS, RunPainter, square
from game.table.games.haggle.playback import Playback, run_of
from game.table.table import Table
from game.text import haggle as words
from game.text.formats import number
from game.ui.theme import HEADING, IVORY, NUMBER

_VEIL = (44, 10, 84)


def draw_scoring(table: Table, painter: RunPainter, playback: Playback) -> None:
    ui, step, dimming = table.ui, playback.step, playback.dimming.shown
    ui.canvas.fill(
        painter.layout.mat.inflate(-painter.px(36), -painter.px(36)), _VEIL, 0.45 * dimming
    )
    if not step:
        return
    x, y = painter.middle(run_of(table.session.step).earlier[-1])
    panel = Rect(0, 0, painter.px(480), painter.px(180)).move_to(center=(x, y))
    with ui.canvas.faded(dimming):
        ui.frame("ui/plaque", panel)
        for side, effect, value in (
            (-1, Effect.POINTS, step.points),
            (1, Effect.MULTIPLIER, step.multiplier),
        ):
            style, at = (
                painter.sized(NUMBER.coloured(COLOURS[effect]), 96),
                (x + side * painter.px(124), y - painter.px(28)),
            )
            painter.figure(at, number(value), style, painter.px(190), playback.bounce(effect) * 0.4)
        painter.figure((x, y - painter.px(28)), "×", painter.sized(NUMBER, 64), panel.width)
        style, y = painter.sized(HEADING.coloured(IVORY), 32), y + painter.px(52)
        name = words.source_name(step.source)
        ui.text.line(name, style, (x, y), painter.px(330))
        if charm := playback.run.edition.charms.get(step.source):
            left = x - min(ui.text.width(name, style), painter.px(330)) / 2 - painter.px(36)
            painter.charm(charm, square((left, y), painter.px(56)))
