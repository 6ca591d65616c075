"""The Journey in a real window, from an empty data folder."""

from game.progress.stalls import STALLS


def play_proof(game, stall):
    game.settle("play", stall=stall.id, moves=[])
    for count, move in enumerate(stall.proof, 1):
        if game.now["status"] != "playing":
            break
        for target in [str(card) for card in move.cards] or ["stock"]:
            game.click(target)
        game.until(lambda line, count=count: len(line["moves"]) >= count, move)


def test_a_stall_is_won_and_is_still_lit_after_a_kill(desktop):
    stall = next(iter(STALLS.values()))
    game = desktop.launch("--windowed")
    game.click("journey")
    game.click(f"stall/{stall.id}")
    play_proof(game, stall)
    game.expect(status="won")
    game.process.kill()

    game = desktop.launch("--windowed")
    game.click("journey")
    assert game.settle("journey")["stars"].keys() == {stall.id}
    game.point("street/1", "click", "--repeat", 10, 5)  # the wheel
    game.until(lambda line: f"stall/{stall.id}" not in line["targets"], "the map to scroll")
    game.close()
