"""Every scene in every language: nothing cut off, overlapping, unprintable or left in English."""

import json
import re
from gettext import GNUTranslations
from itertools import takewhile
from unittest.mock import patch

import pygame
import pytest

from game.app.trace import Trace
from game.engine.graphics.canvas import Canvas
from game.progress.journey import Visit
from game.progress.stalls import STALLS
from game.rules import TWISTS, Suit, parse_card
from game.solver.reasons import REASONS
from game.table.games.registry import spec_for
from game.text import _
from game.text.aims import in_reach, set_back
from game.text.formats import number
from game.text.hints import HINTS, sentence
from game.text.languages import FOLDER, LANGUAGES, current_language
from game.text.nudges import NUDGES
from game.text.refusals import REFUSALS
from game.ui.theme import BODY, BOLD, SANS, SERIF
from game.ui.widgets import Label
from tests import tour
from tests.proofreading import PSEUDO, Proof, has_glyph, lengthened, speak

SIZES = [(800, 600), (1920, 1080), (1080, 1920)]
# Names, initials and codes, which no language changes.
AS_THEY_ARE = {"English", "YOU", "carpet", "doormat"}


@pytest.mark.parametrize("code", [*LANGUAGES, PSEUDO])
def test_every_scenes_text_is_whole_apart_and_translated(start, code):
    game, found = start(), {}
    ui, stack = game.app.ui, game.app.stack
    speak(code)
    for stop in tour.every_scene(game):
        for size in SIZES:
            with patch.object(Canvas, "size", size):
                ui.measure()
                stack.arrange()
                proof = Proof(game)
            english = proof.untranslated() - AS_THEY_ARE if code == PSEUDO else ()
            for fault in (*proof.faults, *(f"not translated: {word}" for word in english)):
                found.setdefault(fault, f"{stop} at {size}")
        ui.measure()
        stack.arrange()
    if found:
        pytest.fail("\n".join(f"{where}: {fault}" for fault, where in found.items()), pytrace=False)


def said_at(table, goals):
    """The refusals and hints of its game. At a stall a hint has two steps, and names a goal."""
    names = ("card", "incoming", "target", "first", "second", "third")
    facts = dict.fromkeys(names, parse_card("QD"))
    facts |= {"chance": 0.88, "other": 0.88, "count": 12, "total": 18, "suit": Suit.DIAMONDS}
    facts |= {"cost": 12, "coins": 10, "slots": 7, "least": 46, "rounds": 9}
    refusals = [REFUSALS[name] for name in takewhile("too-long".__ne__, REFUSALS)]
    yield from (
        sentence(words, facts) for words in (*refusals, *spec_for(table.mode).refusals.values())
    )
    codes = list(REASONS if table.session.open_stock else HINTS)
    first_of_tens = codes.index("ten")  # Carpet's reasons come first
    codes = codes[:first_of_tens] if table.state.foundations else codes[first_of_tens:]
    if table.mode.key not in TWISTS:
        codes = list(takewhile("trap".__ne__, codes))  # the first of the twists' own
    goal = sorted((goal.text for goal in goals), key=len)[-1:]
    yield from (f"{sentence(HINTS[code], facts)} {in_reach(goal, ())}" for code in codes)
    for words, leads_to in NUDGES.items():
        if goal and set(leads_to) & set(codes):
            yield f"{sentence(words, facts)} {_('Ask again to see the move.')}"
    if goal:
        yield from (set_back(goal, is_proved, moves=12) for is_proved in (True, False))


@pytest.mark.parametrize("code", [*LANGUAGES, PSEUDO])
def test_every_hint_and_refusal_fits_its_tables_caption(start, code):
    game, too_long = start(), set()
    ui = game.app.ui
    speak(code)
    for key in ("carpet/classic", "four-by-ten/blockade", *TWISTS):
        stalls = [stall for stall in STALLS.values() if key in TWISTS and stall.mode.key == key]
        if stalls:
            game.app.routes.play(Visit(stalls[-1]))
        else:
            tour.deal(game, key)
        texts = list(said_at(game.table, [goal for stall in stalls for goal in stall.goals[1:]]))
        if stalls:  # there are eleven such tables, and fitting is slow
            texts = sorted(texts, key=len)[-5:]
        for size in SIZES:
            with patch.object(Canvas, "size", size):
                ui.measure()
                game.scene.arrange()
            room = game.scene.caption_area.inflate(-ui.px(32), -ui.px(16))
            for text in texts:
                if not ui.text.fits(*ui.text.fit(text, BODY, room), room):
                    too_long.add(f"{key} at {size}: {text}")
    assert not too_long, "\n".join(sorted(too_long))


@pytest.mark.parametrize("code", sorted(set(LANGUAGES) - {"en"}))
def test_the_fonts_have_every_character_of_a_catalogue(code):
    with (FOLDER / f"{code}.mo").open("rb") as file:
        text = "".join(GNUTranslations(file)._catalog.values())
    pygame.font.init()
    signs = {sign for sign in text + text.upper() if not sign.isspace()}
    assert [
        sign for sign in signs for face in (SERIF, SANS, BOLD) if not has_glyph(face, sign)
    ] == []


def test_the_pseudo_language_is_40_percent_longer_and_keeps_its_fields():
    english = "Nothing fits a foundation, so draw. Your chance to win is good"
    assert len(lengthened(english)) == pytest.approx(1.4 * len(english), abs=1)
    assert re.fullmatch(r"Pláý\w+ \{card\}\.", lengthened("Play {card}."))


@pytest.mark.parametrize(
    ("boxes", "text", "fault"),
    [
        ([(300, 300, 60, 20)], "many more words than there is any room for", "too long"),
        ([(300, 300, 30, 200)], "Geschwindigkeit", "broken within a word"),
        ([(300, 300, 200, 30), (330, 300, 200, 30)], "Some words that clash", "overlapping"),
        ([(700, 300, 200, 30)], "Some words", "off the screen"),
        ([(300, 300, 200, 30)], "Жук", "no glyph"),
    ],
)
def test_the_proofreader_notices(start, boxes, text, fault):
    game = start("carpet/classic/1")
    game.key("escape")
    game.scene.build = lambda: [Label(pygame.Rect(box), text, BODY) for box in boxes]
    assert Proof(game).faults[0].startswith(fault)


def test_a_no_break_space_is_drawn_and_never_ends_a_line(start):
    text = start().app.ui.text
    assert text.width("7\xa0%", BODY) == text.width("7 %", BODY)
    assert text.wrap("aa 12\xa0345", BODY, text.width("aa 12 3", BODY)) == ["aa", "12\xa0345"]


def test_the_flag_outranks_the_setting_which_outranks_the_system(start, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    monkeypatch.setattr(
        "pygame.system.get_pref_locales", lambda: [{"language": "fr", "country": "CA"}]
    )
    game = start(language=None)
    assert current_language().code == "fr"
    game.app.change(language="es")
    start(language="de")
    assert current_language().code == "de"
    game = start(language=None)
    assert current_language().code == "es"
    game.app.change(language="from-a-later-release")
    assert current_language().code == "fr"


def test_settings_changes_the_language_at_once_and_the_trace_only_names_it(start, tmp_path):
    path = tmp_path / "trace"
    game = start("carpet/classic/12345", trace=(trace := Trace(path)))
    game.click("2H", "hint")
    game.settle()
    hint = game.caption
    game.click("menu", "settings")
    game.settle()
    before = json.loads(path.read_text(encoding="utf-8").splitlines()[-1])
    game.click("language-more")
    game.settle()
    after = json.loads(path.read_text(encoding="utf-8").splitlines()[-1])
    assert (before["language"], after["language"], game.app.settings.language) == ("en", "es", "es")
    assert list(after["targets"]) == list(before["targets"])
    assert "Español" in game.words()
    game.key("escape", "escape")
    trace.close()
    assert hint not in ("", game.caption)


def test_settings_goes_back_to_the_systems_language_and_keeps_its_region(start, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "fr_CH.UTF-8")
    game = start(language="de", own_region=True)
    game.app.routes.settings()
    game.click("language-more", "language-less")
    assert (game.app.settings.language, number(12345.5)) == ("de", "12'345.5")
    game.click("language-less")
    assert (game.app.settings.language, current_language().code) == ("", "fr")
    assert "Du système" in game.words()
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    start(language=None, own_region=True)
    assert (current_language().code, number(12345)) == ("es", "12,345")
