"""Naming a language, and what changes with it."""

from datetime import date

import pytest

from game.rules import DECK, Suit, parse_card
from game.text import _, formats
from game.text.languages import LANGUAGES, current_catalogue, find_language, system_language
from game.text.messages import card_name


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        (code, typed)
        for code, spellings in {
            "de": "de|DE| de\n|'de'|“de”|de_DE|de-AT|de_DE@euro|de.UTF-8|deu|ger|Deutsch|german"
            "|German_Germany.1252|\ufeffde\u200b|\uff44\uff45|de.",
            "pt_BR": "pt_BR|pt-BR|pt-br|PT_br|pt_BR.UTF-8|pt_BR.utf8|ptbr|pt BR|pt–BR|pt|pt_PT"
            "|Português (Brasil)|portugues|Portuguese (Brazil)|Brazilian Portuguese",
            "es": "es|es-419|es-Latn-MX|Español|espanol|espan\u0303ol|Spanish",
            "fr": "fr|fr_CA.ISO8859-1|Français|francais|FRENCH",
            "en": "en|en_US.UTF-8|en-GB|English|C|C.UTF-8|POSIX",
        }.items()
        for typed in spellings.split("|")
    ],
)
def test_a_language_is_found_as_people_write_it(code, typed):
    assert find_language(typed).code == code


@pytest.mark.parametrize("typed", ["", " ", "xx", "it_DE", "br", "d", "est", "en español", "../.."])
def test_anything_else_names_no_language(typed):
    assert find_language(typed) is None


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "de"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "fr_FR", "LC_ALL": ""}, "fr"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
    ],
)
def test_linux_names_its_language_in_the_environment(monkeypatch, variables, code):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.environ", variables)
    assert system_language(lambda: ["pt_BR"]).code == code


@pytest.mark.parametrize("system", ["win32", "darwin"])
@pytest.mark.parametrize(
    ("tags", "code"), [([], "en"), (["nl_BE", "fr_BE", "en"], "fr"), (["en_GB", "de"], "en")]
)
def test_windows_and_macos_list_their_languages(monkeypatch, system, tags, code):
    monkeypatch.setenv("LANG", "es_ES")
    monkeypatch.setattr("sys.platform", system)
    assert system_language(lambda: tags).code == code


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "12,345|0.5|7%|3 Mar|3 March 2027|March 2027|0"),
        ("de", "12.345|0,5|7~%|3. März|3. März 2027|März 2027|0"),
        ("es", "12.345|0,5|7~%|3 mar|3 de marzo de 2027|Marzo de 2027|0"),
        ("fr", "12~345|0,5|7~%|3 mars|3 mars 2027|Mars 2027|0"),
        ("pt_BR", "12.345|0,5|7%|3 de mar.|3 de março de 2027|Março de 2027|6"),
    ],
)
def test_figures_and_dates_take_the_languages_form(speak, code, expected):
    speak(code)
    day = date(2027, 3, 3)
    written = _(
        "{big}|{half}|{share}|{day}|{long}|{month}|{first}",
        big=12345,
        half=0.5,
        share=formats.percent(0.07),
        day=day,
        long=formats.long_date(day, year=True),
        month=formats.month_and_year(day),
        first=formats.first_weekday(),
    )
    assert written == expected.replace("~", "\xa0")


def test_a_number_keeps_the_zeros_that_matter():
    assert [formats.number(value) for value in (0, 100, 1000, 2.50)] == ["0", "100", "1,000", "2.5"]
    assert formats.number(2, places=1) == "2.0"


@pytest.mark.parametrize(
    ("code", "forms"),
    [("de", [1, 0, 1]), ("es", [1, 0, 1]), ("fr", [0, 0, 1]), ("pt_BR", [0, 0, 1])],
)
def test_each_language_has_its_own_plural_rule(speak, code, forms):
    speak(code)
    assert [current_catalogue().plural(count) for count in (0, 1, 2)] == forms


@pytest.mark.parametrize(
    ("code", "sentence", "card", "expected"),
    [
        (
            "en",
            "{card} is next, then {card}.",
            "7H",
            "The 7 of hearts is next, then the 7 of hearts.",
        ),
        ("de", "Spiel {card:acc}.", "JH", "Spiel den Herz-Buben."),
        ("de", "Mit {card:dat}.", "QS", "Mit der Pik-Dame."),
        (
            "de",
            "Gut. {card} fehlt: hol {card:ihn|sie|es}.",
            "AC",
            "Gut. Das Kreuz-Ass fehlt: hol es.",
        ),
        ("es", "¡{card} está {card:listo|lista}!", "JD", "¡La jota de diamantes está lista!"),
        ("es", "Junto {card:a}.", "KS", "Junto al rey de picas."),
        ("fr", "{card}, près {card:de}.", "AH", "L’as de cœur, près de l’as de cœur."),
        ("fr", "Grâce {card:a}.", "8C", "Grâce au 8 de trèfle."),
        ("pt_BR", "Chegue {card:a}.", "QD", "Chegue à dama de ouros."),
        ("pt_BR", "Troque {card:por}.", "TH", "Troque pelo 10 de copas."),
    ],
)
def test_a_card_declines_and_agrees(speak, code, sentence, card, expected):
    speak(code)
    assert _(sentence, card=parse_card(card)) == expected


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_card_has_its_own_name(speak, code):
    speak(code)
    names = {card_name(card) for card in DECK}
    assert len(names) == 52
    assert any(" of " in name for name in names) == (code == "en")


def test_a_players_text_stays_text():
    assert _("{name} leads in {suit}.", name="é{x}", suit=Suit.CLUBS) == "é{x} leads in clubs."
