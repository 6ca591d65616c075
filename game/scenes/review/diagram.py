"""One position of a reviewed game, on its own mat, with the move made and the better one."""

from pygame import Rect

from game.engine.easing import clamp
from game.engine.graphics.canvas import WHITE, Colour
from game.rules import Card, Move, Removed, State
from game.scenes.review.notes import Note
from game.session.session import Session
from game.table.cards.badge import draw_badge
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.flourishes import draw_path
from game.table.games import spec_for
from game.table.layout import PEEK, Layout, Room, card_rect, whole
from game.table.themes import Theme
from game.ui.context import UiContext
from game.ui.theme import GOLD, ROSE, TURQUOISE

_PILE = 0.86  # the height of the piles, against the cards on the mat
_SHELF = 1.14  # the room that they take over the mat, against their height
_FAINT = (196, 190, 208)
_PEEK = PEEK * ASPECT
_PITCH = ASPECT + 0.06


class Diagram:
    """The table's own mat and cells, scaled into a box under a row of the piles."""

    def __init__(self, ui: UiContext, theme: Theme, session: Session, box: Rect) -> None:
        self._ui = ui
        spec = spec_for(session.mode)
        self._open_stock = spec.open_stock or session.open_stock
        self._mat_sprite = theme.mat_sprite(spec.mat, session.mode)
        model = spec.arrange(Room((1920, 1080), session.mode))
        shelf = model.card_height * _PILE * _SHELF
        scale = min(box.width / model.mat.width, box.height / (model.mat.height + shelf))
        mat = whole(0, 0, model.mat.width * scale, model.mat.height * scale)
        mat.center = (box.centerx, round(box.centery + shelf * scale / 2))
        cells = [
            card_rect(
                mat.left + (cell.centerx - model.mat.left) * scale,
                mat.top + (cell.centery - model.mat.top) * scale,
                model.card_height * scale,
            )
            for cell in model.cells
        ]
        self._layout = Layout(mat, cells, cells[0], {}, [], mat.center)
        longest = max(len(step.state.waste) for step in session.steps)
        if self._open_stock:
            longest += len(session.steps[0].state.stock)
        across = 6.2 * _PITCH + longest * _PEEK  # six piles and their spread, in card heights
        height = round(clamp(box.width / across, cells[0].height * 0.6, cells[0].height * _PILE))
        width = min(box.width, max(mat.width, height * across))
        self._shelf = whole(box.centerx - width / 2, mat.top - height * _SHELF, width, height)
        self._painter = Painter(ui, theme, cells[0].height, height)

    def draw(self, state: State, note: Note) -> None:
        ui, layout = self._ui, self._layout
        faint = _FAINT if note.better else WHITE
        ui.sprite(self._mat_sprite, layout.mat, tint=faint)
        poses = self._piles(state)
        for cell, card in zip(layout.cells, state.cells, strict=True):
            if card:
                poses[card] = Pose.on(cell, stone=state.is_blocker(card))
        if note.turned:
            poses[note.turned] = poses[note.turned]._replace(face=1)
        marks = self._marks(state, note)
        for card, pose in poses.items():
            lit = card in marks or card in state.waste[:1]
            self._painter.draw(card, pose, WHITE if lit else faint)
        side = max(ui.px(44), round(layout.card_height * 0.34))
        self._draw_path(state, note.better or note.played)
        for card, (icon, colour) in marks.items():
            if card in poses:
                self._painter.outline(poses[card], colour)
                draw_badge(ui, poses[card], icon, colour, side)
        if note.turned:
            corner = Rect(0, 0, side * 0.7, side * 0.7).move_to(
                center=poses[note.turned].rect.topright
            )
            ui.sprite("ui/good-luck" if note.lucky else "ui/bad-luck", corner)

    @staticmethod
    def _marks(state: State, note: Note) -> dict[Card, tuple[str, Colour]]:
        marks: dict[Card, tuple[str, Colour]] = dict.fromkeys(note.walled_in, ("lock", ROSE))
        made = ("close", ROSE) if note.better else ("check", TURQUOISE)
        for move, mark in ((note.played, made), (note.better, ("hint", GOLD))):
            if move and (move.cards or not note.turned):
                marks |= dict.fromkeys(move.cards or state.stock[:1], mark)
        return marks

    def _draw_path(self, state: State, move: Move | None) -> None:
        events = state.apply(move)[1] if move else ()
        for event in events:
            if isinstance(event, Removed):
                corners = [self._layout.grid_point(*at, state.columns) for at in event.path]
                draw_path(self._ui, corners)

    def _piles(self, state: State) -> dict[Card, Pose]:
        """The stock, the waste and the foundations, from left to right, in drawing order."""
        shelf, height = self._shelf, self._shelf.height
        first, pitch = shelf.left + height * ASPECT / 2, height * _PITCH
        arches = shelf.right - height * ASPECT / 2 - pitch * (len(state.foundations) - 1)
        poses = {
            top: Pose(arches + pitch * at, shelf.centery, height)
            for at, top in enumerate(state.foundations)
        }
        stock = state.stock if self._open_stock else state.stock[:1]
        slots = 2 if "waste" in state.piles else 1
        spare = arches - first - pitch * (slots + 0.2)
        overlaps = max(0, len(stock) - 1) + max(0, len(state.waste) - 1)
        peek = min(height * _PEEK, spare / max(1, overlaps))
        for pile, face in ((stock, self._open_stock), (state.waste[::-1], True))[:slots]:
            self._ui.sprite("table/slot", card_rect(first, shelf.centery, height))
            for at, card in enumerate(pile):
                stone = state.is_blocker(card)
                poses[card] = Pose(first + peek * at, shelf.centery, height, face=face, stone=stone)
            first += pitch + peek * max(0, len(pile) - 1)
        return poses
