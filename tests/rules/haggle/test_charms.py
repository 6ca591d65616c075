import pytest

from game.rules import IllegalMove
from game.rules.haggle import FIRST_EDITION
from game.rules.haggle.content.charms import CHARMS
from game.rules.run import Held
from game.text.wares import ware_sentence
from tests.rules.haggle.boards import after, board, last_score

# For each charm, lines of play and what their last removal scores, as points × multiplier.
SENTENCES = {
    "pomegranate": {"AH+9H": 80 * 2, "AH+9C": 50, "AD+9C": 20},
    "pepper-mill": {"2S+8S": 20 * 10, "2S+8D": 20 * 5, "2H+8D": 20},
    "mint-tea": {"AD+9C 2H+8D": 20 * 8, "AD+9C": 20, "AD+9H 2C+8D": 20},
    "topaz": {"3D+7D": 20 * 2},
    "silk-thread": {"AH+9H 2H+8H": 20 * 7, "AH+9H TH 2H+8H": 20 * 12, "2S+8S 2H+8H": 20 * 2},
    "henna-cone": {"AH+9D": 20 * 6, "AS+9C": 20 * 6, "AH+9C": 20, "TH": 20},
    "indigo-vat": {"AH+9H": 23 * 2, "AH+9H 2S+8S AD+9C": 26, "AD+9C": 20},
    "peacock-feather": {"AH+9H 2S+8S": 20 * 6, "AH+9C 2S+8S": 20 * 2, "AH+9H 2S+8D": 20},
    "carpet-runner": {"AD+9C": 20 * 6, "AH+9C": 20, "TH": 20},
    "plumb-line": {"4D+6D": 120 * 2, "4D+6H": 20, "TH": 20},
    "tea-glasses": {"AH+9C": 20 * 9, "AD+9C": 20, "TH": 20},
    "loom": {"AD+9C": 20 * 3, "4D+6D": 20 * 6, "AH+9C": 20},
    "spyglass": {"AH+9S": 20 + 6 * 7, "AH+9C": 20},
    "tassel": {"AH+9S": 20 * 5, "TC": 20 * 5, "AH+9C": 20},
    "camel-bell": {"AC+9H": 20, "4C+6D": 20 * 3},
    "astrolabe": {"AH+9C 4C+6D": 20 * 3, "AH+9C 4S+6H": 20, "4C+6D": 20},
    "signet-ring": {"AD+9C": 20 + 5 * 6, "5H+5S": 20},
    "ostrich-fan": {"AD+9C": 20 * 5, "5H+5S": 20},
    "trumpet": {"AH+9C 2S+8D": 20 * 17, "TH 2S+8D": 20 * 9, "2S+8D": 20},
    "palace-key": {"QH+QS": 150, "AH+9C": 20},
    "crown": {"AH+9C": 20 * 3, "AD+9C": 20},
    "hamsa": {"5H+5S": 20 * 17, "AH+9C": 20},
    "abacus": {"TH": 180, "AH+9C": 20},
    "loaded-dice": {"2S+9H": 50, "AD+TH": 50, "AH+9C": 20, "TH": 20},
    "amber-beads": {"5H+5S": 20 * 3, "5H+5S AH+9C": 20 * 3, "AH+9C": 20},
    "scales": {"5H+5S": 20 * 4, "TH": 20 * 4, "AH+9C": 20},
    "magic-lamp": {"TH AH+9C": 20 * 6, "TH": 20, "2S+8D AH+9C": 20},
    "goblet-drum": {"AH+9C AD+9H": 20 * 8, "AH+9C 2S+8D": 20},
    "rope-ladder": {"AH+9C 3D+7S TH": 20 * 7, "3D+7S AH+9C 2S+8D": 20 * 4, "3D+7S AH+9C": 20},
    "snake-flute": {"AH+9C 3D+7S": 25, "AH+9C 3D+7S TH AD+9H": 30, "AH+9C AD+9H": 20},
    "last-lantern": {"TH TC AH+9C AD+9H 3D+7S 5H+5S 2S+8D": 20 * 6, "TH TC": 20},
    "nesting-bowls": {"AH+9C AD+9H": 20 * 3, "AH+9C AD+9H AS+9D AC+9S": 20 * 7, "AH+9C TH": 20},
    "oud": {"AH+9C 2S+8D": 20 * 4, "AH+9C 3D+7S": 20},
    "slippers": {"AH+9C 2S+8D": 50, "AH+9C 2D+8H": 50, "AH+9C 5H+5S": 20},
    "ball-of-twine": {"AH+9C 2S+8D TH": 20 * 5, "AH+9C 5H+5S TH": 20 * 3, "AH+9C TH": 20},
    "flying-carpet": {"AH+9C 2D+8C": 20 * 3, "AH+9C 2S+8D": 20},
    "warm-bread": {"AH+9C 2D+8C": 20 * 13, "AH+9C 2D+8H": 20 * 7, "AH+9C TH 2D+8C": 20},
    "fig-basket": {"AH+9C TH 2D+8C": 100, "AH+9C 2D+8H": 60, "AH+9C 2S+8H": 20},
    "coffee-cup": {"3D+7S": 20 * 2, "3D+7D": 40 * 2, "8D+2C": 20 * 3, "AH+9S": 20},
    "falcon": {"AH+9C 2D+8H": 20 * 3, "AH+9C TH 2D+8H": 20},
    "clay-bank": {"AH+9C": 20},
    "coin-purse": {"AH+9C": 20 * 3},
    "hourglass": {"AH+9C TH TC": 20 * 3, "TH": 20},
    "kaleidoscope": {"AH+9H": 20 * 2},
}


@pytest.mark.parametrize("name", FIRST_EDITION.charms)
def test_a_charm_does_what_its_sentence_says(name):
    scores = {line: last_score(board(name, coins=5), line) for line in SENTENCES[name]}
    assert scores == SENTENCES[name], ware_sentence(CHARMS[name])


def test_without_charms_a_removal_scores_20_and_a_pair_of_one_suit_twice_that():
    assert [last_score(board(), line) for line in ("AH+9C", "TH", "AH+9H")] == [20, 20, 40]


def test_topaz_pays_for_a_pair_of_diamonds():
    assert [after(board("topaz"), line).coins for line in ("3D+7D", "3D+7S")] == [2, 0]


def test_the_clay_bank_pays_after_the_round():
    with_it, without = (after(board(*held, price=20), "TH") for held in (["clay-bank"], []))
    assert with_it.coins - without.coins == 3


def test_the_kaleidoscope_counts_the_others_that_fired_wherever_it_is_held():
    run = board("kaleidoscope", "pomegranate", "tassel", "loom")
    assert last_score(run, "AH+9H") == 80 * 6 * 3 * 3
    assert last_score(run, "AH+9S") == 50 * 5


def test_removals_are_given_and_spared():
    assert board("hourglass").left == 8
    assert [after(board("magic-lamp"), line).left for line in ("TH", "AH+9C")] == [7, 6]


def test_growth_outlasts_the_round_but_not_a_sale():
    shop = after(board("indigo-vat", price=20, coins=20), "AH+9H")
    assert after(shop, "leave").held == (Held("indigo-vat", 3),)
    assert after(shop, "sell:indigo-vat").held == ()


def test_adding_comes_before_multiplying_whatever_the_order_held():
    orders = (("loom", "carpet-runner"), ("carpet-runner", "loom"))
    assert [last_score(board(*held), "AD+9C") for held in orders] == [20 * 6 * 3] * 2


@pytest.mark.parametrize(
    ("held", "move", "code"),
    [([], "QH+QS", "face"), ([], "2S+9H", "not-ten"), (["palace-key"], "QH+KC", "court-partner")],
)
def test_only_a_charm_bends_the_pairing(held, move, code):
    with pytest.raises(IllegalMove) as refusal:
        after(board(*held), move)
    assert refusal.value.code == code
