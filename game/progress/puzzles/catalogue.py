"""The puzzles. Their file is read on first use, and a puzzle's moves when it is played."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from game.rules import ALL_MODES, Mode, Move, State, parse_move

DATA_FILE = Path(__file__).with_name("puzzles.txt")
OWN = "own"  # begins the id of a position from the player's own game
_UP, _DOWN = "up", "down"


@dataclass(frozen=True)
class Puzzle:
    """A position of an ordinary game, with the moves that decide it. Its id never changes."""

    id: str
    mode: Mode
    deal: int
    open_stock: bool
    rating: int  # 0 for one of the player's own
    themes: tuple[str, ...]  # the most telling first
    written_opening: str
    written_proof: str = ""

    @cached_property
    def opening(self) -> tuple[Move, ...]:
        return tuple(map(parse_move, self.written_opening.split()))

    @cached_property
    def proof(self) -> tuple[Move, ...]:
        """One way to solve it. The player's own have none stored."""
        return tuple(map(parse_move, self.written_proof.split()))

    @property
    def length(self) -> int:
        """How many right moves solve it, whichever they are."""
        return len(self.proof) or 1

    @property
    def start(self) -> State:
        state = self.mode.deal(self.deal)
        for move in self.opening:
            state, _ = state.apply(move)
        return state

    def __str__(self) -> str:
        """As the file has it."""
        facts = self.id, self.mode.key, self.deal, _UP if self.open_stock else _DOWN, self.rating
        themes = " ".join(self.themes)
        return "|".join(map(str, (*facts, themes, self.written_opening, self.written_proof)))


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, the easiest first."""
    found = map(read_puzzle, DATA_FILE.read_text("ascii").splitlines())
    return {puzzle.id: puzzle for puzzle in found}


def read_puzzle(line: str) -> Puzzle:
    name, mode, deal, stock, rating, themes, opening, proof = line.split("|")
    facts = name, ALL_MODES[mode], int(deal), stock == _UP, int(rating)
    return Puzzle(*facts, tuple(themes.split()), opening, proof)


def own_puzzle(mode: Mode, deal: int, opening: tuple[Move, ...], open_stock: bool) -> Puzzle:
    """The position before a costly move. Its id holds all of it but the mode."""
    moves = ",".join(map(str, opening))
    return find_puzzle(mode, f"{OWN}-{deal}-{_UP if open_stock else _DOWN}-{moves}")


def find_puzzle(mode: Mode, name: str) -> Puzzle:
    """Raises `KeyError` for one that this release doesn't have."""
    match name.split("-"):
        case [kind, deal, stock, moves] if kind == OWN and deal.isdecimal():
            return Puzzle(name, mode, int(deal), stock == _UP, 0, (), moves.replace(",", " "))
    return puzzles()[name]
