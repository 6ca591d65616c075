"""`export`: all the saved data, as one file."""

import os
from contextlib import closing, suppress
from datetime import date

from game.cli import moving
from game.cli.arguments import UsageError
from game.storage import Store
from game.storage.moving import archive
from game.storage.moving.transfer import export_to
from game.storage.notices import Notice

_ABOUT = "Write all games, records and settings to one file, or to a new one in a folder."


def run(words: list[str]) -> None:
    path, asked = moving.read_arguments(words, "export", _ABOUT)
    if os.path.isdir(path):
        path = archive.unused_name(path, date.today())
    with suppress(OSError), moving.refusals_as_errors():  # the export itself explains a fault
        archive.check_target(path)
    folder = moving.data_folder(asked)
    has_data = os.path.exists(folder)
    if not has_data and os.path.lexists(path):  # a mistyped folder mustn't cost an export
        raise UsageError(f"there is no saved data in {folder}, so {path} was not replaced")
    store = Store(folder if has_data else None)
    with closing(store.database):
        if not has_data:
            store.database.notices[:] = [Notice("there is no saved data in {at}", at=str(folder))]
        count = moving.follow(export_to(path, store), "exporting")
        moving.tell(f"Exported {moving.games(count)} to {path.absolute()}", store)
