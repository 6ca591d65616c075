"""The designs that a player can choose, each with its title, picture and price in stars."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pygame import Rect

from game.engine.graphics.canvas import WHITE, Colour
from game.progress import journey, unlocks
from game.progress.career import Career
from game.progress.puzzles import milestones
from game.progress.unlocks import Kind, Unlock
from game.storage.settings import Settings
from game.table.cards.pose import ASPECT
from game.table.shows import SHOWS
from game.table.themes.cards import BACKS
from game.table.themes.deals import DEALS
from game.table.themes.mats import BOARDS, RUGS
from game.text import N_, _
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.widgets import Picture

_KIND_TITLES = {
    Kind.RUG: N_("Rug"),
    Kind.BOARD: N_("Board"),
    Kind.BACK: N_("Card back"),
    Kind.DEAL: N_("Way to deal"),
    Kind.SHOW: N_("Win show"),
}
_ASPECTS = {Kind.RUG: 990 / 828, Kind.BOARD: 1606 / 916, Kind.BACK: ASPECT}
POSTER_ASPECT = 1.5
_MAT_LIGHT = 0.4


def about_stars(career: Career) -> str:
    return _(
        "Stars unlock designs, and are never spent. You have {journey} from the Journey, "
        "{modes} from your best win in each game, and {puzzles} from puzzles.",
        journey=journey.total_stars(career.earned),
        modes=sum(career.mode_stars.values()),
        puzzles=len(milestones.reached(career)),
    )


def drawer_for(kind: Kind) -> str:
    return f"{kind.value}s"


@dataclass
class LitPicture(Picture):
    """Mats are dark, to set off the cards. Away from the table they need light of their own."""

    light: float = 0.0

    def draw(self, ui: UiContext) -> None:
        super().draw(ui)
        image = ui.art.sprite(self.sprite, *self.rect.size)
        ui.canvas.draw(image, self.rect, 0, self.light, self.tint, additive=True)


class Design(NamedTuple):
    """A rug, board, card back, way to deal or win show. Its words are in the player's language."""

    kind: Kind
    name: str
    title: str
    sprite: str

    @property
    def kind_title(self) -> str:
        return _(_KIND_TITLES[self.kind])

    @property
    def place(self) -> str:
        """In the Collection."""
        return f"{drawer_for(self.kind)}/{self.name}"

    @property
    def stars(self) -> int:
        return unlocks.stars_for(self.kind, self.name)

    @property
    def aspect(self) -> float:
        return _ASPECTS.get(self.kind, POSTER_ASPECT)

    def picture(self, box: Rect, tint: Colour = WHITE) -> LitPicture:
        light = _MAT_LIGHT if self.kind in (Kind.RUG, Kind.BOARD) else 0
        return LitPicture(Box(box, 1).shaped(self.aspect), self.sprite, tint, light)

    def is_in_use(self, settings: Settings) -> bool:
        """Shows take turns, so several are. As on the table, an unknown name means the first."""
        if self.kind is Kind.SHOW:
            return self.name not in settings.resting_shows.split()
        names, chosen = (
            [each.name for each in designs(self.kind)],
            getattr(settings, self.kind.value),
        )
        return self.name == (chosen if chosen in names else names[0])

    def choice(self, settings: Settings) -> dict[str, Any]:
        """The change of settings that puts it to use, or for a show, in or out of its turn."""
        if self.kind is Kind.SHOW:
            resting = set(settings.resting_shows.split()) ^ {self.name}
            return {"resting_shows": " ".join(sorted(resting))}
        return {self.kind.value: self.name}


def designs(kind: Kind) -> list[Design]:
    """The free ones first, and then the rest as they are unlocked."""
    deals = {"own": N_("Each game’s own")} | {name: deal.title for name, deal in DEALS.items()}
    entries = {
        Kind.RUG: [(name, rug.title, rug.sprite.format(5, 4)) for name, rug in RUGS.items()],
        Kind.BOARD: [(name, mat.title, mat.sprite.format(10, 4)) for name, mat in BOARDS.items()],
        Kind.BACK: [(name, title, f"backs/{name}") for name, title in BACKS.items()],
        Kind.DEAL: [(name, title, f"posters/deal-{name}") for name, title in deals.items()],
        Kind.SHOW: [(name, show.title, f"posters/show-{name}") for name, show in SHOWS.items()],
    }[kind]
    found = (Design(kind, name, _(title), sprite) for name, title, sprite in entries if title)
    return sorted(found, key=lambda design: design.stars)


def design_of(unlock: Unlock) -> Design:
    return next(design for design in designs(unlock.kind) if design.name == unlock.name)
