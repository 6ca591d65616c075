"""The options, and the pages of keys and buttons. Each takes effect at once and is remembered."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.actions import Action
from game.engine.bindings import Keymap
from game.engine.input import Device
from game.progress.unlocks import Kind
from game.rules import MODES, parse_card
from game.scenes.base.context import Context
from game.scenes.base.designs import designs
from game.scenes.base.keys import control_for
from game.scenes.base.mode_tabs import tab_skin
from game.scenes.base.screen import Overlay, Shortcuts, pages_in_a_ring
from game.scenes.base.sections import Row, in_columns
from game.scenes.settings.bindings import action_rows, group_tabs
from game.scenes.settings.controls import errand, note, stepper, switch
from game.session.dealer import ANY, NEW_DEALS, TESTING, WINNABLE
from game.storage.settings import LOUDEST, SPEEDS
from game.table.cards.pose import ASPECT
from game.table.hud.readouts import pace_note
from game.text import N_, _, pgettext
from game.text.languages import LANGUAGES, current_language
from game.text.messages import card_name
from game.ui.button import Button, quiet
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import GAP, LARGE_ICON, NOTE, PAD, SMALL_BUTTON, TIGHT
from game.ui.widgets import Label, Picture, Role, Widget

_SAMPLE = [parse_card(name) for name in ("9C", "QD", "6H", "AS")]
_SPEED_TITLES = (N_("Relaxed"), N_("Normal"), N_("Brisk"), N_("Swift"))
_CARDS_HEIGHT, _TAB_WIDTH, _RUMBLE_WIDTH = 230, 240, 340
_FOR_THE_TABLE = 3  # the sections from this one on
_PAGES = {"general": N_("General"), "table": N_("Table"), "keys": N_("Keys"), "pad": N_("Gamepad")}


class SettingsPage(Overlay):
    name = "settings"
    tall_size = 760, 1900

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._page, self._group = "general", 0

    def arrange(self) -> None:
        """A finger needs taller rows, so the table's sections get a page of their own."""
        self._is_roomy = self.ui.device is Device.TOUCH or self._page == "table"
        super().arrange()

    def build(self) -> Iterator[Widget]:
        frame, body = self.sheet(_("Settings"), *self.ui.window.pad(PAD).units)
        body, foot = body.column(FILL, SMALL_BUTTON)
        yield from frame
        if self._page in ("general", "table"):
            sections = list(self._sections().items())
            if self._is_roomy:
                sections = (
                    sections[_FOR_THE_TABLE:]
                    if self._page == "table"
                    else sections[:_FOR_THE_TABLE]
                )
            yield from in_columns(body, dict(sections))
        else:
            bindings = self.ui.bindings
            yield from self._bindings(body, bindings.pad if self._page == "pad" else bindings.keys)
        tab = partial(Button, skin=tab_skin, kind=Role.TAB)
        for page, place in zip(
            self._pages, foot.row(*[_TAB_WIDTH] * len(self._pages)), strict=True
        ):
            turn = partial(self._turn, page, self._group)
            yield tab(f"page/{page}", place, turn, _(_PAGES[page]), chosen=page == self._page)

    @property
    def _pages(self) -> list[str]:
        """Without a pad there is none for it, though it stays while it is open."""
        has_pad = self.ui.pads.any_plugged_in or self.ui.device is Device.PAD or self._page == "pad"
        is_shown = {"pad": has_pad, "table": self._is_roomy}
        return [page for page in _PAGES if is_shown.get(page, True)]

    def shortcuts(self) -> Shortcuts:
        return pages_in_a_ring([f"page/{page}" for page in self._pages], f"page/{self._page}")

    def _turn(self, page: str, group: int) -> None:
        self._page, self._group = page, group
        self.refresh()

    def _bindings(self, box: Box, keymap: Keymap) -> Iterator[Widget]:
        tabs, rest = group_tabs(box, self._group, partial(self._turn, self._page))
        rows, below = rest.column(FILL, SMALL_BUTTON + GAP)
        aside, reset = below.row(FILL, _TAB_WIDTH)
        yield from tabs
        rebind = partial(self.routes.rebind, keymap)
        yield from action_rows(self.ui, rows, keymap, self._group, rebind)
        if self._page == "pad":
            question = _("Put every button back as it was at first?")
            rumble = self._setting(
                "rumble", _("Rumble"), _("A light shake for a refusal and a win.")
            )
            yield from rumble.fill(aside.sized(_RUMBLE_WIDTH, at=At.LEFT))
        else:
            question = _("Put every key back as it was at first?")
            yield Label(aside.pad(TIGHT, 0), _("Choose a line to change its key."), NOTE, LEFT)
        verb, put_back = _("Reset"), partial(self._set, "bindings", keymap.resetting())
        ask = partial(self.routes.confirm, question, verb, put_back)
        reason = "" if keymap.is_changed else _("Nothing here has been changed.")
        place = reset.sized(None, SMALL_BUTTON)
        yield Button("reset", place, ask, verb, "restart", skin=quiet, disabled_reason=reason)

    def _sections(self) -> dict[tuple[str, str], list[Row]]:
        shell, settings, setting = self.shell, self.settings, self._setting
        screen = self._with_key(_("Full screen"), Action.FULLSCREEN)
        sound = self._with_key(_("Sound"), Action.MUTE)
        speed = _(_SPEED_TITLES[list(SPEEDS).index(settings.speed)])
        teach, bold = not MODES.keys() <= set(settings.taught.split()), settings.faces == "bold"
        lessons = partial(self._set, "taught", " ".join(MODES) if teach else "")
        faces = partial(self._set, "faces", "standard" if bold else "bold")
        marked = _("Captions wait too. Such games are marked as untimed, and earn their stars.")
        return {
            (_("General"), "settings"): [
                self._language(),
                switch("fullscreen", screen, shell.fullscreen, shell.toggle_fullscreen),
                self._stepper("speed", _("Animation speed"), list(SPEEDS), speed),
                setting("reduced_motion", _("Reduced motion"), _("No shakes, and calm wins.")),
                errand("export", _("Move to another computer"), _("Export"), shell.export),
            ],
            (_("Sound"), "sound"): [
                switch("sound", sound, not shell.muted, shell.toggle_mute),
                self._stepper("effects_volume", _("Effects"), range(LOUDEST + 1)),
                self._stepper("music_volume", _("Music"), range(LOUDEST + 1)),
            ],
            (_("Coach"), "hint"): [
                setting("show_playable", _("Show playable cards")),
                switch("taught", _("Lessons in each first game"), teach, lessons),
                *self._new_deals(),
            ],
            # Translators: the card table.
            (_("Table"), "clock"): [
                setting("mirror", _("Mirror for the left hand"), _("The piles change sides.")),
                setting("untimed", _("Take your time"), f"{pace_note()} {marked}"),
                setting("show_clock", _("Show the clock")),
                setting("show_score", _("Show the score")),
                setting("show_best_scores", _("Scores on Haggle’s cards")),
            ],
            (_("Cards"), "cards"): [
                switch("bold", _("Bold deck"), bold, faces),
                setting("four_colour", _("Four-colour deck")),
                Row(_CARDS_HEIGHT, self._faces),
                Row(_CARDS_HEIGHT, self._backs),
            ],
        }

    def _with_key(self, label: str, action: Action) -> str:
        key = control_for(self.ui, action)
        return f"{label} ({key})" if key else label

    def _language(self) -> Row:
        """The globe is for one who can't read the page. An empty code follows the system."""
        language, codes = current_language(), ["", *LANGUAGES]
        at = 0 if self.shell.follows_system_language else codes.index(language.code)
        steps = [partial(self._set, "language", codes[(at + by) % len(codes)]) for by in (-1, 1)]
        title = language.name if at else _("As the system")
        return stepper("language", _("Language"), title, steps, "language")

    def _new_deals(self) -> list[Row]:
        title, meaning = {
            ANY: (pgettext("deals", "Any"), _("Any shuffle, even one that nobody could win.")),
            WINNABLE: (pgettext("deals", "Winnable"), _("Only deals that can be won.")),
            TESTING: (
                # Translators: deals that put the player to the test.
                pgettext("deals", "Testing"),
                _("Winnable, and in Carpet picked to hold real choices."),
            ),
        }[self.settings.new_deals]
        # An arrow's tooltip covers the note, so it says the same.
        return [
            self._stepper("new_deals", _("New deals"), NEW_DEALS, title, meaning),
            note(meaning),
        ]

    def _faces(self, box: Box) -> Iterator[Widget]:
        for card, place in zip(_SAMPLE, box.pad(0, GAP).grid(len(_SAMPLE), 1), strict=True):
            sprite = self.context.theme.face_sprite(card)
            yield Picture(place.shaped(ASPECT), sprite, label=card_name(card))

    def _backs(self, box: Box) -> Iterator[Widget]:
        backs = [design for design in designs(Kind.BACK) if not design.stars]
        *places, last = box.pad(0, GAP).grid(len(backs) + 1, 1)
        tile = partial(Button, skin=tab_skin, icon_only=True)
        for back, place in zip(backs, places, strict=True):
            used, choose = back.is_in_use(self.settings), partial(self._set, "back", back.name)
            seal = Picture(place.square(LARGE_ICON, At.TOP_RIGHT), "collection/seal")
            face = [back.picture(place.pad(GAP)), *([seal] if used else [])]
            yield tile(f"back-{back.name}", place, choose, back.title, chosen=used, content=face)
        more = partial(self.routes.collection, "backs")
        yield Button("collection", last, more, _("Collection"), "collection", skin=quiet)

    def _set(self, name: str, value: object) -> None:
        self.shell.change(**{name: value})
        if name == "new_deals":  # one who chooses here needs no offer
            self.shell.change(knows_testing=True)
        self.refresh()

    def _stepper(
        self, name: str, label: str, values: Sequence[object], title: str = "", about: str = ""
    ) -> Row:
        at = values.index(getattr(self.settings, name))
        nearby = values[max(at - 1, 0)], values[min(at + 1, len(values) - 1)]
        steps = [partial(self._set, name, to) for to in nearby]
        return stepper(name, label, title or at, steps, about=about)

    def _setting(self, name: str, label: str, about: str = "") -> Row:
        on = getattr(self.settings, name)
        return switch(name, label, on, partial(self._set, name, not on), about)
