"""A lesson's position, with a tick on the right move and a cross on the wrong one."""

from pygame import Rect

from game.engine.graphics.canvas import Colour
from game.progress.puzzles.lessons import Lesson
from game.rules import DRAW, TWISTS, Card, Move, Removed
from game.scenes.base.mat_strip import draw_mat_strip
from game.scenes.base.plans import plan_for
from game.session.session import Session
from game.table.cards.badge import draw_badge
from game.table.cards.painter import Painter
from game.table.cards.pose import Pose
from game.table.games.registry import spec_for
from game.table.strokes import Stroke, draw_path
from game.table.themes import Theme
from game.text import _
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.theme import GAP, HALF, NIGHT, ROSE, SMALL, TAG, TIGHT, TURQUOISE
from game.ui.widgets import Widget

Mark = tuple[str, Colour]  # its icon
RIGHT: Mark = "check", TURQUOISE
WRONG: Mark = "close", ROSE

_BADGE, _STOCK = 76, TAG.sized(SMALL)
_WRONG_WAY = Stroke(((6, NIGHT, HALF), (3, ROSE, 1.0)), (("fx/diamond", 22, ROSE),))


def marks(lesson: Lesson) -> dict[Card, Mark]:
    """A card that both moves take has none. A draw's is on the card that it turns."""
    right, wrong = (
        set(lesson.state.stock[:1] if move == DRAW else move.cards)
        for move in (lesson.right, lesson.wrong)
    )
    return dict.fromkeys(right - wrong, RIGHT) | dict.fromkeys(wrong - right, WRONG)


class LessonPicture(Widget):
    def __init__(self, ui: UiContext, theme: Theme, lesson: Lesson, box: Box, label: str) -> None:
        self.rect: Rect = box
        self.label, self._theme, self._lesson = label, theme, lesson
        self._state, self._spec, self._marks = lesson.state, spec_for(lesson.mode), marks(lesson)
        self._plan = plan = plan_for(Session(lesson.mode, 1), box)
        heights = plan.layout.card_height, plan.pile_height
        self._painter = Painter(ui, theme, *heights, props=self._spec.props)

    def draw(self, ui: UiContext) -> None:
        self._draw_mat(ui)
        poses = self._plan.poses(self._state)
        if self._state.foundations:
            self._plan.draw_fixtures(ui, self._state)
        elif self._state.stock:
            poses |= self._draw_stock(ui, poses[self._state.stock[0]])
        for card, pose in poses.items():
            self._painter.draw(card, pose)
        for card, (_icon, colour) in self._marks.items():
            self._painter.outline(poses[card], colour)
        self._draw_path(ui, self._lesson.wrong, _WRONG_WAY)
        self._draw_path(ui, self._lesson.right, self._spec.stroke)
        for card, mark in self._marks.items():
            draw_badge(ui, poses[card], *mark, ui.px(_BADGE))

    def _draw_mat(self, ui: UiContext) -> None:
        """Mats are drawn only in the sizes of real tables."""
        real, mat = TWISTS[self._lesson.twist], Box(self._plan.layout.mat, ui.unit)
        if (real.columns, real.rows) == (self._state.columns, self._state.rows):
            ui.sprite(self._theme.mat_sprite(self._spec.mat, real), mat)
        else:
            draw_mat_strip(ui, self._theme, real, mat)

    def _draw_stock(self, ui: UiContext, first: Pose) -> dict[Card, Pose]:
        """Names it. Its cards lie whole over the board's middle, and their poses are returned."""
        stock, pitch = self._state.stock, first.rect.width + ui.px(TIGHT)
        left = self._plan.layout.mat.centerx - pitch * (len(stock) - 1) / 2
        ui.text.draw(_("Stock").upper(), _STOCK, (left - pitch / 2 - ui.px(GAP), first.y), 1)
        return {card: first._replace(x=left + pitch * at) for at, card in enumerate(stock)}

    def _draw_path(self, ui: UiContext, move: Move, stroke: Stroke) -> None:
        state, layout = self._state, self._plan.layout
        for event in state.apply(move)[1]:
            if isinstance(event, Removed):
                corners = [layout.grid_point(*at, state.columns) for at in event.path]
                draw_path(ui, corners, stroke=stroke)
