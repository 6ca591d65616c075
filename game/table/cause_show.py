"""Shows why a move was wrong, on the table where it was made."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.tween import Tween
from game.rules import DRAW, Card, Move
from game.rules.cause import Cause
from game.session.session import Session
from game.table.cards.painter import in_view
from game.table.cards.pose import Pose
from game.table.cards.spotlight import WRONG, dimmed, draw_cause, draw_lit
from game.table.layout import fan
from game.table.table import Table, TablePart
from game.table.view import GameView
from game.text.causes import cause_sentence
from game.ui import motion
from game.ui.layout import Box
from game.ui.theme import GAP, MARGIN


class CauseShow(TablePart):
    """Plays a cause's line on a stand-in for the table, then lights the culprit and its walls.

    Add one to a table's parts, where it does nothing until `begin`:

        show.begin(cause, session.moves)  # once the wrong move, the last of these, has landed
        show.skip()                       # from `Screen.skip`: True if it cut the line short
        show.is_held                      # the culprit is lit, and `caption` is the sentence
        show.end()                        # the real table is back, as it was

    It plays a copy of the game, so the session and what is saved never change. Meanwhile the table
    is covered, so its cards are no targets, and `thinking` is true until the picture is held.
    """

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.cause: Cause | None = None
        self.view: GameView | None = None  # the stand-in
        self._waiting: list[Move] = []
        self._wrong: tuple[Card, ...] = ()  # the wrong move's cards, until it is played
        self._gap = self._next_at = 0.0
        self._light = Tween(self.ui.timeline)

    def begin(self, cause: Cause, moves: Sequence[Move], from_before: bool = False) -> None:
        """`moves` lead from the game's start through the wrong one, which `from_before` replays."""
        made = len(moves) - 1 if from_before else len(moves)
        self.cause, self._waiting = cause, [*moves[made:], *cause.line]
        self._gap = min(motion.CAUSE_GAP, motion.LONGEST_CAUSE / max(1, len(self._waiting)))
        self._next_at = self.ui.timeline.after(motion.CAUSE_WAITS if from_before else 0)
        self._light.jump(0)
        game = self.session.fresh()
        for move in moves[:made]:
            game.play(move)
        self._stand_in(game)
        if from_before:
            self._wrong = game.state.stock[:1] if moves[-1] == DRAW else moves[-1].cards
        self.table.stand_in = self._draw
        self.table.cover(True)
        if self.ui.reduced_motion:
            self.skip()

    def _stand_in(self, game: Session) -> None:
        self._wrong = ()
        game.clock_ms = self.session.clock_ms
        game.steps[-1] = replace(game.step, tally=self.session.step.tally)
        self.view = view = GameView(self.ui, self.table.theme, game, self.table.place)
        view.table.parts[:] = (part for part in view.table.parts if not part.marks_a_loss)
        view.table.panel_open = self.table.panel_open

    def end(self) -> None:
        if self.view:
            self.cause = self.view = self.table.stand_in = None
            self.table.cover(False)
            self.ui.timeline.request_redraw()

    def skip(self) -> bool:
        if not self.view or self.is_held:
            return False
        game = self.view.table.session
        while self._waiting:
            game.play(self._waiting.pop(0))
        self._stand_in(game)
        self._light.jump(1)
        return True

    @property
    def is_held(self) -> bool:
        return bool(self.view and self._light.target)

    @property
    def thinking(self) -> bool:
        return bool(self.view) and not (self.is_held and self._light.still)

    @property
    def caption(self) -> str:
        return cause_sentence(self.cause) if self.cause and self.is_held else ""

    def trace_fields(self) -> dict[str, object]:
        return {"cause": self.cause.code} if self.cause and self.is_held else {}

    def update(self) -> None:
        if not (view := self.view):
            return
        view.arrange()
        view.update()
        timeline, game = self.ui.timeline, view.table.session
        if self._waiting and timeline.now >= self._next_at:
            gap = motion.CAUSE_GAP if self._wrong else self._gap
            self._wrong, self._next_at, tally = (), timeline.after(gap), game.step.tally
            # These moves earn nothing, so they show no points.
            game.steps[-1] = replace(game.play(self._waiting.pop(0)), tally=tally, gained=0)
            view.director.perform([game.step])
        elif not self._waiting and view.table.landed:
            self._light.to(1, *motion.DIMMING)
            if self.cause and game.state.needs_partner(culprit := self.cause.cards[0]):
                view.table.marks.hovered = culprit  # a twist then shows the rays that leave it

    def _draw(self) -> None:
        assert self.view and self.cause
        self.view.arrange()  # a resize may come with no update after it
        ui, table, share = self.ui, self.view.table, self._light.shown
        if not share:
            self.view.draw()
            for card in self._wrong:
                draw_lit(ui, table.painter, card, table.rest[card], WRONG)
            return
        for part in table.parts:
            part.draw_hud()
        table.lanterns.draw()
        ui.sprite(table.mat_sprite, table.layout.mat, tint=dimmed(share))
        table.draw_fixtures()
        spread = self._spread(table, share)
        for card, pose in in_view(table.rest.items()):
            if card not in spread:
                table.painter.draw(card, pose, dimmed(share))
        if spread and table.layout.spread:
            ui.frame("ui/plaque", table.layout.spread, alpha=share)
        for card, pose in spread.items():
            table.painter.draw(card, pose, dimmed(share))
        for part in table.parts:
            part.draw_over()
        draw_cause(ui, table.painter, table.rest | spread, self.cause, share)
        table.effects.draw()

    def _spread(self, table: Table, share: float) -> dict[Card, Pose]:
        """A waste that lies in a pile is opened out, from the culprit up."""
        assert self.cause
        layout, waste, culprit = table.layout, table.state.waste, self.cause.cards[0]
        if not layout.spread or culprit not in waste:
            return {}
        cards = waste[waste.index(culprit) :: -1]
        room = Box(layout.spread, self.ui.unit).pad(GAP, MARGIN)
        first, rows = fan(room, len(cards), min(layout.card_height, room.height / 2))
        places = (Pose.on(first.move(rows.offset(at)), z=at) for at in range(len(cards)))
        return {c: table.rest[c].toward(p, share) for c, p in zip(cards, places, strict=True)}
