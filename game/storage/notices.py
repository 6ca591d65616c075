"""What the player is told about saved data."""

import errno

from game.text import N_, _

DISK_FULL = N_("Can’t save, because the disk is full. You can play on; free some space to keep it.")
READ_ONLY = N_(
    "Can’t save, because the data folder is read-only. You can play on, but new progress may be"
    " lost."
)
LOCKED = N_(
    "Can’t save, because another program has the saved games locked. You can play on, but new"
    " progress may be lost."
)
NO_FOLDER = N_(
    "Can’t save, because there is no folder for saved games. You can play on, but new progress"
    " may be lost."
)
CANT_SAVE = N_(
    "Can’t save, because the saved games can’t be written to. You can play on, but new progress"
    " may be lost."
)
SAVING_AGAIN = N_("Saving works again, and nothing was lost.")
TOO_NEW = N_(
    "Your saved games are from a newer Night Bazaar, so they are left as they are."
    " This version can’t save."
)
DAMAGED = N_(
    "Your saved data was damaged. What could be read is back, and the file is kept as {file}."
)
MISSING = N_("Your saved data was missing, and is back from its latest backup.")
UNREADABLE = N_("One saved game couldn’t be read, and was set aside. The others are safe.")

_BY_NUMBER = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), DISK_FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), READ_ONLY),
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR, errno.EEXIST), NO_FOLDER),
}
# SQLite's error codes reach Python only from 3.11.
_BY_WORD = {"is full": DISK_FULL, "readonly": READ_ONLY, "locked": LOCKED}


class Notice(str):
    """A sentence in English. The language is a stored setting, so it is translated when shown."""

    _message: str
    _fields: dict[str, str]

    def __new__(cls, message: str, **fields: str) -> "Notice":
        notice = super().__new__(cls, message.format_map(fields))
        notice._message, notice._fields = message, fields
        return notice

    def translated(self) -> str:
        return _(self._message, **self._fields)


def cant_save(error: Exception) -> Notice:
    if isinstance(error, OSError):
        return Notice(_BY_NUMBER.get(error.errno or 0, CANT_SAVE))
    return Notice(next((_BY_WORD[word] for word in _BY_WORD if word in str(error)), CANT_SAVE))
