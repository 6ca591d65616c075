"""The game as a listener has it."""

import re
import sys
from dataclasses import replace

import pytest

from game.engine.actions import READING, Action
from game.progress.journey import Visit
from game.progress.stalls import STALLS
from game.rules import DRAW, TWISTS, Move, Status
from game.rules.run import LEAVE
from game.scenes.base.listening import READING_KEYS
from game.solver import solve
from game.text.spoken.phrases import short_name
from game.ui import motion
from tests import puzzling, tour
from tests.driver import clicks
from tests.listener import Listener
from tests.rules.haggle.boards import WON_DEAL, WON_RUN


@pytest.fixture
def listen(start):
    def listen(code="", **options):
        ear = Listener(start(code, **options))
        ear.game.app.change(taught=" ".join(tour.ALL_MODES))
        ear.opening = ear.wait()
        return ear

    return listen


def test_a_table_says_how_it_stands_and_once_which_key_lists_the_rest(listen):
    ear = listen("carpet/classic/2")
    assert ear.opening.startswith("Carpet · Classic. 4 rows of 5. Stock 28. F2 lists")
    assert ear.press(Action.BACK) == "Paused."
    assert "F2" not in ear.press(Action.USE)
    listed = ear.press(Action.READ_KEYS)
    assert READING_KEYS.keys() == READING
    assert all(words in listed for words in READING_KEYS.values())


def test_carpet_is_told_move_by_move_and_read_by_single_keys(listen):
    ear = listen("carpet/doormat/2")
    assert ear.focus == "2 of clubs, playable, row 2, column 2"
    assert ear.press(Action.DRAW, Action.UNDO).endswith(
        "Draw undone. Waste empty. Can play: 2 of clubs."
    )
    first, second = map(short_name, ear.game.session.state.stock[:2])
    assert ear.press(Action.DRAW) == f"Drew {first}. Can play: 2 of clubs."
    ear.press(Action.DRAW)
    assert ear.press(Action.READ_WASTE) == f"Waste: {second}. 1 under it: {first}."
    assert ear.press(Action.READ_STOCK) == ear.press(Action.REPEAT) == "Stock 34."
    assert ear.press(Action.USE).startswith(f"2 of clubs home, {second} in. Waste: {first}.")
    assert ear.press(Action.READ_FOUNDATIONS) == (
        "The arches want: 3 of clubs, 2 of diamonds, 2 of hearts, 2 of spades."
    )
    assert ear.press(Action.UNDO).startswith("Back again: 2 of clubs, row 2, column 2.")
    assert ear.labels()["QD"] == "queen of diamonds, stuck, row 1, column 1"
    assert ear.use("QD") == ear.use("QD") == "The diamonds foundation needs the 2 of diamonds."


def test_carpet_is_won_by_ear_at_one_key_a_move_and_its_finish_is_one_sentence(listen):
    ear = listen("carpet/classic/2")
    said = ear.opening
    while "The win is sure" not in said:
        said = ear.press(Action.USE if "playable" in ear.focus else Action.DRAW)
        assert ear.game.session.cursor == ear.keys
    assert re.fullmatch(r"The last \d+ cards are cleared. You won!", ear.press(Action.FINISH))
    ear.game.result()
    assert re.search(r"You won! [\d,]+ points, \d stars?\.", ear.heard())


def test_a_board_has_a_shape_and_a_refusal_says_what_is_in_the_way(listen):
    ear = listen("four-by-ten/tiles/2")
    assert ear.press(Action.READ_ALL).startswith(
        "Row 1: 6 gaps. Row 2: 3 gaps, 6 of hearts, 2 gaps. "
        "Row 3: 7 of spades, wall, gap, 3 of spades, 2 walls."
    )
    ear.game.scene.focus_on("7D")
    ear.press(Action.UP, Action.RIGHT, Action.RIGHT)
    assert ear.focus == "3 of spades, row 3, column 4"
    assert ear.use("7D") == "Picked: 7 of diamonds. Goes with: 3 of diamonds, row 4, column 2."
    assert ear.press(Action.READ_COLUMN) == "Column 1: 2 gaps, 7 of spades, 7 of diamonds."
    assert ear.press(Action.READ_PARTNERS).endswith("Out of reach: 3 of spades, row 3, column 4.")
    assert ear.labels()["3D"] == "3 of diamonds, match, row 4, column 2"
    assert re.search(r"wall\. In the way: queen of spades, row 3, column 2; ", ear.use("3S"))
    assert ear.use("7D", "3D") == (
        "7 of diamonds and 3 of diamonds out. "
        "Fell: 7 of spades, row 4, column 1; queen of spades, row 4, column 2. 1 move open."
    )
    assert ear.focus == "7 of spades, playable, row 4, column 1"


def test_a_hint_names_the_move_that_its_words_leave_to_the_lamp(listen):
    ear = listen("four-by-ten/blockade/2")
    said = ear.press(Action.HINT) + ear.wait()
    cards = ear.game.table.marks.hinted
    assert all(short_name(card) in said.partition(".")[0] for card in cards)
    assert ear.game.scene.focused == str(cards[0])
    assert said.count(ear.game.caption) == 1


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_move_of_every_twist_is_told_at_once_and_briefly(listen, language):
    ear = listen(language=language)
    for key in TWISTS:
        tour.deal(ear.game, key)
        ear.wait()
        for move in solve(ear.game.session.state).solution:
            if ear.game.session.status is Status.PLAYING:
                said = ear.use(*clicks(move))
                assert 0 < len(said) < 200, (key, move, said)
                assert language == "en" or not re.search(r"\b(of|the|row|and)\b", said)
        assert ear.game.session.status is Status.WON, key


def test_a_goal_is_told_when_it_is_met(listen):
    ear, stall = listen(), STALLS["shuttle"]
    ear.game.app.routes.play(Visit(stall))
    assert stall.goals[1].text in ear.wait()
    said = " ".join(ear.use(*clicks(move)) for move in stall.proof[:-1])
    assert said.count(f"Goal met: {stall.goals[1].text}") == 1
    assert f"{stall.goals[1].text}, 3/3, Met." in ear.press(Action.READ_GOALS)


def test_a_puzzle_tells_its_task_its_verdict_and_its_cause_once(listen):
    ear = listen()
    puzzle = puzzling.sit(ear.game, puzzling.pick(*puzzling.KINDS[2]))
    assert "Keep the win." in ear.heard()
    assert ear.press(Action.READ_GOALS).startswith("Keep the win.")
    said = ear.use(*clicks(puzzling.wrong_move(puzzle))) + ear.wait()
    assert said.index("That lets the win go.") < said.index(ear.game.caption)
    assert said.count(ear.game.caption) == 1


def test_haggle_tells_scores_and_prices_and_its_shop_is_a_list(listen):
    ear = listen(f"four-by-ten/haggle/{WON_DEAL}")
    for move in WON_RUN[: WON_RUN.index(LEAVE)]:
        if not ear.game.session.state.in_shop:
            score = ear.game.session.state.preview(move).total
            said = ear.use(*clicks(move))
            assert f"Scored {score:,}" in said
            ear.wait()
    assert "Price met" in said
    wares = re.search(r"In the shop: (.*?)\.", said)[1].split(", ")
    for number, ware in enumerate(wares, 1):
        assert ear.focus.startswith(f"Buy {ware} for")
        assert ear.focus.endswith(f"{number} of {len(wares)}")
        ear.press(Action.NEXT)
    assert ear.use("leave").startswith("Round 2 of 9. Price: ")


def test_the_partners_come_in_the_order_that_was_told_so_three_keys_score_best(listen):
    ear = listen(f"four-by-ten/haggle/{WON_DEAL}")
    while not (run := ear.game.session.state).in_shop:
        told = re.findall(r"(\w+ of \w+), row", ear.press(Action.USE))
        for partner in told:
            ear.press(Action.NEXT_PLAYABLE)
            assert ear.focus.startswith(partner)
        while not ear.focus.startswith(told[0]):
            ear.press(Action.NEXT_PLAYABLE)
        best = max(run.score(each).total for each in run.removals if each.cards[1:])
        assert f"Scored {best}" in ear.press(Action.USE)
        ear.wait()


def test_the_map_is_a_list_with_its_alleys_in_it(listen):
    ear = listen()
    game = ear.game
    for stall in list(STALLS.values())[:5]:
        session = Visit(stall).start()
        for move in stall.proof:
            session.play(move)
        game.store.saves.save(session)
    game.app.routes.journey()
    ear.wait()
    ear.press(*[Action.LEFT] * 20)
    count, met = int(re.search(r"\. 1 of (\d+)\.", ear.focus)[1]), {}
    for number in range(1, count + 1):
        assert f". {number} of {count}." in ear.sent.label
        met[game.scene.focused] = ear.focus
        ear.press(Action.RIGHT)
    stalls = [STALLS[name] for name in game.scene.painter.progress.open_stalls]
    assert any(not stall.on_road for stall in stalls)
    for stall in stalls:
        assert all(goal.text in met[f"stall/{stall.id}"] for goal in stall.goals)


def test_a_review_reads_its_moments_and_keeps_its_answer(listen):
    ear = listen("carpet/classic/12345")
    game = ear.game
    while game.session.status is Status.PLAYING:
        ear.use(*clicks(game.session.state.legal_moves()[0]))
    game.result()
    ear.wait()
    said = ear.press(Action.REVIEW) + ear.wait()
    assert "Find a better move here." in said
    assert re.fullmatch(
        r"Move 7, .* You drew the 3 of clubs\. 1 of \d\.", ear.labels()["mistake/1"]
    )
    answer = "Play the 2 of spades"
    assert answer not in said + " ".join(ear.labels().values())
    assert answer in ear.press(Action.HINT)
    assert ear.press(Action.NEXT_PLAYABLE).startswith("Move 8 of")


def test_the_next_move_that_mattered_is_told_even_if_it_is_the_only_one(listen):
    ear = listen("carpet/doormat/3")
    while ear.game.session.status is Status.PLAYING:
        ear.press(Action.USE)
        ear.wait()
    ear.game.result()
    ear.wait()
    assert "Move 1 of" in ear.press(Action.REVIEW) + ear.wait()
    assert ear.press(Action.NEXT_PLAYABLE).startswith("Move 1 of")


def told_of(ear, state):
    tour.set_up(ear.game, state)
    ear.game.session.clock_ms = 0
    return [words for words in ear.everything() if not words.startswith("Time")]


@pytest.mark.parametrize("code", ["carpet/classic/617", "four-by-ten/classic/617"])
def test_nothing_tells_the_order_of_a_face_down_stock(listen, code):
    ear = listen(code)
    ear.game.app.change(coach_panel=True)
    state = ear.game.session.state
    state = state.apply(DRAW)[0] if state.foundations else state
    assert told_of(ear, state) == told_of(ear, replace(state, stock=state.stock[::-1]))


def test_nothing_tells_a_veiled_card(listen):
    ear = listen(f"four-by-ten/haggle/{WON_DEAL}")
    run = replace(ear.game.session.state, veiled=2**10 - 1)
    other = replace(run, cells=(*run.cells[9::-1], *run.cells[10:]))
    told = told_of(ear, run)
    assert told == told_of(ear, other)
    assert "Row 1: face down 10 times." in " ".join(told)
    assert not [card for card in run.face_down if short_name(card) in " ".join(told)]
    move = next(Move(*it.cards) for it in other.removals if it.around & other.veiled)
    said = ear.use(*clicks(move))
    hidden = ear.game.session.state.face_down
    assert {card for card in run.face_down if short_name(card) in said} == run.face_down - hidden


def test_rush_tells_no_card_before_its_count_ends_or_under_its_menu(start):
    ear = Listener(start("four-by-ten/rush/617"))
    for _pause in range(2):
        ear.game.wait(0.5)
        told = [ear.heard(), *ear.everything(), *map(ear.press, READING - {Action.READ_KEYS})]
        assert not re.search("clubs|diamonds|hearts|spades|moves? open", " ".join(told))
        assert "4 rows of 10" in ear.wait()
        assert "hearts" in ear.press(Action.READ_ALL)
        ear.press(Action.BACK, Action.USE)


def test_a_board_that_is_yet_to_be_shown_is_not_told(listen):
    ear = listen("four-by-ten/traders/5")
    told = [ear.opening, *map(ear.press, READING), ear.press(Action.USE), *map(ear.press, READING)]
    tour.deal(ear.game, "four-by-ten/rush")
    *first, last = solve(ear.game.session.state).solution
    tour.skip_ahead(ear.game, first)
    ear.wait()
    ear.game.play(last)  # by a click: a key would start the next board at once
    assert " out. Board 2." in ear.heard()
    assert not ear.game.table.face_up.target
    told += ear.everything()
    assert not re.search("of (clubs|diamonds|hearts|spades)", " ".join(told))


def test_with_no_reader_no_sentence_is_made(start):
    game, called = start("four-by-ten/tiles/2"), set()

    def note(frame, _event, _argument):
        if re.search("spoken|listening|commentary|announcer|usher", frame.f_code.co_filename):
            called.add(frame.f_code.co_name)

    game.settle()
    sys.setprofile(note)
    try:
        game.play("7D+3S", "7D+3D")
        game.key(*READING, Action.UNDO, Action.BACK)
    finally:
        sys.setprofile(None)
    assert not called
    assert game.app.ui.voice.take() == ""


def test_the_title_waits_for_a_listener_with_no_demo(listen):
    game = listen().game
    game.wait(motion.ATTRACT_AFTER + 1)
    assert game.scene.name == "title"


def test_a_page_is_read_by_rows_and_without_what_only_guides_the_eye(listen):
    ear = listen("four-by-ten/classic/4")
    game = ear.game
    game.win()
    game.result()
    score, page = f"{game.session.score:,}", ear.press("f4")
    assert "Star: Win. Star: 4,500." in page
    assert re.search(rf" \d+: YOU, {score}, \d:\d\d\. \d+: [A-Z][a-z ]+, [\d,]+\. ", page)
    game.app.routes.statistics(game.session.mode)
    ear.wait()
    page = ear.press("f4")
    assert page.startswith("Statistics. Four by Ten · Classic. Win rate. 100%. Played. 1.")
    assert f"Recent scores. {score}. Top ten. 1: " in page
    assert "50%" not in page
    game.app.routes.help(game.session.mode)
    assert ear.wait().startswith("How to play. Make ten.")


def test_a_star_that_was_missed_says_so(listen):
    ear = listen("carpet/classic/105")
    ear.game.win()
    ear.game.result()
    assert ear.game.session.score < 6900
    assert "No star: 6,900." in ear.press("f4")
