"""The one offer of testing deals, to a player who keeps winning easy ones."""

from collections.abc import Iterator

from game.scenes.result import news
from game.scenes.result.booth import Booth
from game.scenes.result.tags import Tag
from game.session.dealer import TESTING, WINNABLE
from game.solver import finish
from game.solver.deals import is_easy
from game.text import _

EASY_WINS = 4
_TARGET, _PICTURE = "testing", news.sprite("keepsakes/scales")


class DealsOffer:
    """It is spent only once it hangs on a booth, where gains may leave it no room."""

    def __init__(self, booth: Booth) -> None:
        self._booth = booth

    def tags(self) -> Iterator[Tag]:
        if self._is_due():
            heading, title = _("Too easy?"), _("Testing deals")
            note = _("Switch to deals with real choices")
            about = _("For new deals in Carpet. You can change it in Settings.")
            yield Tag(heading, title, note, _PICTURE, _TARGET, self._accept, about=about)

    def note_if_shown(self) -> None:
        if self._booth.has_tag(_TARGET):
            self._booth.shell.change(knows_testing=True)

    def _is_due(self) -> bool:
        settings, mode = self._booth.settings, self._booth.session.mode
        if settings.knows_testing or settings.new_deals != WINNABLE:
            return False
        latest = self._booth.store.records.latest_in_free_play(mode, EASY_WINS)
        wins = [each.deal for each in latest if each.won and not each.assisted]
        return len(wins) == EASY_WINS and all(
            1 <= deal <= mode.deals.count and finish(is_easy(mode, deal)) for deal in wins
        )

    def _accept(self) -> None:
        self._booth.shell.change(new_deals=TESTING)
        note = _("Change it in Settings")
        self._booth.gain(Tag(_("From now on"), _("Testing deals"), note, _PICTURE, _TARGET))
