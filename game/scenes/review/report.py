"""The review's panel: the verdict, the accuracy, and a button for each move that mattered."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.rules import DECK, Card
from game.scenes.review.graph import marker, ring_source
from game.solver.reviews import Moment, Review
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.games.carpet.spread import spread_poses
from game.table.themes import Theme
from game.text import _
from game.text.formats import percent
from game.text.hints import chance_text
from game.text.reviews import summary_text, verdict_text
from game.ui.context import UiContext
from game.ui.text import LEFT
from game.ui.theme import BODY, BUTTON, GOLD, NOTE, NUMBER, TAG, TITLE
from game.ui.widgets import Button, Drawing, Label, Panel, Widget

_MARGIN, _RING, _CHIP, _CHIPS_TOP = 48, 140, 86, 628


class Report:
    """Lays the panel out. It is 1,040 design units tall, and of any width from 640."""

    def __init__(self, ui: UiContext, theme: Theme, panel: Rect) -> None:
        self._ui, self._theme, self._panel = ui, theme, panel
        self._word = ""  # what a move's button says where there are no odds
        self.graph = self._row(286, 290)
        self.back, self.onward = self._row(922, 72, 0, 0.36), self._row(922, 72, 0.38, 1)

    def _row(self, top: float, height: float, start: float = 0, end: float = 1) -> Rect:
        px, inner = self._ui.px, self._panel.inflate(-2 * self._ui.px(_MARGIN), 0)
        left, width = inner.left + inner.width * start, inner.width * (end - start)
        return Rect(left, inner.top + px(top), width, px(height))

    def widgets(self, review: Review, step: int, show: Callable[[int], None]) -> Iterator[Widget]:
        px = self._ui.px
        if not review.by_odds:
            self._word = _("Doubtful") if review.code == "last_known_win" else _("Decisive")
        title, summary = self._row(40, 72), self._row(112, 130)
        if review.accuracy is not None:
            title.width = summary.width = title.width - px(_RING + 16)
            ring = self._row(52, _RING).move_to(width=px(_RING), right=self.graph.right)
            yield Drawing(ring, partial(self._draw_ring, review.accuracy))
            under = ring.move_to(top=ring.bottom, height=px(32))
            yield Label(under, _("Accuracy").upper(), TAG)
        yield Label(title, verdict_text(review), TITLE.sized(56), LEFT)
        yield Label(summary, summary_text(review), BODY.sized(30), LEFT, at_top=True)
        heading = _("Chance to win") if review.by_odds else _("Could it still be won?")
        yield Label(self._row(250, 32), heading.upper(), TAG, LEFT)
        yield from self._list("mistake", _("Costly moves"), review.mistakes, 0, step, show)
        if review.by_odds:
            yield from self._list("swing", _("Luck of the draw"), review.swings, 0.51, step, show)
        elif review.mistakes and (cards := review.mistakes[0].cards):
            yield Label(self._row(_CHIPS_TOP - 36, 32, 0.51), _("Walled in").upper(), TAG, LEFT)
            tray = self._row(_CHIPS_TOP, 3 * _CHIP + 16, 0.51)
            yield Panel(tray, small=True)
            yield Drawing(tray.inflate(-px(24), -px(16)), partial(self._draw_cards, cards))

    def _list(
        self,
        name: str,
        heading: str,
        moments: Sequence[Moment],
        start: float,
        step: int,
        show: Callable[[int], None],
    ) -> Iterator[Widget]:
        end = start + 0.49
        yield Label(self._row(_CHIPS_TOP - 36, 32, start, end), heading.upper(), TAG, LEFT)
        if not moments:
            yield Panel(self._row(_CHIPS_TOP, _CHIP, start, end), small=True)
            yield Label(self._row(_CHIPS_TOP, _CHIP, start, end), _("None to speak of"), NOTE)
        for index, moment in enumerate(moments):
            box = self._row(_CHIPS_TOP + index * (_CHIP + 8), _CHIP, start, end)
            face = Drawing(box, partial(self._draw_moment, moment, moment.step == step))
            yield Button(f"{name}/{index + 1}", box, partial(show, moment.step), content=[face])

    def _draw_ring(self, accuracy: float, box: Rect) -> None:
        ui = self._ui
        ui.canvas.draw(ui.images.get(ring_source(accuracy, box.width)), box)
        ui.text.line(percent(accuracy), NUMBER.sized(44), box.center, box.width * 0.72)

    def _draw_cards(self, cards: Sequence[Card], box: Rect) -> None:
        poses = spread_poses(len(cards), box, self._ui.px(150))
        painter = Painter(self._ui, self._theme, round(poses[0].height))
        for card, pose in zip(cards, poses, strict=True):
            painter.draw(card, pose)

    def _draw_moment(self, moment: Moment, chosen: bool, box: Rect) -> None:
        ui, px = self._ui, self._ui.px
        if chosen:
            ui.halo(box.inflate(-px(4), -px(4)), GOLD)
        icon, colour = marker(moment)
        star = Rect(0, 0, px(34), px(34)).move_to(midleft=(box.left + px(16), box.centery))
        ui.sprite(icon, star)
        cards = moment.move.cards if moment.better else moment.cards
        height = px(66)
        painter = Painter(ui, self._theme, height)
        x = box.right - px(14) - height * ASPECT / 2 - px(18) * max(0, len(cards) - 1)
        for at, card in enumerate(cards or (None,)):
            pose = Pose(x + px(18) * at, box.centery, height, face=card is not None)
            painter.draw(card or DECK[0], pose)
        left = star.right + px(10)
        width = x - height * ASPECT / 2 - left - px(4)
        move = _("Move {number}", number=moment.step + 1)
        ui.text.line(move, NOTE, (left, box.top + box.height * 0.3), width, LEFT)
        before, after = chance_text(moment.before), chance_text(moment.after)
        change = _("{before} to {after}", before=before, after=after)
        lower = (left, box.top + box.height * 0.67)
        ui.text.line(self._word or change, BUTTON.coloured(colour), lower, width, LEFT)
