"""Moves Haggle's cards, and leaves the scoring and the new round's banner to its display."""

from game.rules import Card, Event, Removed
from game.rules.haggle import Exchanged, Marked, TakenOut
from game.rules.run import Used
from game.session.session import Step
from game.table import dealing
from game.table.cards.pose import AIRBORNE, Pose, arc
from game.table.games.four_by_ten.twists.falling import FallDirector
from game.table.games.haggle.board.prospects import is_in_play
from game.table.games.haggle.board.showcase import Showcase
from game.table.games.haggle.playback import run_of
from game.ui import motion

_PASSING, _RISE = 0.16, 0.12  # in card heights: how far two cards step aside, and a marked one hops
_CUT_DEGREES = 14


class HaggleDirector(FallDirector):
    def show_removal(self, event: Removed, step: Step, combo: int, delay: float) -> float:
        burst = self.fly_together(event, delay)[1]
        return burst + self.drop_all(step, burst)

    def show_new_board(self, step: Step, delay: float, beat: float) -> None:
        """The shop has hidden the old board, so there is nothing to sweep up."""
        dealing.gather(self.table)
        self.table.mat.jump(1)
        dealing.deal_again(self.table, step.events, delay)

    def show_other(self, event: Event, step: Step, delay: float) -> float:
        match event:
            case Exchanged(cards):
                self._exchange(cards, delay)
            case Marked(cards):
                self._mark(cards, step, delay)
            case TakenOut(card):
                return self._take_out(card, step, delay)
        return 0.0

    def _exchange(self, cards: tuple[Card, ...], delay: float) -> None:
        """They pass on either side of the line between them."""
        table, height = self.table, self.table.layout.card_height
        first, second = (table.rest[card] for card in cards)
        aside = 0 if table.ui.reduced_motion else height * _PASSING
        for card, way in zip(cards, (-1, 1), strict=True):
            step = {"y": way * aside} if first.y == second.y else {"x": way * aside}
            table.send(card, motion.EXCHANGE, delay, arc(height)._replace(**step))
        self._sound("swap", delay)

    def _lies_in_view(self, card: Card, step: Step) -> bool:
        run, seen = run_of(step), self.table.tracks[card].target
        return is_in_play(run) and seen.alpha > 0 and seen.face > 0

    def _mark(self, cards: tuple[Card, ...], step: Step, delay: float) -> None:
        table, good = self.table, _good_used(step)
        in_view = [card for card in cards if self._lies_in_view(card, step)]
        for card in in_view:
            rise = 0 if table.ui.reduced_motion else _RISE
            table.send(card, motion.MARK, delay, arc(table.rest[card].height, rise))
            table.part(Showcase).touch(good, table.rest[card], delay)
        if not in_view:
            table.part(Showcase).hold_up(good, cards, delay)
        self._sound("glint3", delay)

    def _take_out(self, card: Card, step: Step, delay: float) -> float:
        table, good, track = self.table, _good_used(step), self.table.tracks[card]
        self._sound("tongs", delay)
        if not self._lies_in_view(card, step):
            table.part(Showcase).hold_up(good, [card], delay, leaves=True)
            return 0.0
        lay: Pose = track.target
        turn = 0 if table.ui.reduced_motion else _CUT_DEGREES
        lifted = lay._replace(y=lay.y - lay.height * _RISE, angle=turn, lift=1, z=AIRBORNE * 60)
        track.to(lifted, *motion.MEET, delay)
        track.then(lifted._replace(height=lay.height / 2, angle=-turn, alpha=0), *motion.CUT)
        table.part(Showcase).touch(good, lay, delay)
        gone = motion.MEET.seconds + motion.CUT.seconds / 2
        return gone + self.drop_all(step, delay + gone)


def _good_used(step: Step) -> str:
    return next(event.good for event in step.events if isinstance(event, Used))
