"""The ways from scene to scene."""

from collections.abc import Callable
from itertools import cycle
from random import Random

from game.engine.stack import Scene, SceneStack
from game.rules import GAMES, Mode, find_mode
from game.scenes.choose_deal import ChooseDeal
from game.scenes.confirm import Confirm
from game.scenes.earlier import Earlier
from game.scenes.help import Help
from game.scenes.menu import Menu
from game.scenes.parts.page import Context, Shell, WaysBack
from game.scenes.play import Play
from game.scenes.replay import Attract, Replay
from game.scenes.result import Loss, Score
from game.scenes.select import Select
from game.scenes.settings import SettingsPage
from game.scenes.statistics import StatisticsPage
from game.scenes.title import Title
from game.session import dealer
from game.session.session import Session
from game.storage import Store
from game.table.painter import Deck
from game.ui.captions import Captions
from game.ui.stage import Stage

KEPT = "The game you left is kept under Menu, Earlier games."


class Router:
    def __init__(
        self,
        stack: SceneStack,
        stage: Stage,
        captions: Captions,
        store: Store,
        deck: Deck,
        shell: Shell,
        rng: Random,
    ) -> None:
        self._stack = stack
        self._context = Context(stage, captions, store, deck, self, shell)
        self._store = store
        self._rng = rng
        self._demos = cycle(map(find_mode, GAMES))
        self.session: Session | None = None  # the latest game at the table

    def _go(self, make: Callable[[Context], Scene]) -> None:
        # First, because a table saves itself as it goes, and the next scene may read that.
        self._stack.clear()
        self._context.captions.reply("")
        self._context.stage.audio.play("whoosh")
        self._stack.push(make(self._context))

    def title(self) -> None:
        self._go(Title)

    def select(self) -> None:
        self._go(Select)

    def attract(self) -> None:
        game = dealer.solved_game(next(self._demos), self._rng)
        self._go(lambda context: Attract(context, game, self.title))

    def start(self, mode: Mode) -> None:
        if unfinished := self._store.saves.unfinished(mode, daily=False):
            self.resume(unfinished)
        else:
            self.new_deal(mode)

    def new_deal(self, mode: Mode) -> None:
        self.resume(dealer.new_game(mode, self._rng, self._store.preferences.current.winnable_only))

    def next_deal(self, after: Session) -> None:
        """After a daily deal, the mode's ordinary game may still be waiting."""
        (self.start if after.daily else self.new_deal)(after.mode)

    def deal(self, mode: Mode, number: int) -> None:
        self.resume(Session(mode, number))

    def daily(self, mode: Mode) -> None:
        today, game = self._context.shell.today(), self._store.saves.unfinished(mode, daily=True)
        self.resume(game if game and game.daily == today else dealer.daily_game(mode, today))

    def restart(self, session: Session) -> None:
        self.resume(dealer.same_deal(session))

    def resume(self, session: Session) -> None:
        self._go(lambda context: Play(context, self._seat(session)))

    def _seat(self, session: Session) -> Session:
        """Make this its mode's unfinished game. A daily deal has a place of its own beside it."""
        saves = self._store.saves
        before = saves.unfinished(session.mode, daily=bool(session.daily))
        if before and before.id != session.id:
            saves.put_aside(before)
            if before.cursor:
                self._context.captions.reply(KEPT)
        session.initials = self._store.preferences.current.initials
        saves.save(session)
        self.session = session
        return session

    def menu(self, session: Session) -> None:
        self._stack.push(Menu(self._context, session))

    def result(self, session: Session, ways_back: WaysBack) -> None:
        context = self._context
        ranked = session.is_ranked
        self._stack.push(Score(context, session) if ranked else Loss(context, session, ways_back))

    def replay(self, session: Session) -> None:
        self._stack.push(Replay(self._context, session, self.close))

    def earlier(self, mode: Mode) -> None:
        self._stack.push(Earlier(self._context, mode))

    def choose_deal(self, mode: Mode) -> None:
        self._stack.push(ChooseDeal(self._context, mode))

    def help(self, mode: Mode) -> None:
        self._stack.push(Help(self._context, mode))

    def statistics(self, mode: Mode) -> None:
        self._stack.push(StatisticsPage(self._context, mode))

    def settings(self) -> None:
        self._stack.push(SettingsPage(self._context))

    def confirm(self, question: str, verb: str, action: Callable[[], None]) -> None:
        self._stack.push(Confirm(self._context, question, verb, action))

    def close(self) -> None:
        self._stack.pop()
