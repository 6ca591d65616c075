"""Pictures of the real game.

python -m tests.gallery FOLDER [WxH]   contact sheets: scenes, the deck, and strips of motion
    --language CODE                    in another language, or in `pseudo`
python -m tests.gallery --readme       docs/images (needs the `assets` extra, for Pillow)
"""

import argparse
import math
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.progress.stalls import STREETS
from game.rules import MODES, parse_moves
from game.scenes.finale.plan import END
from game.solver import solve
from game.table.shows import SHOWS
from game.table.themes.deals import DEALS
from game.text.languages import LANGUAGES
from game.ui.art import rasterise
from game.ui.assets import SPRITES
from game.ui.theme import IVORY, NIGHT
from tests import puzzling, tour
from tests.driver import Driver
from tests.proofreading import PSEUDO, speak
from tests.rules.haggle.test_deals import WELL_DIGGERS_RUN

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHEET_WIDTH = 2400
STRIP_FRAMES = 12


@contextmanager
def studio(size, fps=60):
    """A game at full detail that paints only when its picture is taken."""
    with tempfile.TemporaryDirectory() as folder, Driver(Path(folder), size=size, fps=fps) as game:
        game.app.ui.detail.level = 1.0
        game.app.ui.detail.measure = lambda seconds: None
        yield game.stop_painting()


def sheet(pictures, columns, path):
    font = pygame.Font(None, 26)
    width = SHEET_WIDTH // columns
    first = next(iter(pictures.values()))
    height = round(first.height * (width - 8) / first.width)
    page = pygame.Surface((SHEET_WIDTH, (height + 30) * math.ceil(len(pictures) / columns)))
    page.fill(NIGHT)
    for index, (name, picture) in enumerate(pictures.items()):
        x, y = index % columns * width + 4, index // columns * (height + 30)
        page.blit(font.render(name, True, IVORY), (x, y + 7))
        page.blit(pygame.transform.smoothscale(picture, (width - 8, height)), (x, y + 28))
    pygame.image.save(page, path)


def thumbnail(game):
    picture = game.screenshot()
    return pygame.transform.smoothscale_by(picture, min(1, 960 / picture.width))


def strip(game, seconds, path):
    frames = {}
    for index in range(1, STRIP_FRAMES + 1):
        game.wait(seconds / STRIP_FRAMES)
        frames[f"{index * seconds / STRIP_FRAMES:.2f} s"] = thumbnail(game)
    sheet(frames, 4, path)


def contact_sheets(folder, size, language):
    (folder / "scenes").mkdir(parents=True, exist_ok=True)
    with studio(size) as game:
        speak(language)
        game.app.stack.arrange()
        scenes = {}
        for name in tour.every_scene(game):
            file_name = name.replace("/", "-").replace(" ", "-")
            pygame.image.save(game.screenshot(), folder / "scenes" / f"{file_name}.png")
            scenes[name] = thumbnail(game)
        sheet(scenes, 5, folder / "scenes.png")

        families = ("cards", "cards-four-colour", "cards-stone", "backs")
        names = [
            f"{family}/{path.stem}"
            for family in families
            for path in sorted((SPRITES / family).glob("*.svg"), key=_suit_then_rank)
        ]
        deck = {name.removeprefix("cards-"): rasterise(name, 250, 350) for name in names}
        sheet(deck, 13, folder / "deck.png")

        for key in ("carpet/classic", "four-by-ten/blockade"):
            game.app.routes.select()
            game.settle()
            tour.deal(game, key)
            strip(game, 1.6, folder / f"deal-{key.partition('/')[0]}.png")
            game.settle()
            *first, last = str(next(m for m in game.session.state.legal_moves() if m.cards)).split(
                "+"
            )
            game.click(*first)
            game.tap(last)
            strip(game, 0.8, folder / f"move-{key.partition('/')[0]}.png")
        for name in tour.trader_scenes(game):
            if name == "bargain":
                game.point("raise")
                strip(game, 0.6, folder / "bargain.png")
        for name in DEALS:
            game.app.change(deal=name)
            tour.deal(game, "four-by-ten/blockade")
            strip(game, 1.6, folder / f"deal-{name}.png")
        game.app.change(deal="")
        for name, show in SHOWS.items():
            tour.begin_show(game, name)
            strip(game, show.seconds - 0.5, folder / f"show-{name}.png")
        game.app.routes.finale()
        for half in (1, 2):
            strip(game, END / 2, folder / f"finale-{half}.png")


def _suit_then_rank(path):
    return path.stem[1], "A23456789TJQK".find(path.stem[0])


def readme_images():
    from PIL import Image

    def photo(game, width):
        picture = game.screenshot()
        image = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
        return image.resize((width, width * 9 // 16), Image.Resampling.LANCZOS)

    def film(game, seconds):
        for _ in range(round(seconds * 15)):
            game.wait(1 / 15)
            yield photo(game, 640)

    IMAGES.mkdir(exist_ok=True)
    with studio((1920, 1080)) as game:
        game.app.change(taught=" ".join(MODES))
        for stall in [*STREETS[0].stalls, *STREETS[1].stalls[:8]]:
            session = stall.start()
            for move in stall.proof:
                session.play(move)
            game.store.saves.save(session)
        game.app.routes.journey()
        game.wait(3)
        photo(game, 1600).save(IMAGES / "journey.jpg", quality=88)
        tour.deal(game, "carpet/runner")
        tour.skip_ahead(game, solve(game.session.state).solution[:14])
        game.key("h")
        game.wait(3)
        photo(game, 1600).save(IMAGES / "carpet.jpg", quality=88)
        tour.deal(game, "carpet/classic", 12345)
        game.lose()
        game.result()
        game.click("review")
        game.settle()
        game.click("show")
        game.wait(3)
        photo(game, 1600).save(IMAGES / "review.jpg", quality=88)
        puzzle = puzzling.sit(game, puzzling.pick(*puzzling.BLOCKADE, shortest=4))
        game.play(puzzling.wrong_move(puzzle))
        game.wait(6)
        photo(game, 1600).save(IMAGES / "puzzle.jpg", quality=88)
        tour.deal(game, "four-by-ten/traders", 4412)
        tour.skip_ahead(game, parse_moves(WELL_DIGGERS_RUN.partition("5D+5C")[0]))
        game.wait(3)
        game.click("5D")
        game.point("5C")
        game.wait(1)
        photo(game, 1600).save(IMAGES / "haggle.jpg", quality=88)
        game.app.routes.title()
        game.wait(3)
        photo(game, 1600).save(IMAGES / "title.jpg", quality=88)
        game.app.routes.select()
        game.settle()
        tour.deal(game, "carpet/classic")
        frames = list(film(game, 2.4))
        tour.begin_show(game, "flying-carpet")
        frames += film(game, 6.8)
    frames[0].save(
        IMAGES / "deal-and-win.webp",
        save_all=True,
        append_images=frames[1:],
        duration=67,
        quality=45,
        kmax=0,  # no key frames, so the still backdrop is stored once,
    )


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("folder", nargs="?", type=Path)
    what.add_argument("--readme", action="store_true")
    parser.add_argument("size", nargs="?", default="1920x1080")
    parser.add_argument("--language", choices=[*LANGUAGES, PSEUDO], default="en")
    args = parser.parse_args()
    if args.readme:
        readme_images()
    else:
        contact_sheets(args.folder, tuple(map(int, args.size.split("x"))), args.language)


if __name__ == "__main__":
    main()
