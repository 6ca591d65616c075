"""`python -m game.tools.mining [ID ...]` rewrites these stalls in stalls.json, or all mined."""

import argparse
import json
import time

from game.progress.stalls import DATA_FILE, STALLS
from game.tools.mining.miner import mine
from game.tools.mining.recipes import RECIPES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.tools.mining", description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID")
    ids = parser.parse_args().ids or list(RECIPES)
    if unknown := [stall_id for stall_id in ids if stall_id not in RECIPES]:
        parser.error(f"no recipe has the id {unknown[0]}: recipes.py lists them")
    entries = json.loads(DATA_FILE.read_bytes())
    for stall_id in ids:
        started = time.process_time()
        entries[stall_id] = mine(STALLS[stall_id])
        DATA_FILE.write_text(json.dumps(entries, indent=1) + "\n", "ascii", newline="\n")
        print(stall_id, entries[stall_id]["goals"], f"{time.process_time() - started:.0f} s")


if __name__ == "__main__":
    main()
