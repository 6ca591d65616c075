"""Why a move was wrong, played out on its own table."""

from collections.abc import Iterator, Sequence

from game.engine.input import Key, Press
from game.rules import Move
from game.rules.cause import Cause
from game.scenes.base.staging import Staging
from game.scenes.base.table_screen import TableScreen
from game.table.cause_show import CauseShow
from game.text import N_, _
from game.text.deeds import deed
from game.ui.button import Button, quiet
from game.ui.widgets import Widget


class Why(TableScreen):
    """`moves` lead from the game's start through the wrong one. The game itself stays as it is."""

    name = "why"
    spoken_name = N_("Why?")
    default = "back"

    def __init__(self, staging: Staging, moves: Sequence[Move], cause: Cause) -> None:
        game = staging.session.fresh()
        for move in moves[:-1]:
            game.play(move)
        game.clock_ms = staging.session.steps[len(moves) - 1].ms
        super().__init__(staging.context, game, lambda table: (), staging.place)
        self._moves, self._cause, self.show = moves, cause, CauseShow(self.table)
        self.table.parts.append(self.show)

    def enter(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self.show.begin(self._cause, self._moves, from_before=True)

    def under_cards(self) -> Iterator[Widget]:
        area = self.table.area
        yield from self.deal_labels()
        again = area("undo").union(area("redo"))
        yield Button("replay", again, self._begin, _("Replay"), "replay", skin=quiet)
        yield Button("back", area("help").union(area("menu")), self.back, _("Back"), "back", True)

    def back(self) -> None:
        self.routes.close()

    def skip(self, event: Press | Key) -> bool:
        is_on_a_button = isinstance(event, Press) and self.button_at(event.at)
        return not is_on_a_button and self.show.skip()

    @property
    def standing_caption(self) -> str:
        number = _("Move {number}", number=len(self._moves))
        return self.show.caption or f"{number} · {deed(self.session.state, self._moves[-1])}"

    @property
    def still(self) -> bool:
        return not self.show.thinking

    def trace_fields(self) -> dict[str, object]:
        return {"step": len(self._moves) - 1, "cause": None} | self.show.trace_fields()

    def update(self) -> None:
        self.show.update()
