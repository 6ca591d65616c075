import pytest

from game.rules import (
    DECK,
    DRAW,
    MODES,
    NotationError,
    find_mode,
    parse_card,
    parse_code,
    parse_deal,
    parse_move,
    parse_moves,
)

CLASSIC = MODES["carpet/classic"]


def test_every_card_reads_back_from_its_name():
    assert tuple(parse_card(str(card)) for card in DECK) == DECK


@pytest.mark.parametrize("text", ["th", " 10H ", "10 h", "10♥", "T♥\ufe0f", "'TH'", "\ufeffTH"])
def test_a_card_as_people_write_it(text):
    assert str(parse_card(text)) == "TH"


def test_a_pair_is_one_move_in_either_order():
    assert parse_move("3s + 7h") == parse_move("7H+3S")
    assert str(parse_move("3S+7H")) == "7H+3S"
    assert parse_move("Draw") == DRAW


@pytest.mark.parametrize(
    "text",
    [
        "draw TH 7H+3S",
        " DRAW,10h, 3s + 7h. ",
        "draw;TH;\t7H+3S\r\n",
        '["draw", "TH", "7H+3S"]',
        "\u201cdraw\u201d\u00a0TH\n7H+3S",
        "1. draw 2. TH 3) 7H+3S",
        "draw -> 10 ♥ → 7 H + 3 S",
        "- draw\n- TH\n- 7H+3S",
        "draw | TH | 7H+3S",
    ],
)
def test_moves_as_people_write_them(text):
    assert list(map(str, parse_moves(text))) == ["draw", "TH", "7H+3S"]


@pytest.mark.parametrize(
    "text", ["12345", " #12,345 ", "12 345", "12.345", "12\u2019345", "Deal 12345", "012345"]
)
def test_a_deal_number_as_people_write_it(text):
    assert parse_deal(text) == 12345


@pytest.mark.parametrize("game", ["four-by-ten", "Four by Ten", "FOUR_BY_TEN", "4x10"])
def test_a_game_as_people_write_it(game):
    assert find_mode(game, " Rush ") is MODES["four-by-ten/rush"]


@pytest.mark.parametrize("key", MODES)
def test_every_code_reads_back(key):
    assert parse_code(MODES[key].code(408), CLASSIC) == (MODES[key], 408)


def test_a_code_may_leave_out_the_mode_or_both_names():
    rush = MODES["four-by-ten/rush"]
    assert parse_code("Carpet / #408", rush) == (CLASSIC, 408)
    assert parse_code("408", rush) == (rush, 408)


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_card, "1H", "'1h' is not a card"),
        (parse_moves, "draw 2X", "move 2: '2x' is not a card"),
        (parse_moves, "draw 7H+", "move 2: "),
        (parse_moves, "draw 3 2H", "move 2: '3' is not a card"),
        (parse_moves, "draw " * 801, "longer than 4,000"),
        (parse_deal, "", "missing"),
        (parse_deal, "0", "from 1 to 2,147,483,647"),
        (parse_deal, "-5", "not -5"),
        (parse_deal, "2147483648", "not 2,147,483,648"),
        (parse_deal, "12,34", "not a deal number"),
        (parse_deal, "1.5", "not a deal number"),
        (parse_deal, "9" * 81, "longer than 80"),
        (find_mode, "klondike", "choose from carpet, four-by-ten"),
        (lambda text: parse_code(text, CLASSIC), "carpet/rush/4", "not a Carpet mode"),
        (lambda text: parse_code(text, CLASSIC), "a/b/c/4", "three parts"),
    ],
)
def test_bad_text_names_its_cause(parse, text, cause):
    with pytest.raises(NotationError, match=cause):
        parse(text)


@pytest.mark.parametrize("byte", ["\udc96", "\udca0", "\x96", "\x85", "\ufffd"])
@pytest.mark.parametrize("parse", [parse_deal, parse_card, parse_moves, find_mode])
def test_a_byte_that_did_not_decode_is_refused(parse, byte):
    with pytest.raises(NotationError, match="isn't valid text, at character 2"):
        parse(f"1{byte}100")


def test_only_invisible_formatting_is_dropped_from_a_number():
    assert parse_deal("\u202a1\u200b10\u202c\x00") == 110
    for hidden in "\x00\x1b\x7f\ue000":
        with pytest.raises(NotationError, match=r"'1\?10' is not a deal number"):
            parse_deal(f"1{hidden}10")
