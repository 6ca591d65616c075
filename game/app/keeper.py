"""Looks after saved data on screen: the mark and the question when saving stops, and moving."""

import os
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect

from game.engine.stack import SceneStack
from game.scenes.base.context import Context
from game.scenes.base.screen import Screen
from game.scenes.transfer import Transfer
from game.storage.merge import Gains
from game.storage.settings import Settings
from game.storage.work import Work
from game.text import _, ngettext
from game.ui.text import LEFT
from game.ui.theme import ROSE, TAG

_MARK = TAG.coloured(ROSE)


class Keeper:
    """Part of the shell, since all of this happens in any scene."""

    def __init__(self, stack: SceneStack[Screen], context: Context, folder: Path | None) -> None:
        """Exports go to `folder`, or else to the player's home."""
        self._stack, self._context, self._folder = stack, context, folder
        self._database = context.store.database
        self._known = self._database.saving, self._database.repairs
        self._question: Screen | None = None
        self._transfer: Transfer[Any] | None = None
        self._dropped: deque[Path] = deque()
        self._before: Settings | None = None  # an import, until the scenes have been told of it

    def update(self) -> None:
        """Once a frame."""
        database = self._database
        if self._known != (database.saving, database.repairs):
            self._known = database.saving, database.repairs
            self._context.store.backlog.due = True  # a repair may leave feats to be read again
            self._context.ui.timeline.request_redraw()
        if not (self._transfer and self._transfer.is_working):
            self._show_import()  # even of one that was cancelled, perhaps too late
            if self._dropped:
                self._import(self._dropped.popleft())

    # When nothing can be saved

    def draw(self) -> None:
        if self._database.saving:
            return
        ui, words = self._context.ui, _("Not saving").upper()
        side, gap = ui.px(22), ui.px(10)
        box = Rect(0, 0, side + ui.text.width(words, _MARK) + 4 * gap, ui.px(38))
        width, height = ui.size
        # Where a table has no button: below the cards, or in a tall window's corner.
        box.bottomleft = (width - box.width) // 2 if width > height else ui.px(4), height - ui.px(4)
        icon = Rect(0, 0, side, side).move_to(midleft=(box.left + 3 * gap // 2, box.centery))
        ui.frame("ui/plaque", box, corner=16)
        ui.sprite("icons/info", icon, tint=ROSE)
        ui.text.draw(words, _MARK, (icon.right + gap, box.centery), LEFT)

    def ask_to_quit(self, stop: Callable[[], None]) -> None:
        if self._question in self._stack.scenes:  # closing a window sends two events
            return
        self._database.sync()
        if self._database.saving:
            stop()
            return
        self._stack.top.pause()
        question = _(
            "The game can’t save, so your latest progress will be lost. Export, in Settings, can"
            " keep it in a file."
        )
        if self._database.is_too_new:
            question = _("The game can’t save, so your latest progress will be lost.")
        self._context.routes.confirm(question, _("Quit"), stop)
        self._question = self._stack.top

    # Moving

    def export(self) -> None:
        from game.storage.moving import archive, transfer

        folder = self._folder or Path(os.path.expanduser("~"))
        path = archive.unused_name(folder.absolute(), self._context.shell.today())
        work = transfer.export_to(path, self._context.store)
        self._begin(_("Export"), work, partial(self._exported, path))

    def dropped(self, path: Path) -> None:
        self._dropped.append(path)

    def _import(self, path: Path) -> None:
        from game.storage.moving import transfer

        store = self._context.store
        self._stack.top.pause()
        self._before = store.preferences.current
        self._begin(_("Import"), transfer.import_from(path, lambda: store), self._imported)

    def _begin(self, title: str, work: Work[Any], done: Callable[[Any], None]) -> None:
        self._transfer = Transfer(self._context, title, work, done)
        self._stack.push(self._transfer)

    def _exported(self, path: Path, games: int) -> None:
        assert self._transfer
        words = _(
            "Everything is in this file. On the other computer, drop it on the game’s window to"
            " import it."
        )
        self._transfer.tell(words, str(path))

    def _show_import(self) -> None:
        before, self._before = self._before, None
        if before:
            for scene in self._stack.scenes:
                scene.reread()
            language = self._context.store.preferences.current.language
            chosen = {} if language == before.language else {"language": language}
            self._context.shell.change(**chosen)  # which puts the other settings to use too
            self._stack.arrange(keep_leaving=True)

    def _imported(self, gains: Gains) -> None:
        self._context.routes.close()
        self._show_import()
        if gains.games:
            words = ngettext("Imported {count} game.", "Imported {count} games.", gains.games)
        elif gains.is_change:
            words = _("Imported. It held no new games.")
        else:
            words = _("Everything in that file was here already.")
        self._context.captions.notify(words)
