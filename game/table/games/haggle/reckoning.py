"""Points × multiplier, climbing over the dimmed board where the cards met."""

from pygame import Rect

from game.rules.run import Effect
from game.table.games.haggle.pen import COLOURS, Pen, square
from game.table.games.haggle.playback import Playback, run_of
from game.table.table import Table
from game.text import haggle as words
from game.text.formats import number
from game.ui.theme import HEADING, IVORY, NUMBER

_VEIL = (44, 10, 84)


def draw_reckoning(table: Table, pen: Pen, playback: Playback) -> None:
    ui, step, hush = table.ui, playback.step, playback.hush.shown
    ui.canvas.fill(pen.layout.mat.inflate(-pen.px(36), -pen.px(36)), _VEIL, 0.45 * hush)
    if not step:
        return
    x, y = pen.middle(run_of(table.session.step).earlier[-1])
    panel = Rect(0, 0, pen.px(480), pen.px(180)).move_to(center=(x, y))
    with ui.canvas.faded(hush):
        ui.frame("ui/plaque", panel)
        for side, effect, value in (
            (-1, Effect.POINTS, step.points),
            (1, Effect.MULTIPLIER, step.multiplier),
        ):
            style, at = (
                pen.sized(NUMBER.coloured(COLOURS[effect]), 96),
                (x + side * pen.px(124), y - pen.px(28)),
            )
            pen.figure(at, number(value), style, pen.px(190), playback.bounce(effect) * 0.4)
        pen.figure((x, y - pen.px(28)), "×", pen.sized(NUMBER, 64), panel.width)
        style, y = pen.sized(HEADING.coloured(IVORY), 32), y + pen.px(52)
        name = words.source_name(step.source)
        ui.text.line(name, style, (x, y), pen.px(330))
        if charm := playback.run.edition.charms.get(step.source):
            left = x - min(ui.text.width(name, style), pen.px(330)) / 2 - pen.px(36)
            pen.charm(charm, square((left, y), pen.px(56)))
