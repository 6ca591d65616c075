"""The rules of every game: pure, with no I/O and no clock. These names are public."""

from game.rules.cards import DECK, LAST_DEAL, Card, Suit, board_deal, shuffled
from game.rules.carpet import Carpet
from game.rules.events import (
    Dealt,
    Drawn,
    Event,
    Founded,
    Lost,
    Played,
    Refilled,
    Removed,
    Shuffled,
    SuitFinished,
    Won,
)
from game.rules.formats import Countdown
from game.rules.four_by_ten import Blockade, FourByTen
from game.rules.modes import GAMES, MODES, Mode
from game.rules.moves import DRAW, IllegalMove, Move
from game.rules.notation import (
    NotationError,
    find_mode,
    parse_card,
    parse_code,
    parse_deal,
    parse_move,
    parse_moves,
)
from game.rules.scoring import SCORING_VERSION, Scoring, Tally
from game.rules.state import State, Status

__all__ = [
    "DECK",
    "DRAW",
    "GAMES",
    "LAST_DEAL",
    "MODES",
    "SCORING_VERSION",
    "Blockade",
    "Card",
    "Carpet",
    "Countdown",
    "Dealt",
    "Drawn",
    "Event",
    "Founded",
    "FourByTen",
    "IllegalMove",
    "Lost",
    "Mode",
    "Move",
    "NotationError",
    "Played",
    "Refilled",
    "Removed",
    "Scoring",
    "Shuffled",
    "State",
    "Status",
    "Suit",
    "SuitFinished",
    "Tally",
    "Won",
    "board_deal",
    "find_mode",
    "parse_card",
    "parse_code",
    "parse_deal",
    "parse_move",
    "parse_moves",
    "shuffled",
]
