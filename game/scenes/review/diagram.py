"""One position of a reviewed game, on its own mat, with the move made and the better one."""

from game.engine.graphics.canvas import WHITE
from game.rules import DRAW, Card, Move, Removed, State
from game.rules.moves import WordMove
from game.scenes.base.plans import plan_for
from game.scenes.review.notes import Note
from game.session.session import Session
from game.table.cards.badge import draw_badge, draw_sign
from game.table.cards.painter import Painter
from game.table.cards.spotlight import LOCKED, WRONG, Mark, dimmed, draw_lit, sticking_out
from game.table.games.registry import spec_for
from game.table.hud.aids import draw_mark
from game.table.strokes import draw_path
from game.table.themes import Theme
from game.table.themes.places import Place
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.theme import EMBER, GOLD, LARGE_ICON, TURQUOISE

_BADGE, _LUCK = 0.34, 0.24  # of a card's height
_LARGEST_BADGE = 72
_ANSWERED = 0.75  # how far the other cards are dimmed
_BETTER, _PRAISED = ("hint", GOLD), ("star", GOLD)
_SOUND, _PICKED = ("check", TURQUOISE), ("plus", EMBER)
_LARGE = _BETTER, _PRAISED, LOCKED


class Diagram:
    def __init__(
        self, ui: UiContext, theme: Theme, session: Session, box: Box, place: Place
    ) -> None:
        self._ui, self._spec = ui, spec_for(session.mode)
        self._mat_sprite = theme.mat_sprite(self._spec.mat, session.mode, place=place)
        self.plan = plan = plan_for(session, box)
        heights = plan.layout.card_height, plan.pile_height
        self._painter = Painter(ui, theme, *heights, props=self._spec.props)

    def draw(self, state: State, note: Note) -> None:
        ui, plan, layout = self._ui, self.plan, self.plan.layout
        faint = dimmed(_ANSWERED) if note.better else WHITE
        ui.sprite(self._mat_sprite, layout.mat, tint=faint)
        plan.draw_fixtures(ui, state)
        poses = plan.poses(state)
        if note.turned:
            poses[note.turned] = poses[note.turned]._replace(face=1)
        marks = {card: mark for card, mark in card_marks(state, note).items() if card in poses}
        walls = note.cause.walls if note.cause and not note.cause.line else ()
        for card, pose in poses.items():
            lit = card in (*marks, *walls, *state.waste[:1])
            self._painter.draw(card, pose, WHITE if lit else faint)
        for card, icon in self._spec.aids.marks(state).items() if self._spec.aids else ():
            if card not in marks and not note.better:  # the answer has the only padlock
                draw_mark(ui, poses[card], icon, layout.card_height)
        side = min(
            max(ui.px(LARGE_ICON), round(layout.card_height * _BADGE)), ui.px(_LARGEST_BADGE)
        )
        self._draw_path(state, note.better or (None if note.is_wrong else note.played))
        for card, mark in sorted(marks.items(), key=lambda each: _order(each[1])):
            if mark == LOCKED and card in state.waste[1:]:
                draw_lit(ui, self._painter, card, sticking_out(poses[card]), mark)
                for cover in state.waste[state.waste.index(card) - 1 :: -1]:
                    self._painter.draw(cover, poses[cover])
            elif mark in _LARGE:
                draw_lit(ui, self._painter, card, poses[card], mark)
            else:
                self._painter.outline(poses[card], mark[1])
                draw_badge(ui, poses[card], *mark, side)
        if plan.tool and (used := tool_mark(note)):
            ui.halo(plan.tool, used[1])
            draw_sign(ui, plan.tool.topright, *used, side)
        if note.turned:
            corner = Box(layout.mat, layout.card_height).square(_LUCK)
            corner.center = poses[note.turned].rect.topright
            ui.sprite("ui/good-luck" if note.lucky else "ui/bad-luck", corner)

    def _draw_path(self, state: State, move: Move | None) -> None:
        events = state.apply(move)[1] if move else ()
        for event in events:
            if isinstance(event, Removed):
                corners = [self.plan.layout.grid_point(*at, state.columns) for at in event.path]
                draw_path(self._ui, corners, stroke=self._spec.stroke)


def _order(mark: Mark) -> int:
    """So that no enlarged card hides a neighbour's padlock or cross."""
    return _LARGE.index(mark) if mark in _LARGE else len(_LARGE)


def _marked_moves(note: Note) -> list[tuple[Move, Mark]]:
    """The better one comes last, so that it shows where they overlap."""
    made = WRONG if note.better or note.is_wrong else _PRAISED if note.is_praised else _SOUND
    both = (note.played, made), (note.better, _BETTER)
    return [(move, mark) for move, mark in both if move]


def card_marks(state: State, note: Note) -> dict[Card, Mark]:
    marks: dict[Card, Mark] = dict.fromkeys(
        note.cause.cards[:1] if note.cause else note.walled_in, LOCKED
    )
    for move, mark in _marked_moves(note):
        drawn = state.stock[:1] if move == DRAW and not note.turned else ()
        marks |= dict.fromkeys((*move.cards, *drawn), mark)
    return marks | dict.fromkeys(note.picked, _PICKED)


def tool_mark(note: Note) -> Mark | None:
    marks = [mark for move, mark in _marked_moves(note) if isinstance(move, WordMove)]
    return marks[-1] if marks else None
