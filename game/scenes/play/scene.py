"""The table: gestures become moves, and each move is saved before it is shown."""

from collections.abc import Iterable, Iterator

from pygame import Rect

from game.engine.actions import Action
from game.engine.input import Device, Hover, Input, Key, Lift, OtherButton, Point, Press, Release
from game.engine.timeline import STEP
from game.progress import goals
from game.rules import DRAW, Card, IllegalMove, Move, Status, parse_card
from game.scenes.base.screen import Shortcuts
from game.scenes.base.staging import Staging
from game.scenes.base.table_screen import TableScreen
from game.scenes.play import prompts
from game.scenes.play.buttons import TARGETS, lit, table_buttons
from game.scenes.play.clock import GameClock
from game.scenes.play.coach_panel import PanelSwitch
from game.scenes.play.hints import HintController
from game.scenes.play.lessons import lesson, marked_moves, now_taught
from game.scenes.play.phase import Phase
from game.scenes.play.pointer import Pointer
from game.scenes.play.steering import Steering
from game.scenes.play.transitions import Phases
from game.scenes.play.usher import Usher
from game.table.layout import STOCK
from game.text import _
from game.text.languages import current_language
from game.text.refusals import refusal_text
from game.text.spoken.moves import in_the_way
from game.ui.banner import GREEN, draw_banner
from game.ui.widgets import Role, Widget


class Play(TableScreen):
    """The scene in which the player makes moves."""

    name = "play"

    def __init__(self, staging: Staging, at_once: bool = False) -> None:
        """`at_once` leaves out the deal's ceremony."""
        session, self.staging = staging.session, staging
        super().__init__(staging.context, session, staging.parts, staging.place)
        self._at_once, self.lacks_undo = at_once, not session.mode.allows_help
        self.table.feats = self.store.records.feats
        self.table.refresh = self.refresh
        self.table.is_all_open = session.mode == self.shell.named_mode
        self._gestures = self.view.spec.gestures(self.table, self._attempt, self.captions.reply)
        self.pointer = Pointer(self.table, self.targets)
        self.table.parts.append(self.pointer)
        self._hints = HintController(staging, self.pointer, self._coach_answered, self._go_to)
        self._steering = Steering(self, self._gestures, lambda: self._hints.move)
        self._panel = PanelSwitch(self.context, self.table)
        self._usher = Usher(self, self._hints, self.pointer)
        self._clock = GameClock(self.table, self.store.saves)
        self._phases = Phases(self.view, self._clock, self._begin_show, self._open_result)
        is_race = session.left_ms is not None or self.table.occasion.is_timed
        self.music = "race" if is_race and self._clock.counts else staging.place.music
        self._lesson, self._language = "", current_language()
        self._actions = {
            "undo": self.undo,
            "redo": lambda: self._go_to(session.cursor + 1),
            "hint": self._hints.hint,
            "help": lambda: self.routes.help(session.mode),
            "menu": lambda: self.routes.menu(session),
            "finish": lambda: self._attempt(*self._hints.finish()),
            "take-back": self.take_back,
            "guide": self._hints.toggle_guide,
            "watch": lambda: self.routes.replay(self._hints.demonstration()),
        }

    # What is on screen

    def under_cards(self) -> Iterator[Widget]:
        yield self.name_button(self.table.area("deal"), _("Click to copy this deal’s code."))
        if self._phases.now is not Phase.RESULT:  # they would show, dead, beside its own
            restarted = self.store.saves.can_take_back(self.session)
            yield from table_buttons(self.table, self._hints, self._panel, self._actions, restarted)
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
        self.default = lit(self.table, self._hints)
        super().refresh()

    def annotate(self) -> None:
        self.staging.warn_of_help(self.buttons)

    def arrange(self) -> None:
        self._gestures.cancel()
        if self._language is not current_language():
            self._language = current_language()
            self._hints.forget()  # its words are in the old one
        super().arrange()
        if self._phases.now is Phase.BETWEEN_BOARDS and self._clock.counts:
            self._clock.hide()  # a resize puts the new board straight in place

    def paint(self) -> None:
        super().paint()
        if self._phases.now is Phase.PLAYING and self._clock.counts and not self._clock.running:
            draw_banner(self.ui, self.table.layout.mat, GREEN, _("Paused"), _("Click to continue"))
        if self.ui.device is Device.PAD and self._phases.now in (Phase.DEALING, Phase.PLAYING):
            prompts.draw_badges(self)
            if not self.captions.text and self.table.mat.still:
                prompts.draw_strip(self)

    def targets(self) -> dict[str, Rect]:
        return {} if self.view.show else self.table.targets() | super().targets()

    def described(self) -> list[Widget]:
        if self._phases.now is Phase.ENDING and self.session.status is Status.WON:
            return []  # or the focus would land on what is left, and be read after the win
        fresh = (part for widget in self.build() for part in widget.walk())  # readouts change
        return [] if self.view.show else [*self.table.described(), *(w for w in fresh if w.label)]

    def button_at(self, at: Point) -> str | None:
        return None if self._gestures.dragging else super().button_at(at)

    def _is_on_a_button(self, at: Point) -> bool:
        """A readout lets a press through to the table."""
        name = self.button_at(at)
        return name is not None and self.buttons[name].role is not Role.READOUT

    def drags(self, at: Point) -> bool:
        return bool(self.table.card_at(at)) and not self._is_on_a_button(at)

    def second_tap(self, name: str) -> str | None:
        if (card := self._card_named(name)) and self._gestures.needs_a_look(card):
            return _("Tap again to confirm.")
        return super().second_tap(name)

    def _is_bare(self, at: Point) -> bool:
        table = self.table
        return not (self.button_at(at) or table.card_at(at) or table.face_at(at))

    def drawn_box(self, target: str) -> Rect:
        card = self.table.marks.focused
        if card in self.table.places and card and target == str(card):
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
        is_sure = self._hints.can_finish and not self.table.occasion.caption(self.session)
        sure = _("The win is sure. Finish now, or play on.") if is_sure else ""
        told = next(filter(None, (part.caption for part in self.table.parts)), "")
        return self._hints.words or lost or told or self._panel.offer or sure or self._lesson

    def introduction(self) -> Iterable[str]:
        self._usher.seat()
        return super().introduction()

    def news(self) -> Iterable[str]:
        if self.commentary.has_moved:
            self._usher.seat()
        return [*super().news(), *self._usher.news()]

    # Input

    def shortcuts(self) -> Shortcuts:
        own = {**self._steering.shortcuts(), **self._gestures.shortcuts()}
        if self.ui.voice.is_heard:
            own |= self._usher.shortcuts()
        if self.ui.device is Device.PAD and Action.SWAP in own:
            own[Action.DRAW] = "swap"  # a pad has few buttons, and this game no draw
        return {**TARGETS, **own, Action.NEW: self.staging.next, Action.ODDS: self._toggle_meter}

    def show_focus(self) -> None:
        self._steering.follow_lit()

    def _toggle_meter(self) -> None:
        """Its key opens the panel that it is in."""
        if "coach" in self.buttons and not self.table.panel_open:
            self.activate("coach")
        if "odds" in self.buttons:
            self.activate("odds")

    @property
    def _is_over(self) -> bool:
        return self.session.status is not Status.PLAYING and not self.session.allows_help

    def skip(self, event: Press | Key) -> bool:
        if self._is_over and not (isinstance(event, Press) and event.repeated):
            self._phases.skip_ahead()
        return self._is_over

    def respond(self, event: Input) -> None:
        if isinstance(event, Lift):
            self._gestures.lift()
        elif self._is_over or (self.lacks_undo and self._steering.is_stray(event)):
            return
        super().respond(event)
        if self._phases.now is Phase.PAUSED:
            return
        if self._is_go(event):
            self._phases.go()
        match event:
            case Press(at) if not self._is_on_a_button(at):
                if self.ui.device is Device.TOUCH and self._is_bare(at):
                    self._gestures.cancel()  # a finger has no right button
                self._gestures.press(event)
            case Hover(at):
                self._gestures.point(at)
            case Release(at):
                self._gestures.release(at)
            case Key() if self.focus.spot:
                self._gestures.follow_focus()
            case OtherButton():
                self._gestures.cancel()

    def _is_go(self, event: Input) -> bool:
        if isinstance(event, Press):
            return not (event.repeated or self._is_on_a_button(event.at))
        return isinstance(event, Key)

    def activate(self, name: str) -> None:
        if name in self.buttons:
            coached = self.session.coached
            super().activate(name)
            if self.session.coached != coached:  # or a kill would wash the help away
                self._clock.save()
            self.refresh()
        elif name == STOCK:
            self._attempt(DRAW)
        elif self._is_known(card := parse_card(name)):
            self._gestures.choose(card)
        else:
            self.table.hurry()

    def _is_known(self, card: Card) -> bool:
        """A listener is told of a card before it lands."""
        is_told = self.ui.voice.is_heard and self.table.face_up.target
        return bool(is_told) or self.table.is_seen(card, self.table.places[card].center)

    def back(self) -> None:
        if self._gestures.busy:
            self._gestures.cancel()
        else:
            self.routes.menu(self.session)

    # Coming, going and time

    def enter(self) -> None:
        super().enter()
        self.table.get_ready()
        if self._at_once:
            self.table.hurry()

    def interrupt(self) -> None:
        super().interrupt()
        self._gestures.leave()
        if self.captions.text == self._hints.words:  # it is about the table, which is covered
            self.captions.reply("")
        self.table.cues.skip()
        self._phases.cover()
        self._clock.save()

    def uncover(self) -> None:
        self._phases.uncover()
        self.refresh()

    def pause(self) -> None:
        is_on = self._clock.running or self._phases.cards_hidden  # or about to be
        away = self.ui.focused and self._clock.counts and is_on
        is_race = self._clock.counts and self.session.left_ms
        if self.session.status is Status.PLAYING and (away or is_race):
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
        self.table.pointed = self.pointed
        self.view.update()
        self.skyline = self.table.skyline
        if self.ui.timeline.needs_redraw:
            self.table.marks.focused = self.focus.spot and self._card_named(self.focused)
            self._gestures.refresh_hover()

    def _run_clock(self, seconds: float) -> None:
        self._clock.pass_time(seconds)
        if self._phases.now is Phase.PLAYING and self.session.status is not Status.PLAYING:
            self._position_changed()

    def _begin_show(self) -> None:
        if not self.staging.has_finale:
            self.shell.change(last_show=self.celebrate().name)

    def _open_result(self) -> None:
        self.routes.result(self.session, self)
        self.refresh()

    # Moves

    def undo(self) -> None:
        if self.session.can_undo:
            self._go_to(self.session.cursor - 1)
        else:
            self.routes.take_back_restart(self.session)

    def take_back(self) -> None:
        self._hints.take_back()

    def _attempt(self, *moves: Move) -> None:
        session, boards = self.session, self.session.step.boards
        try:
            steps = [session.play(move) for move in moves]
        except IllegalMove as refusal:
            self.table.marks.refuse(moves[0].cards, refusal.in_the_way)
            self.ui.audio.play("refuse")
            self.captions.reply(refusal_text(refusal, self.table.setup.refusals))
            if self.ui.voice.is_heard:
                self.ui.voice.say(in_the_way(self.table.sight, refusal.in_the_way))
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
        self._clock.moved()
        self._hints.forget()
        self._panel.position_changed()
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
