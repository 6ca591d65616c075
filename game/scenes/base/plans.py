"""Where a past position's cards lie: a plan of its table, scaled into a box."""

from abc import ABC, abstractmethod

from pygame import Rect

from game.engine.easing import clamp
from game.rules import Card, State
from game.session.session import Session
from game.table.cards.pose import ASPECT, Pose
from game.table.games.registry import spec_for
from game.table.layout import PEEK, Layout, Room, card_rect, cells_on
from game.text import _
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.text import LEFT, RIGHT
from game.ui.theme import GAP, PAD, STRONG, TAG, TIGHT

TOOLS = {"jar": "tools/jar-sign", "swap": "tools/tongs-sign", "turn": "tools/sandglass-sign"}

_PILE = 0.6, 0.86  # the least and most height of the piles, against the cards on the mat
_SHELF = 1.14  # the room that they take over the mat, against their height
_MODEL = 1920, 1080  # the window whose table is copied
_PEEK, _PITCH = PEEK * ASPECT, ASPECT + 0.06  # in card heights
_PILES, _APART = 6, 0.2  # the stock, the waste and the foundations; in pitches, before the last
_SPENT = 0.3  # the opacity of a tool that has had its one use


class Plan(ABC):
    layout: Layout  # of the mat and the cells
    pile_height: int
    tool: Rect | None = None

    @abstractmethod
    def poses(self, state: State) -> dict[Card, Pose]:
        """In drawing order."""

    @abstractmethod
    def draw_fixtures(self, ui: UiContext, state: State) -> None: ...


def plan_for(session: Session, box: Box) -> Plan:
    start, spec = session.steps[0].state, spec_for(session.mode)
    piles = max(1, len(start.stock)), len(start.waste)
    model = spec.arrange(Room(_MODEL, session.mode, stock_size=piles[0], waste_size=piles[1]))
    if model.trays:
        return _Whole(session, model, box)
    return _Shelved(session, model, box, spec.open_stock or session.open_stock)


class _Shelved(Plan):
    """The mat, under a row of the stock, the waste and the foundations."""

    def __init__(self, session: Session, model: Layout, box: Box, open_stock: bool) -> None:
        self._open_stock, start = open_stock, session.steps[0].state
        has_piles = session.mode.deal(session.deal).stock or start.foundations
        shelf = model.card_height * _PILE[1] * _SHELF if has_piles else 0
        scale = min(box.width / model.mat.width, box.height / (model.mat.height + shelf))
        above, below = Box(box, scale).column(shelf, model.mat.height, gap=0)
        mat, ground = below.sized(model.mat.width), model.cells[0].unionall(model.cells)
        inside = mat.pad(ground.left - model.mat.left - TIGHT, ground.top - model.mat.top - TIGHT)
        cells = cells_on(inside, session.mode, model.card_height * scale)
        self.layout = Layout(mat, cells, cells[0], {}, [], mat.center)
        longest = max(len(step.state.waste) for step in session.steps)
        longest += len(start.stock) if open_stock else 0
        across = (_PILES + _APART) * _PITCH + longest * _PEEK  # in card heights
        height = round(clamp(box.width / across, *(cells[0].height * share for share in _PILE)))
        self._shelf = Box(above, 1).sized(min(box.width, max(mat.width, height * across)), height)
        self._slots = len({"stock", "waste"}.intersection(start.piles)) if has_piles else 0
        self.pile_height = height

    def poses(self, state: State) -> dict[Card, Pose]:
        return self._piles(state)[1] | {
            card: Pose.on(cell, stone=state.is_blocker(card))
            for cell, card in zip(self.layout.cells, state.cells, strict=True)
            if card
        }

    def draw_fixtures(self, ui: UiContext, state: State) -> None:
        for slot in self._piles(state)[0]:
            ui.sprite("table/slot", slot)

    def _piles(self, state: State) -> tuple[list[Rect], dict[Card, Pose]]:
        """Their slots, and their cards."""
        shelf, height, slots = self._shelf, self.pile_height, []
        first, pitch = shelf.left + height * ASPECT / 2, height * _PITCH
        arches = shelf.right - height * ASPECT / 2 - pitch * (len(state.foundations) - 1)
        poses = {
            top: Pose(arches + pitch * at, shelf.centery, height)
            for at, top in enumerate(state.foundations)
        }
        stock = state.stock if self._open_stock else state.stock[:1]
        spare = arches - first - pitch * (self._slots + _APART)
        overlaps = max(0, len(stock) - 1) + max(0, len(state.waste) - 1)
        peek = min(height * _PEEK, spare / max(1, overlaps))
        for pile, face in ((stock, self._open_stock), (state.waste[::-1], True))[: self._slots]:
            slots.append(card_rect(first, shelf.centery, height))
            for at, card in enumerate(pile):
                stone = state.is_blocker(card)
                poses[card] = Pose(first + peek * at, shelf.centery, height, face=face, stone=stone)
            first += pitch + peek * max(0, len(pile) - 1)
        return slots, poses


class _Whole(Plan):
    """A small table as it was played, with its open piles and its tool."""

    def __init__(self, session: Session, model: Layout, box: Box) -> None:
        words = [kind.word for kind in session.mode.rules.move_kinds]
        tools = [model.areas["tool"]] if words else []
        whole = model.mat.unionall([*model.foundations, *model.trays, *tools])
        room = box.pad(GAP, PAD)
        self._model, self._from, self._to = model, whole.center, room.center
        self._scale = min(room.width / whole.width, room.height / whole.height)
        mat, cells = self._moved(model.mat), [self._moved(cell) for cell in model.cells]
        self.layout = Layout(mat, cells, cells[0], {}, [], mat.center)
        self.pile_height = cells[0].height
        if words:
            self.tool, self._tool_sprite = self._moved(tools[0]), TOOLS[words[0]]

    def _moved(self, box: Rect) -> Rect:
        x, y = (
            round(to + (at - start) * self._scale)
            for at, start, to in zip(box.center, self._from, self._to, strict=True)
        )
        return box.scale_by(self._scale).move_to(center=(x, y))

    def poses(self, state: State) -> dict[Card, Pose]:
        poses = sorted(self._model.poses(state).items(), key=lambda each: each[1].z)
        return {card: Pose.on(self._moved(pose.rect), z=pose.z) for card, pose in poses}

    def draw_fixtures(self, ui: UiContext, state: State) -> None:
        model = self._model
        piles = (model.waste, _("Waste"), LEFT), (model.stock, _("Stock"), RIGHT)
        for tray, (slot, name, side) in zip(map(self._moved, model.trays), piles, strict=True):
            assert slot
            ui.frame("ui/plaque", tray, alpha=STRONG)
            ui.sprite("table/slot", top := self._moved(slot))
            heading = Box(tray, ui.unit).move_to(height=top.top - tray.top).pad(PAD, 0)
            at = heading.midleft if side == LEFT else heading.midright
            ui.text.draw(name.upper(), TAG, at, side)
        if tool := self.tool:
            square = tool.move_to(width=tool.height, centerx=tool.centerx)
            ui.sprite(self._tool_sprite, square, _SPENT if 0 in state.details.values() else 1.0)
