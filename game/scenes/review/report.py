"""The review's panel: the verdict, the accuracy, and a button for each move that mattered."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.rules import DECK, Card
from game.rules.moves import WordMove
from game.scenes.base.plans import TOOLS
from game.scenes.review.graph import marker, ring_source
from game.solver.reviews import Moment, Review
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.layout import PEEK, fan
from game.table.themes import Theme
from game.text import _
from game.text.hints import chance_text
from game.text.messages import card_name
from game.text.reviews import summary_text, verdict_text
from game.ui.button import Button, framed, quiet
from game.ui.context import UiContext
from game.ui.layout import FILL, Box, share
from game.ui.text import LEFT
from game.ui.theme import BODY, BUTTON, DISPLAY, GAP, ICON, NOTE, TAG, TIGHT, TITLE
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_VERDICT = TITLE.sized(DISPLAY)
_MARGINS = 46, 40
_RING, _CHIP, _CHIPS, _SUMMARY_LINES = 140, 84, 3, 4


class Report:
    """Lays the panel out."""

    def __init__(self, ui: UiContext, theme: Theme, panel: Box) -> None:
        self._ui, self._theme = ui, theme
        lists = TAG.line + _CHIPS * (_CHIP + TIGHT)
        self._head, graph, self._lists, buttons = panel.pad(*_MARGINS).column(
            _VERDICT.line + BODY.lines(_SUMMARY_LINES), FILL, lists, _CHIP
        )
        self._heading, self.graph = graph.column(TAG.line, FILL, gap=TIGHT)
        self.back, self.onward = buttons.row(FILL, share(2))

    def widgets(self, review: Review, step: int, show: Callable[[int], None]) -> Iterator[Widget]:
        words = self._head
        title, summary = words.column(_VERDICT.line, FILL, gap=0)
        yield Label(title, verdict_text(review), _VERDICT, LEFT)
        yield Label(summary, summary_text(review), BODY, LEFT, at_top=True)
        yield Label(self._heading, graph_title(review).upper(), TAG, LEFT)
        costly, other = self._lists.row(FILL, FILL)
        lists = [("mistake", _("Costly moves"), review.mistakes, costly)]
        if review.by_odds:
            lists.append(("swing", _("Luck of the draw"), review.swings, other))
        elif review.mistakes and (cards := review.mistakes[0].cards):
            heading, tray = other.column(TAG.line, FILL, gap=TIGHT)
            yield from (Label(heading, _("Walled in").upper(), TAG, LEFT), Panel(tray, small=True))
            yield self._cards(cards, tray.pad(GAP))
        for name, title_of_list, moments, box in lists:
            heading, *chips = box.column(TAG.line, *[FILL] * _CHIPS, gap=TIGHT)
            yield Label(heading, title_of_list.upper(), TAG, LEFT)
            if not moments:
                yield Label(chips[0], _("None to speak of"), NOTE, LEFT, at_top=True)
            for index, (moment, chip) in enumerate(zip(moments, chips, strict=False), 1):
                face, is_shown = list(self._face(review, moment, chip)), moment.step == step
                action, skin = partial(show, moment.step), framed if is_shown else quiet
                yield Button(
                    f"{name}/{index}", chip, action, skin=skin, content=face, chosen=is_shown
                )

    def _face(self, review: Review, moment: Moment, box: Box) -> Iterator[Widget]:
        cards, inside = (
            moment.move.cards if moment.better else moment.cards,
            box.pad(GAP, TIGHT),
        )
        tool = TOOLS.get(moment.move.word) if isinstance(moment.move, WordMove) else None
        fanned = inside.units[1] * (1 if tool else ASPECT * (1 + 2 * PEEK * len(cards[1:])))
        star, words, end = inside.row(ICON, FILL, fanned, gap=TIGHT)
        upper, lower = words.column(NOTE.line, FILL, gap=0)
        before, after = chance_text(moment.before), chance_text(moment.after)
        change = _("{before} to {after}", before=before, after=after)
        if not review.by_odds:
            change = _("Doubtful") if review.code == "last_known_win" else _("Decisive")
        icon, colour = marker(moment)
        style = self._ui.text.narrowed(change, BUTTON.coloured(colour), lower.width)
        yield Picture(star.square(), icon)
        yield Label(upper, _("Move {number}", number=moment.step + 1), NOTE, LEFT)
        yield Label(lower, change, style, LEFT)
        yield Picture(end.square(), tool) if tool else self._cards(cards, end)

    def _draw_ring(self, accuracy: float, box: Rect) -> None:
        self._ui.canvas.draw(self._ui.images.get(ring_source(accuracy, box.width)), box)

    def _cards(self, cards: Sequence[Card], box: Box) -> Widget:
        """With none, the back of one."""
        first, rows = fan(box, max(1, len(cards)), self._ui.px(_RING))
        painter = Painter(self._ui, self._theme, first.height)

        def draw(_box: Rect) -> None:
            for at, card in enumerate(cards or DECK[:1]):
                painter.draw(card, Pose.on(first.move(rows.offset(at)), face=bool(cards)))

        return Drawing(box, draw, label=", ".join(map(card_name, cards)))


def graph_title(review: Review) -> str:
    return _("Chance to win") if review.by_odds else _("Could it still be won?")
