"""Something new for the cabinet. Curtains part on a design; keepsakes drop onto a small shelf."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.engine.easing import linear, overshoot, phase
from game.engine.input import Input, Key, Press
from game.engine.particles import Spray
from game.engine.tween import Tween
from game.progress.keepsakes import Keepsake
from game.progress.unlocks import Kind, Unlock
from game.scenes.base.context import Context
from game.scenes.base.designs import Design, design_of
from game.scenes.base.screen import Overlay
from game.scenes.collection.preview import preview_button
from game.text import _, ngettext
from game.ui.button import Button
from game.ui.effects import FLOURISH, Effects
from game.ui.theme import BODY, DESIGN_HEIGHT, GOLD, HEADING, MIST, TAG, TITLE, TURQUOISE
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

_STAGE_WIDTH = 800
_ABREAST = 3  # keepsakes
_PARTS_AT, _REVEALED, _RESTS = 0.45, 1.3, 4.0  # seconds into a design's turn
_DROP_GAP = 0.25
_CONFETTI = Spray(count=40, reach=820, size=44, seconds=1.4, gravity=380, hollow=0.6)


def _shelf_width(keepsakes: int) -> int:
    return max(600, 400 * keepsakes + 80)


class Ceremony(Overlay):
    """Presents new designs and keepsakes in turn."""

    name = "unlock"
    veil = 0.86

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

    @property
    def _veiled(self) -> bool:
        return isinstance(self._turns[0], Design) and self._time.value < _REVEALED

    @property
    def unit(self) -> float:
        turn, (width, height) = self._turns[0], self.ui.size
        needed = _STAGE_WIDTH if isinstance(turn, Design) else _shelf_width(len(turn))
        return min(width / (max(needed, _STAGE_WIDTH) + 80), height / DESIGN_HEIGHT)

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
        with self.ui.zoomed(self.unit):
            self._herald(self._turns[0])

    def _herald(self, turn: Design | list[Keepsake]) -> None:
        if isinstance(turn, Design):
            self.ui.audio.play("unlock")
            for colour, sprite in ((GOLD, "fx/star"), (TURQUOISE, "fx/diamond")):
                self._effects.burst(
                    _CONFETTI, self._stage().center, colour, _PARTS_AT + 0.3, sprite
                )
            return
        self.ui.audio.play("keepsake")
        for index in range(len(turn)):
            self._effects.burst(FLOURISH, self._niche(index).center, GOLD, _DROP_GAP * (index + 1))

    def respond(self, event: Input) -> None:
        if self._veiled and isinstance(event, Press | Key):
            self._time.jump(_RESTS)
            self._effects.clear()
        else:
            super().respond(event)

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
        yield Drawing(self._stage(), lambda box: self._effects.draw())

    def _stage(self) -> Rect:
        return self.box(340, 96, 760, 656)

    def _unveiling(self, design: Design) -> Iterator[Widget]:
        box = self.box
        yield Drawing(self._stage(), partial(self._paint_stage, design))
        yield Picture(box(320, 72, 800, 40), "collection/pelmet")
        stars = ngettext("Unlocked with {count} star", "Unlocked with {count} stars", design.stars)
        words: list[Widget] = [
            Panel(box(320, 752, 800, 170), small=True),
            Label(box(350, 764, 740, 30), design.kind_title.upper(), TAG.sized(24)),
            Label(box(350, 792, 740, 76), design.title, TITLE),
            Label(box(350, 870, 740, 38), stars, BODY.coloured(MIST)),
        ]
        yield Drawing(words[0].rect, partial(self._paint_words, words), words)
        left, right = box(320, 934, 392, 80), box(728, 934, 392, 80)
        if design.kind is Kind.SHOW:  # it takes its turn from now on, unasked
            self.default = "close"
            yield preview_button(self.ui, design, left, self._preview)
            yield Button("close", right, self.back, _("Continue"), "next", primary=True)
        else:
            self.default = "use"
            yield Button("close", left, self.back, _("Later"))
            yield Button(
                "use", right, partial(self._use, design), _("Use it"), "check", primary=True
            )

    def _paint_words(self, words: list[Widget], box: Rect) -> None:
        words[0].draw(self.ui)
        with self.ui.canvas.faded(phase(self._time.shown, _PARTS_AT + 0.3, 0.4)):
            for widget in words[1:]:
                widget.draw(self.ui)

    def _paint_stage(self, design: Design, stage: Rect) -> None:
        ui, t = self.ui, self._time.shown
        parted = phase(t, _PARTS_AT, 0.7)
        ui.sprite("collection/case", stage)
        stand = stage.scale_by(0.74, 0.66).move_to(bottom=stage.bottom - stage.height // 12)
        light = Rect(0, 0, stage.height, stage.height).move_to(center=stand.center)
        turned = 70 * math.sin(math.pi / 2 * t / _RESTS)
        rays = ui.art.light("collection/rays", ui.px(720))
        ui.canvas.draw(rays, light.scale_by(2.2 * parted), turned, 0.6, GOLD)
        picture = design.picture(stand)
        grown = 0.7 + 0.3 * phase(t, _PARTS_AT + 0.15, 0.6, overshoot)
        image, place = (
            ui.art.sprite(design.sprite, *picture.rect.size),
            picture.rect.scale_by(grown),
        )
        ui.canvas.draw(image, place)
        ui.canvas.draw(image, place, alpha=picture.light, additive=True)
        half = stage.move_to(width=stage.width // 2 + 1)
        curtain = ui.art.sprite("collection/curtain", *half.size)
        half.width = round(half.width * (1 - 0.8 * parted))
        ui.canvas.draw(curtain, half)
        ui.canvas.draw(curtain, half.move_to(right=stage.right))

    def _niche(self, index: int) -> Rect:
        turn = self._turns[0]
        count = len(turn) if isinstance(turn, list) else 1
        return self.box(720 + (index - (count - 1) / 2) * 400 - 120, 326, 240, 240)

    def _shelf(self, keepsakes: list[Keepsake]) -> Iterator[Widget]:
        box, count = self.box, len(keepsakes)
        width = _shelf_width(count)
        self.default = "close"
        yield Panel(box(720 - width / 2, 210, width, 650))
        heading = ngettext("A new keepsake", "New keepsakes", count)
        yield Label(box(470, 240, 500, 70), heading, TITLE.sized(50))
        for index, keepsake in enumerate(keepsakes):
            x = 720 + (index - (count - 1) / 2) * 400
            yield Drawing(self._niche(index), partial(self._paint_keepsake, keepsake, index))
            yield Label(box(x - 185, 578, 370, 48), keepsake.name, HEADING)
            yield Label(box(x - 185, 628, 370, 104), keepsake.sentence, at_top=True)
        yield Button("close", box(570, 742, 300, 76), self.back, _("Continue"), "next", True)

    def _paint_keepsake(self, keepsake: Keepsake, index: int, niche: Rect) -> None:
        ui, place = self.ui, niche.scale_by(0.82)
        landed = phase(self._time.shown, _DROP_GAP * (index + 0.6), 0.4, overshoot)
        ui.frame("collection/niche-lit", niche, 32)
        image = ui.art.sprite(f"keepsakes/{keepsake.id}", *place.size)
        ui.canvas.draw(image, place.scale_by(max(0.0, landed)), 30 * (landed - 1))
