"""Something new for the cabinet. Curtains part on a design; keepsakes drop onto a small shelf."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.engine.easing import linear, overshoot, phase
from game.engine.input import Key, Point, Press
from game.engine.particles import Spray
from game.engine.tween import Tween
from game.progress.keepsakes import Keepsake
from game.progress.unlocks import Kind, Unlock
from game.scenes.base.context import Context
from game.scenes.base.designs import Design, design_of
from game.scenes.base.screen import Overlay
from game.scenes.collection.cabinet import NICHE_CORNER
from game.scenes.collection.preview import preview_button
from game.text import _, ngettext
from game.ui import theme
from game.ui.button import Button, quiet
from game.ui.effects import FLOURISH, Effects
from game.ui.layout import FILL, At, Box
from game.ui.theme import BODY, BUTTON_HEIGHT, GAP, GOLD, HEADING, MARGIN, PAD, TAG, TITLE
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_STAGE, _PELMET = (760, 656), (800, 40)
_ABREAST, _PLACE, _NICHE = 3, (370, 400), 240  # keepsakes
_CONTINUE = 300
# When each part of a design's turn starts, and how many seconds it takes
_CURTAINS, _GROWS, _WORDS = (0.45, 0.7), (0.6, 0.6), (0.75, 0.4)
_REVEALED, _RESTS = 1.3, 4.0
_DROP_GAP, _DROP = 0.25, 0.4
_RAYS_TURN, _DROP_TURN = 70, 30  # degrees
_CONFETTI = Spray(count=40, reach=820, size=44, seconds=1.4, gravity=380, hollow=0.6)


class Ceremony(Overlay):
    """Presents new designs and keepsakes in turn."""

    name = "unlock"
    is_read_out = True
    veil = theme.STRONG
    tall_size = 880, 1680

    def __init__(
        self,
        context: Context,
        prizes: Sequence[Unlock | Keepsake],
        preview: Callable[[Design], None],
    ) -> None:
        super().__init__(context)
        self._preview = preview
        kept = [prize for prize in prizes if isinstance(prize, Keepsake)]
        self._turns: list[Design | list[Keepsake]] = [
            *(kept[start : start + _ABREAST] for start in range(0, len(kept), _ABREAST)),
            *(design_of(prize) for prize in prizes if isinstance(prize, Unlock)),
        ]
        self._time = Tween(self.ui.timeline)
        self._effects = Effects(self.ui)
        self._spots: list[Point] = []  # where the prizes stand

    @property
    def still(self) -> bool:
        return self._time.value >= _REVEALED

    def trace_fields(self) -> dict[str, object]:
        turn = self._turns[0]
        if isinstance(turn, Design):
            return {"prizes": [turn.place]}
        return {"prizes": [f"keepsakes/{keepsake.id}" for keepsake in turn]}

    def enter(self) -> None:
        self._time.jump(_RESTS if self.ui.reduced_motion else 0)
        self._time.to(_RESTS, _RESTS, linear)
        self._effects.clear()
        is_design = isinstance(self._turns[0], Design)
        self.ui.audio.play("unlock" if is_design else "keepsake")
        with self.ui.zoomed(self.unit):
            for index, spot in enumerate(self._spots, 1):
                if is_design:
                    self._effects.burst(_CONFETTI, spot, GOLD, _WORDS[0], "fx/star")
                    self._effects.burst(_CONFETTI, spot, theme.TURQUOISE, _WORDS[0], "fx/diamond")
                else:
                    self._effects.burst(FLOURISH, spot, GOLD, _DROP_GAP * index)

    def skip(self, event: Press | Key) -> bool:
        if is_veiled := isinstance(self._turns[0], Design) and not self.still:
            self._time.jump(_RESTS)
            self._effects.clear()
        return is_veiled

    def back(self) -> None:
        if len(self._turns) == 1:
            self.routes.close()
            return
        del self._turns[0]
        self.focus.spot = None
        self.refresh()
        self.enter()

    def _use(self, design: Design) -> None:
        self.shell.change(**design.choice(self.settings))
        self.back()

    def build(self) -> Iterator[Widget]:
        turn = self._turns[0]
        yield from self._unveiling(turn) if isinstance(turn, Design) else self._shelf(turn)
        yield Drawing(self.ui.window, lambda box: self._effects.draw())

    def _unveiling(self, design: Design) -> Iterator[Widget]:
        lines = TAG.line, TITLE.line, BODY.line
        top, plaque, buttons = self.ui.window.sized(_PELMET[0]).column(
            _STAGE[1], sum(lines) + GAP, BUTTON_HEIGHT
        )
        stage = top.sized(*_STAGE).shifted(0, GAP)
        self._spots = [stage.center]
        yield Drawing(stage, partial(self._paint_stage, design))
        yield Picture(top.sized(*_PELMET, At.TOP).shifted(0, -GAP), "collection/pelmet")
        yield Panel(plaque, small=True)
        kind, title, price = plaque.pad(PAD, 0).column(*lines, gap=0)
        stars = ngettext("Unlocked with {count} star", "Unlocked with {count} stars", design.stars)
        words = [
            Label(kind, design.kind_title.upper(), TAG),
            Label(title, design.title, TITLE),
            Label(price, stars, BODY.coloured(theme.MIST)),
        ]
        yield Drawing(plaque, partial(self._paint_words, words), words)
        left, right = buttons.row(FILL, FILL)
        if design.kind is Kind.SHOW:  # it takes its turn from now on, unasked
            self.default = "close"
            yield preview_button(self.ui, design, left, self._preview)
            yield Button("close", right, self.back, _("Continue"), "next", primary=True)
        else:
            self.default = "use"
            yield Button("close", left, self.back, _("Later"), skin=quiet)
            yield Button("use", right, partial(self._use, design), _("Use it"), "check", True)

    def _paint_words(self, words: list[Label], box: Rect) -> None:
        with self.ui.canvas.faded(phase(self._time.shown, *_WORDS)):
            for label in words:
                label.draw(self.ui)

    def _paint_stage(self, design: Design, box: Rect) -> None:
        ui, t, stage = self.ui, self._time.shown, Box(box, self.ui.unit)
        parted = phase(t, *_CURTAINS)
        ui.sprite("collection/case", stage)
        picture = design.picture(stage.pad(theme.LARGE_BUTTON).shifted(0, theme.SMALL_BUTTON))
        light = stage.square().move_to(center=picture.rect.center)
        turned = _RAYS_TURN * math.sin(math.pi / 2 * t / _RESTS)
        rays = ui.art.light("collection/rays", light.width)
        ui.canvas.draw(rays, light.scale_by(2 * parted), turned, theme.HALF, GOLD)
        image = ui.art.sprite(design.sprite, *picture.rect.size)
        place = picture.rect.scale_by(0.7 + 0.3 * phase(t, *_GROWS, overshoot))
        ui.canvas.draw(image, place)
        ui.canvas.draw(image, place, alpha=picture.light, additive=True)
        half = stage.move_to(width=stage.width // 2 + 1)
        curtain = ui.art.sprite("collection/curtain", *half.size)
        half.width = round(half.width * (1 - 0.8 * parted))
        ui.canvas.draw(curtain, half)
        ui.canvas.draw(curtain, half.move_to(right=stage.right))

    def _shelf(self, keepsakes: list[Keepsake]) -> Iterator[Widget]:
        count, (width, height) = len(keepsakes), _PLACE
        across, down = (1, count) if self.is_tall else (count, 1)
        rows = TITLE.line, down * (height + GAP), BUTTON_HEIGHT
        panel = self.ui.window.sized(max(across, 1.5) * (width + GAP), sum(rows) + 2 * GAP)
        heading, shelf, button = panel.column(*rows)
        self.default, self._spots = "close", []
        yield Panel(panel.pad(-MARGIN))
        yield Label(heading, ngettext("A new keepsake", "New keepsakes", count), TITLE)
        for index, place in enumerate(shelf.grid(across, down)):
            top, name, sentence = place.column(_NICHE, HEADING.line, FILL, gap=theme.TIGHT)
            self._spots.append(top.center)
            yield Drawing(top.square(), partial(self._paint_keepsake, keepsakes[index], index))
            yield Label(name, keepsakes[index].name, HEADING)
            yield Label(sentence, keepsakes[index].sentence, at_top=True)
        yield Button("close", button.sized(_CONTINUE), self.back, _("Continue"), "next", True)

    def _paint_keepsake(self, keepsake: Keepsake, index: int, niche: Rect) -> None:
        ui, place = self.ui, Box(niche, self.ui.unit).pad(PAD)
        landed = phase(self._time.shown, _DROP_GAP * (index + 1) - _DROP / 2, _DROP, overshoot)
        ui.frame("collection/niche-lit", niche, NICHE_CORNER)
        image = ui.art.sprite(f"keepsakes/{keepsake.id}", *place.size)
        ui.canvas.draw(image, place.scale_by(max(0.0, landed)), _DROP_TURN * (landed - 1))
