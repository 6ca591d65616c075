"""Play an installed game from an empty folder, on each earlier release's data, with no Python
on the path: `python -m tests.window.installed PROGRAM`. An .exe runs under Wine.

SCREENSHOT names a file for a picture of the result.
"""

import os
import shutil
import subprocess
import sys
from array import array
from pathlib import Path

from game.progress.puzzles.catalogue import puzzles
from game.rules import MODES
from game.storage.database import FILE_NAME
from tests.window.desktop import PATIENCE, Desktop
from tests.window.test_playing import win

NO_READER_UNDER_WINE = "night-bazaar: screen readers can't be reached: DLL load failed"
FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"


def command_for(program):
    program = os.path.abspath(program)
    if not program.endswith(".exe"):
        return [program]
    # Through a pipe, or Python under Wine finds its standard error invalid.
    script = f'exec "$@" 2> >({shutil.which("cat")} >&2)'
    return [shutil.which("bash"), "-c", script, "bash", shutil.which("wine"), program]


def close(game):
    game.desktop.run("wmctrl", "-i", "-c", game.window)
    assert game.process.wait(PATIENCE) == 0, game.stderr
    # Such as a sound that won't load. Wine and the recording of the sound have their own say.
    said = game.stderr.replace(NO_READER_UNDER_WINE, "")
    assert "night-bazaar:" not in said, said


def on_the_first_releases_data(command):
    with Desktop((1366, 768)) as desktop:
        desktop.data.mkdir()
        shutil.copyfile(FIXTURES / "version-1.sqlite3", desktop.data / FILE_NAME)
        heard, path = desktop.folder / "heard", desktop.folder / "bin"
        path.mkdir()
        env = {"PATH": str(path), "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}

        game = desktop.launch("--game", "carpet", command=command, env=env)
        game.settle("play", deal=600, moves=["draw"] * 3)  # as that release left it
        game.key("m")  # it left the sound off
        win(game)
        game.settle("result", status="won")
        if "SCREENSHOT" in os.environ:
            desktop.screenshot(os.environ["SCREENSHOT"])
        close(game)
        assert max(array("h", heard.read_bytes())) > 100, "it was silent"

        # Blockade's deals and the German words come from data files.
        words = ("--game", "four-by-ten", "--mode", "blockade", "--language", "de")
        game = desktop.launch(*words, command=command)
        game.settle("play", deal=604, language="de")
        game.key("n")
        game.until(lambda line: line.get("deal", 604) != 604, "a new deal")
        close(game)

        listed = subprocess.run([*command, "puzzles", "--json"], capture_output=True, check=True)
        assert len(listed.stdout.splitlines()) == len(puzzles()), "the puzzles' file is shipped"

        with desktop.store() as store:
            record = store.records.statistics(MODES["carpet/classic"])
        assert (record.played, record.won) == (9, 6), "the old results, and this win"


def on_the_second_releases_data(command):
    with Desktop((1366, 768)) as desktop:
        desktop.data.mkdir()
        shutil.copyfile(FIXTURES / "version-2.sqlite3", desktop.data / FILE_NAME)
        game = desktop.launch(command=command)
        game.click("continue")
        line = game.settle("play", stall="first-thread")
        assert len(line["moves"]) == 1, "as that release left it"
        win(game)
        game.settle("result", status="won")
        close(game)
        with desktop.store() as store:
            assert store.records.statistics(MODES["carpet/classic"]).won == 4, "the old results"
            assert store.records.efforts()["first-thread"].tries == 2, "the old win, and this one"


def main(program):
    on_the_first_releases_data(command_for(program))
    on_the_second_releases_data(command_for(program))
    print(f"{program} plays")


if __name__ == "__main__":
    main(sys.argv[1])
