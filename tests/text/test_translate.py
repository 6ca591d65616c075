"""The command that keeps the catalogues, on a small game of its own."""

from gettext import GNUTranslations

import pytest

pytest.importorskip("babel", reason="keeping the catalogues needs the `translate` extra")

from game.tools.translate import catalogues
from game.tools.translate.extract import template

SOURCE = """
TABLE = {"key": N_("the king of {suit}")}
def f():
    # Translators: a verb,
    # on a button.
    pgettext("button", "Deal")
    _("Play {card}.", card=_(TABLE["key"]))
    ngettext("{count} day", "{count} days", 2)
"""
GERMAN = {
    "the king of {suit}": "der {suit}-König\nacc: den {suit}-König\ngender: m",
    "Deal": "Geben",
    "Play {card}.": "Spiel {card:acc}.",
    "{count} day": ("ein Tag", "{count} Tage"),
}


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.write(SOURCE)
        catalogues.add(folder, "de")
        self.update()
        self.translate(GERMAN)
        self.update()

    def write(self, source):
        (self.folder / "words.py").write_text(source, encoding="utf-8")

    def translate(self, entries):
        catalogue = catalogues.read(self.folder, "de")
        for message in catalogue:
            english = message.id[0] if message.pluralizable else message.id
            message.string = entries.get(english, message.string)
        catalogues.write(self.folder, "de", catalogue)

    def update(self):
        catalogues.update(self.folder, "de", template(self.folder))

    def problems(self):
        return catalogues.problems(self.folder, "de", template(self.folder))

    def compiled(self):
        with (self.folder / "de.mo").open("rb") as file:
            return GNUTranslations(file)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_a_whole_catalogue_passes_and_compiles(project):
    assert project.problems() == []
    assert project.compiled().pgettext("button", "Deal") == "Geben"
    assert project.compiled().ngettext("{count} day", "{count} days", 0) == "{count} Tage"
    assert template(project.folder).get("Deal", "button").auto_comments == ["a verb, on a button."]


def test_updating_again_changes_no_byte(project):
    before = {path: path.read_bytes() for path in project.folder.iterdir()}
    project.update()
    assert {path: path.read_bytes() for path in before} == before


def test_changed_english_is_stale_and_then_missing(project):
    project.write(SOURCE.replace("Play {card}.", "Take {card}."))
    assert project.problems() == [
        "not in the catalogue: 'Take {card}.'",
        "no longer in the game: 'Play {card}.'",
    ]
    project.update()
    assert project.problems() == ["not translated: 'Take {card}.'"]


def test_a_changed_plural_is_stale(project):
    project.write(SOURCE.replace("{count} days", "{count} whole days"))
    assert len(project.problems()) == 2
    project.update()
    assert project.problems() == ["not translated: '{count} day'"]


def test_a_doubted_translation_is_left_out(project):
    path = project.folder / "de.po"
    path.write_bytes(path.read_bytes().replace(b'msgid "Play', b'#, fuzzy\nmsgid "Play'))
    project.update()
    assert project.problems() == ["marked fuzzy: 'Play {card}.'"]
    assert project.compiled().gettext("Play {card}.") == "Play {card}."


def test_an_edit_must_be_compiled(project):
    project.translate({"Deal": "Austeilen"})
    assert project.problems() == ["de.mo is out of date"]


@pytest.mark.parametrize(
    ("english", "german", "reason"),
    [
        ("Play {card}.", "Spiel {karte}.", "the English has no field {karte}"),
        ("Play {card}.", "Spiel {card.rank}.", "the English has no field {card.rank}"),
        ("Play {card}.", "Spiel {card:ihn|sie|es}.", "lacks the field {card}"),
        ("Play {card}.", "Spiel {card:akk}.", "no card or suit has the form `akk`"),
        ("Play {card}.", "Spiel {card.", "expected '}'"),
        ("Play {card}.", " ", "not translated"),
        ("{count} day", ("ein Tag", "Tage"), "lacks the field {count}"),
        ("{count} day", ("ein Tag", ""), "not translated"),
        ("the king of {suit}", "der {suit}-König\nacc: den König", "lacks the field {suit}"),
        ("the king of {suit}", "der {suit}-König\nacc: {suit}\ngender: x", "the gender is one of"),
    ],
)
def test_a_faulty_translation_is_named_and_never_reaches_the_game(project, english, german, reason):
    project.translate({english: german})
    project.update()
    [problem] = project.problems()
    assert problem.startswith(reason)
    assert project.compiled().gettext(english) == english
