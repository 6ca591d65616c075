"""What surrounds Haggle's board: the opening, the bargain, the shop, the closing and the badges."""

from dataclasses import replace
from itertools import cycle, islice, product
from unittest.mock import patch

import pytest

from game.engine.graphics.canvas import Canvas
from game.rules import MODES, Move, Status, parse_card
from game.rules.haggle import FIRST_EDITION, SECOND_EDITION
from game.rules.run import (
    ACCEPT,
    RAISE,
    Effect,
    Held,
    Stage,
    choose_level,
    choose_trader,
    terms,
)
from game.table.games.haggle.hud.amounts import copied, live_amounts
from game.table.games.haggle.hud.shapes import BARGAIN
from game.table.games.haggle.steps.trader_card import KNACK_PICTURES
from game.table.games.registry import spec_for
from game.table.layout import Room
from game.text import haggle as words
from game.text.formats import number
from game.text.languages import LANGUAGES
from game.text.traders import merchant_line, merchant_name
from game.text.wares import ware_name, ware_sentence
from game.ui.backdrop import CITY, DAWN
from tests import tour
from tests.proofreading import PSEUDO, Proof, speak
from tests.rules.haggle.boards import board
from tests.scenes.test_haggle import display, focus_on, show
from tests.scenes.test_layout import SIZES, assert_apart_and_on_screen
from tests.table.test_layouts import PORTRAIT, SHAPES, parts_of

KEY = "four-by-ten/traders"
CODE = f"{KEY}/5"
OPENING = choose_trader("tailor"), choose_level(1)


def opened(trader="tailor"):
    return MODES[KEY].deal(5).apply(choose_trader(trader))[0].apply(choose_level(1))[0]


def at(start, run):
    game = start(CODE)
    tour.skip_ahead(game, OPENING)
    tour.set_up(game, run)
    return game


def nearly_met(round_, **facts):
    return replace(replace(opened(), **facts).at_round(round_), bargain=ACCEPT, price=1)


def any_removal(run):
    return next(Move(*each.cards) for each in run.removals if run.score(each).total)


def in_shop(start, round_, **facts):
    game = at(start, nearly_met(round_, **facts))
    tour.skip_ahead(game, [any_removal(game.session.state)])
    return game


def seen(game):
    return " ".join(text for text, _box in Proof(game).lines)


def offered(game, word):
    buttons = game.scene.buttons
    return [name for name in buttons if name.startswith(word) and not buttons[name].disabled_reason]


def test_a_run_is_opened_by_mouse_and_no_card_is_offered_until_its_level_is_chosen(start):
    game = start(CODE)
    assert offered(game, "trader:") == [f"trader:{name}" for name in SECOND_EDITION.traders]
    game.click("about/cook/skewer")
    assert not game.session.moves
    game.play("trader:cook")
    assert not game.table.targets() and not list(game.table.described())
    game.play("level:5", "accept")
    run = game.session.state
    assert (run.trader, run.level, run.stage) == ("cook", 5, Stage.ROUND)
    game.settle()
    assert (len(game.table.places), game.table.opacity.value, game.table.misplaced()) == (40, 1, [])


def test_enter_alone_opens_a_run_and_accepts_its_price(start):
    game = start(CODE)
    for _ in range(3):
        game.settle()
        game.key("return")
    assert game.moves == "trader:tailor level:1 accept"


def test_only_what_is_earned_is_offered_unless_the_command_line_named_the_mode(start):
    game = start()
    with patch.object(
        game.store.records, "feats", lambda: {"knacks:tailor": 99, "level:tailor": 2}
    ):
        tour.deal(game, KEY, 5)
        assert offered(game, "trader:") == ["trader:tailor", "trader:storyteller"]
        assert "As the falconer" in game.scene.buttons["about/cook"].about
        game.play("trader:tailor")
        assert offered(game, "level:") == ["level:1", "level:2", "level:3"]
        game.click("level:4")
    assert (game.moves, game.caption) == ("trader:tailor", "Win level 3 with this trader first.")


@pytest.mark.parametrize("name", SECOND_EDITION.traders)
def test_the_picture_of_a_knack_is_a_removal_that_fires_it(name):
    rows = [row.rpartition(">")[2].split() for row in KNACK_PICTURES[name].split("\n")]
    run, lit = replace(opened(name), bargain=ACCEPT), []
    deck = [*run.cells, *run.stock]
    for (row, tokens), column in product(enumerate(rows, 4 - len(rows)), range(4)):
        for token in tokens[column : column + 1]:
            card, cell = parse_card(token.rstrip("!")), row * 10 + column
            was = deck.index(card)
            deck[was], deck[cell] = deck[cell], card
            lit += [card] if token.endswith("!") else []
    landed = tuple(lit[:1]) if ">" in KNACK_PICTURES[name] else ()
    run = replace(run, cells=tuple(deck[:40]), stock=tuple(deck[40:]), landed=landed)
    assert run.preview(Move(*lit)).sum_of(Effect.TIMES, name) == 2


@pytest.mark.parametrize("is_resumed", [False, True])
def test_the_clicks_that_skip_a_deal_strike_no_bargain(start, is_resumed):
    game = start(CODE)
    game.play("trader:tailor")
    game.settle()
    game.tap("level:1")
    game.frame()
    if is_resumed:
        game.app.routes.resume(game.session)
        game.wait(0.1)
    for _ in range(5):
        game.tap("raise")
        game.wait(0.2)
    assert game.moves == "trader:tailor level:1"
    game.click("raise")
    assert game.session.state.bargain == RAISE


@pytest.mark.parametrize("reach", [focus_on, lambda game, name: game.point(name)])
def test_the_merchant_answers_an_offer_before_it_is_made(start, reach):
    game = at(start, opened())
    run, price = game.session.state, display(game).playback.price
    assert merchant_line(run.merchant) in seen(game)
    reach(game, "raise")
    game.wait(0.6)
    assert (price.value, game.session.state) == (terms(run).raised, run)
    assert "worth your while" in seen(game)


def test_a_raised_price_shows_its_prize_and_a_shut_offer_its_reason(start):
    game = at(start, replace(opened(), coins=0))
    game.click("lower")
    assert game.caption.endswith("and you have 0.")
    game.click("raise")
    game.settle()
    assert "RAISED" in seen(game)
    assert "Prize: " in game.scene.buttons["about/price"].about
    assert not {"accept", "raise", "lower"} & set(game.scene.targets())


def test_the_knack_says_what_it_gives_next(start):
    game = at(start, replace(opened(), bargain=ACCEPT, knacks=2))
    assert game.scene.buttons["about/knack"].label.endswith("×4")


def test_clicks_through_the_last_score_neither_retire_nor_stay_and_dawn_follows(start):
    game = at(start, nearly_met(9))
    game.play(any_removal(game.session.state))
    for _ in range(5):
        game.tap("retire")
        game.wait(0.2)
    game.settle()
    run = game.session.state
    assert (run.stage, game.scene.skyline) == (Stage.CLOSING, CITY)
    assert number(run.price_of(10)) in seen(game)
    game.click("stay", "retire")
    assert (game.session.state.stage, game.scene.skyline) == (Stage.SHOP, DAWN)
    assert "DAWN: ROUND 10" in seen(game)
    game.click("retire")
    assert game.session.status is Status.WON


def test_a_shop_sells_goods_and_shifts_charms(start):
    game = in_shop(start, 1, coins=40, goods=(), held=(Held("falcon"), Held("hand-mirror")))
    good = game.session.state.offers[-1]
    assert "retire" not in game.scene.targets()
    game.play(f"buy:{good}", "shift:hand-mirror")
    run = game.session.state
    assert (run.goods, run.charms) == ((good,), ("hand-mirror", "falcon"))
    assert "It copies: Falcon" in game.scene.buttons["about/charm/hand-mirror"].about
    assert copied(run, "falcon") == []


def test_a_badge_shows_what_its_charm_gives_now():
    run = replace(board("coin-purse", "pomegranate", "clay-bank"), coins=36)
    hearts = {
        step.amount
        for it in run.removals
        for step in run.score(it).steps
        if step.source == "pomegranate"
    }
    assert live_amounts(run, True) == {"coin-purse": {18}, "pomegranate": hearts, "clay-bank": {3}}
    assert live_amounts(run, False) == {"coin-purse": {18}, "pomegranate": {30}, "clay-bank": {3}}
    assert words.amounts_text(Effect.POINTS, hearts) == "+30–60"


def test_an_improved_or_melted_charm_shows_as_it_is_held():
    run = replace(opened(), held=(Held("dagger", improved=2), Held("sherbet", -30)))
    dagger, sherbet = (SECOND_EDITION.charms[name].amount for name in run.charms)
    assert live_amounts(run, True) == {"dagger": {dagger + 2}, "sherbet": {sherbet - 30}}
    assert words.about_charm("dagger", run, False, ()).startswith(f"×{dagger + 2}")


def test_rising_price_says_by_how_much_and_coming_prices_are_listed():
    run = board(rule="rising-price")
    assert f"rises by {number(run.rise)} " in words.coming_rule(run)[2]
    for run in (MODES["four-by-ten/haggle"].deal(2), opened()):
        last = words.coming_prices(run).split("\n")[-1].split(" · ")
        rule = words.rule_name(run.rule_of(9).name)
        assert last == ["9", merchant_name(run.merchant_of(9)), number(run.price_of(9)), rule]


def test_only_the_last_shop_says_that_a_charm_can_no_longer_pay():
    shops = [replace(board(), round=round_, offers=("loom",)) for round_ in (7, 8)]
    late = [
        [name for name, it in FIRST_EDITION.charms.items() if words.too_late(it, run)]
        for run in shops
    ]
    assert late == [[], ["topaz", "indigo-vat", "amber-beads", "snake-flute", "clay-bank"]]


def test_nothing_overlaps_at_any_step():
    mode = MODES[KEY]
    for size, mirrored in product([*SIZES, PORTRAIT, *SHAPES], (False, True)):
        layout = spec_for(mode).arrange(Room(size, mode, True, mirrored=mirrored)).wider[7]
        parts, stall, steps = parts_of(layout, opened(), size), layout.stall, layout.steps
        del parts["offer"]

        def without(names, parts=parts):
            return {name: box for name, box in parts.items() if name not in names.split()}

        slots = dict(enumerate(layout.slots))
        on_stall = [stall.earnings, *stall.ways_on(True), *stall.wares, *stall.slots]
        for together in (
            parts | slots,
            without("merchant quirk round price tally") | {it: steps[it] for it in BARGAIN},
            without("mat stock last swap") | dict(enumerate(on_stall)),
            {it: (parts | steps)[it] for it in ("deal", "help", "menu", "heading", "opening")},
        ):
            assert_apart_and_on_screen(together, size, size)


@pytest.mark.parametrize("code", [*LANGUAGES, PSEUDO])
def test_every_trader_merchant_and_ware_fits_its_places(start, code):
    game, faults = in_shop(start, 2), set()
    speak(code)
    edition, fresh = SECOND_EDITION, MODES[KEY].deal(5)
    charms, goods, traders = map(cycle, (edition.charms, edition.goods, edition.traders))
    runs = [fresh, fresh.apply(choose_trader("well-digger"))[0]]
    for round_ in range(1, 11):
        hooks = ("brass-hook",) * (round_ % 3)
        held = tuple(map(Held, islice(charms, 5 + len(hooks))))
        run = replace(opened(next(traders)), held=held, used=hooks, goods=()).at_round(round_)
        offers = *(each.name for each in held[:3]), *islice(goods, 2)
        met = replace(run, bargain=RAISE, points=run.price)
        runs += [run, met if round_ == 9 else replace(met, offers=offers)]
    wordiest = max(
        edition.goods.values(), key=lambda good: len(ware_name(good.name) + ware_sentence(good))
    )
    sizes = [(800, 600), (1920, 1080), PORTRAIT] if code in ("de", PSEUDO) else [(800, 600)]
    for size, run in product(sizes, runs):
        show(game, run)
        with (
            patch.object(Canvas, "size", size),
            patch.object(words, "prize_of", lambda _: wordiest),
        ):
            game.app.ui.measure()
            faults |= {f"{size} {run.stage.value}: {fault}" for fault in Proof(game).faults}
    if faults:
        pytest.fail("\n".join(sorted(faults)), pytrace=False)
