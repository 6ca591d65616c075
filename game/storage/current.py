"""Which game a player gets, and what becomes of the one that it displaces."""

from datetime import date
from random import Random

from game.progress import dailies
from game.progress.stalls import Stall
from game.rules import Mode
from game.session import dealer
from game.session.session import Session
from game.storage.saves import Saves
from game.storage.settings import Preferences, Settings


class CurrentGames:
    """Each mode keeps one unfinished game, and so does each daily deal and each stall."""

    def __init__(self, saves: Saves, preferences: Preferences, rng: Random) -> None:
        self._saves = saves
        self._preferences = preferences
        self._rng = rng

    def unfinished_or_new(self, mode: Mode) -> Session:
        return self._saves.unfinished(mode, daily=False) or self.new(mode)

    def new(self, mode: Mode) -> Session:
        return dealer.new_game(mode, self._rng, self._preferences.current.winnable_only)

    def after(self, session: Session) -> Session:
        """After a daily deal or a stall, the mode's ordinary game may still be waiting."""
        beside = session.daily or session.stall
        return (self.unfinished_or_new if beside else self.new)(session.mode)

    def numbered(self, mode: Mode, deal: int) -> Session:
        return Session(mode, deal)

    def daily(self, mode: Mode, day: date) -> Session:
        """Today's, or a past day's."""
        return self._saves.unfinished(mode, daily=day) or dailies.game(mode, day)

    def stall(self, stall: Stall) -> Session:
        return self._saves.unfinished_stall(stall.id) or stall.start()

    def again(self, session: Session) -> Session:
        """Help on the deal comes back as it is saved. Each try at a stall starts clean."""
        return session.fresh()

    def branch(self, session: Session, step: int) -> Session:
        """A new, assisted game from a step of this one, whose own result stands."""
        return dealer.branch(session, step)

    def make_current(self, session: Session) -> bool:
        """Save this as the game in play. Returns whether one with moves went to Earlier games."""
        if session.stall:
            before = self._saves.unfinished_stall(session.stall)
        else:
            before = self._saves.unfinished(session.mode, daily=session.daily or False)
        displaced = before if before and before.id != session.id else None
        for game in filter(None, (session, displaced)):
            game.initials = self._preferences.current.initials.strip() or Settings().initials
        kept = bool(displaced and self._saves.put_aside(displaced) and displaced.cursor)
        self._saves.save(session)
        return kept
