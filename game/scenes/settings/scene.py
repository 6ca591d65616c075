"""The comfort options, in groups on one page. Each takes effect at once and is remembered."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.engine.desktop.keys import MAC
from game.progress.unlocks import Kind
from game.rules import MODES, parse_card
from game.scenes.base.designs import designs
from game.scenes.base.screen import Overlay
from game.scenes.settings.controls import Level, Switch
from game.storage.settings import LOUDEST, SPEEDS
from game.table.cards.pose import card_size
from game.text import N_, _
from game.text.languages import LANGUAGES, current_language
from game.ui.text import LEFT
from game.ui.theme import BODY, BRASS, BUTTON, DESIGN_HEIGHT, DESIGN_WIDTH, GOLD, HEADING
from game.ui.widgets import Bar, Button, Label, Picture, Widget

_SAMPLE = [parse_card(name) for name in ("9C", "QD", "6H", "AS")]
_SPEED_TITLES = (N_("Relaxed"), N_("Normal"), N_("Brisk"), N_("Swift"))
_WIDE, _TALL = (1380, 1006), (730, 1790)  # the sheet, in two columns or one
_WIDTH, _ROW, _HEADING = 590, 58, 66


class SettingsPage(Overlay):
    name = "settings"
    tall_size = _TALL[0] + 30, _TALL[1] + 110

    def build(self) -> Iterator[Widget]:
        groups = [self._general, self._sound, self._table, self._help, self._cards]
        top, size, columns = 10, _WIDE, {90: groups[:3], 760: groups[3:]}
        if self.is_tall:
            top, size = (DESIGN_HEIGHT - _TALL[1]) // 2, _TALL
            columns = {(DESIGN_WIDTH - _WIDTH) // 2: groups}
        yield from self.sheet(_("Settings"), top, *size)
        for x, column in columns.items():
            self._x, self._y = x, top + 124
            for group in column:
                yield from group()

    def _general(self) -> Iterator[Widget]:
        shell, settings = self.shell, self.settings
        yield from self._heading(_("General"), "settings")
        language, codes = current_language(), list(LANGUAGES)
        ring = [codes[(codes.index(language.code) + step) % len(codes)] for step in (-1, 0, 1)]
        globe = self.box(self._x + 216, self._y + 13, 36, 36)  # for one who can't read the page
        yield Picture(globe, "icons/language", GOLD)
        yield from self._stepper("language", _("Language"), ring, language.code, language.name)
        title = _("Full screen") if MAC else _("Full screen (F11)")
        yield self._switch("fullscreen", title, shell.fullscreen, shell.toggle_fullscreen)
        speed = _(_SPEED_TITLES[list(SPEEDS).index(settings.speed)])
        yield from self._stepper("speed", _("Animation speed"), list(SPEEDS), settings.speed, speed)
        yield self._setting("reduced_motion", _("Reduced motion"))
        yield Label(self._row(10, 380), _("Move to another computer"), BODY.sized(30), LEFT)
        yield Button("export", self._row(400, 190), shell.export, _("Export"))
        self._y += _ROW

    def _sound(self) -> Iterator[Widget]:
        yield from self._heading(_("Sound"), "sound")
        yield self._switch("sound", _("Sound (M)"), not self.shell.muted, self.shell.toggle_mute)
        for name, label in (("effects_volume", _("Effects")), ("music_volume", _("Music"))):
            yield from self._stepper(name, label, range(LOUDEST + 1), getattr(self.settings, name))

    def _table(self) -> Iterator[Widget]:
        # Translators: the card table.
        yield from self._heading(_("Table"), "clock")
        yield self._setting("mirror", _("Mirror for the left hand"))
        yield self._setting("show_clock", _("Show the clock"))
        yield self._setting("show_score", _("Show the score"))

    def _help(self) -> Iterator[Widget]:
        yield from self._heading(_("Coach"), "hint")
        yield self._setting("show_playable", _("Show playable cards"))
        yield self._setting("winnable_only", _("Only winnable new deals"))
        teach = not MODES.keys() <= set(self.settings.taught.split())
        lessons = partial(self._set, "taught", " ".join(MODES) if teach else "")
        yield self._switch("taught", _("Lessons in each first game"), teach, lessons)

    def _cards(self) -> Iterator[Widget]:
        box, bold = self.box, self.settings.faces == "bold"
        yield from self._heading(_("Cards"), "cards")
        flip = partial(self._set, "faces", "standard" if bold else "bold")
        yield self._switch("bold", _("Bold deck"), bold, flip)
        yield self._setting("four_colour", _("Four-colour deck"))
        x, y = self._x, self._y + 10
        for index, card in enumerate(_SAMPLE):
            place = box(x + 6 + index * 150, y, *card_size(180))
            yield Picture(place, self.context.theme.face_sprite(card))
        y += 196
        backs = [design for design in designs(Kind.BACK) if not design.stars]
        for index, back in enumerate(backs):
            left, chosen = x + index * 150, back.is_in_use(self.settings)
            content: list[Widget] = [back.picture(box(left, y + 12, 140, 126))]
            if chosen:
                content.append(Picture(box(left + 90, y + 4, 44, 44), "collection/seal"))
            choose = partial(self._set, "back", back.name)
            place = box(left, y, 140, 150)
            yield Button(f"back-{back.name}", place, choose, primary=chosen, content=content)
        more = partial(self.routes.collection, "backs")
        place = box(x + len(backs) * 150, y, 140, 150)
        yield Button("collection", place, more, _("Collection").upper(), "collection", stacked=True)

    def _set(self, name: str, value: object) -> None:
        self.shell.change(**{name: value})
        self.refresh()

    def _row(self, start: float, width: float) -> Rect:
        return self.box(self._x + start, self._y + 3, width, _ROW - 6)

    def _heading(self, title: str, icon: str) -> Iterator[Widget]:
        x, y = self._x, self._y + _HEADING - 52
        yield Picture(self.box(x, y + 4, 36, 36), f"icons/{icon}", GOLD)
        yield Label(self.box(x + 48, y, _WIDTH - 48, 44), title, HEADING.sized(34), LEFT)
        yield Bar(self.box(x, y + 47, _WIDTH, 2), BRASS)
        self._y += _HEADING

    def _stepper(
        self, name: str, label: str, values: Sequence[object], value: object, title: str = ""
    ) -> Iterator[Widget]:
        """Without a title for the value, it is shown as a level."""
        at, middle = values.index(value), self._row(326, 200)
        yield Label(self._row(10, 200 if name == "language" else 250), label, BODY.sized(30), LEFT)
        level = Level(middle.scale_by(0.9, 0.66), at, len(values) - 1)
        yield Label(middle, title, BUTTON.sized(28)) if title else level
        icons = ("back", "next") if title else ("minus", "plus")
        for way, step, x, icon in zip(("less", "more"), (-1, 1), (264, 530), icons, strict=True):
            nearby = values[min(max(at + step, 0), len(values) - 1)]
            yield Button(
                f"{name}-{way}", self._row(x, 60), partial(self._set, name, nearby), icon=icon
            )
        self._y += _ROW

    def _setting(self, name: str, label: str) -> Widget:
        on = getattr(self.settings, name)
        return self._switch(name, label, on, partial(self._set, name, not on))

    def _switch(self, name: str, label: str, on: bool, flip: Callable[[], None]) -> Widget:
        words = Label(self._row(10, _WIDTH - 120), label, BODY.sized(30), LEFT)
        switch = Switch(name, self._row(0, _WIDTH), flip, primary=on, content=[words])
        self._y += _ROW
        return switch
