"""With the coach's panel open, a padlock on the stuck cards, or an open one on the others."""

from collections import defaultdict

from game.engine.tween import Tween
from game.rules import Card
from game.rules.planning import marked_cards
from game.table.hud.aids import draw_mark
from game.table.table import Table, TablePart
from game.ui import motion


class StuckMarks(TablePart):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._seen: object = None
        self._locks: dict[tuple[Card, str], Tween] = defaultdict(lambda: Tween(self.ui.timeline))
        self.marked: dict[Card, str] = {}

    def update(self) -> None:
        table, timeline = self.table, self.ui.timeline
        if (table.state, table.panel_open) == self._seen or not table.mat.still:
            return
        self._seen = table.state, table.panel_open
        self.marked = marked_cards(table.state) if table.panel_open else {}
        wait = max(0.0, table.lands_at - timeline.now) * timeline.speed
        for mark in {*self.marked.items(), *self._locks}:
            is_on = mark in self.marked.items()
            self._locks[mark].to(is_on, *motion.LOCK, wait if is_on else 0)

    def draw_over(self) -> None:
        table, marks = self.table, self.table.marks
        for (card, icon), lock in self._locks.items():
            has_a_badge = card in marks.playable or card in marks.hinted
            if (shown := lock.shown * table.face_up.shown) and not has_a_badge:
                pose = marks.offset(card, table.tracks[card].shown)
                draw_mark(self.ui, pose, icon, table.layout.card_height, shown)
