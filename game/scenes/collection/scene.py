"""The Collection: a cabinet of what the player owns, and of what comes next."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.progress import journey, unlocks
from game.progress.unlocks import Kind
from game.scenes.base.context import Context
from game.scenes.base.designs import Design, design_of, drawer_for
from game.scenes.base.screen import Overlay
from game.scenes.collection.cabinet import FOOT, Drawer, Gauge, Niche, display, shelve
from game.scenes.collection.exhibits import DRAWERS, Exhibit, exhibits
from game.scenes.collection.preview import preview_button
from game.text import _
from game.text.formats import number
from game.ui.text import LEFT, RIGHT
from game.ui.theme import (
    BODY,
    BRASS,
    BUTTON,
    DESIGN_HEIGHT,
    GOLD,
    HEADING,
    INK,
    IVORY,
    MIST,
    NUMBER,
    PALE_GOLD,
    TAG,
    TITLE,
    TURQUOISE,
)
from game.ui.widgets import Button, Label, Panel, Picture, Widget

_HEIGHT, _TALL_HEIGHT = 1020, 2160  # of the cabinet's sprites
_CAPTION = 60


class Collection(Overlay):
    name = "collection"
    veil = 0.92

    def __init__(self, context: Context, place: str, preview: Callable[[Design], None]) -> None:
        """It opens at `place`: a drawer, a thing such as `rugs/tiger`, or nothing."""
        super().__init__(context)
        self._preview = preview
        self._read()
        drawer, name = place.partition("/")[::2]
        self._turn_to(drawer or next(iter(DRAWERS)), name)

    def _read(self) -> None:
        career = self.store.records.career()
        self._stars = journey.total_stars(career.earned)
        self._shelves = exhibits(career)

    def reread(self) -> None:
        self._read()
        self._turn_to(self._drawer, self._shown.name)

    def _turn_to(self, drawer: str, name: str = "") -> None:
        """Without a name, to what is in use, or else to the first thing owned."""
        self._drawer = drawer
        self._shown = max(
            self._shelves[drawer],
            key=lambda each: (each.name == name, self._is_in_use(each), each.owned),
        )
        self.default = f"{drawer}/{self._shown.name}"

    def _open(self, drawer: str, name: str = "") -> None:
        self._turn_to(drawer, name)
        self.refresh()

    def _is_in_use(self, exhibit: Exhibit) -> bool:
        return bool(exhibit.owned and exhibit.design and exhibit.design.is_in_use(self.settings))

    def _pick(self, exhibit: Exhibit) -> None:
        """The first click shows it, and the second puts it to use."""
        if (
            exhibit == self._shown
            and exhibit.design
            and exhibit.owned
            and not self._is_in_use(exhibit)
        ):
            self._use(exhibit.design)
        self._open(self._drawer, exhibit.name)

    def _use(self, design: Design) -> None:
        self.shell.change(**design.choice(self.settings))
        self.ui.audio.play("select")
        self.refresh()

    def trace_fields(self) -> dict[str, object]:
        owned = {
            drawer: [each.name for each in shelf if each.owned]
            for drawer, shelf in self._shelves.items()
        }
        return {"owned": owned}

    def arrange(self) -> None:
        self._tall = self.ui.size[1] >= self.ui.px(_TALL_HEIGHT + _CAPTION)
        self._height = _TALL_HEIGHT if self._tall else _HEIGHT
        super().arrange()

    def _at(self, x: float, y: float, width: float, height: float) -> Rect:
        """A box in the cabinet's own units."""
        return self.box(x, y + (DESIGN_HEIGHT - _CAPTION - self._height) / 2, width, height)

    def build(self) -> Iterator[Widget]:
        at, shelf = self._at, self._shelves[self._drawer]
        sprite = "collection/cabinet-tall" if self._tall else "collection/cabinet"
        yield Picture(at(0, 0, 1440, self._height), sprite)
        yield Label(at(530, 34, 380, 68), _("Collection"), TITLE.sized(50))
        yield from self._drawers()
        area = at(64, 800, 1312, 1134) if self._tall else at(64, 146, 864, 648)
        boxes = shelve(
            area,
            len(shelf),
            shelf[0].aspect,
            self.ui.px(6),
            self.ui.px(FOOT) if shelf[0].design else 0,
        )
        yield from map(self._niche, shelf, boxes)
        yield from self._case()
        yield from self._rail(self._height - 214)
        yield Button("close", at(1356, 22, 68, 68), self.back, icon="close")

    def _drawers(self) -> Iterator[Widget]:
        for index, (name, title) in enumerate(DRAWERS.items()):
            x, y, opened = 30 + index * 198, self._height - 115, name == self._drawer
            shelf, ink = self._shelves[name], INK if opened else IVORY
            count = _out_of(sum(each.owned for each in shelf), len(shelf))
            content: list[Widget] = [
                Label(self._at(x + 14, y + 10, 164, 36), _(title), BUTTON.coloured(ink).sized(28)),
                Label(
                    self._at(x + 14, y + 45, 164, 26), count, TAG.coloured(INK if opened else GOLD)
                ),
            ]
            box, action = self._at(x, y, 192, 82), partial(self._open, name)
            yield Drawer(name, box, action, primary=opened, content=content)

    def _niche(self, exhibit: Exhibit, box: Rect) -> Niche:
        content = display(self.ui, exhibit, box, self._is_in_use(exhibit))
        name, chosen = f"{self._drawer}/{exhibit.name}", exhibit == self._shown
        return Niche(name, box, partial(self._pick, exhibit), primary=chosen, content=content)

    def _case(self) -> Iterator[Widget]:
        """The chosen thing, large, with its words and buttons."""
        shown, at = self._shown, self._at
        case = at(64, 146, 746, 644) if self._tall else at(936, 146, 440, 380)
        stand = case.scale_by(0.8, 0.68).move_to(bottom=case.bottom - case.height // 14)
        yield Picture(case, "collection/case")
        yield shown.picture(stand)
        x, y, width, zoom = (840, 250, 512, 1.6) if self._tall else (954, 532, 404, 1.0)

        def row(top: float, height: float, start: float = 0, share: float = 1) -> Rect:
            return at(x + width * start, y + top * zoom, width * share, height * zoom)

        yield Panel(at(816, 146, 560, 644) if self._tall else at(936, 526, 440, 268), small=True)
        yield Label(row(4, 26), shown.label.upper(), TAG.coloured(MIST).sized(20 * zoom))
        yield Label(row(28, 48), shown.title, HEADING.sized(38 * zoom))
        about = row(80, 66 if shown.design else 120)
        yield Label(
            about, shown.about, BODY.sized((26 if shown.design else 28) * zoom), at_top=True
        )
        if shown.progress:
            top = 152 if shown.design else 212
            yield Gauge(row(top, 16, 0, 0.72), shown.progress[0] / shown.progress[1])
            yield Label(
                row(top - 7, 30, 0.74, 0.26), _out_of(*shown.progress), TAG.sized(22 * zoom)
            )
        if not (design := shown.design):
            return
        place = row(184, 64, 0, 0.485) if shown.owned else row(184, 64)
        yield preview_button(self.ui, design, place, self._preview)
        if shown.owned:
            yield self._use_button(design, row(184, 64, 0.515, 0.485))

    def _use_button(self, design: Design, box: Rect) -> Widget:
        in_use, use = design.is_in_use(self.settings), partial(self._use, design)
        if not in_use:
            return Button("use", box, use, _("Use it"), "check", primary=True)
        if design.kind is Kind.SHOW:
            # Translators: a button that stops this win show from taking its turn.
            return Button("use", box, use, _("Leave out"))
        return Label(box, _("In use"), BUTTON.coloured(TURQUOISE))

    def _rail(self, y: float) -> Iterator[Widget]:
        """The stars so far, and the way to the next unlock."""
        at, coming = self._at, unlocks.next_unlock(self._stars)
        yield Picture(at(72, y + 8, 68, 68), "ui/star")
        yield Label(at(148, y + 8, 110, 68), number(self._stars), NUMBER.sized(54), LEFT)
        if not coming:
            yield Label(at(270, y + 8, 900, 68), _("Every design is yours."), HEADING)
            return
        design, last = design_of(coming), max(each.stars for each in unlocks.UNLOCKS)
        yield Gauge(at(250, y + 46, 664, 18), self._stars / last)
        for unlock in unlocks.UNLOCKS:
            mark = at(252 + 660 * unlock.stars / last - 7, y + 24, 14, 18)
            yield Picture(mark, "fx/diamond", PALE_GOLD if unlock.stars <= self._stars else BRASS)
        content: list[Widget] = [
            design.picture(at(950, y + 12, 96, 60)),
            Label(at(1058, y + 10, 210, 26), _("Next").upper(), TAG, LEFT),
            Label(at(1058, y + 34, 210, 38), design.title, BUTTON, LEFT),
            Label(at(1270, y + 12, 52, 60), number(coming.stars), BUTTON.coloured(GOLD), RIGHT),
            Picture(at(1326, y + 25, 34, 34), "ui/star"),
        ]
        show = partial(self._open, drawer_for(design.kind), design.name)
        yield Button("next", at(936, y + 2, 440, 80), show, content=content)


def _out_of(count: int, total: int) -> str:
    return f"{number(count)} / {number(total)}"
