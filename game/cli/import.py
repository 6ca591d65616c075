"""`import`: merges an export into the saved data."""

from contextlib import ExitStack
from functools import cache

from game.cli import moving
from game.storage import Store
from game.storage.moving.transfer import import_from

_ABOUT = "Add an export to the saved data. Both keep all that they had."


def run(words: list[str]) -> None:
    path, asked = moving.read_arguments(words, "import", _ABOUT)

    @cache
    def open_store() -> Store:
        store = Store(moving.data_folder(asked))
        opened.callback(store.database.close)
        return store

    with ExitStack() as opened:
        gains = moving.follow(import_from(path, open_store), "importing")
        if gains.games:
            news = f"Imported {moving.games(gains.games)}."
        else:
            news = "Imported. It held no new games." if gains.is_change else "Nothing was new."
        moving.tell(news, open_store())
