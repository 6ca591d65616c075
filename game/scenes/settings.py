"""The comfort options. Each takes effect at once and is remembered."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.rules import MODES, parse_card
from game.scenes.base.screen import Overlay
from game.storage.settings import LOUDEST, SPEEDS
from game.table.cards.painter import Painter
from game.table.cards.pose import Pose
from game.table.themes.cards import BACKS
from game.text import N_, _
from game.ui.text import LEFT
from game.ui.theme import BODY, BUTTON, GOLD, INK, TAG
from game.ui.widgets import Button, Drawing, Label, Picture, Widget

_SAMPLE = [parse_card(name) for name in ("7C", "QD", "KH", "AS")]
_SPEED_NAMES = dict(
    zip(SPEEDS, (N_("Relaxed"), N_("Normal"), N_("Brisk"), N_("Swift")), strict=True)
)
_ROW = 76
_LEFT, _RIGHT = 130, 750


class SettingsPage(Overlay):
    name = "settings"

    def build(self) -> Iterator[Widget]:
        shell, volumes = self.shell, range(LOUDEST + 1)
        yield from self.sheet(_("Settings"), 130, 1300, 820)
        yield from self._stepper(0, "effects_volume", _("Effects volume"), volumes)
        yield from self._stepper(1, "music_volume", _("Music volume"), volumes)
        yield from self._stepper(2, "speed", _("Animation speed"), list(SPEEDS))
        yield from self._switch(
            _LEFT, 3, "sound", _("Sound (M)"), not shell.muted, shell.toggle_mute
        )
        screen = shell.fullscreen, shell.toggle_fullscreen
        yield from self._switch(_LEFT, 4, "fullscreen", _("Full screen (F11)"), *screen)
        for row, (name, label) in enumerate(
            (
                ("reduced_motion", _("Reduced motion")),
                ("four_colour", _("Four-colour deck")),
                ("show_playable", _("Show playable cards")),
                ("winnable_only", _("Only winnable new deals")),
            )
        ):
            on = getattr(self.settings, name)
            yield from self._switch(_RIGHT, row, name, label, on, partial(self._set, name, not on))
        teach = not MODES.keys() <= set(self.settings.taught.split())
        lessons = partial(self._set, "taught", " ".join(MODES) if teach else "")
        yield from self._switch(
            _RIGHT, 4, "taught", _("Lessons in each first game"), teach, lessons
        )
        yield from self._cards()

    def _set(self, name: str, value: object) -> None:
        self.shell.change(**{name: value})
        self.refresh()

    def _stepper(
        self, row: int, name: str, label: str, values: Sequence[object]
    ) -> Iterator[Widget]:
        box, y = self.box, 276 + row * _ROW
        value = getattr(self.settings, name)
        at = values.index(value)
        yield Label(box(_LEFT, y, 270, 62), label, BODY.sized(30), LEFT)
        yield Label(box(_LEFT + 360, y, 130, 62), _(_SPEED_NAMES.get(value, str(value))), BUTTON)
        for way, step, x, icon in (("less", -1, 290, "minus"), ("more", 1, 494, "plus")):
            nearby = values[min(max(at + step, 0), len(values) - 1)]
            change = partial(self._set, name, nearby)
            yield Button(f"{name}-{way}", box(_LEFT + x, y, 66, 62), change, icon=icon)

    def _switch(
        self, x: float, row: int, name: str, label: str, on: bool, flip: Callable[[], None]
    ) -> Iterator[Widget]:
        y = 276 + row * _ROW
        yield Label(self.box(x, y, 380, 62), label, BODY.sized(30), LEFT)
        place = self.box(x + 410, y, 150, 62)
        yield Button(name, place, flip, _("On") if on else _("Off"), "check" * on, primary=on)

    def _cards(self) -> Iterator[Widget]:
        box = self.box
        yield Label(box(_LEFT, 668, 560, 30), _("Card back").upper(), TAG)
        for index, back in enumerate(BACKS):
            x, chosen = _LEFT + 40 + index * 164, back == self.settings.back
            content: list[Widget] = [Picture(box(x + 11, 715, 130, 182), f"backs/{back}")]
            if chosen:
                content += [
                    Picture(box(x + 104, 696, 56, 56), "fx/star", GOLD),
                    Picture(box(x + 117, 709, 30, 30), "icons/check", INK),
                ]
            choose = partial(self._set, "back", back)
            yield Button(
                f"back-{back}", box(x, 704, 152, 204), choose, primary=chosen, content=content
            )
        yield Label(box(_RIGHT, 668, 560, 30), _("Your deck").upper(), TAG)
        yield Drawing(box(_RIGHT, 715, 560, 182), self._draw_sample)

    def _draw_sample(self, area: Rect) -> None:
        painter = Painter(self.ui, self.context.theme, area.height)
        for index, card in enumerate(_SAMPLE):
            x = area.left + area.width * (index + 0.5) / len(_SAMPLE)
            painter.draw(card, Pose(x, area.centery, area.height))
