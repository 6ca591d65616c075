"""Finds the messages in the source."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog

# Each function's leading arguments.
_MARKS = {
    "_": ("text",),
    "N_": ("text",),
    "ngettext": ("text", "plural"),
    "pgettext": ("context", "text"),
}
_NOTE = "# Translators:"


def template(package: Path) -> Catalog:
    """Every message under a folder, in the order of the source."""
    found = Catalog()
    for path in sorted(package.rglob("*.py"), key=Path.as_posix):
        source = path.read_text(encoding="utf-8")
        lines = source.split("\n")
        for line, parts in sorted(_calls(ast.parse(source)), key=lambda call: call[0]):
            found.add(
                (parts["text"], parts["plural"]) if "plural" in parts else parts["text"],
                context=parts.get("context"),
                locations=[(path.relative_to(package.parent).as_posix(), line)],
                auto_comments=_note(lines[: line - 1]),
            )
    return found


def _calls(tree: ast.AST) -> Iterator[tuple[int, dict[str, str]]]:
    """Babel's own extractor reads tokens, and would take the key in `_(TABLE["key"])`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            roles = _MARKS.get(node.func.id, ())
            parts = {
                role: argument.value
                for role, argument in zip(roles, node.args, strict=False)
                if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
            }
            if parts.get("text") and len(parts) == len(roles):
                yield node.lineno, parts


def _note(above: list[str]) -> list[str]:
    """The comment for translators that ends on the last of these lines, if there is one."""
    note: list[str] = []
    for line in map(str.strip, reversed(above)):
        if line.startswith(_NOTE):
            return [" ".join([line.removeprefix(_NOTE).strip(), *note])]
        if not line.startswith("#"):
            break
        note.insert(0, line.lstrip("# "))
    return []
