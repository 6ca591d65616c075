"""An export: a zip that holds one copy of the database. Damage fails its checksum."""

import os
import sqlite3
import struct
import uuid
import zlib
from collections.abc import Generator
from contextlib import closing, suppress
from datetime import date
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from game.storage import schema
from game.storage.database import FILE_NAME
from game.storage.file import checks
from game.storage.file.connections import FAULTS, connect
from game.storage.moving import refusals
from game.storage.moving.refusals import Refused
from game.storage.work import Work

SUFFIX = ".nightbazaar"  # not .zip, which a browser or a double click would unpack
MEMBER = "night-bazaar-export.sqlite3"
MOST_MB = 500  # packed or unpacked

_CHUNK = 2**20
_NAME_AT = 30  # in a zip's first header
# All that zipfile raises for a spoilt header. A flipped bit can make it look encrypted, say.
_BAD_ZIP = (BadZipFile, zlib.error, struct.error, EOFError, LookupError, RuntimeError, ValueError)


def unused_name(folder: Path, day: date) -> Path:
    stem = f"night-bazaar-{day.isoformat()}"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    paths = (folder / f"{name}{SUFFIX}" for name in names)
    return next(path for path in paths if not os.path.lexists(path))


def check_target(path: Path) -> None:
    """Raises `Refused` unless the place is free, or holds an export and nothing else."""
    if not path.parent.is_dir():
        raise Refused(refusals.NOT_THERE, file=path.parent)
    if not path.exists():
        return
    with suppress(OSError):
        if _starts_as_export(path):
            with suppress(*_BAD_ZIP), ZipFile(path) as archive:
                if len(archive.namelist()) > 1:
                    raise Refused(refusals.IN_THE_WAY, file=path.name)
            return
    raise Refused(refusals.IN_THE_WAY, file=path.name)


def pack(database: Path, path: Path) -> Work[None]:
    """The file appears whole, or not at all. Raises `Refused` or `OSError`."""
    size = database.stat().st_size
    _check_size(size, path)
    part = path.with_name(f".night-bazaar-{uuid.uuid4().hex[:8]}.part")
    try:
        with part.open("xb") as file:
            with (
                ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive,
                archive.open(MEMBER, "w") as member,
                database.open("rb") as source,
            ):
                while chunk := source.read(_CHUNK):
                    member.write(chunk)
                    yield source.tell() / size
            file.flush()
            os.fsync(file.fileno())
        check_target(path)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def unpack(path: Path, database: Path) -> Work[None]:
    """Leaves a sound database of today's version. Raises `Refused`, or a fault in writing it."""
    _check_source(path)
    with database.open("wb") as target, closing(_chunks(path)) as chunks:
        for chunk, share in chunks:
            target.write(chunk)
            yield 0.7 * share
    try:
        with closing(connect(database)) as connection:
            _adopt(connection, path)
    except schema.TooNew:
        raise Refused(refusals.NEWER, file=path.name) from None
    except FAULTS as error:
        if "is full" in str(error):
            raise
        raise Refused(refusals.SPOILT, file=path.name) from None


def _check_source(path: Path) -> None:
    try:
        if path.is_dir():
            raise Refused(refusals.FOLDER, file=path.name or path)
        _check_size(path.stat().st_size, path)
        if not _starts_as_export(path):
            raise Refused(refusals.FOREIGN, file=path.name)
    except (FileNotFoundError, NotADirectoryError):
        raise Refused(refusals.NOT_THERE, file=path) from None
    except OSError as error:
        raise Refused(refusals.CANT_READ, file=path.name) from error


def _check_size(size: int, path: Path) -> None:
    if size > MOST_MB * 10**6:
        raise Refused(refusals.TOO_LARGE, file=path.name, size=MOST_MB)


def _starts_as_export(path: Path) -> bool:
    """Even one that was cut short does, and no large foreign zip need be read to tell."""
    # Reading a pipe might never end, and closing the live database would drop SQLite's locks.
    if not path.is_file() or path.name in (FILE_NAME, f"{FILE_NAME}-shm"):
        return False
    with path.open("rb") as file:
        start = file.read(_NAME_AT + len(MEMBER))
    return start.startswith(b"PK\3\4") and start.endswith(MEMBER.encode())


def _chunks(path: Path) -> Generator[tuple[bytes, float], None, None]:
    try:
        with ZipFile(path) as archive:
            entry = archive.getinfo(MEMBER)
            _check_size(entry.file_size, path)  # zipfile unpacks no more than it says
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile
            with archive.open(entry) as member:
                while chunk := member.read(_CHUNK):
                    yield chunk, member.tell() / entry.file_size
    except (OSError, *_BAD_ZIP):
        raise Refused(refusals.SPOILT, file=path.name) from None


def _adopt(connection: sqlite3.Connection, path: Path) -> None:
    """Anyone may have made it, so no view or trigger of its own may run."""
    for setting in ("trusted_schema", "journal_mode", "synchronous"):
        connection.execute(f"PRAGMA {setting} = OFF")
    connection.execute("PRAGMA cell_size_check = ON")
    query = "SELECT type, name FROM sqlite_master WHERE ifnull(rootpage, 0) = 0"
    for kind, name in connection.execute(query).fetchall():
        quoted = str(name).replace('"', '""')
        if kind not in ("view", "trigger"):
            raise Refused(refusals.FOREIGN, file=path.name)
        connection.execute(f'DROP {kind} IF EXISTS "{quoted}"')
    if not checks.has_its_parts(connection):
        raise Refused(refusals.FOREIGN, file=path.name)
    checks.verify(connection, with_indexes=False)
    schema.migrate(connection)
