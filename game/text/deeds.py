"""A move that the player made, as a sentence."""

from game.rules import DRAW, Move, State
from game.rules.moves import WordMove
from game.rules.twists import JAR, TURN
from game.text.messages import _


def deed(state: State, move: Move) -> str:
    if move == DRAW:
        return _("You drew {card}.", card=state.stock[0])
    if move == JAR:
        return _("You put {card} in the jar.", card=state.waste[0])
    if move == TURN:
        return _("You turned the waste over.")
    if isinstance(move, WordMove):
        return _("You swapped {card} for {incoming}.", card=move.cards[0], incoming=state.waste[0])
    if len(move.cards) == 1:
        return _("You played {card}.", card=move.cards[0])
    first, second, *others = move.cards
    if others:
        return _(
            "You took {first}, {second} and {third}.", first=first, second=second, third=others[0]
        )
    if second.is_face:
        return _("You broke {target} with {card}.", card=first, target=second)
    return _("You paired {first} and {second}.", first=first, second=second)
