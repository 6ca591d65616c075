"""A puzzle's table. The umpire's verdict is given here, with no show and no result."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.engine.actions import Action
from game.engine.input import Key, Press
from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.occasion import Attempt
from game.rules import ALL_MODES, Move
from game.rules.cause import Cause
from game.scenes.base.screen import Shortcuts
from game.scenes.base.staging import Staging
from game.scenes.play.buttons import TARGETS
from game.scenes.play.phase import Phase
from game.scenes.play.puzzle.places import places
from game.scenes.play.puzzle.rest import Rest
from game.scenes.play.puzzle.reward import Reward
from game.scenes.play.puzzle.sign import Sign
from game.scenes.play.puzzle.solution import SolutionShow
from game.scenes.play.puzzle.standing import StandingPlaque
from game.scenes.play.puzzle.trial import Trial
from game.scenes.play.scene import Play
from game.table import dealing
from game.table.cause_show import CauseShow
from game.table.games.registry import spec_for
from game.text import _
from game.text.causes import cause_sentence
from game.ui import motion
from game.ui.button import Button, quiet
from game.ui.layout import Box
from game.ui.theme import TIGHT
from game.ui.widgets import Panel, Role, Widget

_KNOWS_THE_RULE = 3  # puzzles of a game that are solved


class PuzzleTable(Play):
    """To the player and in the trace, it is the scene `play`."""

    def __init__(self, staging: Staging, at_once: bool = True) -> None:
        context, session, attempt = staging.context, staging.session, staging.occasion
        assert isinstance(attempt, Attempt)
        self.trial = trial = Trial(
            context.store, context.ui.jobs, session, attempt, self._ruled, self._explained
        )
        super().__init__(staging, at_once)
        table, self.lacks_undo = self.table, True
        self._plaque = StandingPlaque(table, trial, self.routes.puzzles)
        self.cause, self.solution = CauseShow(table), SolutionShow(table, trial)
        self._rest = Rest(self.view.director)
        table.parts[:] = (part for part in table.parts if not part.marks_a_loss)
        table.parts += self._plaque, self._rest, self.cause, self.solution
        self._due: Cause | None = None  # to be shown once the wrong move has landed
        self._reward: Reward | None = None
        self._rule = self._rule_to_tell()
        self._ruling = trial.ruling  # the last that a listener was told
        dealing.lay(table)

    def _rule_to_tell(self) -> str:
        """For a player who is new to this game."""
        spec, known = self.view.spec, puzzles()
        taught = (ALL_MODES.get(key) for key in self.settings.taught.split())
        solved = (known.get(each.id) for each in self.trial.before.tries if each.solved)
        alike = sum(spec_for(each.mode).teaching is spec.teaching for each in solved if each)
        has_played = any(spec_for(mode).teaching is spec.teaching for mode in taught if mode)
        return "" if has_played or alike >= _KNOWS_THE_RULE else spec.teaching.in_short

    # What is on screen

    def under_cards(self) -> Iterator[Widget]:
        where, trial, area = places(self.table), self.trial, self.table.area
        if trial.attempt.is_own:
            yield self.name_button(where.name, _("Click to copy this deal’s code."))
        else:
            yield self.name_button(where.name, _("Click to copy this puzzle’s code."))
        yield from self._plaque.plaque()
        sign = where.task if trial.solved is None else where.verdict
        yield from Sign(self.context, trial, sign).widgets()
        if trial.solved is not None:
            yield Button(
                "next", where.onward, self.staging.next, _("Next puzzle"), "next", primary=True
            )
        for button in (
            *self._aids(where.aids),
            Button("help", area("help"), self._actions["help"], _("Help"), "help", skin=quiet),
            Button("menu", area("menu"), self._actions["menu"], _("Menu"), "menu", skin=quiet),
        ):
            yield from (Panel(button.rect, small=True), button)

    def _aids(self, box: Box) -> Iterator[Button]:
        trial, button = self.trial, partial(Button, skin=quiet)
        if trial.solved is None:
            price = "" if trial.why_unrated else _("A hint makes this try unrated.")
            yield button("hint", box, self._hint, _("Hint"), "hint", about=price)
            return
        left, right = box.grid(2, 1, TIGHT)
        is_alone = trial.solved and not self._reward
        yield button("again", box if is_alone else left, self.staging.again, _("Retry"), "restart")
        if self._reward:
            yield self._reward.button(right, self.routes)
        elif not trial.solved:
            yield button("solution", right, self._show_solution, _("Show me"), "eye")

    def over_cards(self) -> Iterator[Widget]:
        """After the verdict no tool can be used."""
        is_open = self.trial.solved is None
        return (each for each in super().over_cards() if is_open or each.role is not Role.BUTTON)

    def arrange(self) -> None:
        super().arrange()
        self.caption_area = places(self.table).caption

    def refresh(self) -> None:
        super().refresh()
        # Before the verdict, an Enter that was meant for Next mustn't draw a card.
        self.default = "" if self.trial.solved is None else "next"

    def trace_fields(self) -> dict[str, object]:
        trial = self.trial
        return super().trace_fields() | {"puzzle": trial.attempt.id, "solved": trial.solved}

    @property
    def still(self) -> bool:
        return super().still and not (self.trial.thinking or self._due)

    @property
    def standing_caption(self) -> str:
        if self._phases.now is Phase.PAUSED:
            return ""
        if self.trial.solved is not None:
            return (
                self._reward.news if self._reward else self.solution.caption or self.cause.caption
            )
        if self._hints.thinking or (self.trial.thinking and self.table.landed):
            return _("Thinking…")
        told = next(filter(None, (part.caption for part in self.table.parts)), "")
        spec = self.view.spec  # a twist has its rule on a sign, if the window has room for that
        is_signed = spec.teaching.in_short or "sign" in self.table.layout.areas
        rule = self._rule if is_signed else spec.blurb
        return self._hints.words or told or (_(rule) if rule else "")

    def _sign_says(self) -> list[str]:
        """The task or the verdict, and the rating."""
        sign = Sign(self.context, self.trial, places(self.table).verdict)
        return sign.spoken()

    def introduction(self) -> Iterable[str]:
        self._ruling = self.trial.ruling
        return [*super().introduction(), *self._sign_says()]

    def news(self) -> Iterable[str]:
        is_new, self._ruling = self._ruling != self.trial.ruling, self.trial.ruling
        if is_new and self.trial.solved is not None:
            self.commentary.catch_up()  # the umpire has played the rest, or cut it off
        return [*super().news(), *(self._sign_says() if is_new else ())]

    def read(self, action: Action) -> Iterable[str]:
        return self._sign_says() if action is Action.READ_GOALS else super().read(action)

    # Input

    def shortcuts(self) -> Shortcuts:
        if self.trial.solved is None:
            return super().shortcuts() | {Action.NEW: "next"}
        own = {Action.NEW: "next", Action.HINT: "solution", Action.WATCH: "solution"}
        return {**TARGETS, **self._steering.shortcuts(), **own}

    @property
    def _is_over(self) -> bool:
        """Its buttons work at once, whatever is still being shown."""
        return False

    def skip(self, event: Press | Key) -> bool:
        if not isinstance(event, Press) or event.repeated or self._is_on_a_button(event.at):
            return False
        if self._rest.to_come:
            self.table.hurry()
        return self.solution.skip() or self.cause.skip()

    def _hint(self) -> None:
        if not self.trial.thinking:  # the move before may yet have ended the try
            self._hints.hint()

    def _show_solution(self) -> None:
        self.trial.stop()
        self._due = None
        self.cause.end()
        self.table.cover(True)
        self.solution.begin()

    # Coming, going and time

    def enter(self) -> None:
        self.ui.audio.play("snap")
        self.table.lanterns.nudge()
        if self.session.cursor and self.trial.solved is None:  # a kill may have cut a ruling short
            self.trial.judge()

    def reread(self) -> None:
        self.trial.reread()

    def close(self) -> None:
        self.trial.stop()
        self.solution.close()
        super().close()

    def update(self) -> None:
        super().update()
        if self._due and self.table.landed:
            cause, self._due = self._due, None
            self.cause.begin(cause, self.session.moves)

    # Moves and rulings

    def _attempt(self, *moves: Move) -> None:
        if self.trial.solved is None:
            cursor = self.session.cursor
            super()._attempt(*moves)
            if self.session.cursor != cursor:
                self.trial.judge()

    def _ruled(self) -> None:
        ruling, table = self.trial.ruling, self.table
        if ruling.solved:
            self._plaque.celebrate()
            if self.trial.outcome:
                self._reward = Reward(self.trial.outcome)
                self._reward.announce(table, places(table).aids.grid(2, 1)[1])
        else:
            sound = "goal" if ruling.solved is None else "miss"
            table.cues.add(motion.VERDICT_WAITS, partial(self.ui.audio.play, sound))
        if ruling.solved is not None:
            self._end(self.trial.last_choice + 1)
        self.refresh()

    def _end(self, decided: int) -> None:
        table, steps = self.table, self.session.steps
        self._gestures.leave()
        self._hints.forget()
        self._phases.position_changed()
        self.captions.reply("")
        self.focus.spot = None  # so that Enter means Next
        if table.state is not steps[decided].state:  # the player ran ahead of the umpire
            self.view.director.rewind([steps[decided].state])
        table.cover(True)
        self._rest.begin(steps[decided + 1 :])
        if self._phases.now is Phase.PAUSED:  # no cue comes under the menu
            table.cues.skip()

    def _explained(self, cause: Cause | None) -> None:
        self._due = cause
        if cause and self.ui.voice.is_heard:  # with no wait for it to be played out
            self.ui.voice.say(cause_sentence(cause))
        self.refresh()
