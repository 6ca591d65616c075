"""A padlock on each card of the carpet that waits for a lower one in the stock or the waste."""

from collections import defaultdict

from pygame import Rect

from game.engine.tween import Tween
from game.rules import Card, State, Status
from game.rules.planning import stuck_cards
from game.table.cards.badge import draw_badge
from game.table.table import Table, TablePart
from game.ui import motion
from game.ui.theme import ROSE

_LOCK = 0.125  # of a card's height


class StuckMarks(TablePart):
    """Quiet during play, and in rose once the game is lost."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._state: State | None = None
        self._locks: dict[Card, Tween] = defaultdict(lambda: Tween(self.ui.timeline))
        self._alarm = Tween(self.ui.timeline)
        self.stuck: frozenset[Card] = frozenset()

    def update(self) -> None:
        table = self.table
        if table.state is self._state or not table.mat.still:
            return
        self._state, lost = table.state, table.state.status is Status.LOST
        self.stuck = stuck_cards(table.state) if lost or table.occasion.shows_aids else frozenset()
        timeline = self.ui.timeline
        wait = max(0.0, table.lands_at - timeline.now) * timeline.speed
        for card in self.stuck.union(self._locks):
            self._locks[card].to(
                card in self.stuck, *motion.LOCK, wait if card in self.stuck else 0
            )
        self._alarm.to(lost, *motion.LOCK, wait if lost else 0)

    def draw_over(self) -> None:
        ui, table, alarm = self.ui, self.table, self._alarm.shown
        height = table.layout.card_height
        for card, lock in self._locks.items():
            if not (shown := lock.shown * table.face_up.shown) or card not in table.places:
                continue
            pose = table.marks.offset(card, table.tracks[card].shown)
            if alarm:
                draw_badge(ui, pose, "lock", ROSE, round(height * 0.19), alarm)
            box = Rect(0, 0, round(height * _LOCK), round(height * _LOCK))
            # A freed card's padlock drops off.
            fall = 0 if lock.target or ui.reduced_motion else (1 - shown) * 0.3
            box.center = (
                round(pose.x + pose.height * 0.28),
                round(pose.y + pose.height * (fall - 0.425)),
            )
            ui.sprite("ui/padlock", box, shown * (1 - alarm), table.marks.shade())
