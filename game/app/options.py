"""What the command line asks of one run of the game."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.progress.puzzles.catalogue import Puzzle
    from game.rules import Mode


@dataclass(frozen=True, slots=True)
class Options:
    """`None` leaves a choice to the saved settings, or to the player."""

    window: tuple[int, int] | None = None
    fullscreen: bool | None = None
    mode: Mode | None = None
    deal: int | None = None
    data_dir: Path | None = None
    mute: bool = False
    language: str | None = None
    trace: Path | None = None
    puzzle: Puzzle | None = None  # with its mode as `mode`
