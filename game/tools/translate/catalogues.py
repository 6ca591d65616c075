"""Brings the catalogues up to the source, compiles them, and says what is left to do."""

import io
from collections.abc import Iterable
from datetime import datetime, timezone
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from game.text.languages import CONVENTIONS
from game.text.regions import REGIONS
from game.tools.translate.conventions import conventions_file, regions_file
from game.tools.translate.faults import fault, noun_forms, texts

_EPOCH = datetime(2026, 1, 1, tzinfo=timezone.utc)  # a real date would change on every run
_AUTOMATIC_FLAGS = {"python-format", "python-brace-format"}  # editors would refuse {card:acc}


def codes(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.po"))


def read(folder: Path, code: str) -> Catalog:
    with (folder / f"{code}.po").open(encoding="utf-8-sig") as file:
        return read_po(file, locale=code, abort_invalid=True)


def add(folder: Path, code: str) -> None:
    catalogue = Catalog(
        code,
        header_comment="# Night Bazaar. See README.md, beside this file.",
        project="Night Bazaar",
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        creation_date=_EPOCH,
        revision_date=_EPOCH,
        fuzzy=False,
    )
    write(folder, code, catalogue)


def update(folder: Path, code: str, template: Catalog) -> None:
    """A translation that the source no longer asks for is dropped: git remembers it."""
    catalogue = read(folder, code)
    wanted = _by_key(template)
    for key, message in _by_key(catalogue).items():
        if key not in wanted:  # Babel would keep one whose English plural alone has changed
            catalogue.delete(texts(message.id)[0], message.context)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    write(folder, code, catalogue)
    (folder / f"{code}.mo").write_bytes(_compiled(catalogue))


def update_conventions(folder: Path) -> None:
    (folder / CONVENTIONS.name).write_bytes(conventions_file(codes(folder)))
    (folder / REGIONS.name).write_bytes(regions_file(codes(folder)))


def problems(folder: Path, code: str, template: Catalog) -> list[str]:
    catalogue = read(folder, code)
    wanted, held = _by_key(template), _by_key(catalogue)
    found = [f"not in the catalogue: {_label(wanted[key])}" for key in wanted if key not in held]
    found += [f"no longer in the game: {_label(held[key])}" for key in held if key not in wanted]
    forms = noun_forms(catalogue)
    for message in held.values():
        if reason := fault(message, catalogue.num_plurals, forms):
            found.append(f"{reason}: {_label(message)}")
    compiled = folder / f"{code}.mo"
    if not compiled.exists() or _content(compiled.read_bytes()) != _content(_compiled(catalogue)):
        found.append(f"{compiled.name} is out of date")
    return found


def _by_key(messages: Iterable[Message]) -> dict[tuple[str | None, ...], Message]:
    return {(each.context, *texts(each.id)): each for each in messages if each.id}


def _label(message: Message) -> str:
    return repr(texts(message.id)[0])


def write(folder: Path, code: str, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags -= _AUTOMATIC_FLAGS
    file = io.BytesIO()
    # With no line numbers, an edit elsewhere in a source file leaves the catalogues alone.
    write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    (folder / f"{code}.po").write_bytes(file.getvalue().rstrip() + b"\n")


def _compiled(catalogue: Catalog) -> bytes:
    """A faulty translation is left out, so that the game shows English instead of failing."""
    sound = Catalog(fuzzy=False)
    sound.mime_headers = catalogue.mime_headers
    forms = noun_forms(catalogue)
    for message in _by_key(catalogue).values():
        if not fault(message, catalogue.num_plurals, forms):
            sound.add(message.id, message.string, context=message.context)
    file = io.BytesIO()
    write_mo(file, sound)
    return file.getvalue()


def _content(compiled: bytes) -> object:
    """What the game reads of a compiled catalogue. The rest varies with Babel's version."""
    catalogue = read_mo(io.BytesIO(compiled))
    return catalogue.plural_forms, {key: each.string for key, each in _by_key(catalogue).items()}
