"""Habits in the source that would break translation without breaking the English."""

import ast
from pathlib import Path

import pytest

GAME = Path(__file__).parents[2] / "game"
LOOKUPS = {"_", "ngettext", "pgettext"}
FUNCTIONS = (ast.FunctionDef, ast.Lambda)


def is_call(node, names):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in names


def rebinds_underscore(tree):
    """`for _ in …` would turn the next `_("…")` into a crash."""
    nodes = list(ast.walk(tree))
    if not any(isinstance(node, ast.alias) and node.name == "_" for node in nodes):
        return []
    return [
        node
        for node in nodes
        if (isinstance(node, ast.Name) and node.id == "_" and not isinstance(node.ctx, ast.Load))
        or (isinstance(node, ast.arg) and node.arg == "_")
        or (isinstance(node, ast.FunctionDef | ast.ExceptHandler) and node.name == "_")
    ]


def translates_on_import(node):
    """Such text would keep its first language."""
    children = [node.args] if isinstance(node, FUNCTIONS) else ast.iter_child_nodes(node)
    found = [node] if is_call(node, LOOKUPS) else []
    return found + [call for child in children for call in translates_on_import(child)]


def builds_a_message(tree):
    """No catalogue holds a message that is put together before it is looked up."""
    return [
        node
        for node in ast.walk(tree)
        if is_call(node, {*LOOKUPS, "N_"})
        and any(map(is_built, node.args[: 1 if node.func.id in ("_", "N_") else 2]))
    ]


def is_built(node):
    if isinstance(node, ast.IfExp):
        return any(isinstance(arm, ast.Constant) and arm.value for arm in (node.body, node.orelse))
    return isinstance(node, ast.JoinedStr | ast.BinOp)


@pytest.fixture(scope="module")
def sources():
    texts = {path: path.read_bytes() for path in GAME.rglob("*.py")}
    return {path: ast.parse(text) for path, text in texts.items() if b"game.text" in text}


@pytest.mark.parametrize("habit", [rebinds_underscore, translates_on_import, builds_a_message])
def test_no_module_has_the_habit(sources, habit):
    assert [f"{path}:{node.lineno}" for path in sources for node in habit(sources[path])] == []


@pytest.mark.parametrize(
    ("habit", "source"),
    [
        (rebinds_underscore, "def f():\n for _ in x: pass"),
        (rebinds_underscore, "a, *_ = x"),
        (rebinds_underscore, "f = lambda _: 1"),
        (rebinds_underscore, "x = [1 for _ in y]"),
        (translates_on_import, "class A:\n title = _('Play')"),
        (translates_on_import, "def f(title=_('Play')): pass"),
        (builds_a_message, "def f(): _(f'Deal {n}')"),
        (builds_a_message, "def f(): _('On' if on else 'Off')"),
    ],
)
def test_each_habit_is_noticed(habit, source):
    assert len(habit(ast.parse(f"from game.text import _\n{source}"))) == 1
