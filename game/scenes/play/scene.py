"""The table: gestures become moves, and each move is saved before it is shown."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine import clipboard
from game.engine.input import Hover, Input, Key, OtherButton, Press, Release
from game.engine.timeline import STEP
from game.rules import DRAW, IllegalMove, Move, Status, parse_card
from game.scenes.base.context import Context
from game.scenes.base.table_screen import TableScreen
from game.scenes.base.words import spoken
from game.scenes.play.buttons import KEYS, table_buttons
from game.scenes.play.hints import HintController
from game.scenes.play.lessons import lesson, now_taught, points_at_cards
from game.session.session import Session
from game.table.gestures import Gestures
from game.table.layout import STOCK
from game.ui import motion
from game.ui.theme import POPUP
from game.ui.widgets import Button, Widget

AUTOSAVE_SECONDS = 5.0  # for the clock; moves are saved at once


class Play(TableScreen):
    name = "play"

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._gestures = Gestures(self.table, self._attempt, self.captions.reply)
        self._hints = HintController(session, self.table, self._coach_answered, self._go_to)
        self._status = session.status
        self._clock_starts = self.ui.timeline.now + motion.CLOCK_GRACE
        self._saved_at = self.ui.timeline.now
        self._lull = 0.0  # since the last card of a finished game landed
        self._result_seen = False
        self._set_aside = False  # under an overlay, or on its way out
        self._lesson = ""
        self._buttons_made_for: tuple[object, ...] = ()
        self.default = STOCK if self.table.layout.waste else ""
        self._actions = {
            "undo": self.undo,
            "redo": lambda: self._go_to(session.cursor + 1),
            "hint": self._hints.hint,
            "help": lambda: self.routes.help(session.mode),
            "menu": lambda: self.routes.menu(session),
            "finish": lambda: self._attempt(*self._hints.finish or ()),
            "take-back": self.take_back,
        }

    def build(self) -> Iterator[Widget]:
        place = self.table.layout.hud["deal"]
        yield Button("deal", place, self._copy_code, content=list(self.deal_labels()))
        # Under a lost result they would show, dead, beside its own.
        if not (self._set_aside and self.session.status is Status.LOST):
            yield from table_buttons(self.table, self.session, self._hints, self._actions)

    def refresh(self) -> None:
        self._teach()
        self._buttons_made_for = self._choices()
        super().refresh()

    def _choices(self) -> tuple[object, ...]:
        """All that a move can change about the buttons."""
        session, hints = self.session, self._hints
        offers = bool(hints.finish), hints.offers_way_back
        return session.status, session.can_undo, session.can_redo, offers

    def _teach(self) -> None:
        session, settings = self.session, self.settings
        self._lesson = lesson(session, settings.taught)
        marking = settings.show_playable or (self._lesson and points_at_cards(session))
        marked = session.state.legal_moves() if marking and self._status is Status.PLAYING else ()
        self.table.marks.playable = {card for move in marked for card in move.cards}

    def uncover(self) -> None:
        self._set_aside = False
        self.refresh()

    def arrange(self) -> None:
        self._gestures.cancel()
        super().arrange()

    def targets(self) -> dict[str, Rect]:
        return {} if self.view.cleared else self.table.targets() | super().targets()

    def drawn_box(self, target: str) -> Rect:
        card = self.table.marks.selected
        if card and target == str(card):
            return self.table.marks.offset(card, self.table.rest[card]).rect
        return super().drawn_box(target)

    def trace_fields(self) -> dict[str, object]:
        return self.session.summary()

    @property
    def still(self) -> bool:
        ending = self.session.status is not Status.PLAYING and not self._result_seen
        return self.table.still and not ending and not self._hints.thinking

    @property
    def standing_caption(self) -> str:
        if self.view.showing:
            return "Click to continue"
        if not self.table.mat.still or self._set_aside:
            return ""
        if self._hints.thinking:
            return "Thinking…"
        if self._status is not Status.PLAYING and self.session.mode.countdown:
            return "Time’s up."
        lost = "No moves left." * (self._status is Status.LOST)
        return self._hints.words or lost or self._lesson

    @property
    def cards_in_view(self) -> bool:
        """A paused run hides its cards, or the pause would be free thinking time."""
        running = self.session.mode.countdown and self.session.status is Status.PLAYING
        return not (running and self._set_aside)

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        present = self.targets()
        keys = {key: partial(self.activate, name) for key, name in KEYS.items() if name in present}
        return {**keys, "n": lambda: self.routes.next_deal(self.session)}

    def handle(self, event: Input) -> None:
        if self._takes_no_moves():
            self._skip_ahead(event)
            return
        super().handle(event)
        if self._set_aside:
            return
        match event:
            case Press(at) if not self.button_at(at):
                self._gestures.press(event)
            case Hover(at):
                self._gestures.point(at)
            case Release(at):
                self._gestures.release(at)
            case OtherButton():
                self._gestures.cancel()

    def activate(self, name: str) -> None:
        if name in self.buttons:
            super().activate(name)
        elif name == STOCK:
            self._attempt(DRAW)
        elif self.table.is_seen(card := parse_card(name), self.table.places[card].center):
            self._gestures.choose(card)
        else:
            self.table.hurry()

    def back(self) -> None:
        if self._gestures.busy:
            self._gestures.cancel()
        else:
            self.routes.menu(self.session)

    def interrupt(self) -> None:
        super().interrupt()
        self._gestures.leave()
        self.table.scheduler.clear()
        self._set_aside = True
        self._save()

    def pause(self) -> None:
        self.interrupt()
        if self.cards_in_view:
            self.uncover()
        else:
            self.routes.menu(self.session)

    def close(self) -> None:
        super().close()
        self._hints.close()

    def update(self) -> None:
        session, timeline = self.session, self.ui.timeline
        if self.ui.focused and (timeline.now > self._clock_starts or self.table.landed):
            session.pass_time(STEP * 1000)
            if timeline.now - self._saved_at > AUTOSAVE_SECONDS:
                self._save()
        if session.status is not self._status:
            self._time_is_up()
        self.view.update(self.reading(), lost=self._status is Status.LOST)
        if timeline.needs_redraw:
            self._gestures.refresh_hover()
        if self._status is not Status.PLAYING and not self._result_seen:
            self._head_for_result()

    def undo(self) -> None:
        self._go_to(self.session.cursor - 1)

    def take_back(self) -> None:
        self._hints.take_back()

    def _copy_code(self) -> None:
        code = self.session.mode.code(self.session.deal)
        self.captions.reply(f"Copied {code}" if clipboard.copy(code) else f"This deal is {code}")

    def _attempt(self, *moves: Move) -> None:
        session, boards = self.session, self.session.step.boards
        try:
            steps = [session.play(move) for move in moves]
        except IllegalMove as refusal:
            self.table.marks.refuse(moves[0].cards, refusal.in_the_way)
            self.ui.audio.play("refuse")
            self.captions.reply(spoken(str(refusal)))
            return
        steps += session.play_out()
        self._position_changed()
        self.perform(steps)
        if session.step.boards > boards:
            self._clock_starts = self.ui.timeline.now + motion.NEXT_BOARD_GRACE

    def _go_to(self, cursor: int) -> None:
        session = self.session
        passed = [step.state for step in reversed(session.steps[cursor : session.cursor])]
        session.go_to(cursor)
        self._position_changed()
        if passed:
            self.view.director.rewind(passed)
        else:
            self.perform([session.step])

    def _time_is_up(self) -> None:
        self._position_changed()
        self.ui.audio.play("timeup")
        self.table.effects.popup("Time!", POPUP.sized(220), self.table.layout.mat.center)

    def _position_changed(self) -> None:
        self._gestures.cancel()
        self._hints.forget()
        self.captions.reply("")
        self._status = self.session.status
        self._clock_starts = self._lull = 0.0
        self._result_seen = False
        if self._status is not Status.PLAYING:
            self.shell.change(taught=now_taught(self.settings.taught, self.session.mode))
        self._save()
        if self._choices() == self._buttons_made_for:
            self._teach()
        else:
            self.refresh()

    def _coach_answered(self) -> None:
        if self._hints.words:
            self.captions.reply(self._hints.words)  # ahead of any older reply or notice
        self._save()
        self.refresh()

    def _save(self) -> None:
        self._saved_at = self.ui.timeline.now
        self.store.saves.save(self.session)

    def _takes_no_moves(self) -> bool:
        """Whether nothing can be played or undone any more."""
        return self._status is not Status.PLAYING and not self.session.allows_help

    def _skip_ahead(self, event: Input) -> None:
        if isinstance(event, Key) or (isinstance(event, Press) and not event.repeated):
            self.table.hurry()
            self.view.end_show()
            if self.session.mode.countdown and not self.view.cleared:
                self._lull = 0.0  # still playing flat out: these clicks mustn't reach the result

    def _head_for_result(self) -> None:
        won = self._status is Status.WON
        if self.view.showing or not self.table.landed or self._hints.thinking:
            return
        self._lull += STEP
        hasty = won and not self.session.mode.countdown
        if self._lull < (motion.BEFORE_SHOW if hasty else motion.BEFORE_LOSS):
            return
        if won and not self.view.cleared:
            self.celebrate()
            return
        if not won:
            self.ui.audio.play("lose")
        self._result_seen = True
        self.routes.result(self.session, self)
        self.refresh()
