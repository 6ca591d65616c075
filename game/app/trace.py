"""`--trace`: a line of JSON for each presented frame in which something changed."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.input import Device
from game.text.languages import current_language

if TYPE_CHECKING:
    from game.engine.stack import SceneStack
    from game.scenes.base.screen import Screen


class Trace:
    def __init__(self, path: Path) -> None:
        """Raises `OSError`."""
        self._file = path.open("w", encoding="utf-8")
        self._last: dict[str, object] = {}

    def record(self, stack: SceneStack[Screen], density: float, whole: bool) -> None:
        """A frame that isn't `whole` lacks a picture that is still being painted."""
        scene, still = stack.top, stack.still and whole
        boxes = scene.targets()
        if scene.ui.device is Device.TOUCH:
            areas = scene.finger_areas(density)
            boxes = {name: areas[name] for name in boxes}
        targets = {name: [round(side / density) for side in box] for name, box in boxes.items()}
        focus = scene.focused if scene.focused in targets else None
        line = {"scene": scene.name, "still": still, "targets": targets, "focus": focus}
        self._write(line | scene.trace_fields())

    def record_heading(self) -> None:
        """The title before it has its buttons."""
        self._write({"scene": "title", "still": False, "targets": {}, "focus": None})

    def _write(self, line: dict[str, object]) -> None:
        line["language"] = current_language().code
        # While things move, what counts is only whether there are targets yet.
        compared = line if line["still"] else {**line, "targets": bool(line["targets"])}
        if compared != self._last:
            self._last = compared
            with suppress(OSError):  # a full disk mustn't stop play
                self._file.write(json.dumps(line) + "\n")
                self._file.flush()

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
