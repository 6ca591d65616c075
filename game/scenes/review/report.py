"""The review's panel: the verdict, the choices found, and a button for each move that mattered."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.rules import DECK, Card, Move
from game.rules.moves import WordMove
from game.scenes.base.plans import TOOLS
from game.scenes.review.graph import FOUND, TRACK, marker, ring_source
from game.solver.reviews import Moment, Review
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.layout import PEEK, fan
from game.table.themes import Theme
from game.text import _, pgettext
from game.text.hints import chance_text
from game.text.messages import card_name
from game.text.reviews import about_choices, sound_text, summary_text, tally_text, verdict_text
from game.ui.button import Button, framed, quiet, readout
from game.ui.context import UiContext
from game.ui.layout import FILL, Box, share
from game.ui.text import LEFT
from game.ui.theme import (
    BODY,
    BUTTON,
    DISPLAY,
    GAP,
    GOLD,
    ICON,
    NOTE,
    NUMBER,
    PAD,
    TAG,
    TIGHT,
    TITLE,
)
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_VERDICT = TITLE.sized(DISPLAY)
_MARGINS = 46, 40
_RING, _CHIP, _CHIPS, _SUMMARY_LINES, _TALLY_LINES = 140, 84, 3, 3, 2
_MANY_MOVES = 10  # with fewer, a count of the sound ones says nothing


class _Chip(NamedTuple):
    """A move to go to."""

    name: str
    step: int
    marker: tuple[str, Colour]
    words: str
    move: Move
    cards: tuple[Card, ...]


class Report:
    """Lays the panel out."""

    def __init__(self, ui: UiContext, theme: Theme, panel: Box) -> None:
        self._ui, self._theme = ui, theme
        self.steps: dict[str, int] = {}  # to which each of its chips leads
        lines = _SUMMARY_LINES if panel.is_tall else _SUMMARY_LINES - 1
        head = _VERDICT.line + BODY.lines(lines) + NOTE.lines(_TALLY_LINES)
        lists = TAG.line + _CHIPS * (_CHIP + TIGHT)
        self._head, graph, self._lists, buttons = panel.pad(*_MARGINS).column(
            head, FILL, lists, _CHIP
        )
        self._heading, self.graph = graph.column(TAG.line, FILL, gap=TIGHT)
        self.back, self.onward = buttons.row(FILL, share(2))

    def widgets(self, review: Review, step: int, show: Callable[[int], None]) -> Iterator[Widget]:
        yield from self._verdict(review)
        yield Label(self._heading, graph_title(review).upper(), TAG, LEFT)
        if review.is_level:
            room = Box(self.graph.union(self._lists), self.graph.unit).column(TRACK, FILL)[1]
            yield from self._no_choices(review, room)
            return
        first, other = self._lists.row(FILL, FILL)
        lists = [(_("Your choices"), _choice_chips(review), first)]
        if review.by_odds:
            lists.append(
                (_("Luck of the draw"), _moment_chips("swing", review.swings, review), other)
            )
        elif review.mistakes and (cards := review.mistakes[0].cards):
            heading, tray = other.column(TAG.line, FILL, gap=TIGHT)
            yield from (Label(heading, _("Walled in").upper(), TAG, LEFT), Panel(tray, small=True))
            yield self._cards(cards, tray.pad(GAP))
        else:
            lists.append(("", lists[0][1][_CHIPS:], other))
        for title, chips, box in lists:
            heading, *places = box.column(TAG.line, *[FILL] * _CHIPS, gap=TIGHT)
            yield Label(heading, title.upper(), TAG, LEFT)
            if title and not chips:
                yield Label(places[0], _("None to speak of"), NOTE, LEFT, at_top=True)
            for chip, place in zip(chips, places, strict=False):
                self.steps[chip.name] = chip.step
                face, is_shown = list(self._face(chip, place)), chip.step == step
                action, skin = partial(show, chip.step), framed if is_shown else quiet
                yield Button(chip.name, place, action, skin=skin, content=face, chosen=is_shown)

    def _verdict(self, review: Review) -> Iterator[Widget]:
        top, foot = self._head.column(FILL, NOTE.lines(_TALLY_LINES), gap=0)
        words, ring = top.row(FILL, _RING if review.choices else 0)
        title, summary = words.column(_VERDICT.line, FILL, gap=0)
        verdict = verdict_text(review)
        yield Label(title, verdict, self._ui.text.narrowed(verdict, _VERDICT, title.width), LEFT)
        yield Label(summary, summary_text(review), BODY, LEFT, at_top=True)
        yield Label(foot, _counts(review), NOTE, LEFT, at_top=True)
        if review.choices:
            ring, (found, count) = ring.square(), review.tally
            source = ring_source([choice.found for choice in review.choices], ring.width)
            yield Drawing(ring, lambda box: self._ui.canvas.draw(self._ui.images.get(source), box))
            yield Label(ring.pad(PAD - TIGHT), f"{found}/{count}", NUMBER)
            about = about_choices(review.by_odds)
            yield readout("about/choices", ring, tally_text(found, count), about)

    def _no_choices(self, review: Review, box: Box) -> Iterator[Widget]:
        """In the place of the graph and the lists."""
        picture, fact, onward = box.pad(PAD).column(_RING, BODY.lines(2), NOTE.lines(2), gap=PAD)
        yield Panel(box, small=True)
        yield Picture(picture.square(), "icons/scales", GOLD)
        yield Label(fact, _level_text(review), BODY)
        yield Label(onward, _("Some deals decide themselves. A puzzle never does."), NOTE)

    def _face(self, chip: _Chip, box: Box) -> Iterator[Widget]:
        inside, (icon, colour) = box.pad(GAP, TIGHT), chip.marker
        tool = TOOLS.get(chip.move.word) if isinstance(chip.move, WordMove) else None
        fanned = inside.units[1] * (1 if tool else ASPECT * (1 + 2 * PEEK * len(chip.cards[1:])))
        star, words, end = inside.row(ICON, FILL, fanned, gap=TIGHT)
        upper, lower = words.column(NOTE.line, FILL, gap=0)
        style = self._ui.text.narrowed(chip.words, BUTTON.coloured(colour), lower.width)
        yield Picture(star.square(), icon)
        yield Label(upper, _("Move {number}", number=chip.step + 1), NOTE, LEFT)
        yield Label(lower, chip.words, style, LEFT)
        yield Picture(end.square(), tool) if tool else self._cards(chip.cards, end)

    def _cards(self, cards: Sequence[Card], box: Box) -> Widget:
        """With none, the back of one."""
        first, rows = fan(box, max(1, len(cards)), self._ui.px(_RING))
        painter = Painter(self._ui, self._theme, first.height)

        def draw(_box: Rect) -> None:
            for at, card in enumerate(cards or DECK[:1]):
                painter.draw(card, Pose.on(first.move(rows.offset(at)), face=bool(cards)))

        return Drawing(box, draw, label=", ".join(map(card_name, cards)))


def _level_text(review: Review) -> str:
    """What the graph would have shown."""
    chances = [chance for chance in review.chances if chance is not None]
    if not review.by_odds:
        return _("The coach found no move that made a difference.")
    if chances[-1] > 0:
        return _("Your chance never fell below {chance}.", chance=chance_text(min(chances)))
    return _("Your chance never rose above {chance}.", chance=chance_text(max(chances)))


def _counts(review: Review) -> str:
    """Of the choices, and where one was missed, of all the moves that were sound."""
    if review.is_level:
        return about_choices(review.by_odds)
    if not review.choices:
        return tally_text(0, 0) if review.by_odds else ""
    sound, moves = review.sound_moves
    tally, has_both = tally_text(*review.tally), review.mistakes and moves >= _MANY_MOVES
    return f"{sound_text(sound, moves)}\n{tally}" if has_both else tally


def _moment_chips(name: str, moments: Sequence[Moment], review: Review) -> list[_Chip]:
    chips = []
    for index, moment in enumerate(moments, 1):
        before, after = chance_text(moment.before), chance_text(moment.after)
        words = _("{before} to {after}", before=before, after=after)
        if not review.by_odds:
            words = _("Doubtful") if review.code == "last_known_win" else _("Decisive")
        cards = moment.move.cards if moment.better else moment.cards
        chips.append(
            _Chip(f"{name}/{index}", moment.step, marker(moment), words, moment.move, cards)
        )
    return chips


def _choice_chips(review: Review) -> list[_Chip]:
    """The costly moves, and then the choices that were found, the weightiest first."""
    found = sorted((each for each in review.choices if each.found), key=lambda each: -each.stake)
    return _moment_chips("mistake", review.mistakes, review) + [
        _Chip(
            f"choice/{index}", it.step, FOUND, pgettext("choice", "Found"), it.move, it.move.cards
        )
        for index, it in enumerate(found, 1)
    ]


def graph_title(review: Review) -> str:
    if review.is_level:
        return _("Your moves")
    return _("Chance to win") if review.by_odds else _("Could it still be won?")
