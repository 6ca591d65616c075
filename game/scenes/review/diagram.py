"""One position of a reviewed game, on its own mat, with the move made and the better one."""

from game.engine.easing import clamp
from game.engine.graphics.canvas import WHITE, Colour
from game.rules import Card, Move, Removed, State
from game.scenes.review.notes import Note
from game.session.session import Session
from game.table.cards.badge import draw_badge
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.games import spec_for
from game.table.hud.aids import draw_mark
from game.table.layout import PEEK, Layout, Room, card_rect, cells_on
from game.table.strokes import draw_path
from game.table.themes import Theme
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.theme import GOLD, LARGE_ICON, ROSE, TIGHT, TURQUOISE

_PILE = 0.6, 0.86  # the least and most height of the piles, against the cards on the mat
_SHELF = 1.14  # the room that they take over the mat, against their height
_BADGE, _LUCK = 0.34, 0.24  # of a card's height
_MODEL = 1920, 1080  # the window whose table is copied
_FAINT = (196, 190, 208)
_PEEK, _PITCH = PEEK * ASPECT, ASPECT + 0.06  # in card heights
_PILES, _APART = 6, 0.2  # the stock, the waste and the foundations; in pitches, before the last


class Diagram:
    """The table's own mat and cells, scaled into a box under a row of the piles."""

    def __init__(self, ui: UiContext, theme: Theme, session: Session, box: Box) -> None:
        self._ui, self._spec = ui, spec_for(session.mode)
        self._open_stock = self._spec.open_stock or session.open_stock
        self._mat_sprite = theme.mat_sprite(self._spec.mat, session.mode)
        model = self._spec.arrange(Room(_MODEL, session.mode))
        shelf = model.card_height * _PILE[1] * _SHELF
        scale = min(box.width / model.mat.width, box.height / (model.mat.height + shelf))
        above, below = Box(box, scale).column(shelf, model.mat.height, gap=0)
        mat, ground = below.sized(model.mat.width), model.cells[0].unionall(model.cells)
        inside = mat.pad(ground.left - model.mat.left - TIGHT, ground.top - model.mat.top - TIGHT)
        cells = cells_on(inside, session.mode, model.card_height * scale)
        self._layout = Layout(mat, cells, cells[0], {}, [], mat.center)
        longest = max(len(step.state.waste) for step in session.steps)
        longest += len(session.steps[0].state.stock) if self._open_stock else 0
        across = (_PILES + _APART) * _PITCH + longest * _PEEK  # in card heights
        height = round(clamp(box.width / across, *(cells[0].height * share for share in _PILE)))
        self._shelf = Box(above, 1).sized(min(box.width, max(mat.width, height * across)), height)
        self._painter = Painter(ui, theme, cells[0].height, height, props=self._spec.props)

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
        for card, icon in self._spec.aids.marks(state).items() if self._spec.aids else ():
            if card not in marks:
                draw_mark(ui, poses[card], icon, layout.card_height)
        side = max(ui.px(LARGE_ICON), round(layout.card_height * _BADGE))
        self._draw_path(state, note.better or note.played)
        for card, (icon, colour) in marks.items():
            if card in poses:
                self._painter.outline(poses[card], colour)
                draw_badge(ui, poses[card], icon, colour, side)
        if note.turned:
            corner = Box(layout.mat, layout.card_height).square(_LUCK)
            corner.center = poses[note.turned].rect.topright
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
        spare = arches - first - pitch * (slots + _APART)
        overlaps = max(0, len(stock) - 1) + max(0, len(state.waste) - 1)
        peek = min(height * _PEEK, spare / max(1, overlaps))
        for pile, face in ((stock, self._open_stock), (state.waste[::-1], True))[:slots]:
            self._ui.sprite("table/slot", card_rect(first, shelf.centery, height))
            for at, card in enumerate(pile):
                stone = state.is_blocker(card)
                poses[card] = Pose(first + peek * at, shelf.centery, height, face=face, stone=stone)
            first += pitch + peek * max(0, len(pile) - 1)
        return poses
