"""Without a GPU only changes are repainted, which must give the very same pixels."""

from random import Random

import pygame
import pytest

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.software import SoftwareCanvas
from game.solver import solve

SIZE = (320, 240)


@pytest.fixture
def canvas(monkeypatch):
    monkeypatch.setenv("SDL_RENDER_SCALE_QUALITY", "linear")  # as in the game
    pygame.display.init()
    window = pygame.Window(size=SIZE)
    canvas = SoftwareCanvas(window)
    yield canvas
    canvas.close()
    window.destroy()


def noise(canvas, rng, size):
    return canvas.upload(pygame.image.frombytes(rng.randbytes(4 * size[0] * size[1]), size, "RGBA"))


def any_draw(canvas, rng, images):
    image, alpha = rng.choice(images), rng.choice((1, 0.6))
    # Tweens end a hair short of a pixel, which SDL's 32-bit floats round up.
    at = [rng.randint(-30, side) - rng.choice((0, 1e-9, rng.random())) for side in SIZE]
    whole, other = (*at, image.width, image.height), (*at, rng.uniform(0.5, 70), rng.uniform(1, 70))
    angle = rng.choice((90, 0.01, rng.uniform(-400, 400)))
    return rng.choice(
        [
            lambda: canvas.draw(image, whole, alpha=alpha),
            lambda: canvas.draw(image, whole, alpha=alpha, tint=(255, 90, 9), additive=True),
            lambda: canvas.draw(image, (*at, 9, 7), part=(2, 1, 9, 7)),
            lambda: canvas.draw(image, other, alpha=alpha),
            lambda: canvas.draw(image, whole, angle),
            lambda: canvas.draw(image, other, angle),
            lambda: canvas.fill(other, (9, 200, 90), alpha),
        ]
    )


def picture(canvas, draws):
    canvas.veil((40, 30, 90), 1)
    for draw in draws:
        draw()
    return pygame.image.tobytes(canvas.screenshot(), "RGB")


@pytest.mark.parametrize("seed", range(5))
def test_any_change_gives_the_same_pixels_as_a_whole_repaint(canvas, seed):
    rng = Random(seed)
    images = [noise(canvas, rng, size) for size in ((12, 9), (40, 56), (130, 20))]
    draws = [any_draw(canvas, rng, images) for _ in range(25)]
    for step in range(200):
        place = rng.randrange(len(draws))
        moved = draws.pop(place)
        new = rng.choice([any_draw(canvas, rng, images)] * 4 + [moved, rng.choice(draws)])
        draws.insert(rng.randrange(len(draws)), new)
        built_on = picture(canvas, draws)
        canvas.forget_frame()
        same = built_on == picture(canvas, draws)
        assert same, step


def test_only_the_changed_pixels_are_painted(canvas, monkeypatch):
    picture(canvas, [lambda: canvas.fill((10, 10, 5, 5), (255, 0, 0))])
    painted = []
    monkeypatch.setattr(Canvas, "_submit", lambda _, calls: painted.extend(calls))
    picture(canvas, [lambda: canvas.fill((10, 10, 5, 5), (0, 255, 0))])
    assert [box for _, _, _, box, _ in painted] == [(10, 10, 5, 5)] * 2


@pytest.mark.parametrize("code", ["carpet/classic/2", "four-by-ten/blockade/2"])
def test_a_deal_and_its_moves_leave_no_stale_pixels(start, code):
    game = start(code)
    line = iter(solve(game.session.state).solution)
    for frame in range(90):
        if frame > 45 and frame % 10 == 0:
            for target in [*map(str, next(line).cards)] or ["stock"]:
                game.tap(target)
        game.frame()
        assert game.repaint_changes_nothing(), frame
    assert game.session.cursor > 1


@pytest.mark.parametrize("event", [pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED])
def test_a_window_that_may_have_lost_its_picture_is_painted_whole(start, event):
    game = start("carpet/classic/2")
    game.settle()
    spot = game.spot("stock")
    colour = game.screenshot().get_at(spot)
    game.app.ui.canvas._renderer.clear()
    assert game.screenshot().get_at(spot) != colour
    game.send(event)
    game.frame()
    assert game.screenshot().get_at(spot) == colour
