"""Picking removals and swaps, on a board that may hide a row or have made way for the shop."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from game.engine.actions import Action
from game.engine.input import Press
from game.rules import Card, Move
from game.rules.haggle import Haggle
from game.rules.haggle.swaps import can_move
from game.rules.moves import WordMove
from game.rules.run import Stage
from game.table.games.four_by_ten.gestures import PairGestures
from game.table.games.haggle.board import picking
from game.table.games.haggle.board.hand import SWAP, hand_of, refusal_of
from game.table.games.haggle.board.prospects import is_in_play
from game.table.games.haggle.goods.deck import deck_of
from game.table.games.haggle.playback import run_of
from game.table.table import Table

_STILL_A_CLICK = 0.25  # of a card's height. Any further, and it may be a swap that fell short


class HaggleGestures(PairGestures):
    """There is no undo, so a click that hurries a score or a banner may at most pick a card."""

    def __init__(
        self, table: Table, attempt: Callable[[Move], None], explain: Callable[[str], None]
    ) -> None:
        super().__init__(table, attempt, explain)
        self._hand = hand_of(table)
        self._hand.connect(attempt, explain)
        if self._run.edition.swaps:
            self.still_a_click = _STILL_A_CLICK

    @property
    def _run(self) -> Haggle:
        return run_of(self.table.session.step)

    def shortcuts(self) -> Mapping[Action, Callable[[], object]]:
        own = {Action.SWAP: partial(self._hand.arm, SWAP)} if self._run.edition.swaps else {}
        deck = deck_of(self.table)
        return {**own, Action.BACK: deck.close} if deck.is_open else own

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._hand.tool)

    def cancel(self) -> None:
        super().cancel()
        self._hand.put_down()

    def takes(self, card: Card) -> bool:
        run = self._run
        can_swap = run.stage is Stage.ROUND and run.swaps > 0
        is_loose = can_swap and can_move(run.faces[card], run.level_rules)
        return bool(self._hand.tool) or is_loose or super().takes(card)

    def choices(self) -> set[Card]:
        return self._hand.allowed if self._hand.tool else super().choices()

    def press(self, press: Press) -> None:
        table, run = self.table, self._run
        veiled = [card for card in run.face_down if table.rest[card].rect.collidepoint(press.at)]
        if table.is_covered or not is_in_play(run):
            table.hurry()
        elif press.repeated or self._may_go_on(table.card_at(press.at)):
            if veiled and not press.repeated:
                self._attempt(Move(*veiled))  # to hear why not
            elif self._hand.tool and (card := table.face_at(press.at)) in run.stock and card:
                if not press.repeated:
                    self.choose(card)
            else:
                super().press(press)

    def clicked(self, card: Card) -> Move | None:
        if self._hand.tool:
            return self._hand.move_with(card)
        return picking.clicked(self._run, self.table.marks.picked, card)

    def needs_a_look(self, card: Card) -> bool:
        """A lone ten, a swap or a good. A picked card already shows what its partners score."""
        move = self.clicked(card) if self.table.parts_landed and is_in_play(self._run) else None
        if isinstance(move, WordMove):
            return not refusal_of(self._run, move)
        return move == Move(card) and picking.is_removal(self._run, (card,))

    def choose(self, card: Card) -> None:
        if not self._may_go_on(card):
            return
        if self._hand.tool:
            self._hand.choose(card)
        elif len(self.table.marks.picked) > 1 and (move := self.clicked(card)):
            self._attempt(move)  # a wrong third card leaves the first two picked
        else:
            super().choose(card)

    def pick(self, card: Card) -> None:
        marks = self.table.marks
        marks.select(*picking.after_picking(self._run, marks.picked, card))

    def dropped(self, card: Card, box: Rect) -> Move | None:
        run = self._run
        if not (run.edition.swaps or run.firing.pairing.triples):
            return super().dropped(card, box)
        onto, share = picking.covered(self.table.places, card, box)
        if onto is None:
            return None
        if self._hand.tool:
            return self._hand.dropped(card, onto)
        return picking.dropped(run, self.table.marks.picked, card, onto, share)

    def let_go(self, move: Move | None) -> None:
        """Two cards of a possible three stay picked."""
        run, cards = self._run, move.cards if move and not isinstance(move, WordMove) else ()
        if len(cards) > 1 and picking.can_grow(run, cards):
            self.table.marks.select(*cards)
            self.table.ui.audio.play("select")
        else:
            super().let_go(move)

    def _may_go_on(self, card: Card | None) -> bool:
        """Hurries whatever is still being shown."""
        if self.table.parts_landed:
            return True
        self.table.hurry()
        return not (card and self.clicked(card))
