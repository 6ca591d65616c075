"""Moving, and the mark and the question when nothing can be saved, in the running game."""

import pygame
import pytest

from game.progress.journey import Visit
from game.progress.stalls import STALLS
from game.storage import Store
from tests.storage.games import CARPET, begun, sql, won
from tests.storage.moving import export

STALL = STALLS["first-thread"]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("there")
    store, visit = Store(folder), Visit(STALL).start()
    for move in STALL.proof:
        visit.play(move)
    for game in (won(), visit, begun(deal=2)):
        store.saves.save(game)
    export(store, folder / "export")
    store.database.close()
    return folder / "export"


def finish_the_transfer(game):
    keeper = game.app._keeper  # a small transfer may be over before its scene is ever seen
    earlier = keeper._transfer
    game.until(lambda: keeper._transfer is not earlier)
    game.until(lambda: game.scene.name != "transfer" or game.scene.still, seconds=3600)
    game.settle()


def drop(game, path):
    game.send(pygame.DROPFILE, file=str(path))
    finish_the_transfer(game)


def test_a_dropped_export_shows_on_the_title_at_once(start, exported):
    game = start()
    drop(game, exported)
    assert game.caption == "Imported 3 games." and "continue" in game.scene.targets()
    drop(game, exported)
    game.until(lambda: "here already" in game.caption)


@pytest.mark.parametrize("target", ["journey", "play", "calendar", "collection", "settings"])
def test_it_can_be_dropped_on_any_scene(start, exported, target):
    game = start()
    game.click(target)
    scene = game.scene
    drop(game, exported)
    assert game.scene is scene and game.store.records.statistics(CARPET).won == 1
    assert target != "journey" or scene.trace_fields()["stars"] == {STALL.id: 3}


def test_the_game_on_the_table_goes_on_after_an_import(start, exported):
    game = start("carpet/classic/12345")
    game.play("draw")
    drop(game, exported)
    game.play("draw")
    assert start("carpet/classic").moves == "draw draw"


def test_another_file_is_refused_with_its_cause(start):
    game = start()
    drop(game, __file__)
    assert "test_keeper.py is not a Night Bazaar export." in game.words()
    game.key("return")
    assert game.scene.name == "title"


def test_settings_exports_to_a_file_and_says_where(start, tmp_path):
    game = start()
    game.click("settings")
    game.settle()
    game.tap("export")
    finish_the_transfer(game)
    [path] = (tmp_path / "data").glob("*.nightbazaar")
    assert path.name in game.words()


def test_while_nothing_is_saved_a_mark_stays_and_quit_asks(start, tmp_path):
    def edge():
        return pygame.image.tobytes(game.screenshot().subsurface(370, 585, 60, 15), "RGB")

    game = start("carpet/classic/12345")
    game.settle()
    plain = edge()
    sql(tmp_path / "data", "PRAGMA user_version = 4")
    game.play("draw")
    game.wait(30)
    assert "save" not in game.caption and edge() != plain
    for answer, is_running in (("cancel", True), ("confirm", False)):
        game.send(pygame.WINDOWCLOSE), game.send(pygame.QUIT)
        game.settle()
        assert [scene.name for scene in game.app.stack.scenes].count("confirm") == 1
        game.click(answer)
        assert game.app.running == is_running


def test_quit_asks_nothing_if_saving_works_again(start):
    game = start("carpet/classic/12345")
    game.store.database._disk.connection.execute("PRAGMA query_only = ON")
    game.play("draw")
    assert not game.store.database.saving
    game.store.database._disk.connection.execute("PRAGMA query_only = OFF")
    game.app.quit()
    assert not game.app.running and start("carpet/classic").moves == "draw"
