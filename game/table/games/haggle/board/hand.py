"""A swap or a good that has been taken up, and waits for its cards."""

import math
from collections.abc import Callable

from game.engine.input import STEADY_SECONDS
from game.rules import DECK, Card, IllegalMove, Move
from game.rules.haggle import swap
from game.rules.moves import WordMove
from game.table.games.haggle.playback import run_of
from game.table.table import Table, TablePart
from game.text import haggle_board as words
from game.text.refusals import refusal_text

SWAP = swap()


class Hand(TablePart):
    """Its tool is `SWAP` or `use(NAME)`, with no cards. It collects them as the table's picked."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.tool: WordMove | None = None
        self._legal: list[set[Card]] = []  # the cards of each move that the tool could make
        self._armed_at = -math.inf
        self._attempt: Callable[[Move], None] = lambda move: None
        self._explain: Callable[[str], None] = lambda reason: None

    def connect(self, attempt: Callable[[Move], None], explain: Callable[[str], None]) -> None:
        """The gestures do this. At a table that is only watched, the hand makes no move."""
        self._attempt, self._explain = attempt, explain

    def arm(self, tool: WordMove) -> None:
        """For a tool's button or key. Again, it is put down. One that needs no card is used."""
        if tool == self.tool:
            if self.ui.timeline.now - self._armed_at > STEADY_SECONDS:  # not a double-click
                self.put_down()
            return
        self.put_down()
        if not (count := self._cards_for(tool)):
            self._attempt(tool)
            return
        run = run_of(self.session.step)
        moves = (move for move in run.legal_moves() if isinstance(move, WordMove))
        self._legal = [set(it.cards) for it in moves if WordMove(it.word, it.name) == tool]
        if not self._legal:
            self._say_why_not(WordMove(tool.word, tool.name, tuple(DECK[:count])))
            return
        self.tool, self._armed_at = tool, self.ui.timeline.now
        self.table.marks.select(None)
        self._explain("")  # or an older reply would stand in front of the prompt
        self.ui.audio.play("tongs")
        self.ui.timeline.request_redraw()

    def put_down(self) -> None:
        if self.tool:
            self.tool, self._legal = None, []
            self.table.marks.select(None)
            self.ui.timeline.request_redraw()

    @property
    def allowed(self) -> set[Card]:
        """The cards that could be chosen next, anywhere in the deck."""
        picked = set(self.table.marks.picked)
        return {card for cards in self._legal if picked < cards for card in cards} - picked

    def move_with(self, card: Card) -> Move | None:
        """What choosing this card would try, or None if it would only be picked or put back."""
        picked, tool = self.table.marks.picked, self.tool
        if not tool or card in picked:
            return None
        is_last = len(picked) + 1 == self._cards_for(tool)
        if card in self.allowed and not is_last:
            return None
        if picked and card not in self.allowed and any(card in cards for cards in self._legal):
            return None  # too far from the first, so it becomes the first
        return self._move((*picked, card)) if is_last else None

    def choose(self, card: Card) -> None:
        """A click on a card, or Enter on it. A refusal leaves the hand as it was."""
        marks = self.table.marks
        if move := self.move_with(card):
            self._attempt(move)
        elif any(card in cards for cards in self._legal):
            marks.select(None if card in marks.picked else card)
            self.ui.audio.play("select")
        elif self.tool:
            marks.refuse((card,), ())
            self._say_why_not(self._move((card, *min(self._legal, key=sorted))[:2]))

    def dropped(self, card: Card, onto: Card) -> Move | None:
        return self._move((card, onto)) if self.tool and self._cards_for(self.tool) > 1 else None

    @property
    def prompt(self) -> str:
        if not self.tool:
            return ""
        good = run_of(self.session.step).edition.goods.get(self.tool.name)
        return words.prompt(good, self.table.marks.selected)

    def _move(self, cards: tuple[Card, ...]) -> Move:
        assert self.tool
        return WordMove(self.tool.word, self.tool.name, cards)

    def _cards_for(self, tool: WordMove) -> int:
        return 2 if tool == SWAP else run_of(self.session.step).edition.goods[tool.name].cards

    def _say_why_not(self, move: Move) -> None:
        try:
            self.session.state.apply(move)
        except IllegalMove as refusal:
            self.ui.audio.play("refuse")
            self._explain(refusal_text(refusal))


def hand_of(table: Table) -> Hand:
    return table.part(Hand)
