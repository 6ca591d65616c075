"""The way to the traders, and where their records show."""

from dataclasses import replace

from game.progress import traders
from game.progress.career import Career
from game.rules.haggle import FIRST_EDITION, SECOND_EDITION
from game.rules.run import ACCEPT, LEAVE
from game.scenes.collection.exhibits import exhibits
from game.session.session import Session
from game.text.formats import number
from game.text.large_numbers import short_number
from game.text.wares import ware_sentence
from tests.storage.games import begun, lose
from tests.storage.trading import TRADERS, low_prices, meet, set_up


def serve(store, runs):
    for deal in range(1, runs + 1):
        store.saves.save(lose(Session(traders.APPRENTICE, deal)))


def test_the_traders_are_locked_until_the_third_run_announces_the_tailor(start):
    game = start()
    serve(game.store, 2)
    game.click("play")
    assert game.scene.buttons[TRADERS.key].disabled_reason == traders.feat_sentence("tailor")
    assert traders.feat_sentence("tailor") in game.words()
    game.app.routes.deal(traders.APPRENTICE, 3)
    game.settle()
    while game.session.status == "playing":
        game.play(max(game.session.state.legal_moves(), key=lambda move: move == LEAVE))
    game.result()
    assert "The tailor" in game.words()
    game.click("trader/tailor")
    assert game.session.mode is TRADERS


def test_the_door_leads_to_a_begun_run_or_else_to_the_traders(start):
    game = start()
    serve(game.store, 3)
    game.store.saves.save(Session(traders.APPRENTICE, 9))  # dealt, and never played
    game.app.routes.title()
    game.click("haggle")
    assert game.session.mode is TRADERS
    game.store.saves.save(begun(traders.APPRENTICE, 1))
    game.app.routes.title()
    game.click("haggle")
    assert (game.session.mode, game.session.cursor) == (traders.APPRENTICE, 1)


def test_end_run_keeps_a_win_and_the_ledger_shows_it(start):
    game = start()
    with low_prices(10**14 + 1):
        run = meet(set_up(), 10, game.store.saves.save)
        for move in (LEAVE, ACCEPT):
            run.play(move)
        game.app.routes.resume(run)
        game.settle()
        game.click("menu", "end-run")
        game.result()
    assert run.status == "won" and "Level 2" in game.words()
    game.click("select")
    assert f"Best {short_number(run.score)}" in game.words()
    game.click("stats", TRADERS.key)
    assert "Most prices met: 10" in game.words()
    assert game.scene.buttons["best-score"].about == number(run.score)


def test_a_charm_shows_the_figures_of_the_edition_that_it_names():
    names = FIRST_EDITION.charms.keys() & SECOND_EDITION.charms.keys()
    career = Career(feats={f"charm:{name}": 1 for name in names})
    trading = replace(career, feats={**career.feats, traders.APPRENTICE_RUNS: 3})
    retuned = {it for it in names if FIRST_EDITION.charms[it] != SECOND_EDITION.charms[it]}
    assert retuned
    for had, edition, title in (
        (career, FIRST_EDITION, "Apprentice"),
        (trading, SECOND_EDITION, "Traders"),
    ):
        for shown in (each for each in exhibits(had)["charms"] if each.owned):
            assert shown.about == ware_sentence(edition.charms[shown.name])
            assert shown.label.endswith(title) == (shown.name in retuned)


def test_the_collection_names_each_traders_feat_and_the_goods_found():
    shelves = exhibits(Career(feats={"haggle-level": 1, "knacks:tailor": 3, "good:soap": 1}))
    tailor, *others = shelves["traders"]
    assert tailor.owned and others[0].progress == (3, 4)
    assert [it.about for it in others] == list(map(traders.feat_sentence, traders.NAMES[1:]))
    assert [it.name for it in shelves["goods"] if it.owned] == ["soap"]
