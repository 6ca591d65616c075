"""What a screen reader is sent, and what its requests do. tests/window has a real one."""

import re
import sys
from contextlib import suppress
from itertools import takewhile
from unittest.mock import Mock

import pytest

from game.engine.actions import Action
from game.engine.reader.delivery import Delivery
from game.engine.reader.link import ReaderLink
from game.engine.reader.tree import Item, Request, Tree
from game.text.messages import card_name
from game.ui.outline import ROLES, for_the_voice
from game.ui.widgets import Role
from tests import tour
from tests.rules.haggle.boards import WON_DEAL, WON_RUN


class Reader:
    """Stands where AccessKit would."""

    def __init__(self, game):
        self.game, self.link, self.trees, self._requests = game, game.app.display.reader, [], []
        self.link.send = lambda tree, _has_focus: self.trees.append(tree)
        self.link.requests = lambda: [self._requests.pop(0) for _ in self._requests[:]]

    def listen(self, listens=True):
        self.link.changes.append(listens)
        self.game.frame()
        return self

    @property
    def items(self):
        return self.trees[-1].items

    @property
    def focused(self):
        return next(item for item in self.items if item.number == self.trees[-1].focus)

    def item(self, label):
        return next(it for it in self.items if it.is_target and it.label.startswith(label))

    def ask(self, item, clicks=True):
        self._requests.append(Request(item.number, clicks))
        self.game.wait(0.6)


def named(tree, cards):
    labels = "\n".join(item.label for item in tree.items)
    return [card for card in cards if card_name(card).removeprefix("the ") in labels]


def test_nothing_is_described_until_a_reader_listens_or_after_it_stops(start):
    game = start("carpet/classic/617")
    reader, described, looks = Reader(game), game.scene.described, []
    game.scene.described = lambda: looks.append(1) or described()
    game.click("stock")
    assert (looks, game.scene.focused) == ([], None)
    reader.listen()
    assert game.app.ui.voice.is_heard and game.scene.focused and reader.trees
    reader.listen(False)
    looks.clear()
    game.click("stock")
    assert (looks, game.app.ui.voice.is_heard) == ([], False)


def test_a_card_that_comes_back_is_a_new_item(start):
    game = start("carpet/classic/617")
    reader = Reader(game).listen()
    game.settle()
    name = card_name(game.session.state.stock[0]).removeprefix("the ")

    def number_after(*keys):
        game.key(*keys)
        game.wait(0.6)
        return next(item.number for item in reader.items if f"{name}, " in item.label)

    assert number_after(Action.DRAW) != number_after(Action.DRAW, Action.UNDO)


def test_every_scene_has_its_targets_in_the_tree_and_the_focus_on_one(start):
    game = start()
    reader = Reader(game)
    with suppress(ImportError):  # and AccessKit takes every item
        import accesskit

        reader.link._kit, reader.link.has_live_regions = accesskit, True
    for name in tour.every_scene(game):
        reader.listen()
        targets, tree = game.scene.targets(), reader.trees[-1]
        assert len({item.number for item in tree.items}) == len(tree.items), name
        assert sum(item.is_target for item in tree.items) >= len(targets), name
        assert all(item.role == "METER" for item in tree.items if item.share is not None), name
        if targets and game.scene.still and name != "help gestures":  # a finger leaves no focus
            assert game.scene.focused and reader.focused.is_target and reader.focused.label, name
        if game.scene.name == "play":
            assert not named(tree, game.session.state.face_down), name
        if reader.link._kit:
            assert len(reader.link._update(tree).nodes) == len(tree.items) + 3
        reader.listen(False)
        game.scene.focus.spot = None


@pytest.mark.parametrize("driver", ["windows", "cocoa"])
def test_an_adapter_that_panics_does_not_stop_the_game(monkeypatch, caplog, driver):
    kit = Mock()
    panic = BaseException("the window is visible")
    kit.windows.SubclassingAdapter.side_effect = panic
    kit.macos.SubclassingAdapter.for_window.side_effect = panic
    monkeypatch.setitem(sys.modules, "accesskit", kit)
    monkeypatch.setattr("pygame.display.get_driver", lambda: driver)
    assert not ReaderLink(Mock()).changes
    assert caplog.messages == ["screen readers can't be reached: the window is visible"]


def test_every_role_has_one_of_accesskits():
    assert ROLES.keys() == set(Role) - {Role.DECORATION}


@pytest.mark.parametrize("code", ["carpet/classic/617", "four-by-ten/classic/617"])
def test_nothing_face_down_is_in_the_tree(start, code):
    game = start(code)
    reader = Reader(game).listen()
    game.settle()
    game.wait(0.5)
    hidden, dealt = game.session.state.stock, list(game.table.places)
    assert hidden and not any(named(tree, hidden) for tree in reader.trees)
    assert named(reader.trees[-1], dealt) == dealt


def test_a_click_is_enter_and_a_request_for_the_focus_makes_no_move(start):
    game = start("carpet/classic/617")
    game.settle()
    reader = Reader(game).listen()
    reader.ask(reader.item("Stock 28"), clicks=False)
    assert (game.scene.focused, game.moves) == ("stock", "")
    reader.ask(reader.item("2 of diamonds"))
    assert game.moves == "2D" and len({tree.page for tree in reader.trees}) == 1
    redo = reader.item("Redo")
    reader.ask(redo)
    assert (redo.is_disabled, redo.description) == (True, game.caption)


def test_a_click_on_what_has_gone_does_nothing(start):
    game = start("carpet/classic/617")
    game.settle()
    reader = Reader(game).listen()
    card, stock = reader.trees[-1].focus, reader.item("Stock 28")
    for _ in range(2):
        reader.ask(stock._replace(number=card))
    game.key(Action.BACK)
    reader.ask(stock)
    assert (game.moves, game.scene.name) == ("2D", "menu")


def test_a_switch_says_how_it_stands(start):
    game = start()
    game.app.routes.settings()
    reader = Reader(game).listen()
    assert reader.item("Bold deck").is_on is False
    reader.ask(reader.item("Bold deck"))
    assert reader.item("Bold deck").is_on is True


def test_a_click_reaches_a_stall_on_the_map(start):
    game = start()
    game.app.routes.journey()
    game.settle()
    reader = Reader(game).listen()
    reader.ask(reader.focused)
    assert game.scene.name != "journey"


def test_a_clock_with_the_focus_does_not_chatter(start):
    game = start("four-by-ten/classic/617")
    game.settle()
    reader = Reader(game).listen()
    reader.ask(reader.item("Stock"))
    reader.ask(reader.item("Time"), clicks=False)
    label = reader.focused.label
    game.wait(3)
    assert reader.focused.label == label
    reader.ask(reader.item("Stock"), clicks=False)
    assert reader.item("Time").label != label


def test_words_wait_until_a_reader_has_read_a_new_focus(start):
    game = start()
    reader = Reader(game).listen()
    game.app.ui.voice.say("Late.")
    game.frame()
    assert reader.focused.description == ""
    game.wait(0.5)
    assert reader.focused.description == "Late."


def test_a_player_who_points_is_not_given_the_focus(start):
    game = start("carpet/classic/617")
    Reader(game).listen()
    game.click("stock")
    assert game.scene.focused is None


def two_buttons(focus):
    return Tree(
        tuple(Item(n, "BUTTON", f"Number {n}", (0, 0, 1, 1)) for n in (2, 3)), focus, 4, "en"
    )


def test_words_go_before_a_new_focus_and_are_taken_away_unheard():
    delivery = Delivery(has_live_regions=True)
    labels = [
        [item.label for item in delivery.add(two_buttons(focus), said).items]
        for focus, said in ((2, "Moved."), (2, ""), (3, ""), (3, ""))
    ]
    assert labels == [*[["Moved. Number 2", "Number 3"]] * 3, ["Number 2", "Number 3"]]


@pytest.mark.parametrize("live", [True, False])
def test_the_same_words_twice_are_a_change_each_time_and_go_one_way_only(live):
    delivery = Delivery(live)
    trees = [delivery.add(two_buttons(2), said) for said in ("", "No.", "No.", "No.", "")]
    regions = [tree.announcement for tree in trees]
    descriptions = [tree.items[0].description for tree in trees]
    used, unused = (regions, descriptions) if live else (descriptions, regions)
    assert [words.strip() for words in used] == ["", *["No."] * 4] and not any(unused)
    assert used[1] != used[2] != used[3] == used[4]


def test_lines_and_dots_become_pauses():
    assert for_the_voice("Carpet · Classic\nNot played.\n\nGo") == "Carpet, Classic, Not played. Go"


def test_a_description_adds_to_its_label_and_repeats_none_of_it(start):
    game = start(f"four-by-ten/haggle/{WON_DEAL}")
    tour.skip_ahead(game, takewhile(lambda move: move.cards, WON_RUN))
    game.settle()
    wares = (it for it in Reader(game).listen().items if it.label.startswith("Buy "))
    ware = next(it for it in wares if not it.is_disabled)
    assert re.fullmatch(r"It works by itself, and sells for \d coins?\.", ware.description)


@pytest.mark.parametrize("page", ["help", "stats"])
def test_the_two_tabs_called_classic_are_told_apart(start, page):
    game = start()
    game.click(page)
    items = Reader(game).listen().items
    tabs = (it for it in items if it.role == "TAB" and it.label.endswith("Classic"))
    assert [tab.description for tab in tabs] == ["Carpet", "Four by Ten"]
