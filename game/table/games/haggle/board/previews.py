"""What removals would score and bring, shown on the cards, and where cards have been."""

from functools import cached_property

from pygame import Rect

from game.rules import Card, Move
from game.rules.haggle import Haggle
from game.rules.moves import WordMove
from game.rules.run import Score
from game.table.cards.painter import Painter
from game.table.cards.pose import Pose
from game.table.games.haggle.board import picking, reading
from game.table.games.haggle.board.badges import BadgePainter
from game.table.games.haggle.board.ghosts import Ghosts
from game.table.games.haggle.board.hand import Hand, hand_of
from game.table.games.haggle.board.looks import looks_of
from game.table.games.haggle.board.prospects import Prospects
from game.table.games.haggle.board.stock_marks import draw_stock_marks
from game.table.games.haggle.board.trail import FLAG, signs_of
from game.table.games.haggle.painter import draw_tag
from game.table.games.haggle.playback import run_of
from game.table.table import Table
from game.text import _
from game.text import haggle_board as words
from game.ui.context import UiContext
from game.ui.layout import At, Box
from game.ui.theme import EMBER, GOLD, HALF, LARGE, NIGHT, SMALL, STRONG, TURQUOISE

_TRAIL_ACROSS, _TRAIL_TOP, _TRAIL_STEP, _TRAIL_SIZE = 0.3, -0.17, -0.14, 0.11  # in card heights
_MANY_LIT = 12  # cards
_SWAP_SIGN = 0.27  # of a card's height, from the middle of the seam: clear of badges and ranks


def draw_flag(ui: UiContext, card: Rect) -> None:
    corner = Box(card, ui.unit).square(SMALL, At.BOTTOM_LEFT)
    draw_tag(ui, corner.center, "", TURQUOISE, SMALL, FLAG.sprite)


class Previews:
    """They follow the cards that are held, or else the one that is pointed at or has the focus."""

    def __init__(self, table: Table) -> None:
        self._table, self._ui = table, table.ui
        self._painter, self.ghosts = BadgePainter(table), Ghosts(table)
        self._asked: object = None
        self._marked: list[Card] = []  # by the pointer and the focus, the latest first
        # The last removal's cells, until the pointer leaves them: a ghost would hide what landed.
        self._fresh: tuple[int, ...] = ()
        self._now = Prospects(run_of(table.session.step))
        self.reading = reading.at_rest(self._now, table.theme.show_best_scores)
        self.signs = signs_of(self._now.run)
        self.allowed: set[Card] = set()  # by the swap or the good in hand
        self.scores: dict[Card, Score] = {}  # by the card that would join those held
        self.aimed_at: Score | None = None  # of the removal that the next click would make

    @cached_property
    def _hand(self) -> Hand:
        return hand_of(self._table)

    # What is aimed at

    def update(self) -> None:
        run, marks = run_of(self._table.session.step), self._table.marks
        marked = [card for card in (marks.focused, marks.hovered) if card]
        if set(marked) != set(self._marked):
            self._marked = sorted(marked, key=self._marked.__contains__)
        shows_all, tool = self._table.theme.show_best_scores, self._hand.tool
        asked = id(run), self._aim, marks.picked, marks.pressed, marks.drop, tool, shows_all
        if asked != self._asked:
            self._asked = asked
            self._read(run, shows_all)
            self._ui.timeline.request_redraw()
        self.ghosts.update()

    @property
    def _aim(self) -> Card | None:
        return self._marked[0] if self._marked else None

    def _meant(self, run: Haggle) -> Move | None:
        """What the next click, or letting go, would try."""
        marks, aim = self._table.marks, self._aim
        if marks.drop or not aim:
            return marks.drop
        if self._hand.tool:
            return self._hand.move_with(aim)
        return picking.clicked(run, marks.picked, aim)

    def _read(self, run: Haggle, shows_all: bool) -> None:
        if run is not self._now.run:
            has_removed = len(run.earlier) > len(self._now.run.earlier)
            self._now, self._fresh = Prospects(run), run.earlier[-1].cells if has_removed else ()
        if self._aim and self._aim in run.cells and run.cells.index(self._aim) not in self._fresh:
            self._fresh = ()
        now, marks, move = self._now, self._table.marks, self._meant(run)
        self.reading, self.scores = reading.at_rest(now, shows_all), {}
        self.allowed = self._hand.allowed - run.face_down
        aimed = now.of(move.cards) if move and not isinstance(move, WordMove) else None
        self.aimed_at = aimed.score if aimed else None
        self.ghosts.removal = (
            move if aimed and (marks.picked or marks.drop or not self._fresh) else None
        )
        if isinstance(move, WordMove) and (after := reading.foreseen(run, move)):
            self.reading = reading.after_change(now, Prospects(after), shows_all)
        elif not self._hand.tool:
            held = marks.picked or tuple(filter(None, [marks.pressed or self._aim]))
            joining = now.joining(held)
            self.scores = {card: best.score for card, best in joining.items()}
            self.reading = reading.with_partners(self.reading, joining, bool(marks.picked))
        self.signs = signs_of(self.reading.prospects.run)

    # In words

    def notes(self, card: Card) -> list[str]:
        """All that a card's face and signs say, but its score."""
        run, best = self._now.run, self._now.bests.get(card)
        said = words.marks(run.faces[card], run.edition.goods)
        said += [_(sign.words) for sign in self.signs.get(card, ())]
        return said + ([words.knack(best.knack)] if best and best.knack else [])

    def label(self, card: Card) -> list[str]:
        best = self._now.bests.get(card)
        return self.notes(card) + ([words.best_score(best.score.total)] if best else [])

    @property
    def caption(self) -> str:
        shown, picked, run = self.reading.prospects, self._table.marks.picked, self._now.run
        if shown is not self._now:
            return words.after_change(self._now.top, shown.top, shown.knacks - self._now.knacks)
        if self._hand.tool:
            return self._hand.prompt
        if len(picked) > 1:
            return words.third_card()
        if picked or not self._aim or self._aim in run.face_down:
            return ""
        notes = self.notes(self._aim)
        return "" if notes == [_(FLAG.words)] else " ".join(notes)

    # Drawing

    def _poses(self) -> dict[Card, Pose]:
        """Of the cards that lie still in their cells, or as an aimed swap would lay them."""
        table, run, shown = self._table, self._now.run, self.reading.prospects.run
        marks, touched, poses = table.marks, table.marks.touched(), {}
        for card, here, box in zip(shown.cells, run.cells, table.layout.cells, strict=True):
            if card and card != here:
                poses[card] = marks.offset(here, Pose.on(box)) if here else Pose.on(box)
            elif card and (track := table.tracks[card]).still and track.target.alpha:
                poses[card] = marks.offset(card, track.target) if card in touched else track.target
        return poses

    def draw(self) -> None:
        shown, poses, painter = self.reading, self._poses(), self._painter
        if self._hand.tool:
            self._draw_allowed(poses)
        if shown.prospects is not self._now:
            self._draw_change(poses)
        for card, badge in shown.partners.items():
            if card in poses:
                self._table.painter.outline(poses[card], TURQUOISE if badge.meets else GOLD)
        self._draw_signs(poses)
        draw_stock_marks(self._table, self._now.run)
        self.ghosts.draw_over()
        haunted = {self._now.run.cells[each.cell] for each in self.ghosts.landings}
        clear = {it: pose for it, pose in poses.items() if it not in haunted or it == self._aim}
        painter.knacks(shown.knacks, clear)
        for card, badge in shown.badges.items():
            if card in clear and not (card in haunted and card in shown.partners):
                painter.badge(badge, clear[card])
        for card, badge in shown.partners.items():
            if card in poses:
                painter.badge(badge, poses[card], card not in haunted, card in shown.knacks)

    def _draw_signs(self, poses: dict[Card, Pose]) -> None:
        size = round(self._table.layout.card_height / self._ui.unit * _TRAIL_SIZE)
        for card in self.signs.keys() & poses.keys():
            x, y, height = poses[card][:3]
            for place, sign in enumerate(self.signs[card]):
                at = x + height * _TRAIL_ACROSS, y + height * (_TRAIL_TOP + place * _TRAIL_STEP)
                draw_tag(self._ui, at, "", TURQUOISE, size, sign.sprite)

    def _draw_allowed(self, poses: dict[Card, Pose]) -> None:
        """A few are ringed. Where most are allowed, the others are dimmed instead."""
        table, are_few = self._table, len(self.allowed) <= _MANY_LIT
        for card, pose in poses.items():
            if are_few and card in self.allowed:
                table.painter.outline(pose, EMBER)
            elif not (are_few or card in self.allowed or card in table.marks.picked):
                table.painter.draw(card, pose._replace(alpha=HALF, lift=0, stone=0), NIGHT)

    def _draw_change(self, poses: dict[Card, Pose]) -> None:
        """The cards that a swap or a good would change, as it would leave them."""
        table, run, after = self._table, self._now.run, self.reading.prospects.run
        painter = Painter(self._ui, table.theme, table.layout.card_height, looks=looks_of(after))
        moved = []
        for card, here in zip(after.cells, run.cells, strict=True):
            if not card or card not in poses or card in after.face_down:
                continue
            if card != here or after.faces[card] != run.faces[card]:
                painter.draw(card, poses[card]._replace(stone=after.is_blocker(card)))
                painter.outline(poses[card], EMBER, STRONG)
                moved += [poses[card]] if card != here else []
        if after.swapped != run.swapped:
            x, y, height = moved[0].toward(moved[-1], 1 / 2)[:3]
            aside = height * _SWAP_SIGN
            at = (x, y - aside / 2) if moved[0].y == moved[-1].y else (x + aside, y)
            draw_tag(self._ui, at, "", EMBER, LARGE, "marks/swapped")
