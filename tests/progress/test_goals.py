"""Each kind of goal on a small table, with the move at which it is decided."""

import pytest

from game.progress.goals import KINDS, Goal, GoalState, earned, judge
from game.progress.stalls import STALLS
from game.progress.twist_goals import both
from game.rules import ALL_MODES, DECK, MODES, Suit, parse_moves
from game.rules.twists import Hammer, Jar, Mirrors, Swap, Tiles, Turn
from game.session.session import Session, Step
from tests.positions import blockade, cards, carpet, four_by_ten

SIGNS = {GoalState.OPEN: ".", GoalState.MET: "+", GoalState.FAILED: "x"}

LOW = "carpet/classic", carpet("2C 3C 4C 2H", stock="5C KD 3H 2S 3S")
LONG = "carpet/classic", carpet("2C 3C 4C 2H", stock="5C KD 3H 2S 3S 6C 7C")
LATE = "carpet/classic", carpet("QH KS", stock="KC KH KD", foundations="QC QD JH QS")
PAIRS = "four-by-ten/classic", four_by_ten("AH 9H AS 9D TC\n5C 5S KH KS KD")
WALLS = "four-by-ten/blockade", blockade("AH 9H KH KS\n2C 8C KC KD\n3C QC QD 7C")


def twist(key, rules, like):
    return key, rules(like.columns, like.cells, like.stock, like.waste, like.foundations)


def card(name):
    return DECK.index(*cards(name))


def two(names):
    return both(*cards(names))


SMALL = carpet("2C 4C 4D", stock="3C 2D 3D")
JAR = twist("carpet/jar", Jar, SMALL)
SWAP = twist("carpet/swap", Swap, SMALL)
TURN = twist("carpet/turn", Turn, SMALL)
TILES = twist("four-by-ten/tiles", Tiles, blockade("AH 9H ..\n2C 8C .."))
HAMMER = twist("four-by-ten/hammer", Hammer, blockade("KH TC QS\nAH 9H .."))
MIRRORS = twist("four-by-ten/mirrors", Mirrors, blockade("7H .. KS\nAH 9H 3S"))

# A sign for the start, and then one for each move: open, met or failed.
CASES = [
    (PAIRS, "win", 0, "AH+9H AS+9D 5C+5S TC", "....+"),
    (LOW, "score", 300, "draw 2C", "..+"),
    (LOW, "chain", 3, "2C 3C 4C", "...+"),
    (LOW, "chain", 4, "2C 3C draw", "...x"),
    (LOW, "suit-run", 3, "2C draw 3C 4C", "....+"),
    (LOW, "suit-run", 3, "2C 3C 2H 4C", "....."),
    (LOW, "low-fills", 1, "draw 2C", "..+"),
    (LOW, "low-fills", 4, "2C", ".x"),
    (LOW, "waste-plays", 1, "2C 3C 2H draw 2S", ".....+"),
    (LOW, "waste", 2, "draw draw draw", "...x"),
    (LOW, "waste", 3, "2C 3C", "..+"),
    (LOW, "draws", 1, "draw 2C draw", "...x"),
    (LATE, "suit-home", Suit.HEARTS, "QH KC KH", "...+"),
    (LATE, "suit-home", Suit.HEARTS, "QH KC KS", "...x"),
    (PAIRS, "suited", 1, "AH+9H", ".+"),
    (PAIRS, "suited", 1, "AH+9D", ".x"),
    (PAIRS, "one-colour", 0, "AH+9H AS+9D", "..x"),
    (PAIRS, "two-colours", 0, "AS+9D 5C+5S", "..x"),
    (PAIRS, "tens-last", 0, "AH+9H TC", "..x"),
    (PAIRS, "tens-last", 0, "AH+9H AS+9D 5C+5S TC", "...++"),
    (PAIRS, "no-repeats", 0, "AH+9H AS+9D", "..x"),
    (PAIRS, "no-repeats", 0, "AH+9H TC AS+9D 5C+5S", "....+"),
    (PAIRS, "rank-last", 5, "AH+9H 5C+5S", "..x"),
    (PAIRS, "rank-last", 5, "AH+9H TC AS+9D 5C+5S", "...++"),
    (PAIRS, "time", 4, "AH+9H TC AS+9D 5C+5S", "....+"),
    (PAIRS, "time", 2, "AH+9H TC AS+9D", "...x"),
    (PAIRS, "streak", 2, "AH+9H TC", "..+"),
    (PAIRS, "timed-score", 150, "AH+9H TC", "..+"),
    (WALLS, "bends", 2, "AH+9H 3C+7C", "..+"),
    (WALLS, "straight", 1, "3C+7C AH+9H", "..+"),
    (WALLS, "lane", 0, "AH+9H 3C+7C", "..x"),
    (PAIRS, "pair", two("9D AH"), "TC AH+9D", "..+"),
    (PAIRS, "pair", two("9D AH"), "AS+9D", ".x"),
    (PAIRS, "before", two("TC 9H"), "5C+5S TC", "..+"),
    (PAIRS, "before", two("AH 9H"), "AH+9H", ".x"),
    (TILES, "card-last", card("AH"), "2C+8C AH+9H", "..+"),
    (TILES, "card-last", card("AH"), "AH+9H", ".x"),
    (TILES, "no-fall", card("AH"), "2C+8C", ".x"),
    (TILES, "no-fall", card("AH"), "AH+9H", ".+"),
    (HAMMER, "break", card("KH"), "TC+KH", ".+"),
    (HAMMER, "break", card("KH"), "TC+QS AH+9H", "..x"),
    (MIRRORS, "bounces", 1, "AH+9H 7H+3S", "..+"),
    (JAR, "kept-out", card("3C"), "2C", ".x"),
    (JAR, "let-in", card("3C"), "draw 2C", "..+"),
    (JAR, "let-in", card("3C"), "draw jar", "..x"),
    (JAR, "home-early", card("3C"), "2C 3C", "..+"),
    (JAR, "home-early", card("3C"), "draw draw draw", "...x"),
    (JAR, "jar", card("3C"), "draw jar", "..+"),
    (JAR, "jars", 1, "draw jar 2C 3C draw jar", "......x"),
    (SWAP, "swap", card("4C"), "draw swap:4C", "..+"),
    (SWAP, "swap", card("4C"), "draw swap:4D", "..x"),
    (TURN, "late-turn", 3, "draw draw draw turn", "....+"),
    (TURN, "late-turn", 3, "draw draw turn", "...x"),
]


@pytest.mark.parametrize(("table", "kind", "target", "moves", "signs"), CASES)
def test_a_goal_is_decided_as_it_happens(table, kind, target, moves, signs):
    session, goal = Session(ALL_MODES[table[0]], 1), Goal(kind, target)
    session.steps = [Step(table[1], ())]
    seen = SIGNS[goal.status(session.steps, 0).state]
    for move in parse_moves(moves):
        session.pass_time(1100)
        session.play(move)
        status = goal.status(session.steps, session.clock_ms)
        seen += SIGNS[status.state]
    assert seen == signs


@pytest.mark.parametrize(
    ("table", "kind", "moves", "counts"),
    [
        (LONG, "chain", "2C 3C draw 4C", "1 2 0 1"),
        (LONG, "suit-run", "2C 3C draw 2H", "1 2 2 1"),
        (PAIRS, "streak", "AH+9H TC", "1 2"),
    ],
)
def test_a_combos_counter_shows_the_present_one(table, kind, moves, counts):
    session, goal = Session(MODES[table[0]], 1), Goal(kind, 3)
    session.steps = [Step(table[1], ())]
    for move, count in zip(parse_moves(moves), counts.split(), strict=True):
        session.play(move)
        assert goal.status(session.steps, 0) == (GoalState.OPEN, f"{count}/3")


def test_quick_removals_lapse_with_no_move_made_and_a_win_shows_the_best_combo():
    session, goal = Session(MODES[PAIRS[0]], 1), Goal("streak", 3)
    session.steps = [Step(PAIRS[1], ())]
    for move in parse_moves("AH+9H TC"):
        session.play(move)
    assert goal.status(session.steps, 3000) == (GoalState.OPEN, "2/3")
    assert goal.status(session.steps, 3001) == (GoalState.FAILED, "0/3")
    for move in parse_moves("AS+9D 5C+5S"):
        session.pass_time(4000)
        session.play(move)
    assert goal.status(session.steps, session.clock_ms) == (GoalState.FAILED, "2/3")


def test_every_kind_has_a_case():
    assert {case[1] for case in CASES} == KINDS.keys()


def finish(session, stall):
    for move in stall.proof[session.cursor :]:
        session.play(move)


def test_undo_is_free():
    stall = STALLS["first-thread"]
    session = stall.start()
    session.play(next(move for move in session.state.legal_moves() if len(move.cards) == 1))
    assert judge(stall.goals, session)[2].state is GoalState.FAILED
    session.go_to(0)
    finish(session, stall)
    assert earned(stall.goals, session) == 0b111


def test_a_hint_costs_no_star():
    stall = STALLS["first-thread"]
    session = stall.start()
    session.coached = True
    finish(session, stall)
    assert earned(stall.goals, session) == 0b111


def test_nothing_is_earned_without_the_win():
    stall = STALLS["first-thread"]
    session = stall.start()
    for move in stall.proof[:-1]:
        session.play(move)
    assert judge(stall.goals, session)[2].state is GoalState.MET
    assert earned(stall.goals, session) == 0


def test_a_score_goal_counts_the_win_bonus_toward_it():
    session = Session(MODES[PAIRS[0]], 1)
    session.steps = [Step(PAIRS[1], ())]
    assert Goal("score", 1100).status(session.steps, 0) == (GoalState.OPEN, "100 to go")
    session.play(*parse_moves("AH+9H"))
    assert Goal("score", 1100).status(session.steps, 0) == (GoalState.OPEN, "Now win it!")
