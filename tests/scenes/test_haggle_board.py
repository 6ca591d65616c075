"""What happens on Haggle's cards: scores, ghosts, marks, swaps, goods and three-card removals."""

from dataclasses import replace
from itertools import count
from unittest.mock import patch

import pygame
import pytest

from game.engine.actions import Action
from game.rules import ALL_MODES, Move, Suit, parse_card
from game.rules.haggle import SECOND_EDITION, Face
from game.rules.run import ACCEPT, BASE, Effect, Held, Score, ScoreStep, use
from game.rules.run import choose_level as level
from game.rules.run import choose_trader as trader
from game.table.games.haggle.board import trail, worth
from game.table.games.haggle.board.badges import Weight, resting_badges
from game.table.games.haggle.board.hand import SWAP, hand_of
from game.table.games.haggle.board.looks import looks_of
from game.table.games.haggle.board.prospects import Prospects
from game.table.games.haggle.display import HaggleDisplay
from game.table.games.haggle.painter import source_sprites
from game.ui.assets import SPRITES
from tests.rules.haggle.boards import after, board

KEY = "four-by-ten/traders"
FAR_OFF = 10**6
card = parse_card

# The table is that of `board`:
#   AH 9H 2S 8S 3D 7D 4C 6C 5H 5S
#   KC 9C QH AD JS 2H KD 8D TH 3C
#   4D 7S QS AS JD 6H 2C QD 9D 7H
#   6D 3H TC 8H 4S 5D AC 9S KH JH      Stock: 2D 8C KS QC ...


def cards(text):
    return tuple(map(parse_card, text.split()))


def position(trade="tailor", *charms, **fields):
    runs = map(ALL_MODES[KEY].deal, count(1))
    run = next(each for each in runs if not each.merchant.taste)
    for move in (trader(trade), level(1), ACCEPT):
        run, _ = run.apply(move)
    table, held = board(), tuple(map(Held, charms))
    own = {"cells": table.cells, "stock": table.stock, "held": held, "price": FAR_OFF, "goods": ()}
    return replace(run, **own | fields)


@pytest.fixture
def at(start):
    def at(run, key=KEY, **options):
        game = start(f"{key}/1", **options)
        session = game.session
        session.steps[session.cursor] = replace(session.step, state=run)
        game.app.routes.resume(session)
        game.settle()
        return game

    return at


def previews(game):
    return next(part for part in game.table.parts if isinstance(part, HaggleDisplay)).previews


def point(game, name):
    game.point(name)
    game.wait(0.2)


def focus(game, name):
    """By arrows, from wherever the focus is among the cards."""
    while game.scene.focused not in map(str, game.table.places):
        game.key("tab")
    cells = game.session.state.cells
    here, there = (divmod(cells.index(card(it)), 10) for it in (game.scene.focused, name))
    game.key(*["down"] * (there[0] - here[0]), *["up"] * (here[0] - there[0]))
    game.key(*["right"] * (there[1] - here[1]), *["left"] * (here[1] - there[1]))
    assert game.scene.focused == name
    game.wait(0.2)


def enter(game, *names):
    for name in names:
        focus(game, name)
        game.key("return")


def gold(game):
    shown = previews(game).reading
    return {it.total for it in (*shown.badges.values(), *shown.partners.values()) if it.is_gold}


# Scores on the cards


@pytest.mark.parametrize("trade", SECOND_EDITION.traders)
def test_each_badge_is_the_most_that_a_move_with_its_card_scores(trade):
    run, most = position(trade, "spyglass", "palace-key"), {}
    for move in (move for move in run.legal_moves() if type(move) is Move):
        for each in move.cards:
            most[each] = max(most.get(each, 0), run.apply(move)[0].points)
    badges = resting_badges(Prospects(run))
    assert {each: badge.total for each, badge in badges.items()} == most
    assert {it.total for it in badges.values() if it.is_gold} == {max(most.values())}
    assert 0 < sum(it.weight is not Weight.QUIET for it in badges.values()) <= 8


def test_only_scores_that_meet_the_price_are_ticked():
    badges = resting_badges(Prospects(board(points=70, price=100))).values()
    assert {(it.total, it.meets) for it in badges} == {(20, False), (40, True)}


@pytest.mark.parametrize("shows_all", [True, False])
def test_a_ten_keeps_its_badge_and_the_gold_while_another_card_is_held(at, shows_all):
    game = at(board("abacus", "scales"), "four-by-ten/haggle")
    game.app.change(show_best_scores=shows_all)
    best = game.session.state.preview(Move(card("TH"))).total
    game.frame()
    assert len(previews(game).reading.badges) == (31 if shows_all else 2)
    for take in (point, lambda game, name: game.click(name)):
        take(game, "9C")
        assert set(previews(game).reading.partners) == set(cards("AH AD AS AC"))
        assert set(previews(game).reading.badges) >= set(cards("TH TC"))
        assert gold(game) == {best}


def test_the_setting_is_on_at_first_and_is_kept(start):
    game = start("four-by-ten/haggle/2")
    assert game.table.theme.show_best_scores
    game.click("menu", "settings", "show_best_scores")
    assert not start("four-by-ten/haggle/2").table.theme.show_best_scores


def test_knacks_show_at_the_bargain_where_a_removal_is_refused_but_a_good_is_used(at):
    game = at(position("well-digger", bargain=None, goods=("quill",)))
    assert previews(game).reading.knacks == dict.fromkeys(cards("6D 4S TC AC 9S"), 2)
    game.click("AC")
    point(game, "9S")
    assert previews(game).ghosts.landings
    game.click("9S")
    assert (game.moves, game.caption[:24]) == ("", "Strike the bargain first")
    hand_of(game.table).arm(use("quill"))
    game.click("3H")
    assert game.moves == "use:quill:3H"


@pytest.mark.parametrize("trade", ["tailor", "well-digger"])
def test_the_ghosts_lie_where_the_cards_then_come(at, trade):
    game = at(position(trade))
    game.click("4S")
    point(game, "6H")
    ghosts, before = previews(game).ghosts, game.session.state.cells
    shown = {each.cell: each.card for each in ghosts.landings}
    game.click("6H")
    game.settle()
    now = game.session.state.cells
    assert shown == {cell: each for cell, each in enumerate(now) if each != before[cell]}
    assert len(shown) == (2 if trade == "tailor" else 7)
    assert game.table.misplaced() == []


def test_no_ghost_hides_a_ten_that_lands_under_the_pointer(at):
    game = at(position(stock=cards("TD 2D")))
    game.click("TH")
    game.settle()
    assert (game.table.marks.hovered, previews(game).ghosts.landings) == (card("TD"), [])
    point(game, "3C")
    point(game, "TD")
    assert [each.card for each in previews(game).ghosts.landings] == [card("2D")]


def test_a_landed_card_keeps_its_sign_through_a_swap_if_something_reads_it():
    moves = "TH swap:2D+3C"
    signs = trail.signs_of(after(position("falconer"), moves))
    assert signs == {card("2D"): [trail.SIGNS["just_landed"]], card("3C"): [trail.FLAG]}
    assert trail.signs_of(after(position("tailor"), moves)) == {card("3C"): [trail.FLAG]}


def test_every_charm_that_reads_where_cards_have_been_brings_its_sign():
    plain = position()
    for name, charm in SECOND_EDITION.charms.items():
        run = replace(plain, held=(Held(name),))
        read = {each for each in trail.SIGNS if each in charm.trigger.__code__.co_names}
        assert {each for each in trail.SIGNS if trail.is_read(run, each)} == read, name


# A score's worth


def scoring(total, *sources):
    steps = (ScoreStep(source, Effect.POINTS, 1, total, 1) for source in (BASE, *sources))
    return Score(total, tuple(steps))


def test_a_score_takes_longer_for_its_worth_but_not_for_its_length():
    run, many = position(price=1000), ["spyglass"] * 15
    times = [sum(worth.beats(scoring(total, *many), run)) for total in (20, 300, 700, 1000)]
    assert times == sorted(set(times))
    assert times[0] < 1 < times[-1] < 2
    assert not worth.has_panel(scoring(20, "spyglass"), run)
    assert worth.has_panel(scoring(20, "tailor"), run)
    assert [worth.worth_of(scoring(it), run).veil > 0 for it in (20, 300, 1000)] == [0, 0, 1]


def test_every_source_of_a_step_has_a_picture():
    run = position("cook")
    for source in (*run.edition.charms, *run.edition.goods, run.trader, run.merchant.name):
        sprites = source_sprites(source, run)
        assert sprites
        assert all((SPRITES / f"{name}.svg").exists() for name, _ in sprites)


def test_the_knack_rings_higher_each_time(at):
    game, heard = at(position()), []
    game.app.ui.audio.play = lambda name, *_: heard.append(name)
    game.play("AH+9H", "2S+8S", "3D+7D")
    game.settle()
    assert [name for name in heard if name.startswith("star")] == ["star1", "star2", "star3"]


# Swaps


@pytest.mark.parametrize(
    ("held", "onto", "made"),
    [
        ("9H", "2S", "swap:9H+2S"),
        ("9H", "AH", "9H+AH"),  # partners
        ("TH", "3C", "swap:TH+3C"),
        ("KC", "4D", "swap:4D+KC"),
        ("9H", "8S", ""),  # too far
        ("TH", "7D", ""),
    ],
)
def test_what_a_drag_means(at, held, onto, made):
    game = at(position())
    game.drag(held, onto)
    game.settle()
    assert (game.moves, game.table.misplaced()) == (made, [])


def test_a_swap_that_falls_short_or_has_run_out_does_not_take_the_ten(at):
    game = at(position())
    (x, y), (to_x, _) = game.spot("TH"), game.spot("3C")
    game.drag("TH", (x + (to_x - x) // 2, y))
    assert game.moves == ""
    game = at(position(swaps=0))
    game.drag("TH", "3C")
    assert (game.moves, game.caption) == ("", "You have no swap left in this round.")


def test_the_key_takes_up_a_swap_and_the_focus_makes_it_after_showing_what_it_brings(at):
    game = at(position())
    game.key(Action.SWAP)
    game.wait(0.1)
    assert game.caption == "Pick two cards that lie side by side, to swap them."
    enter(game, "3C", "AS")  # too far from the first, so it takes its place
    assert previews(game).allowed == set(cards("AD QS JD 8H"))
    enter(game, "7S")
    focus(game, "4D")
    foreseen = previews(game).reading
    assert game.caption.endswith(" 2 knacks fewer.")
    game.key("return")
    assert (game.moves, hand_of(game.table).tool) == ("swap:7S+4D", None)
    assert foreseen.prospects.bests == Prospects(game.session.state).bests


def test_a_hand_is_put_down_by_escape_a_right_click_or_arming_it_again(at):
    game = at(position())
    hand = hand_of(game.table)
    for put_down in (
        lambda: game.key("escape"),
        lambda: game.send(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=pygame.BUTTON_RIGHT),
        lambda: hand.arm(SWAP),
    ):
        hand.arm(SWAP)
        game.click("TH")
        assert (hand.tool, game.table.marks.picked) == (SWAP, cards("TH"))
        put_down()
        game.frame()
        assert (hand.tool, game.table.marks.picked) == (None, ())
    assert (game.scene.name, game.moves) == ("play", "")


@pytest.mark.parametrize(
    ("fields", "tool", "said"),
    [
        ({"swaps": 0}, SWAP, "You have no swap left"),
        ({"bargain": None}, SWAP, "Strike the bargain first"),
        ({"bargain": None, "goods": ("lodestone",)}, use("lodestone"), "That is for use during"),
    ],
)
def test_a_tool_that_cannot_be_used_says_why_and_stays_down(at, fields, tool, said):
    game = at(position(**fields))
    hand_of(game.table).arm(tool)
    game.frame()
    assert hand_of(game.table).tool is None
    assert game.caption.startswith(said)


def test_a_fixed_court_is_refused_with_its_reason(at):
    fixed = next(at for at, it in enumerate(SECOND_EDITION.levels, 1) if it.fixed_courts)
    game = at(position(level=fixed))
    game.key(Action.SWAP)
    game.click("KC")
    assert (game.caption, game.table.marks.picked) == (
        "At this level, courts can’t be swapped.",
        (),
    )


def test_the_apprentice_has_no_swaps(at):
    game = at(board(), "four-by-ten/haggle")
    game.key(Action.SWAP)
    game.drag("9H", "2S")
    assert (hand_of(game.table).tool, game.moves) == (None, "")


# Goods and marks


def test_goods_take_no_card_one_from_anywhere_or_two(at):
    game = at(position(goods=("candle", "quill", "lodestone")))
    hand = hand_of(game.table)
    hand.arm(use("candle"))
    hand.arm(use("quill"))
    game.click("TH")
    assert game.caption == "That would not change the 10 of hearts."
    game.click(game.table.rest[card("2D")].rect.move(5, 5).topleft)
    hand.arm(use("lodestone"))
    game.click("TH", "AH")
    game.settle()
    assert game.moves == "use:candle use:quill:2D use:lodestone:TH+AH"
    assert game.table.misplaced() == []


def test_a_stencilled_court_is_a_five_that_keeps_its_name(at):
    game = at(position(goods=("stencil",)))
    hand_of(game.table).arm(use("stencil"))
    game.click("KC")
    game.settle()
    assert game.table.tracks[card("KC")].value.stone == 0
    assert game.table.painter.looks[card("KC")] == (card("5C"), ("marks/was-K",))
    label = next(each.label for each in game.scene.described() if each.name == "KC")
    assert "The king of clubs counts as the 5 of clubs." in label
    game.click("KC", "5D")
    assert game.session.moves[-1] == Move(*cards("KC 5D"))


@pytest.mark.parametrize("faces", ["standard", "bold"])
def test_every_mark_changes_what_shows_of_a_card_in_the_stock(at, faces):
    eight, seen = card("8C"), set()
    finishes = [name for name, it in SECOND_EDITION.goods.items() if it.cards and it.charm]
    marked = [Face(eight, 8), Face(eight, 7), *(Face(eight, 8, finish=it) for it in finishes)]
    marked += [Face(eight, 8, dye) for dye in (Suit.HEARTS, Suit.DIAMONDS, Suit.SPADES)]
    game = at(position())
    game.app.change(faces=faces)
    game.app.ui.images.blocking = True
    strip, over = (game.table.rest[each].rect for each in (eight, card("KS")))
    strip.height = over.top - strip.top
    for face in marked:
        game.table.painter.looks = looks_of(position(marks=frozenset({face})))
        seen.add(pygame.image.tobytes(game.screenshot().subsurface(strip), "RGB"))
    assert len(seen) == len(marked) == 9


def pixels(game, box):
    game.app.ui.images.blocking = True
    return pygame.image.tobytes(game.screenshot().subsurface(box), "RGB")


@pytest.mark.parametrize("size", [(800, 600), (600, 1000)])
def test_a_finish_is_sealed_where_a_card_shows_in_the_stock(at, size):
    eight = card("8C")
    game = at(position(marks=frozenset({Face(eight, 8, finish="gold-leaf")})), size=size)
    strip, over = (game.table.rest[each].rect for each in (eight, card("KS")))
    strip.size = over.left - strip.left or strip.width, over.top - strip.top or strip.height
    sealed = pixels(game, strip)
    with patch("game.table.games.haggle.board.previews.draw_stock_marks"):
        assert pixels(game, strip) != sealed


def test_a_house_rules_court_wears_none_of_the_decks_marks(at):
    run = position()
    game, court = at(run), run.rule_of(3).court
    readout = game.table.layout.areas["rule"]
    plain = pixels(game, readout)
    game.table.painter.looks = looks_of(position(marks=frozenset({Face(court, 5)})))
    assert pixels(game, readout) == plain


def test_a_partners_badge_leaves_the_knacks_figure_in_view(at):
    game = at(position(), size=(1280, 720))
    game.click("2S")
    game.settle()
    shown, (x, y, height) = previews(game).reading, game.table.rest[card("8S")][:3]
    across, down = game.table.theme.sign_offset
    figure = pygame.Rect(0, 0, height / 8, height / 12)
    figure.center = x + height * across, y + height * down
    shown.partners[card("8S")] = shown.partners[card("8S")]._replace(total=888_888)
    with_a_badge = pixels(game, figure)
    del shown.partners[card("8S")]
    assert card("8S") in shown.knacks
    assert pixels(game, figure) == with_a_badge


def test_a_card_that_is_taken_out_leaves_and_is_not_dealt_again(at):
    game = at(position("well-digger", goods=("shears",)))
    hand_of(game.table).arm(use("shears"))
    game.click("KH")
    game.settle()
    assert (game.table.tracks[card("KH")].value.alpha, game.table.misplaced()) == (0, [])
    game = at(game.session.state.at_round(2))
    assert sum(track.value.alpha for track in game.table.tracks.values()) == 51


# Three cards, and lone courts


@pytest.mark.parametrize("choose", [enter, lambda game, *names: game.click(*names)])
def test_three_cards_leave_with_the_next_ones_lit_and_scored(at, choose):
    game = at(position("cook"))
    run = game.session.state
    choose(game, "4S", "AS")
    move = Move(*cards("4S AS 5D"))
    assert previews(game).scores == {card("5D"): run.preview(move)}
    choose(game, "5D")
    assert game.session.moves == [move]


@pytest.mark.parametrize("slip", ["9S", "6D", "TC"])
def test_a_slip_on_the_way_to_three_takes_no_pair_and_no_ten(at, slip):
    game = at(position("cook"))
    game.click("4S", "AS", slip)
    assert (game.moves, game.table.marks.picked) == ("", cards("4S AS"))
    assert game.caption.startswith("Those three make")
    game.click("AS", "TC")
    assert (game.moves, game.table.marks.picked) == ("", ())


def test_a_court_leaves_alone_from_the_bottom_or_with_the_partner_that_was_picked(at):
    game = at(position("well-digger", "pickaxe", "palace-key"))
    assert card("JH") in previews(game).reading.badges
    game.click("KD", "KH")
    game.click("JH")
    assert game.moves == "KH+KD JH"
