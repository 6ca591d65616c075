"""`export` and `import`, with paths as people type them."""

import pytest

from game.cli import main
from game.storage import Store
from game.storage.database import FILE_NAME
from tests.storage.games import files, won

NAME = "my games é.nightbazaar"


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """In a home that has one win in the data folder `old`."""

    def run(*words, data="old", status=0):
        assert main([*words, "--data-dir", data]) == status
        out, err = capfd.readouterr()
        return err if status else out

    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    store = Store(tmp_path / "old")
    store.saves.save(won())
    store.database.close()
    return run


@pytest.mark.parametrize(
    "words", [[NAME], NAME.split(), [f"~/{NAME}"], [f' "~/{NAME}" '], [f"“{NAME}”"], [f"{NAME}\r"]]
)
def test_the_records_arrive_once(run, tmp_path, words):
    assert run("export", *words).strip() == f"Exported 1 game to {tmp_path / NAME}"
    assert run("import", *words, data="new").strip() == "Imported 1 game."
    assert run("import", *words, data="new").strip() == "Nothing was new."
    assert run("records", "--json", data="new") == run("records", "--json")


def test_an_export_to_a_folder_gets_a_name_of_its_own(run, tmp_path):
    run("export", "~"), run("export", "./")
    assert len(list(tmp_path.glob("night-bazaar-*.nightbazaar"))) == 2


@pytest.mark.parametrize(
    ("words", "data", "cause"),
    [
        (["export", "none/file"], "old", "none does not exist"),
        (["export", "none/"], "old", "there is no folder none/"),
        (["export", " "], "old", "needs a path"),
        (["export", "notes"], "old", "was not replaced"),
        (["export", f"old/{FILE_NAME}"], "old", "was not replaced"),
        (["export", NAME], "mistyped", "there is no saved data"),
        (["import", "notes"], "new", "is not a Night Bazaar export"),
        (["import", "none"], "new", "does not exist"),
        (["import", "old"], "new", "is a folder"),
        (["import", NAME, "notes"], "new", "one file at a time"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(run, tmp_path, words, data, cause):
    def everything():
        tops = {path: path.is_file() and path.read_bytes() for path in tmp_path.iterdir()}
        return tops, files(tmp_path / "old")

    run("export", NAME)
    (tmp_path / "notes").write_text("mine")
    before = everything()
    [line] = run(*words, data=data, status=2).splitlines()
    assert cause in line and everything() == before
