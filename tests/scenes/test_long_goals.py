"""Every goal, lesson and keepsake's sentence is whole wherever it is shown, in every language."""

from unittest.mock import patch

import pytest

from game.engine.graphics.canvas import Canvas
from game.progress.journey import Visit
from game.progress.keepsakes import KEEPSAKES
from game.progress.masters import MASTERS
from game.progress.stalls import STALLS, STREETS
from game.scenes.base.speech import speech
from game.scenes.journey import greeting
from game.scenes.journey.placard import Placard
from game.scenes.journey.places import PLACES, MapProgress
from game.scenes.result import tags
from game.solver import solve
from game.text.languages import LANGUAGES
from game.ui.widgets import Label, Panel
from tests import tour
from tests.proofreading import Proof, speak

SIZES = [(800, 600), (1920, 1080), (1080, 1920)]
_RIM = 18  # of a tag
# Those with a lesson, and on each table the one with the highest target of each kind.
WORDIEST = {
    *(stall for stall in STALLS.values() if stall.sign.lesson),
    *{
        (stall.mode.game, goal.kind): stall
        for goal, stall in sorted(
            ((goal, stall) for stall in STALLS.values() for goal in stall.goals),
            key=lambda pair: pair[0].target,
        )
    }.values(),
}


def faults(game, find):
    """In each language and shape of window."""
    found = {}
    for code in LANGUAGES:
        speak(code)
        for size in SIZES:
            with patch.object(Canvas, "size", size):
                game.app.ui.measure()
                game.app.stack.arrange()
                found |= dict.fromkeys(find(game), size)
    speak("en")
    game.app.ui.measure()
    game.app.stack.arrange()
    return found


def on_screen(game):
    return Proof(game).faults


def too_long(ui, widgets):
    labels = (widget for widget in widgets if isinstance(widget, Label))
    return [label.text for label in labels if not ui.text.fits(*label.fitted(ui), label.rect)]


def test_at_the_table(start):
    game, found = start(fps=10), {}
    for stall in WORDIEST:
        game.app.routes.play(Visit(stall))
        game.settle()
        found |= faults(game, on_screen)
    assert not found, list(found)


@pytest.mark.parametrize("name", ["clouded-sky", "meteor-shower"])
def test_on_a_receipt_beside_the_figure_of_a_goal_that_was_missed(start, name):
    game, stall = start(fps=10), STALLS[name]
    game.app.routes.play(Visit(stall))
    game.session.pass_time(600_000)
    tour.skip_ahead(game, solve(game.session.state).solution)
    game.result()
    assert game.store.records.earned()[name] != 0b111
    game.wait(4)
    assert stall.goals[2].text in game.words()
    assert faults(game, on_screen) == {}


@pytest.mark.parametrize("street", STREETS, ids=lambda street: street.number)
def test_on_a_masters_result(start, street):
    game, stall = start(fps=10), street.road[-1]
    session = stall.start()
    for move in stall.proof:
        session.play(move)
    game.store.saves.save(session)
    game.app.routes.resume(stall.start())
    game.app.routes.result(session, game.scene)
    if street is STREETS[-1]:
        game.key("space")  # skips the finale, whose figures are this stall's result
    game.wait(4)
    assert MASTERS[street.number].praise in game.words()
    assert faults(game, on_screen) == {}


def test_on_the_map(start):
    game = start()
    game.click("journey")
    everything = MapProgress.of(dict.fromkeys(STALLS, 0b111))

    def placards(game):
        ui, scene = game.app.ui, game.scene
        for place in PLACES:
            for progress, is_won in (scene.painter.progress, False), (everything, True):
                theme = scene.context.theme
                placard = Placard(ui, theme, scene.camera, place, progress, is_won, is_won)
                yield from too_long(ui, placard.widgets(ui.window))
        for number, master in MASTERS.items():
            box = ui.window.sized(*greeting.SIZE)
            yield from too_long(ui, speech(ui, box, number, master.welcome))

    assert faults(game, placards) == {}
    for street in STREETS:
        game.click(f"street/{street.number}")
        game.settle()
        assert street.idea in game.words()
        assert faults(game, on_screen) == {}


def test_on_a_keepsakes_tag(start):
    def faces(game):
        ui = game.app.ui
        for keepsake in KEEPSAKES.values():
            tag = tags.Tag("", keepsake.name, keepsake.sentence, Panel, "keepsake")
            box = ui.window.sized(*tags.SIZE)
            face = tags._face(ui, box, tag, gained=True)
            yield from too_long(ui, face)
            if face[-1].rect.bottom > box.pad(0, _RIM).bottom:
                yield keepsake.sentence

    assert faults(start(), faces) == {}


def test_in_the_cabinet(start):
    game, found = start(fps=10), {}
    game.app.routes.collection("keepsakes")
    for keepsake in sorted(KEEPSAKES.values(), key=lambda each: len(each.sentence))[-4:]:
        game.click(f"keepsakes/{keepsake.id}")
        found |= faults(game, on_screen)
    assert not found, list(found)


def test_at_a_keepsakes_ceremony(start):
    game, found, every = start(fps=10), {}, list(KEEPSAKES.values())
    for first in range(0, len(every), 3):
        game.app.routes.ceremony(every[first : first + 3])
        game.settle()
        found |= faults(game, on_screen)
        game.click("close")
    assert not found, list(found)
