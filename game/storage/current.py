"""Which game a player gets."""

from random import Random

from game.progress.occasion import Occasion
from game.progress.occasions import occasion_of
from game.rules import Mode
from game.session import dealer
from game.session.session import Session
from game.storage import Store

_MOST_DRAWS = 200  # from a list of deals, of which a player may have seen them all


class CurrentGames:
    """Each occasion keeps one unfinished game."""

    def __init__(self, store: Store, rng: Random) -> None:
        self._store, self._saves = store, store.saves
        self._rng = rng

    def unfinished_or_new(self, occasion: Occasion) -> Session:
        return self._saves.unfinished(occasion) or self.new(occasion)

    def new(self, occasion: Occasion) -> Session:
        return occasion.start() or self._unseen_deal(occasion.mode)

    def after(self, session: Session) -> Session | None:
        """The next game, if there is one. It is the one that was waiting, if this was a detour."""
        occasion = occasion_of(session)
        following = occasion.following(self._store.records.career)
        if following is None:
            return None
        is_waiting = self._saves.has_unfinished(following, begun=True)
        if following != occasion or (is_waiting and self._saves.is_detour(session)):
            return self.unfinished_or_new(following)
        return self.new(following)

    def bring_to_table(self, session: Session) -> bool:
        """Save this as the game in play. Returns whether one with moves went to Earlier games."""
        occasion = occasion_of(session)
        displaces = self._saves.is_new(session) and self._saves.has_unfinished(occasion, begun=True)
        self._saves.save(session)
        return displaces and occasion.is_recorded

    def _unseen_deal(self, mode: Mode) -> Session:
        """A deal that has been tried would be marked as assisted, through no fault of anyone's."""
        for _ in range(_MOST_DRAWS):
            game = dealer.new_game(mode, self._rng, self._store.preferences.current.new_deals)
            if not self._saves.was_tried(mode, game.deal):
                break
        return game
