"""Which game a player gets, and what becomes of the one that it displaces."""

from datetime import date
from random import Random

from game.rules import Mode
from game.session import dealer
from game.session.session import Session
from game.storage.saves import Saves
from game.storage.settings import Preferences


class CurrentGames:
    """Each mode keeps one unfinished game, and one daily deal beside it."""

    def __init__(self, saves: Saves, preferences: Preferences, rng: Random) -> None:
        self._saves = saves
        self._preferences = preferences
        self._rng = rng

    def unfinished_or_new(self, mode: Mode) -> Session:
        return self._saves.unfinished(mode, daily=False) or self.new(mode)

    def new(self, mode: Mode) -> Session:
        return dealer.new_game(mode, self._rng, self._preferences.current.winnable_only)

    def after(self, session: Session) -> Session:
        """After a daily deal, the mode's ordinary game may still be waiting."""
        return (self.unfinished_or_new if session.daily else self.new)(session.mode)

    def numbered(self, mode: Mode, deal: int) -> Session:
        return Session(mode, deal)

    def daily(self, mode: Mode, day: date) -> Session:
        game = self._saves.unfinished(mode, daily=True)
        return game if game and game.daily == day else dealer.daily_game(mode, day)

    def again(self, session: Session) -> Session:
        return dealer.same_deal(session)

    def make_current(self, session: Session) -> bool:
        """Save this as the game in play. Returns whether one with moves was put aside for it."""
        before = self._saves.unfinished(session.mode, daily=bool(session.daily))
        displaced = before if before and before.id != session.id else None
        if displaced:
            self._saves.put_aside(displaced)
        session.initials = self._preferences.current.initials
        self._saves.save(session)
        return bool(displaced and displaced.cursor)
