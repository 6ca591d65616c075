"""What a milestone earned. It is announced beside Next, and presented only if the player asks."""

from functools import partial

from game.progress.keepsakes import Keepsake
from game.progress.outcome import Outcome
from game.progress.unlocks import Unlock
from game.scenes.base.context import Routes
from game.scenes.base.designs import design_of
from game.table.table import Table
from game.text import _
from game.ui import motion
from game.ui.button import Button, framed
from game.ui.context import UiContext
from game.ui.effects import FLOURISH
from game.ui.layout import Box
from game.ui.theme import GOLD, HALF


class Reward:
    def __init__(self, outcome: Outcome) -> None:
        self._milestones = outcome.milestones
        self._keepsakes, self._prizes = outcome.keepsakes, outcome.prizes

    @property
    def news(self) -> str:
        stars = (_("New star: {deed}", deed=each.sentence) for each in self._milestones)
        gifts = *(it.name for it in self._keepsakes), *(design_of(it).title for it in self._prizes)
        return " · ".join((*stars, *gifts))

    def announce(self, table: Table, box: Box) -> None:
        table.effects.burst(FLOURISH, box.center, GOLD, motion.BEFORE_REST)
        table.cues.add(motion.BEFORE_REST, partial(table.ui.audio.play, "keepsake"))

    def button(self, box: Box, routes: Routes) -> Button:
        button = partial(Button, "prize", box, skin=_glowing, about=self.news)
        gifts: list[Keepsake | Unlock] = [*self._keepsakes, *self._prizes]
        if gifts:
            return button(partial(routes.ceremony, gifts), _("Prize"), "gift")
        return button(routes.puzzles, _("New star"), "star")


def _glowing(ui: UiContext, button: Button) -> None:
    ui.halo(button.rect, GOLD, HALF)
    framed(ui, button)
