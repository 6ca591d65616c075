"""What stays put over the map: the street's name, a medal for each street, stars and prizes."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.graphics.canvas import WHITE
from game.progress import unlocks
from game.progress.career import Career
from game.progress.stalls import STREETS, Street
from game.progress.unlocks import Unlock
from game.scenes.base.designs import about_stars, design_of
from game.scenes.journey.places import MapProgress
from game.text import _, ngettext
from game.text.formats import number, percent
from game.ui import theme
from game.ui.button import Button, frameless
from game.ui.layout import FILL, At, Box
from game.ui.text import CENTRE, LEFT
from game.ui.theme import BUTTON_HEIGHT, GAP, HAIR, HEADING, NOTE, SMALL_BUTTON, TAG, TIGHT
from game.ui.widgets import Block, Label, Picture, ProgressBar, Widget

_PURSE = 400
_SHUT = (84, 80, 120)
_NAME = HEADING.sized(theme.HUGE)


class Header:
    """One row, or three in a tall window."""

    def __init__(self, window: Box, is_tall: bool) -> None:
        inside, medals = window.pad(GAP + TIGHT), (SMALL_BUTTON + GAP) * len(STREETS)
        row = inside.sized(None, BUTTON_HEIGHT, At.TOP)
        widths = BUTTON_HEIGHT, FILL, 0 if is_tall else medals, _PURSE
        self.back, name, middle, self._purse = row.row(*widths)
        if is_tall:
            heights = BUTTON_HEIGHT, BUTTON_HEIGHT, _NAME.size + NOTE.line
            _row, middle, name = inside.column(*heights, gap=theme.PAD, at=At.TOP)
            middle = middle.sized(medals + BUTTON_HEIGHT * 2)
        self._name, self._medals, self._align = name, middle, CENTRE if is_tall else LEFT
        self.bottom = name.bottom

    def streets(
        self, shown: Street, progress: MapProgress, visit: Callable[[Street], None]
    ) -> Iterator[Widget]:
        name, idea = self._name.column(FILL, NOTE.size + TIGHT, gap=0)
        yield Label(name, shown.name, _NAME, self._align)
        yield Label(idea, shown.idea, NOTE, self._align)
        faces, bars = self._medals.column(FILL, TIGHT)
        places = [place.square() for place in faces.grid(len(STREETS), 1, gap=0)]
        yield Block(places[0].union(places[-1]).pad(theme.PAD, 0).sized(None, HAIR), theme.BRASS)
        for street, place in zip(STREETS, places, strict=True):
            is_open = street.number <= progress.open_streets
            face = place.pad(-TIGHT if street is shown else TIGHT)
            content: list[Widget] = [
                Picture(face, f"journey/street-{street.number}", WHITE if is_open else _SHUT)
            ]
            if is_open:
                lit = sum(map(bool, map(progress.stars, street.road))) / len(street.road)
                bar = place.move_to(y=bars.y, height=bars.height).pad(TIGHT, 0)
                content.append(ProgressBar(bar, lit, percent(lit)))
            else:
                content.append(Picture(face.pad(GAP), "icons/lock", theme.IVORY))
            target, go = f"street/{street.number}", partial(visit, street)
            yield Button(
                target, place, go, street.name, icon_only=True, skin=frameless, content=content
            )

    def purse(self, career: Career, prize: Unlock | None, collect: Callable[[], None]) -> Button:
        """`prize` is one that has just been unlocked."""
        stars, inside = unlocks.stars(career), self._purse.pad(GAP, HAIR)
        star, count, rule, words, picture = inside.row(
            theme.LARGE_ICON, SMALL_BUTTON, HAIR, FILL, SMALL_BUTTON, gap=TIGHT
        )
        coming = unlocks.next_unlock(stars)
        title, note, bar = words.pad(TIGHT, 0).column(NOTE.line, TAG.line, TIGHT, gap=0)
        content: list[Widget] = [
            Picture(star.square(), "ui/star"),
            Label(count, number(stars), theme.NUMBER),
            Block(rule.pad(0, GAP), theme.BRASS),
            Label(title, _("Collection"), theme.BUTTON.sized(theme.SMALL), LEFT),
        ]
        if prize:
            text = _("New: {name}", name=design_of(prize).title)
            content.append(Label(note.union(bar), text, TAG.coloured(theme.TURQUOISE), LEFT))
        elif coming:
            text = ngettext("Next in {count} star", "Next in {count} stars", coming.stars - stars)
            way = unlocks.share_of_the_way(stars, coming)
            content += Label(note, text, TAG, LEFT), ProgressBar(bar, way, percent(way))
        else:
            content.append(Label(note.union(bar), _("Every design is yours."), TAG, LEFT))
        content.append(design_of(prize or coming or unlocks.UNLOCKS[-1]).picture(picture))
        return Button(
            "collection", self._purse, collect, about=about_stars(career), content=content
        )
