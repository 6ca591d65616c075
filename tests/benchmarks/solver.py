"""Share winnable and CPU time for every mode: `python -m tests.benchmarks.solver`."""

import platform
import time
from collections import Counter

from game.rules import MODES, Mode
from game.solver import Verdict, solve

SAMPLES = {
    "carpet/classic": 100_000,
    "carpet/runner": 100_000,
    "carpet/doormat": 100_000,
    "four-by-ten/classic": 1_000,
    "four-by-ten/blockade": 1_000,
}


def row(mode: Mode, deals: int) -> str:
    verdicts: Counter[Verdict] = Counter()
    times = []
    for deal in range(1, deals + 1):
        start = time.process_time()
        verdicts[solve(mode.deal(deal)).verdict] += 1
        times.append(1000 * (time.process_time() - start))
    shares = " | ".join(f"{verdicts[verdict] / deals:.2%}" for verdict in Verdict)
    mean, median, worst = sum(times) / deals, sorted(times)[deals // 2], max(times)
    return (
        f"| `{mode.key}` | 1 to {deals:,} | {shares} | {mean:.2f} | {median:.2f} | {worst:,.0f} |"
    )


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    print("| Mode | Deals | Winnable | Unwinnable | Unknown | Mean ms | Median ms | Worst ms |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for key, deals in SAMPLES.items():
        print(row(MODES[key], deals), flush=True)


if __name__ == "__main__":
    main()
