"""The game through AT-SPI, with Orca listening."""

from tests.window.desktop import middle

WINDOW = "--windowed", "800x600"


def item(orca, label):
    return next(item for item in orca.tree() if item["label"].startswith(label))


def test_a_reader_comes_in_mid_game_reads_clicks_and_hears_the_move(desktop, orca):
    game = desktop.launch(*WINDOW, "--deal", "carpet/617")
    targets = game.settle("play", focus=None)["targets"]
    orca.switch(True)
    game.expect(focus="2D")
    king = item(orca, "king of hearts")
    assert (king["role"], middle(king["box"])) == ("list item", middle(targets["KH"]))
    assert item(orca, "Undo")["description"] == "There is nothing to undo."

    orca.focus("king of hearts")
    orca.until("king of hearts")
    for _ in range(2):  # the same words again are spoken again
        game.key("Return")
        orca.until("needs the 2 of hearts")

    orca.click("Stock 28")
    game.expect(moves=["draw"])
    orca.until("Drew king of diamonds")
    game.key("Return")
    game.expect(moves=["draw", "2D"])
    orca.until("2 of diamonds home")

    orca.switch(False)
    orca.switch(True)
    orca.click("Menu")
    game.expect(scene="menu", focus="resume")
    orca.until("Resume")
    game.close()


def test_without_accesskit_the_game_plays(desktop):
    (desktop.folder / "accesskit.py").write_text("raise ModuleNotFoundError", encoding="utf-8")
    game = desktop.launch(*WINDOW, "--deal", "carpet/617", env={"PYTHONPATH": str(desktop.folder)})
    game.click("stock")
    game.settle("play", moves=["draw"])
    game.close()
