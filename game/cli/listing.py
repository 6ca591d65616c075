"""What the commands that list things share."""

import json
from collections.abc import Iterable, Sequence


def print_json_lines(objects: Iterable[dict[str, object]]) -> None:
    for each in objects:
        print(json.dumps(each))


def print_table(*rows: Sequence[str]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
