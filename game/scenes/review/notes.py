"""What the coach has to say of one position of a reviewed game."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import DRAW, Card, Move, State, Status
from game.rules.moves import WordMove
from game.rules.twists import JAR, TURN
from game.solver.carpet.review import SWING
from game.solver.reviews import Review
from game.text import _
from game.text.hints import chance_text, hint_text


class Note(NamedTuple):
    """`played` is the move that was made, and `better` the one that should have been."""

    deed: str
    comment: str
    played: Move | None = None
    better: Move | None = None
    turned: Card | None = None  # the card that luck brought
    lucky: bool = False
    walled_in: tuple[Card, ...] = ()


def note_for(review: Review, states: Sequence[State], moves: Sequence[Move], step: int) -> Note:
    state = states[step]
    if step == len(moves):
        endings = {Status.WON: _("You won."), Status.LOST: _("No move was left.")}
        walled_in = review.mistakes[0].cards if review.mistakes else ()
        return Note(endings.get(state.status, _("You stopped here.")), "", walled_in=walled_in)
    note = Note(_deed(state, moves[step]), "", moves[step])
    if review.by_odds:
        return _by_odds(note, review, state, states[step + 1], step)
    return _by_proof(note, review, step)


def _deed(state: State, move: Move) -> str:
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


def _by_odds(note: Note, review: Review, state: State, after: State, step: int) -> Note:
    if tip := review.tips.get(step):
        return note._replace(comment=hint_text(tip), better=tip.move)
    expected, outcome = review.expected[step], review.chances[step + 1] or 0.0
    if abs(outcome - expected) >= SWING and len(after.stock) < len(state.stock):
        facts = {"before": chance_text(expected), "after": chance_text(outcome)}
        if outcome > expected:
            comment = _(
                "Good luck: the stock raised your chance from {before} to {after}.", **facts
            )
        else:
            comment = _("Bad luck: the stock cut your chance from {before} to {after}.", **facts)
        return note._replace(comment=comment, turned=state.stock[0], lucky=outcome > expected)
    before = review.chances[step]
    if not before:
        return note._replace(comment=_("The game was already lost."))
    chance = chance_text(before)
    return note._replace(comment=_("A sound move. Your chance to win was {chance}.", chance=chance))


def _by_proof(note: Note, review: Review, step: int) -> Note:
    for mistake in review.mistakes:
        if mistake.step == step:
            comment = _("The move marked with the lamp would have kept the win.")
            if tip := review.tips.get(step):
                comment = " ".join((_("The lamp marks a winning move."), hint_text(tip)))
            return note._replace(comment=comment, better=mistake.better, walled_in=mistake.cards)
    if review.chances[step + 1]:
        return note._replace(comment=_("This move keeps the win alive."))
    if review.chances[step] == 0:
        return note._replace(comment=_("The game was already lost."))
    return note._replace(comment=_("The solver can’t tell whether this can still be won."))
