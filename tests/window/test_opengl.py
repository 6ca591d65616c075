"""The renderer that most players get. Mesa's stands in for a graphics card's."""

from pathlib import Path

import pygame

from tests.window.desktop import wait_for

DEAL = ("--windowed", "800x600", "--deal", "carpet/12345")


def table(desktop, renderer, size):
    """The cards after a move and a resize, as they reach the screen."""
    game = desktop.launch(*DEAL, env={"SDL_RENDER_DRIVER": renderer})
    game.click("2H")
    before = game.settle("play", moves=["2H"])["targets"]["QC"]
    game.resize(size)
    line = game.until(lambda line: line["still"] and line["targets"]["QC"] != before, "new cards")
    game.point((2, 2))
    first, *others = (pygame.Rect(line["targets"][card]) for card in ("QC", "5D", "3H"))
    cards = first.unionall(others).move(game.box[:2])
    return game, lambda: desktop.screenshot().subsurface(cards)


def alike(one, other):
    return pygame.mask.from_threshold(one, 0, (32, 32, 32, 255), other).count() / (
        one.width * one.height
    )


def test_opengl_draws_the_table_that_the_software_renderer_does(desktop):
    with desktop.store() as store:
        store.preferences.change(reduced_motion=True)
    pictures = []
    for renderer in ("software", "opengl"):
        game, look = table(desktop, renderer, (900, 680))
        uses_gl = "libGLX_mesa" in Path(f"/proc/{game.process.pid}/maps").read_text()
        assert uses_gl == (renderer == "opengl")
        if pictures:
            wait_for(lambda look=look: alike(look(), pictures[0]) > 0.95, "the same picture")
        else:
            pictures.append(settled(look))
        game.close()
    assert alike(pictures[0], pygame.transform.flip(pictures[0], True, False)) < 0.9


def settled(look):
    """Pictures are stretched for a moment after a resize, and then drawn anew."""
    seen = [look()]

    def steady():
        pygame.time.wait(500)
        seen.append(look())
        return alike(*seen[-2:]) > 0.999

    wait_for(steady, "a steady picture")
    return seen[-1]
