"""Puts a listener's focus where the next move is likely to be, and says what a hint marks."""

from collections.abc import Iterator

from game.engine.actions import Action
from game.engine.input import Device
from game.rules import DRAW, Move
from game.rules.moves import WordMove
from game.scenes.base.keys import control_for
from game.scenes.base.table_screen import TableScreen
from game.scenes.play.hints import HintController
from game.scenes.play.pointer import Pointer
from game.table.layout import STOCK
from game.text import _
from game.text.nudges import Nudge
from game.text.spoken import readings


class Usher:
    """In Carpet a move is then one key: Enter plays the card just named, and Draw draws."""

    def __init__(self, scene: TableScreen, hints: HintController, pointer: Pointer) -> None:
        self._scene, self._table, self._hints, self._pointer = scene, scene.table, hints, pointer
        self._hint: tuple[Move | None, Nudge | None] = None, None
        self._could_finish = False
        self._offered = ""  # the first target of a part's choices
        self._prompt = ""
        self._focused: str | None = None  # in the last frame

    def seat(self) -> None:
        """On coming to the table, and after each move."""
        table, scene = self._table, self._scene
        offered = next(filter(None, (part.first_target for part in table.parts)), "")
        was_offered, self._offered = self._offered, offered
        plays = table.sight.plays if table.face_up.target else []
        if offered:
            if offered != was_offered or scene.focused not in scene.buttons:
                self._go(offered)
        elif table.state.foundations and not scene.lacks_undo:
            self._go(str(plays[0]) if plays else STOCK)
        elif best := next((it for it in plays if it.cards[1:] and table.sight.score(it)), None):
            self._go(str(best.cards[0]))  # the eye finds it by its badge. Use only picks it
        elif was_offered and table.places:
            self._go(str(next(iter(table.places))))
        is_on_a_play = bool(plays) and scene.focused == str(plays[0])
        scene.commentary.is_play_focused = is_on_a_play and scene.focused != self._focused

    def _go(self, target: str) -> None:
        """Never for a player who is pointing."""
        scene = self._scene
        if scene.ui.device in (Device.KEYS, Device.PAD) and target in scene.focus_targets():
            scene.focus_on(target)

    def news(self) -> Iterator[str]:
        hints, table = self._hints, self._table
        before, self._hint = self._hint, (hints.move, self._pointer.nudge)
        if self._hint != before:
            yield from self._marked(*self._hint)
        if (
            hints.can_finish
            and not self._could_finish
            and (key := control_for(table.ui, Action.FINISH))
        ):
            self._scene.ui.voice.leave_out(_("The win is sure. Finish now, or play on."))
            yield _("The win is sure: {key} finishes.", key=key)
        self._could_finish = hints.can_finish
        for part in table.parts if (card := table.marks.focused) else ():
            if card and part.caption and " ".join(part.notes(card)).startswith(part.caption):
                table.ui.voice.leave_out(part.caption)  # the card's label has it
        prompt = next(filter(None, (part.prompt for part in table.parts)), "")
        if prompt != self._prompt:
            self._prompt = prompt
            yield prompt
        self._focused = self._scene.focused

    def _marked(self, move: Move | None, nudge: Nudge | None) -> Iterator[str]:
        """A hint's words give the reason, and leave the move to the lamp."""
        sight = self._table.sight
        if move == DRAW:
            self._go(STOCK)
        elif isinstance(move, WordMove):
            self._go(move.word)
            tool = self._scene.buttons.get(move.word)
            yield _(
                "Hint: {cards}.",
                cards="; ".join([*([tool.label] if tool else []), *map(sight.placed, move.cards)]),
            )
        elif move:
            self._go(str(move.cards[0]))
            if len(move.cards) > 1:  # one card is named in the reason
                yield _("Hint: {cards}.", cards="; ".join(map(sight.placed, move.cards)))
        elif nudge and nudge.cards:
            yield "; ".join(map(sight.placed, nudge.cards))
        elif nudge and nudge.cells:
            yield readings.row(sight, nudge.cells[0] // sight.state.columns)
        elif nudge:
            yield readings.foundations(sight)
