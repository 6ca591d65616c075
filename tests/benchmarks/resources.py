"""Memory and idle CPU in a real window, on Linux with no GPU.

python -m tests.benchmarks.resources [memory] [idle]

The targets are 130 MiB, flat over more deals and resizes; 3% of a core at a table left alone; and
1% unfocused or minimised. Music is mixed into a dummy audio device.
"""

import os
import sys
import time
from pathlib import Path

from game.rules import MODES
from game.solver import solve
from tests.window.desktop import Desktop

WATCH_SECONDS = 10


def resident(game, field="VmRSS"):
    lines = Path(f"/proc/{game.process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) // 1024


def new_deal(game):
    before = game.now["deal"]
    game.key("n")
    game.until(lambda line: line["deal"] != before, "a new deal")


def win(game):
    line = game.settle("play")
    state = MODES[f"{line['game']}/{line['mode']}"].deal(line["deal"])
    for count, move in enumerate(solve(state).solution, 1):
        for target in str(move).replace("draw", "stock").split("+"):
            game.click(target)
        if game.until(lambda line, n=count: len(line["moves"]) >= n, move)["status"] == "won":
            return


def memory(desktop):
    game = desktop.launch("--deal", "four-by-ten/traders/5")  # select has it locked
    for target in ("trader:tailor", "level:1", "accept", "menu", "select", "back", "puzzles"):
        game.click(target)
    for target in ("menu", "title"):
        game.click(target)
    game.settle("title")  # the menu has a `help` too
    for target in ("help", "close", "settings", "close", "play"):
        game.click(target)
    for key in (key for key in MODES if "haggle-" not in key and "traders" not in key):
        for target in (key, "menu", "select"):
            game.click(target)
    game.click("four-by-ten/classic")
    win(game)
    game.click("next")
    game.settle("play")
    print(f"Memory after every mode and a win: {resident(game)} MiB")
    for count in range(1, 201):
        new_deal(game)
        game.settle("play") if count % 10 == 0 else time.sleep(0.3)
        if count % 100 == 0:
            print(f"  after {count} deals: {resident(game)} MiB")
    game.key("F11")
    for count in range(1, 51):
        time.sleep(0.7)
        game.resize((1900 - count % 10 * 100, 1040 - count % 7 * 70))
        if count % 25 == 0:
            time.sleep(0.7)
            game.key("F11")
            time.sleep(2)
            print(f"  after {count} resizes, in full screen again: {resident(game)} MiB")
            game.key("F11")
    print(f"  peak: {resident(game, 'VmHWM')} MiB")
    game.close()


def busy_share(game):
    def cpu_seconds():
        tasks = Path(f"/proc/{game.process.pid}/task").glob("*/stat")
        ticks = sum(int(part) for task in tasks for part in task.read_text().split()[13:15])
        return ticks / os.sysconf("SC_CLK_TCK")

    time.sleep(4)
    before = cpu_seconds()
    time.sleep(WATCH_SECONDS)
    return f"{(cpu_seconds() - before) / WATCH_SECONDS:.1%} of a core"


def idle(desktop):
    for key in ("carpet/classic", "four-by-ten/classic"):
        game = desktop.launch("--deal", f"{key}/617")
        game.click("hint")
        print(f"{key} left alone, with clock, music and a hint: {busy_share(game)}")
        game.close()
    other = desktop.open_other_program()
    for scene, arguments in (("title", ()), ("table", ("--game", "carpet"))):
        game = desktop.launch(*arguments)
        desktop.focus(other)
        print(f"The {scene} without the focus: {busy_share(game)}")
        desktop.focus(game.window)
        desktop.xdotool("windowminimize", game.window)
        print(f"The {scene} minimised: {busy_share(game)}")
        game.close()


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps what it compiles
    for part in (memory, idle):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with Desktop() as desktop:
                part(desktop)


if __name__ == "__main__":
    main()
