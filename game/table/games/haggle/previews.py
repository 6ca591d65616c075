"""What a removal would score, shown on the cards, and where the last one was."""

from game.engine.input import Point
from game.rules import Card
from game.rules.haggle import Haggle
from game.rules.run import Score
from game.table.cards.pose import Pose
from game.table.games.haggle.painter import PLUM, RunPainter, part
from game.table.games.haggle.playback import run_of
from game.table.table import Table
from game.text import _
from game.text.formats import number
from game.ui.theme import GOLD, MIST, TAG, TURQUOISE


def partner_scores(run: Haggle, card: Card | None) -> dict[Card, Score]:
    """By the card that would finish the removal. With no card picked, the lone tens'."""
    picked = [each for each in run.removals if card in each.cards or not (card or each.is_pair)]
    return {each.cards[-1 if each.cards[0] == card else 0]: run.score(each) for each in picked}


class Previews:
    """They follow the card that is held, or else the one under the pointer."""

    def __init__(self, table: Table, painter: RunPainter) -> None:
        self._table, self._painter, self._ui = table, painter, table.ui
        self._asked: tuple[Haggle, Card | None] | None = None
        self.scores: dict[Card, Score] = {}
        self.aimed_at: Score | None = None  # of the removal that the next click would make

    def update(self) -> None:
        run, marks = run_of(self._table.session.step), self._table.marks
        hovered = marks.hovered
        lone = hovered and not run.needs_partner(hovered)
        card = hovered if lone else marks.pressed or marks.selected or hovered
        if marks.selected and card and run.are_partners(marks.selected, card):
            card = marks.selected
        if not self._asked or self._asked[0] is not run or self._asked[1] != card:
            self._asked, self.scores = (run, card), partner_scores(run, card)
        self.aimed_at = self.scores.get(hovered) if hovered else None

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
            size = pose.height / self._painter.layout.scale * (0.22 if picked else 0.16)
            across, down = table.theme.label_offset(large=bool(picked))
            at = pose.x + pose.height * across, pose.y + pose.height * down
            self._painter.tag(
                at, number(score.total), colour, round(size / 4) * 4, "icons/check" if meets else ""
            )

    def draw_trail(self) -> None:
        """A flag in each cell of the last removal, which is where cards have just landed."""
        for removal in run_of(self._table.session.step).earlier[-1:]:
            for cell in removal.cells:
                box = self._painter.layout.cells[cell]
                self._draw_flag(part(box, 0.14, 0.88, 0, 0).center)

    def _draw_flag(self, at: Point) -> None:
        self._painter.tag(at, "", TURQUOISE, 26, "icons/flag")

    def draw_last(self) -> None:
        """The last removal's cards, with the low one in front."""
        ui, painter, box = self._ui, self._painter, self._painter.layout.boxes["last"]
        ui.frame("ui/plaque", box)
        painter.write(part(box, 0.04, 0.05, 0.92, 0.2), _("Last").upper(), TAG.coloured(MIST), 20)
        height = min(box.height * 0.62, box.width * 0.74)
        middle = Pose(box.centerx, box.top + box.height * 0.59, height)
        earlier = run_of(self._table.session.step).earlier
        if not earlier:
            ui.sprite("table/slot", middle.rect)
            return
        cards = sorted(earlier[-1].cards, reverse=True)
        for index, card in enumerate(cards):
            shift = (2 * index - len(cards) + 1) * height * 0.19
            self._table.painter.draw(card, middle._replace(x=middle.x + shift))
        self._draw_flag(part(middle.rect, 0, 0.96, 0, 0).center)
