"""The question that a review asks before it shows a better move."""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial

from game.rules import DRAW, Card, IllegalMove, Move
from game.rules.cards import TEN
from game.rules.cause import Cause
from game.rules.jobs import Job
from game.rules.moves import WordMove
from game.scenes.base.context import Context
from game.scenes.base.plans import Plan
from game.scenes.base.reviewer import Reviewer
from game.scenes.review.notes import Note
from game.solver import Verdict, search
from game.solver.reviews import Moment
from game.table.games.registry import spec_for
from game.table.layout import STOCK
from game.text import N_, _
from game.text.causes import cause_sentence
from game.text.refusals import refusal_text
from game.text.spoken.sight import Sight
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.theme import IVORY
from game.ui.widgets import Role

_MOST_CARDS = 3
_TOOLS = {"jar": N_("Spice Jar"), "swap": N_("Tongs"), "turn": N_("Sandglass")}


class Stage(Enum):
    ASKED = "asked"
    THINKING = "thinking"
    WRONG = "wrong"
    UNSURE = "unsure"
    FOUND = "found"
    SHOWN = "shown"


def _pointed_at(ui: UiContext, button: Button) -> None:
    if button.glow:
        ui.halo(button.rect, IVORY, abs(button.glow))


class Quiz:
    """One costly move's position, on which the player tries others. No try changes the game."""

    def __init__(
        self, context: Context, reviewer: Reviewer, mistake: Moment, changed: Callable[[], None]
    ) -> None:
        assert reviewer.found
        self._context, self._reviewer, self._review = context, reviewer, reviewer.found
        self._mistake, self._state, self._changed = mistake, reviewer.states[mistake.step], changed
        self._job = f"quiz/{mistake.step}"
        self.stage = Stage.ASKED
        self._tried = mistake.move
        self._cause: Cause | None = None  # of the move tried
        self._picked: tuple[Card, ...] = ()
        self._tool = ""  # the word of a move that waits for its card

    @property
    def is_open(self) -> bool:
        return self.stage not in (Stage.FOUND, Stage.SHOWN)

    def note(self, answer: Note) -> Note:
        """`answer` is the note that gives the better move away."""
        if not self.is_open:
            return self._answered(answer)
        asked = Note(_("Find a better move here."), "", self._tried, is_wrong=True)
        if self._tool:
            card = self._state.waste[0]
            reason = _("Now choose the card in the carpet that {card} will replace.", card=card)
            return asked._replace(reason=reason, played=None, picked=(card,))
        if self._picked and self.stage is not Stage.ASKED:
            asked = asked._replace(played=None)
        asked = asked._replace(picked=self._picked)
        if self.stage is Stage.THINKING:
            return asked._replace(reason=_("Thinking…"), played=None, picked=self._tried.cards)
        if self.stage is Stage.UNSURE:
            return asked._replace(reason=_("The solver can’t tell whether that wins. Try another."))
        if self.stage is Stage.ASKED:
            return asked._replace(reason=answer.deed, comment=_("Try another move on the cards."))
        is_same = self._tried == self._mistake.move
        heading = (
            _("That was your move. Try another.") if is_same else _("Not that one. Try another.")
        )
        reason = cause_sentence(self._cause) if self._cause else ""
        return asked._replace(deed=heading, reason=reason, cause=self._cause)

    def _answered(self, note: Note) -> Note:
        cause, by_odds = self._reviewer.causes.get(self._mistake.step), self._review.by_odds
        note = note._replace(cause=cause, reason=cause_sentence(cause) if cause else "")
        if self.stage is Stage.SHOWN:
            return note._replace(reason="") if by_odds else note  # a tip gives the same figures
        praise = _("You found the better choice.") if by_odds else _("You found a move that wins.")
        reason = f"{note.deed} {note.reason}".strip()
        return note._replace(deed=praise, reason=reason, comment="", better=self._tried)

    def targets(self, plan: Plan, sight: Sight) -> Iterator[Button]:
        """Named as at the table."""
        state, poses, legal = self._state, plan.poses(self._state), self._state.legal_moves()
        target = partial(Button, skin=_pointed_at, kind=Role.CARD)
        movable = {card for move in legal for card in move.cards}
        for card in (*filter(None, state.cells), *state.waste[:1], *state.piles.get("jar", ())):
            if card in movable or not state.is_blocker(card):
                yield target(
                    str(card), poses[card].rect, partial(self.pick, card), sight.label(card)
                )
        if DRAW in legal:
            top, *rest = (poses[card].rect for card in state.stock if card in poses)
            label = _("Stock {stock}", stock=len(state.stock))
            yield target(STOCK, top.unionall(rest), partial(self.attempt, DRAW), label)
        if plan.tool:
            word, _noun, takes_cards = state.move_kinds[0]
            yield target(word, plan.tool, partial(self._use, word, takes_cards), _(_TOOLS[word]))

    def _use(self, word: str, takes_cards: bool) -> None:
        moves = (move for move in self._state.legal_moves() if isinstance(move, WordMove))
        if takes_cards and any(moves):
            self._tool = "" if self._tool else word
            self._changed()
        else:
            self.attempt(WordMove(word))

    def pick(self, card: Card) -> None:
        """Cards that go together gather until they make a move."""
        state, picked = self._state, self._picked
        if self._tool:
            self.attempt(WordMove(self._tool, cards=(card,)))
            return
        if card in picked:
            cards = tuple(other for other in picked if other != card)
        else:
            cards = (*picked, card) if all(state.are_partners(p, card) for p in picked) else (card,)
            is_full = sum(each.rank for each in cards) >= TEN or len(cards) == _MOST_CARDS
            if is_full if cards[1:] else not state.needs_partner(card):
                self.attempt(Move(*cards))
                return
        self._picked = cards
        self._changed()

    def put_down(self) -> bool:
        """Returns whether anything was picked up."""
        was_held, self._picked, self._tool = bool(self._picked or self._tool), (), ""
        self._changed()
        return was_held

    def attempt(self, move: Move) -> None:
        try:
            self._state.apply(move)
        except IllegalMove as refusal:
            own = spec_for(self._reviewer.session.mode).refusals
            self._context.ui.audio.play("refuse")
            self._context.captions.reply(refusal_text(refusal, own))
        else:
            self.stage, self._tried, self._cause = Stage.THINKING, move, None
            self._context.captions.reply("")
            self._context.ui.jobs.start(self._job, self._judge(move))
        self.put_down()

    def _judge(self, move: Move) -> Job[None]:
        verdict = None if self._review.by_odds else (yield from search(self._state.apply(move)[0]))
        if verdict and verdict.verdict is not Verdict.UNWINNABLE:
            self.stage = Stage.FOUND if verdict.verdict is Verdict.WINNABLE else Stage.UNSURE
        else:
            step = self._mistake.step
            self._cause = yield from self._reviewer.cause(step, move, self._review.line)
            self.stage = Stage.WRONG if verdict or self._cause else Stage.FOUND
        self._context.ui.audio.play("goal" if self.stage is Stage.FOUND else "miss")
        self._changed()

    def show(self) -> None:
        self.close()
        self.stage = Stage.SHOWN
        self._context.ui.audio.play("hint")
        self.put_down()

    def why(self) -> None:
        """Plays out the cause that the note gives."""
        reviewer, step = self._reviewer, self._mistake.step
        move, cause = self._tried, self._cause
        if not self.is_open:
            move, cause = self._mistake.move, reviewer.causes[step]
        assert cause
        self._context.routes.why(reviewer.session, [*reviewer.moves[:step], move], cause)

    def close(self) -> None:
        self._context.ui.jobs.cancel(self._job)
