"""The table: gestures become moves, and each move is saved before it is shown."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.desktop import clipboard
from game.engine.input import Hover, Input, Key, OtherButton, Press, Release
from game.engine.timeline import STEP
from game.progress import goals
from game.rules import DRAW, IllegalMove, Move, Status, parse_card
from game.scenes.base.staging import Staging
from game.scenes.base.table_screen import TableScreen
from game.scenes.play.buttons import KEYS, table_buttons
from game.scenes.play.clock import GameClock
from game.scenes.play.hints import HintController
from game.scenes.play.lessons import lesson, marked_moves, now_taught
from game.scenes.play.phase import Phase
from game.scenes.play.transitions import Phases
from game.table.hud.banner import GREEN, draw_banner
from game.table.layout import STOCK
from game.text import _
from game.text.languages import current_language
from game.text.refusals import refusal_text
from game.ui.widgets import Button, Widget


class Play(TableScreen):
    """The scene in which the player makes moves."""

    name = "play"

    def __init__(self, staging: Staging, at_once: bool = False) -> None:
        """`at_once` leaves out the deal's ceremony."""
        session, self.staging = staging.session, staging
        super().__init__(staging.context, session, staging.parts)
        self._at_once = at_once
        self._gestures = self.view.spec.gestures(self.table, self._attempt, self.captions.reply)
        self._hints = HintController(session, self.table, self._coach_answered, self._go_to)
        self._clock = GameClock(self.table, self.store.saves)
        self._phases = Phases(self.view, self._clock, self._begin_show, self._open_result)
        is_race = session.left_ms is not None or self.table.occasion.is_timed
        self.music = "race" if is_race else "table"
        self._lesson, self._language = "", current_language()
        self.default = self.view.spec.default_target
        self._actions = {
            "undo": self.undo,
            "redo": lambda: self._go_to(session.cursor + 1),
            "hint": self._hints.hint,
            "help": lambda: self.routes.help(session.mode),
            "menu": lambda: self.routes.menu(session),
            "finish": lambda: self._attempt(*self._hints.finish or ()),
            "take-back": self.take_back,
            "guide": self._hints.toggle_guide,
            "watch": lambda: self.routes.replay(self._hints.demonstration()),
        }

    # What is on screen

    def under_cards(self) -> Iterator[Widget]:
        place = self.table.layout.areas["deal"]
        yield Button("deal", place, self._copy_code, content=list(self.deal_labels()))
        if self._phases.now is not Phase.RESULT:  # they would show, dead, beside its own
            yield from table_buttons(self.table, self.session, self._hints, self._actions)
            yield from self.staging.buttons()

    def over_cards(self) -> Iterator[Widget]:
        for part in self.table.parts:
            yield from part.widgets(self._attempt)

    def refresh(self) -> None:
        session, settings = self.session, self.settings
        self._lesson = lesson(session, settings.taught)
        marked = marked_moves(session, settings.taught)
        if settings.show_playable and session.status is Status.PLAYING:
            marked = frozenset(session.state.legal_moves())
        self.table.marks.playable = {card for move in marked for card in move.cards}
        super().refresh()

    def arrange(self) -> None:
        self._gestures.cancel()
        if self._language is not current_language():
            self._language = current_language()
            self._hints.forget()  # its words are in the old one
        super().arrange()
        if self._phases.now is Phase.BETWEEN_BOARDS:
            self._clock.hide()  # a resize puts the new board straight in place

    def paint(self) -> None:
        super().paint()
        if self._phases.now is Phase.PLAYING and self._clock.counts and not self._clock.running:
            draw_banner(self.table, GREEN, _("Paused"), _("Click to continue"))

    def targets(self) -> dict[str, Rect]:
        return {} if self.view.show else self.table.targets() | super().targets()

    def drawn_box(self, target: str) -> Rect:
        card = self.table.marks.selected
        if card and target == str(card):
            return self.table.marks.offset(card, self.table.rest[card]).rect
        return super().drawn_box(target)

    def trace_fields(self) -> dict[str, object]:
        fields = self.session.summary() | {"hint": self._hints.move and str(self._hints.move)}
        for part in self.table.parts:
            fields |= part.trace_fields()
        return fields

    @property
    def still(self) -> bool:
        ending = self._phases.now in (Phase.ENDING, Phase.SHOW)
        thinking = self._hints.thinking or any(part.thinking for part in self.table.parts)
        waiting = self._phases.cards_hidden or thinking
        return self.table.still and not ending and not waiting

    @property
    def standing_caption(self) -> str:
        if self.view.showing:
            return _("Click to continue")
        if not self.table.mat.still or self._phases.now in (Phase.PAUSED, Phase.RESULT):
            return ""
        if self._hints.thinking:
            return _("Thinking…")
        if not self.table.parts_landed:
            return ""  # it would tell of what is yet to be shown
        lost = _(self.table.setup.endings.lost) if self.session.status is Status.LOST else ""
        return self._hints.words or lost or self._lesson

    # Input

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        present = self.targets()
        keys = {key: partial(self.activate, name) for key, name in KEYS.items() if name in present}
        return {**keys, "n": lambda: self.routes.next_deal(self.session)}

    def handle(self, event: Input) -> None:
        if self.session.status is not Status.PLAYING and not self.session.allows_help:
            if isinstance(event, Key) or (isinstance(event, Press) and not event.repeated):
                self._phases.skip_ahead()
            return
        super().handle(event)
        if self._phases.now is Phase.PAUSED:
            return
        if self._is_go(event):
            self._phases.go()
        match event:
            case Press(at) if not self.button_at(at):
                self._gestures.press(event)
            case Hover(at):
                self._gestures.point(at)
            case Release(at):
                self._gestures.release(at)
            case OtherButton():
                self._gestures.cancel()

    def _is_go(self, event: Input) -> bool:
        if isinstance(event, Press):
            return not (event.repeated or self.button_at(event.at))
        return isinstance(event, Key)

    def activate(self, name: str) -> None:
        if name in self.buttons:
            coached = self.session.coached
            super().activate(name)
            if self.session.coached != coached:  # or a kill would wash the help away
                self._clock.save()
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

    def _copy_code(self) -> None:
        code = self.session.mode.code(self.session.deal)
        copied = clipboard.copy(code)
        self.captions.reply(_("Copied {code}", code=code) if copied else code)

    # Coming, going and time

    def enter(self) -> None:
        super().enter()
        self.table.get_ready()
        if self._at_once:
            self.table.hurry()

    def interrupt(self) -> None:
        super().interrupt()
        self._gestures.leave()
        self.table.scheduler.clear()
        self._phases.cover()
        self._clock.save()

    def uncover(self) -> None:
        self._phases.uncover()
        self.refresh()

    def pause(self) -> None:
        away = self.ui.focused and self._clock.counts and self._clock.running
        if self.session.status is Status.PLAYING and (away or self.session.left_ms):
            self.routes.menu(self.session)
        else:
            self.interrupt()
            self.uncover()

    def reread(self) -> None:
        self.staging.reread()

    def frozen_for(self, seconds: float) -> None:
        if self._clock.counts:
            self._run_clock(seconds)

    def close(self) -> None:
        super().close()
        self._hints.close()
        self.store.saves.leave(self.session)

    def update(self) -> None:
        self._phases.update(self._hints.thinking)
        self._run_clock(STEP)
        self.view.update()
        if self.ui.timeline.needs_redraw:
            self._gestures.refresh_hover()
        self.table.marks.focused = self.focus.spot and self.table.card_at(self.focus.spot)

    def _run_clock(self, seconds: float) -> None:
        self._clock.pass_time(seconds)
        if self._phases.now is Phase.PLAYING and self.session.status is not Status.PLAYING:
            self._position_changed()

    def _begin_show(self) -> None:
        self.shell.change(last_show=self.celebrate().name)

    def _open_result(self) -> None:
        self.routes.result(self.session, self)
        self.refresh()

    # Moves

    def undo(self) -> None:
        self._go_to(self.session.cursor - 1)

    def take_back(self) -> None:
        self._hints.take_back()

    def _attempt(self, *moves: Move) -> None:
        session, boards = self.session, self.session.step.boards
        try:
            steps = [session.play(move) for move in moves]
        except IllegalMove as refusal:
            self.table.marks.refuse(moves[0].cards, refusal.in_the_way)
            self.ui.audio.play("refuse")
            self.captions.reply(refusal_text(refusal))
            return
        steps += goals.play_out(self.table.occasion.goals, session)
        self._position_changed()
        self.view.director.perform(steps)
        if session.step.boards > boards:
            self._phases.begin(Phase.BETWEEN_BOARDS)

    def _go_to(self, cursor: int) -> None:
        session = self.session
        passed = [step.state for step in reversed(session.steps[cursor : session.cursor])]
        session.go_to(cursor)
        self._position_changed()
        if passed:
            self.view.director.rewind(passed)
        else:
            self.view.director.perform([session.step])

    def _position_changed(self) -> None:
        self._gestures.cancel()
        self._hints.forget()
        self.captions.reply("")
        self._phases.position_changed()
        if self.session.status is not Status.PLAYING:
            self.shell.change(taught=now_taught(self.settings.taught, self.session.mode))
        self._clock.save()
        self.refresh()

    def _coach_answered(self) -> None:
        if self._hints.words:
            self.captions.reply(self._hints.words)  # ahead of any older reply or notice
        self._clock.save()
        self.refresh()
