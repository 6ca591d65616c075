"""Reads a frame's text as a player would, and a pseudo-language that strains it."""

import re
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from gettext import NullTranslations
from itertools import combinations
from unittest.mock import patch

import pygame

from game.text.languages import ENGLISH, LANGUAGES, use_language
from game.ui.text import _load_font

PSEUDO = "pseudo"
GROWTH = 0.4
_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_WORD_OR_FIELD = re.compile(r"\{.*?\}|[A-Za-z]+")


def lengthened(message):
    """Every vowel takes an accent, and the words grow by repeating their own letters."""
    owed = GROWTH * message.count(" ") + 0.5

    def grow(match):
        nonlocal owed
        word = match[0]
        if word.startswith("{"):
            return word
        owed += GROWTH * len(word)
        extra = min(int(owed), len(word) // 2 + 2)
        owed -= extra
        return (word + (word.lower() * 3)[:extra]).translate(_ACCENTS)

    return _WORD_OR_FIELD.sub(grow, message)


class _Pseudo(NullTranslations):
    def gettext(self, message):
        return lengthened(message)

    def pgettext(self, context, message):
        return lengthened(message)

    def ngettext(self, one, many, count):
        return lengthened(one if count == 1 else many)


def speak(code):
    if code != PSEUDO:
        return use_language(LANGUAGES[code])
    names = ("months", "short_months", "weekdays", "short_weekdays")
    longer = {name: list(map(lengthened, getattr(ENGLISH, name))) for name in names}
    return use_language(replace(ENGLISH, **longer), _Pseudo())


@cache
def has_glyph(face, sign):
    """SDL_ttf has metrics for any character, so compare its picture with the missing glyph's."""
    font = _load_font(face, 24)
    pictures = (font.render(f"|{each}", True, "white") for each in (sign, "\ue000"))
    return len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 2


class Proof:
    """The text of the top scene and its caption, drawn with no pixels."""

    def __init__(self, game):
        self._ui = ui = game.app.ui
        self._text = ui.text
        self.lines = []  # (text, the box of its ink)
        self.faults = []
        self._fit, self._narrowed = ui.text.fit, ui.text.narrowed
        with ExitStack() as patches:
            for name in ("draw", "counter", "image", "fit", "narrowed"):
                patches.enter_context(patch.object(ui.text, name, getattr(self, name)))
            patches.enter_context(patch.object(ui.images, "get", lambda *_, **__: ui.canvas.blank))
            patches.enter_context(patch.object(ui.canvas, "_calls", []))
            game.scene.arrange()
            game.scene.draw(1)
            if caption := game.scene.standing_caption:
                captions = type(game.app.captions)(ui)
                captions.update(caption, game.scene.caption_area)
                captions.draw()
        self._compare(game.scene)

    def image(self, text, style):
        for sign in set(text):
            if not (sign.isspace() or has_glyph(style.face, sign)):
                self.faults.append(f"no glyph for {sign!r} in {text!r}")
        return self._ui.canvas.blank

    def draw(self, text, style, at, align=0.5):
        self.image(text, style)
        width, height = self._text.width(text, style), style.size * self._ui.unit * 0.72
        if text.strip() and self._ui.canvas._opacity > 0:
            box = pygame.FRect(at[0] - width * align, at[1] - height / 2, width, height)
            self.lines.append((text, box.inflate(-2, -2)))

    counter = draw

    def narrowed(self, text, style, width):
        style = self._narrowed(text, style, width)
        if self._text.width(text, style) > width + 1:
            self.faults.append(f"too wide for its place: {text!r}")
        return style

    def fit(self, text, style, box):
        lines, style = self._fit(text, style, box)
        if not self._text.fits(lines, style, box):
            self.faults.append(f"too long for its box: {text!r}")
        elif " ".join(lines).split() != text.split():
            self.faults.append(f"broken within a word: {text!r}")
        return lines, style

    def _compare(self, scene):
        screen = pygame.FRect((0, 0), self._ui.size)
        # The map scrolls, so its signs pass under its header and off the screen.
        if scene.name == "journey":
            return
        for text, box in self.lines:
            if not screen.contains(box):
                self.faults.append(f"off the screen: {text!r}")
            for name, button in scene.buttons.items():
                if box.colliderect(button.rect) and not pygame.FRect(button.rect).contains(box):
                    self.faults.append(f"across the edge of the button {name}: {text!r}")
        for (one, box), (other, other_box) in combinations(self.lines, 2):
            is_shadow = one == other and abs(box.x - other_box.x) < box.height / 2
            if box.colliderect(other_box) and not is_shadow:
                self.faults.append(f"overlapping: {one!r} and {other!r}")

    def untranslated(self):
        """In the pseudo-language, the words with a plain vowel."""
        return {word for text, _ in self.lines for word in _PLAIN.findall(text)}


_PLAIN = re.compile(r"\b(?=\w{2})\w*[aeiouAEIOU]\w*\b")
