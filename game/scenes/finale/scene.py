"""The finale's scene: its clock, its music and skipping it, and then the figures and ways on."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.easing import clamp, ease_in_out, phase
from game.engine.graphics.canvas import WHITE
from game.engine.input import Key, Press
from game.engine.timeline import STEP
from game.progress import goals, journey
from game.progress.keepsakes import Keepsake
from game.progress.masters import MASTERS
from game.progress.occasion import FreePlay
from game.progress.outcome import Outcome
from game.progress.stalls import STREETS
from game.progress.unlocks import Unlock
from game.scenes.base.choice import Choice
from game.scenes.base.context import Context
from game.scenes.base.levels import current_level
from game.scenes.base.screen import Screen
from game.scenes.base.seal import SEAL
from game.scenes.finale.figures import Figure, figures
from game.scenes.finale.pageant import PHRASE_NAMES, Pageant
from game.scenes.finale.plan import BEAT, END, HIT
from game.table.themes.places import STREET_PLACES
from game.text import N_, _
from game.text.titles import shelf_title
from game.ui import motion
from game.ui.button import Button, framed, frameless, quiet, readout
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT
from game.ui.theme import (
    BODY,
    BUTTON,
    BUTTON_HEIGHT,
    DESIGN_WIDTH,
    GAP,
    GOLD,
    HEADING,
    LARGE_ICON,
    MIST,
    NUMBER,
    PAD,
    SMALL_BUTTON,
    TIGHT,
)
from game.ui.widgets import Label, Panel, Picture, Role, Widget

_LIFTING = 2 * BEAT  # the view lifts, and the figures come up out of the lake
_RESTS = END + _LIFTING
_BUILT = END - BEAT  # unseen, so that their pictures are ready
_LAKE, _TALL_LAKE, _LIFT, _TALL_LIFT = 290, 580, 100, 130
_PLAQUE, _WON, _LIT = 120, (840, 120), 320
_WIDEST = DESIGN_WIDTH + 240


class Finale(Screen):
    """`outcome` is the win that ended the Journey, unless it is being watched again."""

    name = "finale"
    spoken_name = N_("The Finale")
    is_read_out = True
    music = "map"
    dimming = 1.0  # as behind the table, for the skyline is seen only while the first pictures come
    tall_size = 1080, 1700

    def __init__(
        self, context: Context, leave: Callable[[], None], outcome: Outcome | None = None
    ) -> None:
        super().__init__(context)
        self._leave, self._outcome = leave, outcome
        if outcome:  # or the city would come between the last stall and the first street
            self.skyline = STREET_PLACES[-1].skyline
        self._gifts: list[Unlock | Keepsake] = (
            [*outcome.keepsakes, *outcome.prizes] if outcome else []
        )
        self._t = self._before = 0.0  # at the latest two updates. No setting hurries it
        self._cut_at: float | None = None  # where a skip left the pageant
        self._has_skipped = False  # by the latest key or click
        self.reread()

    def reread(self) -> None:
        records = self.store.records
        self._career, self._efforts = records.star_record(), records.efforts()

    # Time

    @property
    def still(self) -> bool:
        return self._before >= _RESTS

    @property
    def standing_caption(self) -> str:
        return _("Click to continue") if 0 < self._t < HIT else ""

    def enter(self) -> None:
        self._perform(self._t < END)

    def _perform(self, on: bool) -> None:
        """The finale's own music takes the place of the loop."""
        self.ui.detail.in_show = on
        self.ui.audio.duck(on, to=0)

    def update(self) -> None:
        """It waits for a player who is in another window."""
        if self.still:
            return
        self._before = self._t
        if not self.ui.focused:
            return
        self._t = min(_RESTS, self._t + STEP)
        for when, sound in self._sounds:
            if self._before <= when < self._t:
                self.ui.audio.play(sound)
        if self._before < _BUILT <= self._t:
            self.refresh()
        if self._before < END <= self._t:
            self._perform(False)
        self.ui.timeline.request_redraw()

    def skip(self, event: Press | Key) -> bool:
        """The second half of a double-click goes with the first."""
        is_rest = self._has_skipped and isinstance(event, Press) and event.repeated
        self._has_skipped = not self.still
        if self._t < END:
            self._cut_at, self._t, self._before = self._t, END, END
            self.close()
            self.refresh()
        return self._has_skipped or is_rest

    def close(self) -> None:
        self._perform(False)
        for name in PHRASE_NAMES:
            self.ui.audio.fade(name)

    def back(self) -> None:
        self._leave()

    # What is on screen

    @property
    def _lake(self) -> Box:
        window = Box(self.ui.window, self.unit)
        return window.sized(height=_TALL_LAKE if self.is_tall else _LAKE, at=At.BOTTOM)

    def arrange(self) -> None:
        with self.ui.zoomed(self.unit):
            lift = self.ui.px(_TALL_LIFT if self.is_tall else _LIFT)
            self._pageant = Pageant(self.ui, self._lake.top, lift, self.is_tall)
            self._sounds = self._pageant.sounds()
        super().arrange()
        self.caption_area = self.caption_area.move_to(top=self.ui.px(TIGHT))

    def build(self) -> Iterator[Widget]:
        if self._t < _BUILT:
            return
        lake, found = self._lake, figures(self._career, self._efforts)
        room = lake.sized(min(lake.units[0], _WIDEST)).pad(PAD, GAP)
        onward, *others = self._ways_on()
        self.default = onward.name
        if self.is_tall:
            first, second, lit, rest = room.column(
                _PLAQUE, _PLAQUE, BUTTON_HEIGHT, SMALL_BUTTON, gap=PAD
            )
            below = len(found) // 2
            plaques = first.grid(len(found) - below, 1) + second.grid(below, 1)
        else:
            row, ways = room.shifted(0, GAP).column(_PLAQUE, BUTTON_HEIGHT, gap=GAP)
            plaques = row.grid(len(found), 1)
            wide = self.ui.text.width(onward.label, BUTTON) / ways.unit + 2 * SMALL_BUTTON
            rest, lit = ways.row(FILL, max(_LIT, wide), gap=PAD)
        if self._outcome:
            won = lake.sized(*_WON, At.TOP).shifted(0, GAP + PAD - _WON[1])
            yield self._last_stall(self._outcome, won)
        yield from map(self._plaque, found, plaques)
        for street, box in zip(STREETS, self._pageant.hill.master_boxes(), strict=True):
            name = MASTERS[street.number].name
            yield readout(f"about/master/{street.number}", box, name, name)
        widths = (
            self.ui.text.width(way.label, BUTTON) / rest.unit + BUTTON_HEIGHT for way in others
        )
        places = rest.sized(height=SMALL_BUTTON).row(*map(share, widths), gap=TIGHT)
        for (name, label, icon, action), box in zip([*others, onward], [*places, lit], strict=True):
            is_lit = name == self.default
            yield Button(name, box, action, label, icon, is_lit, skin=framed if is_lit else quiet)

    def _ways_on(self) -> list[Choice]:
        """The first is lit."""
        routes, run = self.routes, FreePlay(current_level(self.store))
        haggle = Choice("haggle", shelf_title(run.mode), "scales", partial(routes.play, run))
        daily = Choice("calendar", _("Daily deals"), "calendar", routes.calendar)
        ways = [haggle, daily, Choice("title", _("Title screen"), "lantern", routes.title)]
        to_map = Choice("journey", _("Map"), "map", routes.journey)
        if self._outcome:
            to_map = to_map._replace(name="back")  # as Escape does
        if journey.next_stall(self._career.earned):
            ways.insert(0, to_map._replace(label=_("Side alleys and missing stars")))
        elif self._outcome:
            ways.append(to_map)
        if self._gifts:
            ways.insert(0, Choice("prize", _("Open your prize!"), "gift", self._open_gifts))
        if not self._outcome:
            ways.insert(0, Choice("back", _("Back"), "back", self.back))
        return ways

    def _open_gifts(self) -> None:
        gifts, self._gifts = self._gifts, []
        self.focus.spot = None
        self.routes.ceremony(gifts)

    def _last_stall(self, outcome: Outcome, box: Box) -> Button:
        """The stars of the game just won, and its master's line. Pointing tells its goals."""
        stall = STREETS[-1].road[-1]
        met = goals.earned(stall.goals, outcome.session)
        is_sealed = stall.id in outcome.after.seals
        marks = [*[LARGE_ICON] * len(stall.goals), LARGE_ICON if is_sealed else 0]
        upper, said = box.pad(PAD, GAP).column(LARGE_ICON, FILL, gap=0)
        name, *stars, seal = upper.row(FILL, *marks, gap=TIGHT)
        content: list[Widget] = [
            Panel(box, small=True),
            Label(name, stall.name, HEADING, LEFT),
            Label(said, MASTERS[stall.street].praise, BODY, LEFT),
        ]
        if is_sealed:
            content.append(Picture(seal.square(), SEAL, label=_("Gilt seal")))
        lines = []
        for place, (goal, star) in enumerate(zip(stall.goals, stars, strict=True)):
            is_met = met >> place & 1
            lines.append(goal.text if is_met else _("Still to win: {goal}", goal=goal.text))
            sprite = "ui/star" if is_met else "ui/star-open"
            content.append(Picture(star.square(), sprite, label=_("Star") if is_met else ""))
        return self._told("about/stall", box, content, "\n".join(lines))

    def _plaque(self, figure: Figure, box: Box) -> Button:
        upper, lower = box.pad(GAP, GAP).column(NUMBER.line, FILL, gap=0)
        wide = self.ui.text.width(figure.value, NUMBER) / box.unit + TIGHT
        icon, value = upper.row(LARGE_ICON, wide)
        content: list[Widget] = [
            Panel(box, small=True),
            Picture(
                icon.square(), figure.sprite, GOLD if figure.sprite.startswith("icons/") else WHITE
            ),
            Label(value, figure.value, NUMBER),
            Label(lower, figure.label, BODY.coloured(MIST)),
        ]
        return self._told(f"about/{figure.name}", box, content, figure.about)

    @staticmethod
    def _told(name: str, box: Rect, content: list[Widget], about: str) -> Button:
        kind = Role.READOUT
        return Button(
            name, box, lambda: None, skin=frameless, kind=kind, content=content, about=about
        )

    def paint(self) -> None:
        ui = self.ui
        behind = (ui.timeline.now - ui.timeline.shown) / STEP
        t = self._t - (self._t - self._before) * clamp(behind)
        lifted = phase(t, END, _LIFTING, ease_in_out)
        self._pageant.draw(t, 1 if ui.reduced_motion else lifted)
        if self._cut_at is not None and (left := 1 - phase(t, END, motion.SCENE)):
            with ui.canvas.faded(left):
                self._pageant.draw(self._cut_at, 0)
        with ui.canvas.faded(lifted, 0 if ui.reduced_motion else (1 - lifted) * ui.px(_LIFT)):
            super().paint()
        if not self.still:
            ui.images.preload(self._pageant.pictures(t))
