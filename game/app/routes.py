"""The ways from scene to scene. Each imports its own, so that launch waits only for the title."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from importlib import import_module
from itertools import cycle
from pkgutil import walk_packages
from random import Random
from typing import TYPE_CHECKING

from game.engine.actions import Action
from game.engine.bindings import Keymap
from game.engine.stack import SceneStack
from game.progress.keepsakes import Keepsake
from game.progress.occasion import Occasion
from game.progress.occasions import occasion_of
from game.progress.outcome import Outcome
from game.progress.unlocks import Unlock
from game.rules import GAMES, Mode, Move, find_mode
from game.rules.cause import Cause
from game.scenes.base.context import Context, Shell, WaysBack
from game.scenes.base.screen import Screen
from game.scenes.title.scene import Title
from game.session import dealer
from game.session.session import Session
from game.storage import Store
from game.storage.current import CurrentGames
from game.table.themes import Theme
from game.text import _
from game.ui.captions import Captions
from game.ui.context import UiContext

if TYPE_CHECKING:
    from game.scenes.base.designs import Design
    from game.scenes.base.narrator import Narrator
    from game.scenes.base.reviewer import Reviewer
    from game.scenes.base.staging import Staging


def import_scenes() -> Iterator[object]:
    """A job that spares each scene's first visit. From the ground up, to keep each step short."""
    for name in ("table.cards", "table.hud", "table.games", "table.shows", "scenes"):
        yield (package := import_module(f"game.{name}"))
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            yield import_module(module.name)


class Router:
    """Makes each scene, so that no scene imports another."""

    def __init__(
        self,
        stack: SceneStack[Screen],
        ui: UiContext,
        captions: Captions,
        store: Store,
        theme: Theme,
        shell: Shell,
        rng: Random,
    ) -> None:
        self._stack = stack
        self.context = self._context = Context(ui, captions, store, theme, self, shell)
        self._games = CurrentGames(store, rng)
        self._rng = rng
        self._demos = cycle(map(find_mode, GAMES))
        self.session: Session | None = None  # the latest game at the table
        self.unseen: Outcome | None = None

    def _go(self, make: Callable[[Context], Screen]) -> None:
        # First, because a table saves itself as it goes, and the next scene may read that.
        self._stack.clear()
        self._context.captions.reply("")
        self._context.ui.audio.play("whoosh")
        self._stack.push(make(self._context))

    def title(self) -> None:
        self._go(Title)

    def select(self) -> None:
        from game.scenes.select import Select

        self._go(Select)

    def journey(self) -> None:
        from game.scenes.journey.scene import Journey

        unseen, self.unseen = self.unseen, None
        self._go(lambda context: Journey(context, unseen, self.session))

    def preload_journey(self) -> None:
        from game.scenes.journey.scene import Journey

        scene = Journey(self._context, self.unseen, self.session)
        self._context.ui.images.preload(scene.painter.sources(margin=0))

    def calendar(self, day: date | None = None) -> None:
        from game.scenes.calendar.scene import Calendar

        self._go(lambda context: Calendar(context, day))

    def attract(self) -> None:
        from game.scenes.replay import Attract

        game = dealer.solved_game(next(self._demos), self._rng)
        self._go(lambda context: Attract(self._staging(game), self.title))

    def play(self, occasion: Occasion) -> None:
        self._play(lambda: self._games.unfinished_or_new(occasion))

    def next_deal(self, after: Session) -> None:
        if following := self._games.after(after):
            self.resume(following)
        else:
            self._staging(after).go_home()

    def next_puzzle(self, theme: str = "") -> None:
        self._play(
            lambda: self._games.unfinished_or_new(self._context.store.puzzles.next_try(theme))
        )

    def deal(self, mode: Mode, number: int) -> None:
        self.resume(Session(mode, number))

    def restart(self, session: Session) -> None:
        fresh = self._context.store.saves.restart(session)
        self._play(lambda: fresh, self._staging(session).retries_first)
        if self._context.store.saves.can_take_back(fresh):
            self._context.captions.reply(_("Undo brings back the game you left."))

    def take_back_restart(self, session: Session) -> None:
        if left := self._context.store.saves.take_back_restart(session):
            self._play(lambda: left, at_once=True)

    def resume(self, session: Session) -> None:
        self._play(lambda: session)

    def end_run(self, session: Session) -> None:
        session.stop()
        self._context.store.saves.save(session)
        while self._stack.top.is_overlay:
            self.close()

    def _play(self, choose: Callable[[], Session], at_once: bool = False) -> None:
        from game.scenes.play.tables import table_for

        def table(context: Context) -> Screen:
            self.session = choose()
            if self._games.bring_to_table(self.session):
                context.captions.reply(_("The game you left is kept under Menu, Earlier games."))
            return table_for(self._staging(self.session), at_once)

        self._go(table)

    def _staging(self, session: Session) -> Staging:
        from game.scenes.occasions import STAGINGS

        return STAGINGS[occasion_of(session).kind](self._context, session)

    def menu(self, session: Session) -> None:
        from game.scenes.menu import Menu

        self._stack.push(Menu(self._staging(session)))

    def result(self, session: Session, ways_back: WaysBack) -> None:
        from game.scenes.finale.scene import Finale
        from game.scenes.result.loss import Loss

        store, staging = self._context.store, self._staging(session)
        outcome = store.records.outcome(session, store.saves.line(session))
        if self.unseen is None and outcome.before.earned != outcome.after.earned:
            self.unseen = outcome
        if outcome.ends_journey:
            self._go(lambda context: Finale(context, self.journey, outcome))
            return
        scene = staging.scored(outcome) if session.is_ranked else Loss(staging, outcome, ways_back)
        self._stack.push(scene)

    def replay(self, session: Session) -> None:
        from game.scenes.replay import Replay

        self._stack.push(Replay(self._staging(session), self.close))

    def review(self, reviewer: Reviewer) -> None:
        from game.scenes.review.scene import ReviewScene

        place = self._staging(reviewer.session).place
        self._stack.push(ReviewScene(self._context, reviewer, place))

    def why(self, session: Session, moves: Sequence[Move], cause: Cause) -> None:
        from game.scenes.why import Why

        self._stack.push(Why(self._staging(session), moves, cause))

    def story(self, narrator: Narrator) -> None:
        from game.scenes.ledger.story.scene import StoryScene

        self._stack.push(StoryScene(self._context, narrator))

    def branch(self, session: Session, step: int) -> None:
        self._play(lambda: dealer.branch(session, step))

    def earlier(self, mode: Mode) -> None:
        from game.scenes.ledger.earlier import Earlier

        if self.session:  # the game that a restart left belongs in the list
            self._context.store.saves.settle_restart(self.session)
        self._stack.push(Earlier(self._context, mode))

    def choose_deal(self, mode: Mode) -> None:
        from game.scenes.choose_deal import ChooseDeal

        self._stack.push(ChooseDeal(self._context, mode))

    def help(self, mode: Mode) -> None:
        from game.scenes.help.scene import Help

        self._stack.push(Help(self._context, mode))

    def statistics(self, mode: Mode) -> None:
        from game.scenes.ledger.statistics import StatisticsPage

        self._stack.push(StatisticsPage(self._context, mode))

    def puzzles(self) -> None:
        from game.scenes.ledger.puzzles import PuzzlesPage

        self._stack.push(PuzzlesPage(self._context))

    def lesson(self, theme: str) -> None:
        from game.scenes.lesson.scene import LessonScene

        self._stack.push(LessonScene(self._context, theme))

    def settings(self) -> None:
        from game.scenes.settings.scene import SettingsPage

        self._stack.push(SettingsPage(self._context))

    def rebind(self, keymap: Keymap, action: Action) -> None:
        from game.scenes.settings.rebind import Rebind

        self._stack.push(Rebind(self._context, keymap, action))

    def collection(self, place: str = "") -> None:
        from game.scenes.collection.scene import Collection

        self._stack.push(Collection(self._context, place, self._preview))

    def finale(self) -> None:
        from game.scenes.finale.scene import Finale

        self._stack.push(Finale(self._context, self.close))

    def ceremony(self, prizes: Sequence[Unlock | Keepsake]) -> None:
        from game.scenes.collection.ceremony import Ceremony

        if prizes:
            self._stack.push(Ceremony(self._context, prizes, self._preview))

    def _preview(self, design: Design) -> None:
        from game.scenes.collection.preview import Preview

        self._stack.push(Preview(self._context, design))

    def confirm(self, question: str, verb: str, action: Callable[[], None]) -> None:
        from game.scenes.confirm import Confirm

        self._stack.push(Confirm(self._context, question, verb, action))

    def close(self) -> None:
        self._stack.pop()
