"""One position of a reviewed game, on its own mat, with the move made and the better one."""

from game.engine.graphics.canvas import WHITE, Colour
from game.rules import DRAW, Card, Move, Removed, State
from game.rules.moves import WordMove
from game.scenes.base.plans import plan_for
from game.scenes.review.notes import Note
from game.session.session import Session
from game.table.cards.badge import draw_badge, draw_sign
from game.table.cards.painter import Painter
from game.table.games import spec_for
from game.table.hud.aids import draw_mark
from game.table.strokes import draw_path
from game.table.themes import Theme
from game.table.themes.places import Place
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.theme import GOLD, LARGE_ICON, ROSE, TURQUOISE

Mark = tuple[str, Colour]  # its icon

_BADGE, _LUCK = 0.34, 0.24  # of a card's height
_LARGEST_BADGE = 72
_FAINT = (196, 190, 208)


class Diagram:
    def __init__(
        self, ui: UiContext, theme: Theme, session: Session, box: Box, place: Place
    ) -> None:
        self._ui, self._spec = ui, spec_for(session.mode)
        self._mat_sprite = theme.mat_sprite(self._spec.mat, session.mode, place=place)
        self._plan = plan = plan_for(session, box)
        heights = plan.layout.card_height, plan.pile_height
        self._painter = Painter(ui, theme, *heights, props=self._spec.props)

    def draw(self, state: State, note: Note) -> None:
        ui, plan, layout = self._ui, self._plan, self._plan.layout
        faint = _FAINT if note.better else WHITE
        ui.sprite(self._mat_sprite, layout.mat, tint=faint)
        plan.draw_fixtures(ui, state)
        poses = plan.poses(state)
        if note.turned:
            poses[note.turned] = poses[note.turned]._replace(face=1)
        marks = card_marks(state, note)
        for card, pose in poses.items():
            lit = card in marks or card in state.waste[:1]
            self._painter.draw(card, pose, WHITE if lit else faint)
        for card, icon in self._spec.aids.marks(state).items() if self._spec.aids else ():
            if card not in marks:
                draw_mark(ui, poses[card], icon, layout.card_height)
        side = min(
            max(ui.px(LARGE_ICON), round(layout.card_height * _BADGE)), ui.px(_LARGEST_BADGE)
        )
        self._draw_path(state, note.better or note.played)
        for card, (icon, colour) in marks.items():
            if card in poses:
                self._painter.outline(poses[card], colour)
                draw_badge(ui, poses[card], icon, colour, side)
        if plan.tool and (mark := tool_mark(note)):
            ui.halo(plan.tool, mark[1])
            draw_sign(ui, plan.tool.topright, *mark, side)
        if note.turned:
            corner = Box(layout.mat, layout.card_height).square(_LUCK)
            corner.center = poses[note.turned].rect.topright
            ui.sprite("ui/good-luck" if note.lucky else "ui/bad-luck", corner)

    def _draw_path(self, state: State, move: Move | None) -> None:
        events = state.apply(move)[1] if move else ()
        for event in events:
            if isinstance(event, Removed):
                corners = [self._plan.layout.grid_point(*at, state.columns) for at in event.path]
                draw_path(self._ui, corners, stroke=self._spec.stroke)


def _marked_moves(note: Note) -> list[tuple[Move, Mark]]:
    """The better one comes last, so that it shows where they overlap."""
    made = ("close", ROSE) if note.better else ("check", TURQUOISE)
    both = (note.played, made), (note.better, ("hint", GOLD))
    return [(move, mark) for move, mark in both if move]


def card_marks(state: State, note: Note) -> dict[Card, Mark]:
    marks: dict[Card, Mark] = dict.fromkeys(note.walled_in, ("lock", ROSE))
    for move, mark in _marked_moves(note):
        drawn = state.stock[:1] if move == DRAW and not note.turned else ()
        marks |= dict.fromkeys((*move.cards, *drawn), mark)
    return marks


def tool_mark(note: Note) -> Mark | None:
    marks = [mark for move, mark in _marked_moves(note) if isinstance(move, WordMove)]
    return marks[-1] if marks else None
