"""The Collection: a cabinet of what the player owns, and of what comes next."""

from collections.abc import Callable, Iterator
from functools import partial

from game.progress import unlocks
from game.progress.unlocks import Kind
from game.scenes.base.context import Context
from game.scenes.base.designs import Design, about_stars, design_of, drawer_for
from game.scenes.base.screen import Overlay
from game.scenes.collection import cabinet
from game.scenes.collection.cabinet import progress_bar
from game.scenes.collection.exhibits import DRAWERS, Exhibit, exhibits
from game.scenes.collection.preview import preview_button
from game.text import _
from game.text.formats import number, out_of
from game.text.results import star_count
from game.text.spoken.phrases import listed
from game.ui import theme
from game.ui.button import Button, quiet, readout
from game.ui.cabinet_plan import CABINETS
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BODY, BUTTON, GAP, GOLD, HEADING, PAD, SMALL_BUTTON, TAG, TIGHT
from game.ui.widgets import Label, Panel, Picture, Role, Widget, said_as

# As the cabinet is drawn
_CROWN, _RAIL, _DRAWER, _FEET, _POST = 134, 76, 82, 21, 34
_NAME_PLATE = 380, 68
_CASE = 440, 380
_WORDS = 270  # the height that the chosen thing's words need
_COUNT = 110


class Collection(Overlay):
    name = "collection"
    veil = 0.92
    tall_size = 1080, 1920

    def __init__(self, context: Context, place: str, preview: Callable[[Design], None]) -> None:
        """It opens at `place`: a drawer, a thing such as `rugs/tiger`, or nothing."""
        super().__init__(context)
        self._preview = preview
        self._read()
        drawer, name = place.partition("/")[::2]
        self._turn_to(drawer or next(iter(DRAWERS)), name)

    def _read(self) -> None:
        self._career = self.store.records.career()
        self._shelves = exhibits(self._career)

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

    def build(self) -> Iterator[Widget]:
        room, _captions = self.ui.window.column(FILL, SMALL_BUTTON, gap=0)
        sprite = max(CABINETS, key=lambda name: _use_of(room, *CABINETS[name]))
        whole = room.sized(*CABINETS[sprite])
        crown, inside, rail, drawers, _feet = whole.pad(_POST, 0).column(
            _CROWN, FILL, _RAIL, _DRAWER, _FEET
        )
        yield Picture(whole, sprite)
        yield Label(crown.sized(*_NAME_PLATE), _("Collection"), theme.TITLE.sized(theme.HUGE))
        yield from map(self._drawer_button, DRAWERS, self._drawer_places(drawers))
        inside = inside.pad(_POST - TIGHT, 0)
        if whole.is_tall:
            chosen, shelves = inside.column(_CASE[1], FILL, gap=TIGHT)
            case, words = chosen.row(_CASE[0], FILL, gap=TIGHT)
        else:
            shelves, chosen = inside.row(FILL, _CASE[0], gap=TIGHT)
            case, words = chosen.column(_CASE[1], FILL, gap=0)
        shelf = self._shelves[self._drawer]
        yield from map(self._niche, shelf, cabinet.shelve(shelves, shelf))
        yield Picture(case, "collection/case")
        yield self._shown.picture(case.pad(theme.MARGIN, PAD).sized(None, _WORDS, At.BOTTOM))
        yield Panel(words, small=True)
        yield from self._words(words.pad(GAP + TIGHT, GAP))
        yield from self._rail(rail.pad(_POST - TIGHT, 0))
        close = crown.square(SMALL_BUTTON, At.RIGHT).shifted(GAP, -GAP)
        yield Button("close", close, self.back, _("Close"), "close", icon_only=True)

    def _drawer_places(self, box: Box) -> list[Box]:
        """All alike if there is room, and otherwise each as wide as its name asks."""
        words = [self.ui.text.width(_(name), BUTTON) / box.unit for name in DRAWERS.values()]
        if (max(words) + PAD) * len(words) <= box.units[0]:
            return box.grid(len(words), 1, TIGHT)
        return box.row(*(share(PAD + max(width, _COUNT / 2)) for width in words), gap=TIGHT)

    def _drawer_button(self, name: str, box: Box) -> Button:
        shelf, opened = self._shelves[name], name == self._drawer
        title, count = box.pad(GAP, TIGHT).column(BUTTON.size + TIGHT, TAG.line, gap=0)
        owned = out_of(sum(each.owned for each in shelf), len(shelf))
        content = [
            Label(title, _(DRAWERS[name]), BUTTON.coloured(theme.INK if opened else theme.IVORY)),
            Label(count, owned, TAG.coloured(theme.INK if opened else GOLD)),
        ]
        turn, skin = partial(self._open, name), cabinet.drawer
        return Button(name, box, turn, skin=skin, kind=Role.TAB, content=content, chosen=opened)

    def _niche(self, exhibit: Exhibit, box: Box) -> Button:
        name, pick = f"{self._drawer}/{exhibit.name}", partial(self._pick, exhibit)
        content = list(cabinet.display(exhibit, box, self._is_in_use(exhibit)))
        button = Button(name, box, pick, exhibit.title, skin=cabinet.niche, content=content)
        button.chosen = exhibit == self._shown
        standing = _("In use") if self._is_in_use(exhibit) else "" if exhibit.owned else _("Locked")
        button.label = listed((exhibit.title, standing))
        return button

    def _words(self, box: Box) -> Iterator[Widget]:
        """Of the chosen thing."""
        shown, design = self._shown, self._shown.design
        can_watch = shown.is_finale and shown.owned
        kind, title, about, progress, buttons = box.column(
            TAG.line,
            HEADING.line,
            FILL,
            TAG.line if shown.progress else 0,
            SMALL_BUTTON if design or can_watch else 0,
            gap=theme.HAIR,
        )
        yield Label(kind, shown.label.upper(), TAG.coloured(theme.MIST))
        yield Label(title, shown.title, HEADING)
        yield Label(about, shown.about, BODY, at_top=True)
        if shown.progress:
            bar, count = progress.row(FILL, _COUNT)
            yield progress_bar(bar.sized(None, GAP), *shown.progress)
            yield Label(count, out_of(*shown.progress), TAG)
        if can_watch:
            yield Button("watch", buttons, self.routes.finale, _("Watch it again"), "play", True)
        if design:
            preview, use = buttons.row(FILL, FILL if shown.owned else 0)
            yield preview_button(self.ui, design, preview, self._preview)
            if shown.owned:
                yield self._use_button(design, use)

    def _use_button(self, design: Design, box: Box) -> Widget:
        in_use, use = design.is_in_use(self.settings), partial(self._use, design)
        if not in_use:
            return Button("use", box, use, _("Use it"), "check", primary=True)
        if design.kind is Kind.SHOW:
            # Translators: a button that stops this win show from taking its turn.
            return Button("use", box, use, _("Leave out"))
        return Label(box, _("In use"), BUTTON.coloured(theme.TURQUOISE))

    def _rail(self, box: Box) -> Iterator[Widget]:
        """The stars so far, and the way to the next unlock."""
        stars = unlocks.stars(self._career)
        star, count, way, onward = box.row(SMALL_BUTTON, theme.BUTTON_HEIGHT, FILL, _CASE[0])
        yield Picture(star.square(), "ui/star")
        yield from said_as(star_count(stars), Label(count, number(stars), theme.NUMBER, LEFT))
        yield readout("stars", star.union(way), number(stars), about_stars(self._career))
        if not (coming := unlocks.next_unlock(stars)):
            yield Label(way.union(onward), _("Every design is yours."), HEADING)
            return
        design, last = design_of(coming), unlocks.UNLOCKS[-1].stars
        marks, bar = way.pad(GAP, 0).column(GAP, GAP, gap=TIGHT)
        yield progress_bar(bar, stars, last)
        for unlock in unlocks.UNLOCKS:
            mark = marks.square().move_to(centerx=bar.x + bar.width * unlock.stars // last)
            yield Picture(mark, "fx/diamond", GOLD if unlock.stars <= stars else theme.BRASS)
        picture, words, price, star = onward.pad(GAP).row(
            FILL, share(2), SMALL_BUTTON, theme.ICON, gap=TIGHT
        )
        tag, title = words.column(TAG.size, FILL, gap=0)
        content: list[Widget] = [
            design.picture(picture),
            Label(tag, _("Next").upper(), TAG, LEFT),
            Label(title, design.title, BUTTON, LEFT),
            Label(price, number(coming.stars), BUTTON.coloured(GOLD), RIGHT),
            Picture(star.square(), "ui/star"),
        ]
        show = partial(self._open, drawer_for(design.kind), design.name)
        yield Button("next", onward, show, skin=quiet, content=content)


def _use_of(room: Box, width: int, height: int) -> int:
    """How much of the room a cabinet fills: nothing, if it doesn't fit."""
    fits = room.pad(-theme.HAIR).contains(room.sized(width, height))
    return width * height if fits else 0
