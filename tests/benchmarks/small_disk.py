"""Ten wins on a nearly full disk: `python -m tests.benchmarks.small_disk`.

It needs Linux, where `unshare` lets anyone mount a disk in memory that no other program sees.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from game.storage import Store
from tests.storage.children import ROOT, spawn
from tests.storage.games import CARPET

WINS, DISK = 10, "1m"
ON_A_SMALL_DISK = (
    "unshare",
    "-rm",
    "sh",
    "-c",
    f'mount -t tmpfs -o size={DISK} tmpfs "$0" && "$@"',
)


def win_and_die(folder: str) -> None:
    """The real game, played by mouse faster than anyone could, and killed before it can tidy up."""
    from tests.driver import Driver

    game, least = Driver(Path(folder), CARPET.key, fps=5).stop_painting(), 2**30
    for _ in range(WINS):
        game.win()
        assert game.store.database.saving and "save" not in game.caption, game.caption
        least = min(least, shutil.disk_usage(folder).free)
        game.app.routes.next_deal(game.session)
    print(f"At least {least // 1024} KB were free after each win.", flush=True)
    os.kill(os.getpid(), signal.SIGKILL)


def check(folder: Path) -> None:
    child = spawn(win_and_die, folder)
    output, errors = child.communicate()
    assert child.returncode == -signal.SIGKILL, errors
    store = Store(folder)
    kept = store.records.statistics(CARPET).won
    assert (kept, store.database.notices) == (WINS, []), (kept, store.database.notices)
    print(f"{output}All {kept} wins were kept.")


def run() -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as place:
        command = (sys.executable, "-m", "tests.benchmarks.small_disk", place)
        return subprocess.run(
            (*ON_A_SMALL_DISK, place, *command), cwd=ROOT, capture_output=True, text=True
        )


if __name__ == "__main__":
    if sys.argv[1:]:
        from tests.benchmarks import small_disk  # by the name under which the child imports it

        small_disk.check(Path(sys.argv[1]))
    else:
        done = run()
        print(done.stdout, end="")
        sys.exit(done.stderr if done.returncode else 0)
