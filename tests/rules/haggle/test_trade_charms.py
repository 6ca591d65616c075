from dataclasses import replace

import pytest

from game.rules import parse_card, parse_move
from game.rules.haggle import FIRST_EDITION, SECOND_EDITION
from game.rules.run import Effect, Grew, Held
from game.text.wares import ware_sentence
from tests.rules.haggle.boards import after, bargain, board, last_score, refusal, trading
from tests.rules.haggle.test_charms import SENTENCES as FIRST_SENTENCES

CHARMS = SECOND_EDITION.charms
PLAIN = 40 * 3
GOODS = ("gold-leaf", "madder", "soap")
SUIT, KNACK = 2, 2
# For each new charm, lines of play and what their last removal scores.
SENTENCES = {
    "hand-mirror": {"AH+9C": PLAIN},
    "parrot": {"AH+9H": PLAIN * SUIT},
    "loupe": {"use:gold-leaf:AH AH+9C": 160 * 3, "AH+9C": PLAIN},
    "dagger": {"AH+9C": PLAIN * 3},
    "iron-weight": {"AH+9C": 130 * 3},
    "pawn-ticket": {"AH+9C": 40 * 10},
    "sherbet": {"AH+9C": 140 * 3},
    "spindle": {"swap:AH+9H swap:AH+9H AH+9C": 54 * 3, "AH+9C": PLAIN},
    "juggling-balls": {
        "swap:AH+KC AH+9C": PLAIN * 2,
        "swap:AH+9H AH+9H": PLAIN * SUIT * 3,
        "swap:KC+4D AH+9C": PLAIN,
    },
    "monkey": {"swap:KC+4D swap:KC+4D swap:KC+4D AH+9C": 40 * 9, "AH+9C": PLAIN},
    "incense-burner": {"use:soap use:madder:KC AH+9C": 40 * 7, "AH+9C": PLAIN},
    "magpie": {
        "use:madder:2S 2S+8D": PLAIN * 2,
        "use:madder:2S use:gold-leaf:8D 2S+8D": 100 * 3 * 3,
        "2S+8D": PLAIN,
    },
    "gavel": {"AH+9C": PLAIN},
    "brass-gong": {"AH+9C": PLAIN},
    "patched-cloak": {"AH+9C": PLAIN},
    "mortar": {"6H+2H+2C": PLAIN * KNACK * 5, "AH+9C": PLAIN},
    "thimble": {"4D+6D": PLAIN * SUIT},
    "tape-measure": {
        "4D+6D AD+9C": PLAIN * 3,
        "AD+9C 4D+6D": PLAIN * SUIT * 3,
        "AD+9C 2H+8D": PLAIN,
        "TH AD+9C": PLAIN,
    },
    "hawking-glove": {"AH+9C 2D+8S": PLAIN * 2, "AH+9C 2D+8H": PLAIN, "2S+8D": PLAIN},
    "feather-lure": {"AH+9C 2D+8C": 52 * 3, "AH+9C 2D+8H AD+9H": 46 * 3, "AH+9C": PLAIN},
    "shadow-puppet": {"AS+9D": 130 * 3, "AD+9C": 85 * 3, "AH+9S": PLAIN, "2S+8D": PLAIN},
    "painted-scroll": {"swap:KD+2C AS+9D": PLAIN * 4, "AS+9D": PLAIN},
    "rose-water": {"use:madder:2S 2S+8D": PLAIN * 2, "use:madder:2S 2H+8D": PLAIN},
    "garland": {"AH+9H 2S+8S AD+9C": 40 * 9, "AH+9H 2H+8H": 40 * 6 * SUIT, "TH": PLAIN},
    "bucket": {"AH+9C": PLAIN},
    "pickaxe": {"KH": 160 * 3, "TH": PLAIN},
    "skewer": {"5D+4S+AC": PLAIN * KNACK * 3, "5D+4S+AS": PLAIN * KNACK, "AH+9C": PLAIN},
    "spice-tin": {"AH+9C": 85 * 3, "4C+6H": PLAIN},
}


@pytest.mark.parametrize("name", [name for name in CHARMS if name not in FIRST_EDITION.charms])
def test_a_new_charm_does_what_its_sentence_says(name):
    run = trading(name, goods=GOODS)
    scores = {line: last_score(run, line) for line in SENTENCES[name]}
    assert scores == SENTENCES[name], ware_sentence(CHARMS[name])


@pytest.mark.parametrize("name", [name for name in CHARMS if name in FIRST_EDITION.charms])
def test_an_old_charm_fires_as_often_as_it_did_by_its_new_amount(name):
    def firings(run, line):
        earlier, _, last = line.rpartition(" ")
        charm, steps = run.charm(name), after(run, earlier).preview(parse_move(last)).steps
        one = charm.effect is Effect.TIMES
        return [
            (step.amount - one) / (charm.amount - one)
            for step in steps
            if step.source == name and step.effect is charm.effect
        ]

    for line in FIRST_SENTENCES[name]:
        assert firings(trading(name), line) == firings(board(name), line)


def test_the_mirror_scores_as_the_next_charm_but_neither_grows_nor_bends_a_rule():
    assert last_score(trading("hand-mirror", "loom"), "AD+9C") == PLAIN * 3 * 3
    assert last_score(trading("loom", "hand-mirror"), "AD+9C") == PLAIN * 3
    assert last_score(trading("hand-mirror", "parrot", "sherbet"), "AH+9H") == 240 * 3 * SUIT
    assert trading("hand-mirror", "dagger").left == 6
    grown = after(trading("hand-mirror", "indigo-vat"), "AH+9H")
    assert grown.held == (Held("hand-mirror"), Held("indigo-vat", 4))
    assert last_score(grown, "AD+9C") == 48 * 3


def test_the_parrot_fires_again_what_adds_for_a_pair_of_one_suit():
    run = trading("pawn-ticket", "parrot", "sherbet", "dagger")
    assert last_score(run, "AH+9H") == 240 * 17 * SUIT * 3
    assert last_score(run, "AH+9C") == 140 * 10 * 3


def test_the_drawbacks():
    assert (trading().left, trading("dagger").left) == (7, 6)
    assert [trading(*held).swaps for held in ([], ["iron-weight"], ["monkey"])] == [2, 0, 3]
    with_it, without = (after(trading(*it, price=1), "TH") for it in (["pawn-ticket"], []))
    assert without.coins - with_it.coins == 2


def test_the_sherbet_melts_to_nothing_and_no_further():
    run, points = trading("sherbet"), []
    for _ in range(6):
        points.append(run.preview(parse_move("TH")).points)
        run = replace(run, held=after(replace(run, price=1), "TH").held)
    assert points == [140, 115, 90, 65, 40, 40]


@pytest.mark.parametrize(
    ("name", "move", "score"),
    [
        ("gavel", "raise", 40 * 6),
        ("brass-gong", "raise", PLAIN * 2),
        ("patched-cloak", "lower", 80 * 3),
    ],
)
def test_some_charms_feed_on_one_bargain(name, move, score):
    scores = {it: last_score(bargain(name), f"{it} AH+9C") for it in ("accept", "raise", "lower")}
    assert scores == dict.fromkeys(scores, PLAIN) | {move: score}


def test_what_a_charm_feeds_on_is_told_and_kept_unless_it_sleeps():
    run, events = bargain("gavel").apply(parse_move("raise"))
    assert (events[-1], run.at_round(2).held) == (Grew("gavel", 3), (Held("gavel", 3),))
    assert after(bargain("gavel", rule="forfeit"), "raise").held == (Held("gavel"),)


def test_the_mortar_brings_three_cards_to_any_trader():
    assert refusal(trading(trader="tailor"), "6H+2H+2C") == "too-many"
    assert last_score(trading("mortar", trader="tailor"), "6H+2H+2C") == PLAIN * 5


def test_the_thimble_gives_a_swap_for_a_pair_in_one_column():
    assert [after(trading("thimble"), line).swaps for line in ("4D+6D", "AH+9H", "TH")] == [3, 2, 2]


def test_the_bucket_counts_the_cards_that_fell_with_the_last_removal():
    run = trading("bucket", trader="well-digger")
    lines = "TC 2S+8D", "4S+6D 3D+7S", "4S+6D AH+9H 3D+7S"
    assert [last_score(run, line) for line in lines] == [PLAIN * 2, PLAIN * 2, PLAIN]
    assert last_score(run, "9S+AC 4C+6C") == PLAIN * SUIT * 3


def test_the_pickaxe_takes_a_court_only_from_the_bottom_row_and_alone():
    run = trading("pickaxe")
    assert [refusal(run, line) for line in ("KC", "KH+JH", "KH+AH")] == ["court-high"] * 3
    assert [run.is_blocker(parse_card(card)) for card in ("KC", "KH")] == [True, False]


def test_an_improved_charm_says_and_gives_more():
    for name, amount in (("pomegranate", 60), ("loom", 5), ("rope-ladder", 7), ("clay-bank", 7)):
        charm = replace(trading(), held=(Held(name, improved=2),)).charm(name)
        assert (charm.amount, str(amount) in ware_sentence(charm)) == (amount, True)
    assert CHARMS["clay-bank"].improved(2).income == 7
    assert CHARMS["pawn-ticket"].improved(2).income == -2
