"""Whatever the game prints as a deal, it reads back."""

from datetime import date
from types import SimpleNamespace

import pytest

from game.cli.question import Question
from game.progress import dailies
from game.rules import MODES, NotationError, find_mode, parse_code
from game.text import _
from game.text.deals import read_deal
from game.text.formats import number
from game.text.languages import ENGLISH, LANGUAGES, use_language
from game.text.titles import daily_title, game_title, mode_name, mode_title

CARPET, RUSH = MODES["carpet/classic"], MODES["four-by-ten/rush"]


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    use_language(ENGLISH)


def printed(mode, deal):
    result = SimpleNamespace(
        score=12345, ms=754_000, won=True, assisted=True, untimed=True, deal=deal
    )
    daily = dailies.DailyDeal(mode, date(2027, 3, 14))
    shared = dailies.result_text(daily, result, daily_title(mode), streak=120)
    return [
        mode.code(deal),
        _("Copied {code}", code=mode.code(deal)),
        shared,
        shared.replace("\n", " "),
        "".join(f"> {line}\r\n" for line in shared.splitlines()) + "\r\n12:30 Beat that!",
        f"{game_title(mode.game)}/{mode_name(mode)}/{number(deal)}",
        f"{mode_title(mode)} #{number(deal)}".upper(),
        f"{mode_title(mode)}\n#{deal} · 12:34 · {_('assisted')}",
        f"{Question(mode, range(1), [], False).heading(f'deal {deal}')}: playing",
    ]


@pytest.mark.parametrize("written_in", LANGUAGES)
def test_every_printed_form_of_every_mode_reads_back_in_every_language(written_in):
    use_language(LANGUAGES[written_in])
    cases = [
        (text, mode, deal)
        for mode in MODES.values()
        for deal in (2, 2_147_483_647)
        for text in printed(mode, deal)
    ]
    plaques = {(f"{mode_name(mode)}\n#17", mode) for mode in MODES.values()}
    for language in LANGUAGES.values():
        use_language(language)
        for text, mode, deal in cases:
            assert read_deal(text, RUSH if mode is CARPET else CARPET) == (mode, deal), text
        for text, mode in plaques:
            assert read_deal(text, find_mode(mode.game)) == (mode, 17), text


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Four by Ten/Haggle II/17", "four-by-ten/haggle-2/17"),
        ("four-by-ten/haggle/2", "four-by-ten/haggle/2"),
        ("Vier mal Zehn · Feilschen II #17", "four-by-ten/haggle-2/17"),
        ("apprentice 3 17", "four-by-ten/haggle-3/17"),
        ("Haggle, Traders, 17", "four-by-ten/traders/17"),
        ("Haggle 2 17", "four-by-ten/haggle-2/17"),
        ("Haggle 25", "four-by-ten/haggle/25"),
        ("Négoce Ⅲ n° 1\u202f017", "four-by-ten/haggle-3/1017"),
        ("teppich fussmatte Nr. 408", "carpet/doormat/408"),
        ("Alfombra / Cla\u0301sico / 5", "carpet/classic/5"),
        ("Tapis/5", "carpet/classic/5"),
        ("4x10/Rush/5", "four-by-ten/rush/5"),
        ("carpet/doormat/12 345", "carpet/doormat/12345"),
        ("carpet/doormat/12,345", "carpet/doormat/12345"),
        ("Try carpet/doormat/408, it is hard.", "carpet/doormat/408"),
        ("12,34,567", "four-by-ten/rush/1234567"),
        ("\uff11\uff12", "four-by-ten/rush/12"),
    ],
)
def test_a_deal_as_people_write_it(text, code):
    mode, deal = read_deal(text, RUSH)
    assert mode.code(deal) == code


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (f"{start}{end}", "not-a-deal")
            for start in ("", "carpet/doormat/", "Läufer ")
            for end in ("12²", "12 ²", "1₂", "1①", "12½", "12.5", "12 34", "12x", "1-9", "1 - 9")
        ),
        ("Haggle 2 170", "two-deals"),
        ("carpet/runner/1 or carpet/runner/2", "two-deals"),
        ("Teppich/Sprint/4", "not-a-mode"),
        ("Teppich/Läufer/a/4", "code-parts"),
        ("Klondike/4", "not-a-game"),
        ("Feilschen II", "no-deal"),
        ("9" * 81, "too-long"),
        ("carpet/runner/1 " + "x" * 1000, "too-long"),
    ],
    ids=lambda value: value[:24],
)
def test_nothing_is_misread(text, cause):
    with pytest.raises(NotationError) as refusal:
        read_deal(text, RUSH)
    assert refusal.value.code == cause


def test_the_api_knows_a_level_by_its_numeral():
    assert parse_code("Four by Ten/Haggle III/17", CARPET) == (MODES["four-by-ten/haggle-3"], 17)
