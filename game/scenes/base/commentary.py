"""A table for the ear. It follows the session, so each move is told as soon as it is made."""

from collections.abc import Iterator, Sequence

from game.engine.actions import Action
from game.progress.goals import GoalState, judge
from game.rules import Card, Move, Played, Removed, Shuffled, Status
from game.scenes.base.listening import read_position
from game.session.session import Step
from game.table.table import Table
from game.text import _, ngettext
from game.text.spoken import moves, readings
from game.text.titles import mode_title

_PARTNERS_NAMED = 3


class Commentary:
    """`news` gives whatever has happened since it was last asked."""

    def __init__(self, table: Table) -> None:
        self._table, self._session = table, table.session
        self._told = self._line
        self._goals = self._judge()
        self._picked = table.marks.picked
        self._was_in_view = True
        self.is_play_focused = False  # just now, so that the card's own label will tell of it

    @property
    def _line(self) -> list[Step]:
        return self._session.steps[: self._session.cursor + 1]

    @property
    def _is_in_view(self) -> bool:
        """Where time counts, the cards lie face down while the clock is stopped."""
        return bool(self._table.face_up.target)

    def introduction(self) -> Iterator[str]:
        table, session = self._table, self._session
        self._was_in_view = self._is_in_view
        self.catch_up()
        yield table.occasion.title
        yield mode_title(session.mode)
        yield from (goal.text for goal in table.occasion.goals[1:] if not session.cursor)
        yield from (words for part in table.parts for words in part.standing())
        if self._is_in_view:
            yield from self._position()

    def _position(self) -> Iterator[str]:
        table, sight = self._table, self._table.sight
        if table.places and self._session.status is Status.PLAYING:
            yield readings.size(sight)
            yield _("Stock {stock}", stock=len(sight.state.stock)) if sight.state.stock else ""
            yield readings.waste_top(sight) if sight.state.waste else ""
            yield self._prospects()

    def _prospects(self) -> str:
        return "" if self.is_play_focused else readings.outlook(self._table.sight)

    @property
    def has_moved(self) -> bool:
        """Whether the position is another than the one last told."""
        return self._told[-1] is not self._session.step

    def catch_up(self) -> None:
        """Leave untold what has happened."""
        self._told, self._picked = self._line, self._table.marks.picked

    def news(self) -> Iterator[str]:
        has_moved, picked = self.has_moved, self._table.marks.picked
        if has_moved:
            yield from self._moves()
        elif picked != self._picked:
            yield from self._pick(picked)
        if has_moved or self._table.occasion.is_timed:
            yield from self._goal_news()
        if self._is_in_view and not self._was_in_view:
            yield from self._position()
        self._picked, self._was_in_view = picked, self._is_in_view

    def _moves(self) -> Iterator[str]:
        told, line, sight = self._told, self._line, self._table.sight
        self._told = line
        kept = sum(old is new for old, new in zip(told, line, strict=False))
        undone, made = [step.move for step in told[kept:] if step.move], line[kept:]
        if undone and not made:
            yield moves.undone(sight, undone)
        elif len(made) > 1 and sight.state.is_won:
            yield moves.finished(_cleared(made))
        else:
            yield from (words for step in made for words in self._step(step))
        if line[-1].boards > told[-1].boards:
            yield _("Board {number}", number=line[-1].boards + 1)
        if self._session.status is Status.WON:
            yield _(self._table.setup.endings.won)
        elif self._session.status is Status.PLAYING and self._is_in_view and self._table.places:
            yield from self._outlook(told[-1], line[-1], bool(made))

    def _step(self, step: Step) -> Iterator[str]:
        table = self._table
        yield from moves.happened(table.sight_of(step.state), step.events)
        yield from (words for part in table.parts for words in part.tell(step))

    def _outlook(self, before: Step, step: Step, is_forward: bool) -> Iterator[str]:
        sight, was = self._table.sight, before.state
        if any(isinstance(event, Shuffled) for event in step.events) and is_forward:
            return  # a new board is told when it turns up
        is_drawn = is_forward and step.move == Move()
        if sight.state.waste[:1] != was.waste[:1] and not is_drawn:
            yield readings.waste_top(sight)
        if was.stock and not sight.state.stock:
            yield readings.stock(sight)
        if self._session.mode.allows_help:  # a race has no time for it, and a run has its price
            yield self._prospects()

    def _pick(self, picked: tuple[Card, ...]) -> Iterator[str]:
        sight = self._table.sight
        if not picked:
            self._table.ui.voice.say(_("Nothing picked."))  # after any refusal that is the cause
            return
        yield _("Picked: {cards}.", cards=sight.names(picked))
        if sight.state.foundations:  # only the tongs pick a card up
            yield _("Now choose the card in the carpet that {card} will replace.", card=picked[0])
        elif not any(part.prompt for part in self._table.parts):
            yield readings.partners(sight, picked, _PARTNERS_NAMED)

    def _judge(self) -> list[GoalState]:
        return [status.state for status in judge(self._table.occasion.goals, self._session)]

    def _goal_news(self) -> Iterator[str]:
        """The win is the first goal, and has words of its own."""
        before, self._goals = self._goals, self._judge()
        if self._session.status is Status.LOST:
            return
        for goal, was, now in [*zip(self._table.occasion.goals, before, self._goals, strict=True)][
            1:
        ]:
            if now is GoalState.MET is not was:
                yield _("Goal met: {goal}", goal=goal.text)
            elif now is GoalState.FAILED is not was:
                yield _("Goal missed: {goal}", goal=goal.text)

    def read(self, action: Action, card: Card | None) -> Iterator[str]:
        """All but the goals. `card` has the focus."""
        table = self._table
        if not self._is_in_view:
            yield _("The cards are face down until the clock runs.")
        elif not table.opacity.target:
            yield from (words for part in table.parts for words in part.standing())
        else:
            yield read_position(action, table.sight, card)

    def time_left(self) -> str:
        if (left := self._session.left_ms) is None:
            return ""
        return ngettext("{count} second left", "{count} seconds left", max(0, int(left / 1000)))


def _cleared(steps: Sequence[Step]) -> int:
    events = [event for step in steps for event in step.events]
    removed = sum(len(event.cards) for event in events if isinstance(event, Removed))
    return removed + sum(isinstance(event, Played) for event in events)
