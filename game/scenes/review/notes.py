"""What the coach has to say of one position of a reviewed game."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Card, Move, State, Status
from game.rules.cause import Cause
from game.solver.carpet.review import SWING
from game.solver.choices import Choice
from game.solver.reviews import Review
from game.text import N_, _
from game.text.deeds import deed
from game.text.hints import chance_text, hint_text, sentence

_PRAISED = 0.1  # the least that the wrong choice would have cost


class Note(NamedTuple):
    """`played` is the move that was made, and `better` the one that should have been."""

    deed: str
    comment: str
    played: Move | None = None
    better: Move | None = None
    turned: Card | None = None  # the card that luck brought
    lucky: bool = False
    walled_in: tuple[Card, ...] = ()
    is_wrong: bool = False  # with no better one shown yet
    is_praised: bool = False
    cause: Cause | None = None
    reason: str = ""  # said before the comment
    picked: tuple[Card, ...] = ()  # for a move that is being tried

    @property
    def glows(self) -> bool:
        """Whether its comment is of a good move."""
        return bool(self.better or self.is_praised)


def note_for(review: Review, states: Sequence[State], moves: Sequence[Move], step: int) -> Note:
    state = states[step]
    if step == len(moves):
        endings = {Status.WON: _("You won."), Status.LOST: _("No move was left.")}
        walled_in = review.mistakes[0].cards if review.mistakes else ()
        return Note(endings.get(state.status, _("You stopped here.")), "", walled_in=walled_in)
    note = Note(deed(state, moves[step]), "", moves[step])
    if review.by_odds:
        note = _by_odds(note, review, state, states[step + 1], step)
    else:
        note = _by_proof(note, review, step)
    for choice in well_found(review):
        if choice.step == step and not note.better:
            luck = note.comment if note.turned else ""
            return note._replace(reason=luck, comment=_praise(review, choice), is_praised=True)
    return note


def well_found(review: Review) -> list[Choice]:
    """The choices that earn praise, the hardest first."""
    found = (each for each in review.choices if each.found and each.stake >= _PRAISED)
    return sorted(found, key=lambda each: (each.only, each.stake), reverse=True)


def _praise(review: Review, choice: Choice) -> str:
    if review.by_odds:
        best = review.chances[choice.step] or 0.0
        chances = {"chance": review.expected[choice.step], "other": max(0.0, best - choice.stake)}
        return sentence(N_("Well found: {chance} against {other} for the other choice."), chances)
    if choice.only:
        return _("Well found: it was the only move that kept the win.")
    return _("Well chosen: another move here would have lost.")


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
            comment = _("The lamp marks a winning move.")
            if tip := review.tips.get(step):
                comment = " ".join((comment, hint_text(tip)))
            return note._replace(comment=comment, better=mistake.better)
    if review.chances[step + 1]:
        return note._replace(comment=_("This move keeps the win alive."))
    if review.chances[step] == 0:
        return note._replace(comment=_("The game was already lost."))
    return note._replace(comment=_("The solver can’t tell whether this can still be won."))
