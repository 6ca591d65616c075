"""What a removal would score, shown on the cards, and where the last one was."""

from pygame import Rect

from game.rules import Card
from game.rules.haggle import Haggle
from game.rules.run import Score
from game.table.games.haggle.painter import PLUM, draw_tag
from game.table.games.haggle.playback import run_of
from game.table.table import Table
from game.text.formats import number
from game.ui.context import UiContext
from game.ui.layout import At, Box
from game.ui.theme import GOLD, SMALL, TURQUOISE

_PARTNER_TAG, _LONE_TAG = 0.22, 0.16  # the size of their type, to a card's height
_SIZE_STEP = 4  # or a lifting card would have its tag set anew in each frame


def partner_scores(run: Haggle, card: Card | None) -> dict[Card, Score]:
    """By the card that would finish the removal. With no card picked, the lone tens'."""
    picked = [each for each in run.removals if card in each.cards or not (card or each.is_pair)]
    return {each.cards[-1 if each.cards[0] == card else 0]: run.score(each) for each in picked}


def draw_flag(ui: UiContext, card: Rect) -> None:
    corner = Box(card, ui.unit).square(SMALL, At.BOTTOM_LEFT)
    draw_tag(ui, corner.center, "", TURQUOISE, SMALL, "icons/flag")


class Previews:
    """They follow the card that is held, or else the one that is pointed at or has the focus."""

    def __init__(self, table: Table) -> None:
        self._table, self._ui = table, table.ui
        self._asked: tuple[Haggle, Card | None] | None = None
        self._marked: list[Card] = []  # by the pointer and the focus, the latest first
        self.scores: dict[Card, Score] = {}
        self.aimed_at: Score | None = None  # of the removal that the next click would make

    def update(self) -> None:
        run, marks = run_of(self._table.session.step), self._table.marks
        marked = [card for card in (marks.focused, marks.hovered) if card]
        if set(marked) != set(self._marked):
            self._marked = sorted(marked, key=self._marked.__contains__)
            self._ui.timeline.request_redraw()
        aim = next((card for card in self._marked[:1] if not run.is_blocker(card)), None)
        lone = aim and not run.needs_partner(aim)
        card = aim if lone else marks.pressed or marks.selected or aim
        if marks.selected and card and run.are_partners(marks.selected, card):
            card = marks.selected
        if not self._asked or self._asked[0] is not run or self._asked[1] != card:
            self._asked, self.scores = (run, card), partner_scores(run, card)
        self.aimed_at = self.scores.get(aim) if aim else None

    def draw(self) -> None:
        if not self._asked or not self.scores:
            return
        table, (run, picked) = self._table, self._asked
        best = max(score.total for score in self.scores.values())
        for card, score in self.scores.items():
            if not table.tracks[card].still:
                continue
            pose = table.marks.offset(card, table.tracks[card].shown)
            meets = run.points + score.total >= run.price
            colour = TURQUOISE if meets else GOLD if picked and score.total == best else PLUM
            if picked and picked != card:
                table.painter.outline(pose, TURQUOISE if meets else GOLD)
            size = pose.height / self._ui.unit * (_PARTNER_TAG if picked else _LONE_TAG)
            size = round(size / _SIZE_STEP) * _SIZE_STEP
            across, down = table.theme.label_offset(large=bool(picked))
            at = pose.x + pose.height * across, pose.y + pose.height * down
            tick = "icons/check" if meets else ""
            draw_tag(self._ui, at, number(score.total), colour, size, tick)

    def draw_trail(self) -> None:
        """A flag in each cell of the last removal, which is where cards have just landed."""
        for removal in run_of(self._table.session.step).earlier[-1:]:
            for cell in removal.cells:
                draw_flag(self._ui, self._table.layout.cells[cell])
