"""The player's rating at the table, and the lanterns that a run of successes lights."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.easing import clamp
from game.engine.graphics.canvas import WHITE
from game.engine.tween import Tween
from game.progress.puzzles.standing import PLACING
from game.scenes.play.puzzle.places import is_strip, places, zoom_of
from game.scenes.play.puzzle.trial import Trial
from game.table.table import Table, TablePart
from game.text import _, ngettext
from game.text.formats import number
from game.ui import motion
from game.ui.button import Button, readout
from game.ui.context import UiContext
from game.ui.effects import FLOURISH, SPARKS
from game.ui.layout import FILL, Box, share
from game.ui.theme import (
    EMBER,
    FESTIVE,
    GAP,
    GOLD,
    MIST,
    NUMBER,
    REGULAR,
    ROSE,
    TAG,
    TIGHT,
    TURQUOISE,
)
from game.ui.widgets import Drawing, Label, Panel, Widget

LANTERNS = 5  # on a string. A longer run lights it again, in another colour
_ASPECT, _GLOW, _KINDS = 120 / 260, 1.5, 3
_UNLIT = 112, 106, 170
_NOTES, _BLAZE = 12, 10  # in the scale; the run at which the table's own lanterns are brightest


def lit_by(run: int) -> int:
    return (run - 1) % LANTERNS + 1 if run else 0


def phrase(run: int) -> range:
    """A note for each lit lantern and one more. Each full string starts the next one higher."""
    length = lit_by(run) + 1
    first = min(1 + 2 * ((run - 1) // LANTERNS), _NOTES - LANTERNS)
    return range(first, first + length)


class StandingPlaque(TablePart):
    def __init__(self, table: Table, trial: Trial, open_page: Callable[[], None]) -> None:
        super().__init__(table)
        self._trial, self._open_page = trial, open_page
        self._rating = Tween(self.ui.timeline, round(trial.before.rating.value))
        self._flames = [
            Tween(self.ui.timeline, at < lit_by(trial.before.run)) for at in range(LANTERNS)
        ]

    def update(self) -> None:
        standing, wait = self._trial.after, motion.VERDICT_WAITS
        self._rating.to(round(standing.rating.value), *motion.GRAPH, wait)
        for at, flame in enumerate(self._flames):
            flame.to(at < lit_by(standing.run), *motion.LIGHT, wait)
        self.table.heat = clamp(standing.run / _BLAZE)

    def celebrate(self) -> None:
        """A success that adds nothing to the run gets a plain chime."""
        table, run, wait = self.table, self._trial.after.run, motion.VERDICT_WAITS
        if run <= self._trial.before.run:
            table.cues.add(wait, partial(self.ui.audio.play, "light"))
            return
        for beat, note in enumerate(phrase(run)):
            play = partial(self.ui.audio.play, f"note{note:02}")
            table.cues.add(wait + beat * motion.PHRASE_GAP, play)
        hooks, is_full = self._hooks(self._parts()[1]), lit_by(run) == LANTERNS
        for at in range(LANTERNS) if is_full else [lit_by(run) - 1]:
            delay = wait + at * motion.PHRASE_GAP
            table.effects.burst(FLOURISH if is_full else SPARKS, hooks[at].center, GOLD, delay)
        last = wait + lit_by(run) * motion.PHRASE_GAP
        table.cues.add(last, partial(self.ui.audio.play, "best" if is_full else "light"))
        table.lanterns.nudge()

    def _parts(self) -> list[Box]:
        """For the rating, the lanterns and the run's count."""
        box = places(self.table).standing
        inside = Box(box, box.unit * zoom_of(box)).pad(GAP, TIGHT)
        if is_strip(box):
            return inside.row(share(3), share(3), share(1.3), gap=TIGHT)
        return inside.column(FILL, FILL, TAG.line, gap=0)

    def plaque(self) -> Iterator[Widget]:
        standing, (rating, string, count) = self._trial.after, self._parts()
        zoom = rating.unit / self.ui.unit
        tag = TAG.sized(round(TAG.size * zoom))
        title, figure = rating.column(TAG.line, FILL, gap=0)
        heading, about = _("Your rating"), _("Opens the page of your rating and your themes.")
        if not standing.is_placed:
            heading = _("Provisional · {count}/{most}", count=len(standing.history), most=PLACING)
            about = f"{_('Your first ten puzzles find your level.')} {about}"
        shown = Drawing(
            figure, partial(self._draw_rating, zoom), label=number(round(standing.rating.value))
        )
        face = Label(title, heading.upper(), tag), shown
        yield Panel(places(self.table).standing, small=True)
        yield Button("rating", rating, self._open_page, skin=_on_plaque, content=face, about=about)
        words = ngettext("{count} in a row", "{count} in a row", standing.run)
        yield Drawing(string, self._draw_lanterns)
        if standing.run:
            yield Label(count, words.upper(), tag)
        yield readout(
            "about/run",
            string.union(count),
            words,
            _("Each new puzzle that you solve lights a lantern."),
        )

    def _draw_rating(self, zoom: float, place: Rect) -> None:
        text, trial, box = self.ui.text, self._trial, Box(place, self.ui.unit)
        style = NUMBER.sized(round(min(box.units[1], NUMBER.line * zoom)))
        figure = number(round(self._rating.shown))
        if not trial.change:
            text.counter(
                figure, style if trial.after.is_placed else style.coloured(MIST), box.center
            )
            return
        change = f"{'+' if trial.change > 0 else '−'}{number(abs(trial.change))}"
        small = NUMBER.sized(round(style.size * REGULAR / NUMBER.size))
        small = small.coloured(TURQUOISE if trial.change > 0 else ROSE)
        widths = text.width(figure.replace("1", "0"), style), text.width(change, small)
        left, right = box.row(*(width / box.unit for width in widths))
        text.counter(figure, style, left.center)
        text.draw(change, small, right.center)

    def _hooks(self, box: Box) -> list[Box]:
        string = box.within(box.units[1] * LANTERNS, box.units[1])
        return [cell.shaped(_ASPECT) for cell in string.grid(LANTERNS, 1, 0)]

    def _draw_lanterns(self, place: Rect) -> None:
        ui, strings = self.ui, max(0, self._trial.after.run - 1) // LANTERNS
        colour = FESTIVE[strings % len(FESTIVE)] if strings else EMBER
        sprite = f"title/lantern-{strings % _KINDS + 1}"
        for box, flame in zip(self._hooks(Box(place, ui.unit)), self._flames, strict=True):
            side, lit = round(box.height * _GLOW), flame.shown
            light = box.move_to(size=(side, side), center=box.center)
            ui.canvas.draw(ui.art.light("fx/glow", side), light, 0, lit, colour)
            red, green, blue = (
                round(a + (b - a) * lit) for a, b in zip(_UNLIT, WHITE, strict=True)
            )
            ui.sprite(sprite, box, tint=(red, green, blue))


def _on_plaque(ui: UiContext, button: Button) -> None:
    if button.glow > 0:
        ui.frame("ui/button", button.rect, alpha=button.glow)
    button.draw_face(ui)
