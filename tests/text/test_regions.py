"""Figures, dates and weeks, as each region writes them."""

import ctypes
import json
from datetime import date
from types import SimpleNamespace

import pygame
import pytest

from game.app.language import choose_language
from game.rules.notation import parse_deal
from game.text import formats
from game.text.languages import ENGLISH, use_language
from game.text.regions import REGIONS
from game.ui.theme import BOLD, SANS, SERIF
from tests.proofreading import has_glyph

DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def written(chosen=None):
    use_language(choose_language(chosen))
    try:
        day, first = date(2027, 1, 3), DAYS[formats.first_weekday()]
        parts = formats.number(1234567.5), formats.percent(0.07), formats.short_date(day, True)
        return "|".join((*parts, first)).replace("\xa0", "~")
    finally:
        use_language(ENGLISH)


@pytest.fixture
def linux(monkeypatch):
    def set_up(variables):
        monkeypatch.setattr("sys.platform", "linux")
        monkeypatch.setattr("os.environ", dict(each.split("=") for each in variables.split()))

    return set_up


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en_US.UTF-8", "1,234,567.5|7%|Jan 3, 2027|Sun"),
        ("en_GB.utf8", "1,234,567.5|7%|3 Jan 2027|Mon"),
        ("en_IN", "12,34,567.5|7%|3 Jan 2027|Sun"),
        ("es_MX.UTF-8", "1,234,567.5|7%|3 ene 2027|Sun"),
        ("es_ES@euro", "1.234.567,5|7~%|3 ene 2027|Mon"),
        ("es-419", "1,234,567.5|7%|3 ene 2027|Mon"),
        ("de_CH.ISO-8859-1", "1'234'567.5|7%|3. Jan. 2027|Mon"),
        ("de-at", "1.234.567,5|7~%|3. Jän. 2027|Mon"),
        ("fr_CA", "1~234~567,5|7~%|3 janv. 2027|Sun"),
        ("fr_DZ", "1~234~567,5|7~%|3 janv. 2027|Sat"),
        ("pt_PT", "1~234~567,5|7%|3/01/2027|Sun"),
        ("pt_BR", "1.234.567,5|7%|3 de jan. de 2027|Sun"),
        ("ar_EG.UTF-8", "1,234,567.5|7%|3 Jan 2027|Sat"),
        ("zh_Hant_TW", "1,234,567.5|7%|3 Jan 2027|Sun"),
        *(
            (it, "1,234,567.5|7%|3 Jan 2027|Mon")
            for it in ("", "C.UTF-8", "POSIX", "en_XX", "../_")
        ),
    ],
)
def test_each_region_has_its_own_forms(linux, locale, expected):
    linux(f"LANG={locale}")
    assert written() == expected


@pytest.mark.parametrize(
    ("variables", "chosen", "expected"),
    [
        ("LANG=en_US LC_TIME=en_GB", None, "1,234,567.5|7%|3 Jan 2027|Mon"),
        ("LANG=en_US LC_TIME=C", None, "1,234,567.5|7%|3 Jan 2027|Mon"),
        ("LANG=en_US LC_NUMERIC=fr_CA LC_ALL=", None, "1~234~567,5|7%|Jan 3, 2027|Sun"),
        ("LANG=en_US LC_NUMERIC=ru_RU", None, "1~234~567,5|7%|Jan 3, 2027|Sun"),
        ("LANG=de_DE LC_TIME=de_AT LC_ALL=es_MX", None, "1,234,567.5|7%|3 ene 2027|Sun"),
        ("LANG=C.UTF-8 LANGUAGE=es_MX:es", None, "1,234,567.5|7%|3 ene 2027|Sun"),
        ("LANG=en_US", "es", "1,234,567.5|7%|3 ene 2027|Sun"),
        ("LANG=en_US", "de", "1.234.567,5|7~%|3. Jan. 2027|Sun"),
        ("LANG=en_US", "es_ES", "1.234.567,5|7~%|3 ene 2027|Mon"),
        ("LANG=pt_PT", "pt_BR", "1~234~567,5|7%|3/01/2027|Sun"),
    ],
)
def test_the_variables_and_a_chosen_language_each_have_their_say(
    linux, variables, chosen, expected
):
    linux(variables)
    assert written(chosen) == expected


def windows(monkeypatch, locale):
    kernel = SimpleNamespace(GetUserDefaultLocaleName=lambda to, _: setattr(to, "value", locale))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr("sys.platform", "win32")


def macos(monkeypatch, locale):
    library = SimpleNamespace(
        CFLocaleCopyCurrent=lambda: 1,
        CFLocaleGetIdentifier=lambda _: 2,
        CFStringGetCString=lambda _, to, *__: setattr(to, "value", locale.encode()),
        CFRelease=lambda _: None,
    )
    monkeypatch.setattr(ctypes, "CDLL", lambda _: library)
    monkeypatch.setattr("sys.platform", "darwin")


@pytest.mark.parametrize(
    ("system", "locale", "expected"),
    [
        (windows, "en-GB", "1,234,567.5|7%|3 Jan 2027|Mon"),
        (windows, "ru-RU", "1~234~567,5|7%|3 Jan 2027|Mon"),
        (windows, "", "1,234,567.5|7%|Jan 3, 2027|Sun"),
        (macos, "en_US@rg=dezzzz", "1.234.567,5|7~%|3 Jan 2027|Mon"),
        (macos, "en_RU", "1~234~567,5|7%|3 Jan 2027|Mon"),
    ],
)
def test_a_desktops_region_outranks_its_languages(monkeypatch, system, locale, expected):
    spoken = [{"language": "en", "country": "US"}]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: spoken)
    with monkeypatch.context() as patch:
        system(patch, locale)
        found = written()
    assert found == expected


def test_every_regions_figures_can_be_drawn_and_read_back(linux):
    text = REGIONS.read_text(encoding="utf-8")
    table = json.loads(text)
    pygame.font.init()
    signs = {sign for sign in json.dumps(table, ensure_ascii=False) if not sign.isspace()}
    assert all(has_glyph(face, sign) for sign in signs for face in (SERIF, SANS, BOLD))
    for places, _forms in table["marks"]:
        linux(f"LC_NUMERIC={places.split()[0]}")
        use_language(choose_language("en"))
        last = formats.number(2_147_483_647)
        use_language(ENGLISH)
        assert parse_deal(last) == 2_147_483_647
    assert len(text) < 16_000
