import pytest

from game.progress import journey, unlocks
from game.progress.keepsakes import KEEPSAKES, Career
from game.progress.stalls import STALLS
from game.progress.unlocks import UNLOCKS, Kind
from game.rules.haggle.content.charms import CHARMS
from game.scenes.base.designs import design_of, designs
from game.text.wares import ware_sentence
from tests.storage.games import CARPET, won

CARAVAN, FISHES, PEACOCK = UNLOCKS[:3]


def win_stalls(game, count):
    for stall in list(STALLS.values())[:count]:
        session = stall.start()
        for move in stall.proof:
            session.play(move)
        game.store.saves.save(session)


def owned(game):
    return game.scene.trace_fields()["owned"]


def test_every_unlock_is_a_design():
    priced = [
        (each.stars, kind, each.name) for kind in Kind for each in designs(kind) if each.stars
    ]
    assert sorted(priced) == list(UNLOCKS)


def test_a_locked_rug_can_be_previewed_but_not_used(start):
    game = start()
    game.app.routes.collection()
    game.click("next", "rugs/caravan")
    assert "Earn 3 more stars." in game.words()
    assert "use" not in game.scene.targets()
    game.click("preview")
    assert game.scene.table.mat_sprite == "rugs/caravan-5x4"
    game.click("back")
    assert (game.scene.name, game.app.settings.rug) == ("collection", "")
    assert game.scene.context.theme.rug == ""


def test_a_won_stall_unlocks_a_rug_that_is_there_after_a_relaunch(start):
    game = start()
    win_stalls(game, 1)
    game.app.routes.collection()
    assert owned(game)["rugs"] == ["kilim", "caravan"]
    game.click("rugs/caravan", "use")
    assert start("carpet/doormat/1").table.mat_sprite == "rugs/caravan-4x3"


def test_the_best_stars_of_each_mode_count_toward_designs(start):
    game = start()
    wins = [won(seed) for seed in (1, 2)]
    for session in wins:
        game.store.saves.save(session)
    best = max(CARPET.stars(session.score) for session in wins)
    game.store.records.reset(CARPET)
    win_stalls(game, 1)
    career = game.store.records.career()
    assert unlocks.stars(career) == best + journey.total_stars(career.earned)
    game.app.routes.collection("backs/fishes")
    lacking = FISHES.stars - unlocks.stars(career)
    assert f"Earn {lacking} more star" in game.words()
    assert f"3 from the Journey, {best} from" in game.scene.buttons["stars"].about


def test_a_win_in_free_play_can_unlock_a_design(start):
    game = start("four-by-ten/classic/617")
    game.win()
    assert game.session.mode.stars(game.session.score) == CARAVAN.stars
    game.until(lambda: game.scene.name == "result")
    game.click("prize")
    assert game.scene.trace_fields()["prizes"] == ["rugs/caravan"]


def test_it_can_open_at_one_design(start):
    game = start()
    game.app.routes.collection(design_of(FISHES).place)
    assert "Earn 7 more stars." in game.words()
    assert "backs/fishes" in game.scene.targets()


def test_a_show_can_be_left_out_and_put_back(start):
    game = start()
    game.app.routes.collection("shows")
    game.click("shows/star", "shows/star")
    assert game.app.settings.resting_shows == ""
    game.click("use")
    assert game.app.settings.resting_shows == "star"
    game.click("use")
    assert game.app.settings.resting_shows == ""


def test_keepsakes_show_progress_and_charms_keep_their_secret_until_found(start, monkeypatch):
    game = start()
    found, secret = list(CHARMS)[:2]
    career = Career(deals_won=7, feats={f"charm:{found}": 1})
    monkeypatch.setattr(game.store.records, "career", lambda: career)
    game.app.routes.collection()
    assert (owned(game)["keepsakes"], owned(game)["charms"]) == (["brass-key"], [found])
    game.click("keepsakes", "keepsakes/tea-glass")
    assert "7 / 10" in game.words()
    game.click("charms", f"charms/{found}")
    assert ware_sentence(CHARMS[found]) in game.words()
    game.click(f"charms/{secret}")
    assert ware_sentence(CHARMS[secret]) not in game.words()


@pytest.mark.parametrize("name", ["peacock", "palace", "lanterns", "genie"])
def test_a_previewed_show_plays_to_its_end_and_leaves_no_trace(start, name):
    game = start(fps=10)
    game.app.routes.collection("shows")
    game.click(f"shows/{name}", "preview")
    game.until(lambda: game.scene.view.show)
    assert game.scene.view.show.name == name
    for _ in range(6):
        game.wait(1)
        game.screenshot()
    game.until(lambda: game.scene.name == "collection", 3)
    assert (game.app.settings.last_show, game.store.records.career()) == ("", Career())


def test_reduced_motion_refuses_a_moving_preview(start):
    game = start()
    game.app.change(reduced_motion=True)
    game.app.routes.collection("deals")
    game.click("preview")
    assert game.scene.name == "collection"
    assert game.caption.startswith("Reduced motion is on")


def test_the_ceremony_shows_each_prize_and_uses_only_what_is_asked_for(start):
    game = start()
    game.app.routes.ceremony([CARAVAN, FISHES, *list(KEEPSAKES.values())[:4]])
    seen = []
    for target in ("close", "close", "close", "use"):
        seen.append(game.scene.trace_fields()["prizes"])
        game.click(target)
    assert [len(prizes) for prizes in seen] == [3, 1, 1, 1]
    assert seen[2:] == [["rugs/caravan"], ["backs/fishes"]]
    assert (game.scene.name, game.app.settings.rug, game.app.settings.back) == (
        "title",
        "",
        "fishes",
    )


def test_a_press_before_the_curtains_part_only_parts_them(start):
    game = start()
    game.app.routes.ceremony([PEACOCK])
    game.wait(0.3)
    game.key("return")
    assert game.scene.name == "unlock"
    assert game.scene.still
    assert design_of(PEACOCK).title in game.words()
    game.wait(4)
    assert game.frames_drawn(1) == 0
    game.key("return")
    assert game.scene.name == "title"
