"""The sign that sets a puzzle's task, and then gives the verdict."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.engine.graphics.canvas import Colour
from game.progress.puzzles.themes import theme_lesson, theme_name
from game.rules import DRAW, Move
from game.scenes.base.context import Context
from game.scenes.play.puzzle.places import is_strip, zoom_of
from game.scenes.play.puzzle.trial import Trial
from game.table.hud.aids import gauge_row
from game.text import _, pgettext
from game.text.formats import number
from game.text.hints import chance_text
from game.text.messages import card_name
from game.ui.button import Button, quiet, readout
from game.ui.layout import FILL, At, Box, share
from game.ui.text import CENTRE, LEFT, RIGHT
from game.ui.theme import (
    BUTTON,
    GAP,
    GOLD,
    HAIR,
    HEADING,
    ICON,
    IVORY,
    LARGE,
    LARGE_ICON,
    MIST,
    NOTE,
    PAD,
    REGULAR,
    ROSE,
    SMALL,
    TIGHT,
    TURQUOISE,
)
from game.ui.widgets import Label, Panel, Picture, ProgressBar, Widget

_HEADING, _WORDS = HEADING.sized(LARGE), BUTTON.sized(SMALL)
_CHANCES, _LINK = 104, 76  # heights
_NARROW = 260  # a heading with less width is smaller
_FIRST_FEW = 3  # puzzles, at which the task is spelled out


class _Block(NamedTuple):
    height: float  # in a column
    weight: float  # in a row
    widgets: Callable[[Box], Iterator[Widget]]


class Sign:
    """Its blocks stand in a column or a row, as its place allows."""

    def __init__(self, context: Context, trial: Trial, place: Box) -> None:
        self._ui, self._routes, self._trial, self._place = context.ui, context.routes, trial, place
        self._is_strip, self._zoom = is_strip(place), zoom_of(place)

    def widgets(self) -> Iterator[Widget]:
        blocks, place = list(self._blocks()), self._place
        if self._is_strip:
            boxes = place.pad(PAD, TIGHT).row(*(share(block.weight) for block in blocks), gap=PAD)
        else:
            height = sum(block.height + GAP for block in blocks) + PAD
            place = place.sized(None, min(height, place.units[1]), At.TOP)
            boxes = place.pad(GAP + TIGHT).column(*(block.height for block in blocks))
        yield Panel(place, small=True)
        for block, box in zip(blocks, boxes, strict=True):
            yield from block.widgets(box)

    def spoken(self) -> list[str]:
        trial, said = self._trial, [self._headline()[0]]
        if trial.chances:
            said += [it.label for it in self._chances(self._place) if isinstance(it, Button)]
        if trial.change:
            said.append(f"{_('Your rating')}, {number(round(trial.after.rating.value))}")
        return said if trial.ruling.right or trial.solved is False else [*said, trial.why_unrated]

    def _blocks(self) -> Iterator[_Block]:
        trial = self._trial
        words, icon, ink = self._headline()
        lines = 1 if trial.solved else 3 if trial.solved is None and trial.by_odds else 2
        heading = partial(self._heading, words, icon, ink)
        yield _Block(
            LARGE_ICON + TIGHT + _HEADING.lines(lines), 2 if trial.solved is None else 1.1, heading
        )
        if trial.chances:
            yield _Block(_CHANCES, 1, self._chances)
        if notes := list(filter(None, self._notes())):
            note = partial(self._lines, notes)
            yield _Block(NOTE.lines(2 * len(notes)), 1.6, note)
        themes = [trial.attempt.theme] if trial.attempt.theme else trial.puzzle.themes[:1]
        for theme in themes if trial.solved is not None or trial.attempt.theme else ():
            yield _Block(_LINK, 1.1, partial(self._theme, theme))

    def _headline(self) -> tuple[str, str, Colour]:
        trial = self._trial
        if trial.solved:
            return _("Solved!"), "check", TURQUOISE
        if trial.solved is False:
            words = _("The other had better odds.") if trial.by_odds else _("That lets the win go.")
            return words, "close", ROSE
        if trial.ruling.right:
            return _("Good. Keep going."), "check", TURQUOISE
        if trial.by_odds:
            return _("Play or draw? Choose the better odds."), "scales", GOLD
        return _("Keep the win."), "puzzle", GOLD

    def _notes(self) -> Iterator[str]:
        trial = self._trial
        if trial.solved is not None and trial.puzzle.rating:
            yield _("Model players rate this puzzle {rating}.", rating=number(trial.puzzle.rating))
        is_asked = trial.solved is None and not trial.ruling.right
        if is_asked and not trial.by_odds and trial.before.tried < _FIRST_FEW:
            yield _("This game can still be won, if you choose well now.")
        yield trial.why_unrated
        if is_asked and not (trial.why_unrated or trial.before.is_placed):
            yield _("Your first ten puzzles find your level.")

    def _heading(self, words: str, icon: str, ink: Colour, box: Box) -> Iterator[Widget]:
        side = LARGE_ICON * self._zoom
        if self._is_strip:
            sign, text = box.row(side, FILL)
        else:
            sign, text = box.column(side, FILL, gap=TIGHT)
        size = (LARGE if text.units[0] > _NARROW * self._zoom else REGULAR) * self._zoom
        style = _HEADING.sized(round(size)).coloured(IVORY if ink is ROSE else ink)
        yield Picture(sign.square(), f"icons/{icon}", ink)
        yield Label(text, words, style, LEFT if self._is_strip else CENTRE)

    def _lines(self, notes: list[str], box: Box) -> Iterator[Widget]:
        style = NOTE.sized(round(NOTE.size * self._zoom))
        if not self._is_strip:
            yield Label(box, " ".join(notes), style)
            return
        for words, line in zip(notes, box.grid(1, len(notes), 0), strict=True):
            yield Label(line, words, style, RIGHT if self._trial.solved is None else CENTRE)

    def _chances(self, box: Box) -> Iterator[Widget]:
        chances, said = self._trial.chances, []
        made = next(iter(chances))
        for (move, chance), row in zip(chances.items(), box.grid(1, 2, HAIR), strict=False):
            is_right = (move == made) == self._trial.solved
            ink = TURQUOISE if is_right else ROSE if move == made else MIST
            name = _kind(move) if DRAW in chances else card_name(move.cards[0])
            name = _("{move} (you)", move=name) if move == made else name
            words, bar = row.pad(0, HAIR).column(FILL, TIGHT, gap=0)
            yield from gauge_row(words, name, chance_text(chance), ink)
            yield ProgressBar(bar, chance, "", ink)
            said.append(f"{name}, {chance_text(chance)}")
        about = _("Each move’s chance to win. The odds are judged, never how the cards fall.")
        yield readout("about/chances", box, ", ".join(said), about)

    def _theme(self, theme: str, box: Box) -> Iterator[Widget]:
        style, inside = _WORDS.sized(round(SMALL * self._zoom)), box.pad(GAP, HAIR)
        width = self._ui.text.width(theme_name(theme), style) / box.unit + TIGHT
        icon, words = inside.row(ICON, min(width, inside.units[0] - ICON - TIGHT), gap=TIGHT)
        face = Picture(icon.square(), "icons/book", GOLD), Label(words, theme_name(theme), style)
        learn = partial(self._routes.lesson, theme)
        yield Button("lesson", box, learn, skin=quiet, content=face, about=theme_lesson(theme))


def _kind(move: Move) -> str:
    if move == DRAW:
        return pgettext("a card from the stock", "Draw")
    return pgettext("a card to its arch", "Play")
