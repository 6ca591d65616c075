"""CPU time with many stored tries at puzzles: `python -m tests.benchmarks.puzzle_page`."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.app.routes import import_scenes
from game.progress.puzzles.catalogue import puzzles
from game.storage import Store
from tests.benchmarks.scene_times import ms
from tests.driver import Driver
from tests.storage.tries import store_many

RUNS, SIZE = 7, (1920, 1080)


def times(folder: Path) -> list[float]:
    """Of the main thread. Each run reads the puzzles afresh."""
    puzzles.cache_clear()
    games = []
    launch = ms(lambda: (games.append(Driver(folder, size=SIZE)), games[0].frame()))
    with games[0] as game:
        game.settle()
        stars = ms(game.store.records.star_record)
        assert not puzzles.cache_info().currsize, "the puzzles were read too soon"
        game.app.ui.images.blocking = False  # as in play, where a worker paints the ledger
        opening = ms(game.app.routes.puzzles)
        return [launch, stars, opening, opening + ms(game.frame)]


def main() -> None:
    list(import_scenes())  # as the game does between its first frames
    print(f"Medians of {RUNS}, in ms, with {len(puzzles()):,} puzzles\n")
    print("| Tries | Launch | Counting stars | The page | With its first frame |")
    print("|--:" * 5 + "|")
    for count in 0, 1500, 20_000:
        with TemporaryDirectory() as name:
            store = Store(folder := Path(name))
            store_many(store.database, count)
            store.database.close()
            columns = zip(*(times(folder) for _ in range(RUNS)), strict=True)
            print(f"| {count:,} |", " | ".join(f"{median(each):.0f}" for each in columns), "|")


if __name__ == "__main__":
    main()
