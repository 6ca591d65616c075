"""`export`: all the saved data, as one file."""

import os
from contextlib import closing
from datetime import date

from game.cli import moving
from game.storage import Store
from game.storage.moving import archive
from game.storage.moving.transfer import export_to
from game.storage.notices import Notice

_ABOUT = "Write all games, records and settings to one file, or to a new one in a folder."


def run(words: list[str]) -> None:
    path, asked = moving.read_arguments(words, "export", _ABOUT)
    if os.path.isdir(path):
        path = archive.unused_name(path, date.today())
    folder = moving.data_folder(asked)
    store = Store(folder if os.path.exists(folder) else None)
    with closing(store.database):
        if not os.path.exists(folder):
            store.database.notices[:] = [Notice("there is no saved data in {at}", at=str(folder))]
        count = moving.follow(export_to(path, store), "exporting")
        moving.tell(f"Exported {moving.games(count)} to {path.absolute()}", store)
