"""Why an export or an import didn't happen. Nothing has changed after any of these."""

from game.storage.notices import Notice
from game.text import N_

FOREIGN = N_("{file} is not a Night Bazaar export.")
SPOILT = N_("{file} is damaged. Export it again.")
NEWER = N_("{file} is from a newer Night Bazaar. Update this one first.")
TOO_LARGE = N_("{file} is too large: an export holds at most {size} MB.")
FOLDER = N_("{file} is a folder, not an export.")
NOT_THERE = N_("{file} does not exist.")
CANT_READ = N_("{file} could not be read.")
IN_THE_WAY = N_("{file} is not a Night Bazaar export, so it was not replaced.")

DISK_FULL = N_("The disk is full, so nothing was changed.")
CANT_WRITE = N_("{file} could not be written.")
CANT_SAVE = N_("Nothing was imported, because the saved games could not be written to.")


class Refused(Exception):
    """The file is at fault."""

    def __init__(self, message: str, **fields: object) -> None:
        self.notice = Notice(message, **{name: str(value) for name, value in fields.items()})
        super().__init__(self.notice)


class Failed(Refused):
    """The computer is at fault."""
