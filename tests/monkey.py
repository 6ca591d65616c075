"""Seeded random input to the real scenes: `python -m tests.monkey [EVENTS] [SEED] [--haggle]`."""

import argparse
import tempfile
from collections import Counter
from datetime import timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.engine.actions import PAD_BUTTONS
from game.progress.journey import Visit
from game.progress.occasion import FreePlay
from game.progress.occasions import occasion_of
from game.progress.puzzles.catalogue import puzzles
from game.progress.puzzles.occasion import Attempt
from game.progress.stalls import STALLS
from game.rules import DECK, MODES, Card, Status
from game.rules.haggle import SECOND_EDITION
from game.rules.modes import TWISTS
from game.rules.moves import WordMove
from game.rules.run import RETIRE
from game.solver import solve
from tests.driver import Driver, clicks
from tests.storage.trading import onward

EVENTS_PER_LAUNCH = 5000
KEYS = (
    *["left", "right", "up", "down", "tab", "shift+tab", "return", "space", "escape", "backspace"],
    *["ctrl+z", "ctrl+z", "ctrl+y", "ctrl+c", "ctrl+v", "h", "d", "f", "b", "m", "n", "f1", "f11"],
    *["w", "o", "g", "v", "r", "j", "f10", "page down"],
)
TEXTS = ("7", "408", "a", "ß", "ü", "王", " ", "/", "carpet/doormat/", "'; --", "\0", "9" * 70)
SIZES = ((640, 480), (800, 600), (801, 603), (1024, 480), (640, 900), (960, 540))
# Random play rarely meets a real price, so a trader's are low, and there are coins for goods.
EASY_TRADE = {"prices": ((200,) * 8 + (600,),) * len(SECOND_EDITION.levels), "purse": 30}


def _cards(state):
    home = [Card(rank + 1, top.suit) for top in state.foundations for rank in range(top.rank)]
    loose = (*state.cells, *state.stock, *state.waste, *state.piles.get("jar", ()))
    return sorted([*filter(None, loose), *state.removed, *home])


class Monkey:
    def __init__(self, game, rng, mostly_haggle=False):
        self.game = game.stop_painting()
        self.rng = rng
        self.events = 0
        self.seen = Counter()
        self.pointer = (0, 0)
        jobs, send = game.app.ui.jobs, game.send
        work = jobs.work
        # A count of slices instead of a time, so that a seed always does the same.
        jobs.work = lambda seconds: [work(0) for _ in range(40) if jobs]

        def counted(kind, **fields):
            self.events += 1
            send(kind, **fields)

        game.send = counted
        self.antics = {
            self.click: 260,
            self.mash: 30,
            self.drag: 60,
            self.half_gesture: 80,
            self.key: 160,
            self.pad: 90,
            self.half_press: 20,
            self.wheel: 10,
            self.touch: 70,
            self.half_touch: 30,
            self.type: 20,
            self.good_moves: 60,
            self.careless_moves: 25,
            self.haggle: 4,
            self.trade: 4,
            self.stall: 5,
            self.twist: 3,
            self.puzzle: 8,
            self.visit: 8,
            self.midnight: 1,
            self.take_time: 2,
            self.change_focus: 15,
            self.come_to_rest: 25,
            self.paint: 12,
            self.resize: 2,
            self.jump: 6,
            self.doze: 1,
        }
        if mostly_haggle:
            elsewhere = self.good_moves, self.careless_moves, self.stall, self.twist, self.jump
            self.antics |= dict.fromkeys((*elsewhere, self.puzzle), 0) | {
                self.haggle: 1,
                self.trade: 60,
            }

    def run(self, events):
        while self.events < events:
            self.rng.choices(list(self.antics), self.antics.values())[0]()
            self.game.wait(self.rng.choice((0, 0, 0, 0.05, 0.1, 0.3)))
            self.seen[self.game.scene.name] += 1
            self.seen["deck"] += self.game.scene.name == "play" and self.game.table.is_covered
            self.check_cards()
        self.come_to_rest()

    def spot(self):
        targets = self.game.scene.targets()
        box = pygame.Rect((0, 0), self.game.app.ui.size).inflate(40, 40)
        if targets and self.rng.random() < 0.85:
            box = self.rng.choice(list(targets.values()))
        self.pointer = self.rng.randint(box.left, box.right), self.rng.randint(box.top, box.bottom)
        return self.pointer

    def click(self):
        self.game.tap(self.spot())

    def mash(self):
        spot = self.spot()
        for _ in range(self.rng.randint(2, 6)):
            self.game.tap(spot)
            if self.rng.random() < 0.5:
                self.game.frame()

    def drag(self):
        self.game.press(self.spot())
        for _ in range(self.rng.randint(1, 3)):
            self.game.point(self.spot())
            self.rng.choice((self.game.frame, self.game.frame, self.key))()
        self.game.release(self.pointer)

    def half_gesture(self):
        game = self.game
        right_click = lambda at: game.send(pygame.MOUSEBUTTONDOWN, pos=at, button=3)  # noqa: E731
        self.rng.choice((game.press, game.release, game.point, game.point, right_click))(
            self.spot()
        )

    def key(self):
        self.game.key(self.rng.choice(KEYS))

    def pad(self):
        for _ in range(self.rng.choice((1, 1, 6))):
            self.game.pad(self.rng.choice((*PAD_BUTTONS, *["south", "right trigger"] * 4)))

    def half_press(self):
        """On one of two pads: a button or a stick that is left so, or the plug pulled."""
        game, rng, pad = self.game, self.rng, self.rng.randrange(2)
        if rng.random() < 0.2:
            game.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        elif rng.random() < 0.5:
            game.hold(rng.choice(PAD_BUTTONS), rng.random() < 0.5, pad)
        else:
            game.tilt(rng.randrange(6), rng.uniform(-1, 1), pad)

    def touch(self):
        """A tap, two of them, a long press or a slide."""
        path = [self.spot() for _ in range(self.rng.choice((1, 1, 1, 2, 3)))]
        for _ in range(self.rng.choice((1, 1, 2))):
            self.game.touch(*path, hold=self.rng.choice((0, 0, 0.1, 0.6)))

    def half_touch(self):
        """Any of three fingers lands, slides or lifts, whether or not it could."""
        kinds = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP, pygame.FINGERUP
        self.game.finger(self.rng.choice(kinds), self.spot(), self.rng.randrange(3))

    def wheel(self):
        self.game.wheel(round(self.rng.uniform(-9, 9)))

    def type(self):
        self.game.type(self.rng.choice(TEXTS))

    def good_moves(self):
        if self.game.scene.name == "play":
            line = solve(self.game.session.state, budget=100).solution or ()
            for move in line[: self.rng.choice((1, 3, 10, 80))]:
                self.make(move)

    def careless_moves(self):
        for _ in range(self.rng.choice((3, 40)) * (self.game.scene.name == "play")):
            for move in self.game.session.state.legal_moves()[:1]:
                self.make(move)

    def haggle(self):
        """Random clicks alone would seldom get past a run's first shop."""
        game = self.game
        if game.scene.name != "play" or game.session.mode.key != "four-by-ten/haggle":
            game.app.routes.play(FreePlay(MODES["four-by-ten/haggle"]))
        for _ in range(self.rng.choice((4, 12, 30))):
            run = game.session.state
            if run.in_shop:
                self.make(self.rng.choice(run.legal_moves()))
            elif run.removals:
                self.make(onward(run))
            if game.session.state is not run and run.in_shop:
                self.seen[game.session.step.move.word] += 1

    def trade(self):
        """Some steps of a trader's run: each kind of move is as likely as any other."""
        game, rng, mode = self.game, self.rng, MODES["four-by-ten/traders"]
        if game.scene.name == "result" and "story" in game.scene.targets():
            game.tap("story")
            game.wait(0.5)
            return
        if game.scene.name != "play" or game.session.mode != mode:
            game.app.routes.play(FreePlay(mode))
        game.send(pygame.WINDOWFOCUSGAINED)
        for _ in range(rng.choice((1, 3, 8))):
            game.wait(rng.choice((0.3, 1, 2)))
            if game.scene.name != "play" or not (moves := game.session.state.legal_moves()):
                return
            kinds, before = {}, game.session.step
            for move in moves:
                kinds.setdefault(move.word if isinstance(move, WordMove) else "", []).append(move)
            if rng.random() < 0.8:
                kinds.pop(RETIRE.word, None)
            if game.table.is_covered:
                game.key("escape")
            self.make(rng.choice(rng.choice(list(kinds.values()))))
            if game.session and (step := game.session.step) is not before:
                run = step.state
                self.seen[f"trade {getattr(step.move, 'word', '') or 'removal'}"] += 1
                self.seen["trade dawn" if run.round > run.rounds else f"in {run.stage.value}"] += 1

    def stall(self):
        """Any stall, open or not, played some or all of the way."""
        stall = self.rng.choice(list(STALLS.values()))
        self.game.app.routes.play(Visit(stall))
        self.game.wait(self.rng.choice((0.3, 2, 4)))
        for move in stall.proof[: self.rng.choice((2, 12, 200))]:
            self.make(move)
        self.seen[f"stall {self.game.session.status.value}"] += 1

    def puzzle(self):
        """The next or any one, with some of its proof, and then perhaps a careless move."""
        game, rng = self.game, self.rng
        if rng.random() < 0.3:
            game.app.routes.next_puzzle()
        else:
            game.app.routes.play(Attempt.at(rng.choice(list(puzzles().values()))))
        game.wait(rng.choice((0.1, 0.5)))
        session = game.session
        for move in occasion_of(session).puzzle.proof[: rng.choice((0, 1, 99))]:
            self.make(move)
        if rng.random() < 0.6 and (moves := session.state.legal_moves()):
            self.make(rng.choice(moves))
        if "solution" in game.scene.targets() and rng.random() < 0.5:
            game.tap("solution")
        self.seen[f"puzzle {session.status.value}"] += 1

    def twist(self):
        """By name, as no list offers them."""
        self.game.app.routes.deal(self.rng.choice(list(TWISTS.values())), self.rng.randint(1, 150))

    def visit(self):
        """The scenes that lie behind one button among many."""
        game = self.game
        if game.scene.name == "result" and (
            looks := sorted({"review", "story", "why"} & game.scene.targets().keys())
        ):
            game.tap(self.rng.choice(looks))
        else:
            routes = game.app.routes
            self.rng.choice((routes.title, routes.journey, routes.select, routes.calendar))()

    def take_time(self):
        self.game.app.change(untimed=self.rng.random() < 0.3)

    def midnight(self):
        self.game.today += timedelta(self.rng.choice((1, 1, 20, -1)))

    def make(self, move):
        for name in clicks(move):
            if name in self.game.scene.targets():
                button = self.game.scene.buttons.get(name)
                self.game.tap(name)
                if button and button.asks:
                    self.game.key("return")
                self.game.wait(self.rng.choice((0.1, 0.3, 0.3, 0.3)))

    def change_focus(self):
        lost = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
        self.game.send(self.rng.choice((*lost, *[pygame.WINDOWFOCUSGAINED] * 5)))

    def resize(self):
        self.events += 1
        self.game.resize(self.rng.choice(SIZES))

    def jump(self):
        """Random clicks alone would reach some modes too seldom."""
        self.game.app.routes.play(FreePlay(self.rng.choice(list(MODES.values()))))

    def doze(self):
        self.game.send(pygame.WINDOWFOCUSGAINED)
        self.game.wait(self.rng.choice((8, 22, 45)))

    def paint(self):
        assert self.game.repaint_changes_nothing(), "the picture has stale parts"

    def check_cards(self):
        """A small table is dealt from part of the deck."""
        if session := self.game.session:
            dealt = _cards(session.mode.deal(session.deal)) if session.mode.key in TWISTS else DECK
            assert _cards(session.state) == list(dealt)

    def come_to_rest(self):
        game = self.game
        game.send(pygame.WINDOWFOCUSGAINED)
        for finger in range(3):
            game.finger(pygame.FINGERUP, (-50, -50), finger)
        game.release((-50, -50))
        game.frame()
        if game.app.stack.scenes[0].name != "play":
            return
        game.until(lambda: game.table.still, seconds=10)
        session, table = game.session, game.table
        rest = table.layout.poses(session.state)
        for card, track in table.tracks.items():
            assert track.shown == rest[card] if card in rest else track.shown.alpha == 0, card

        again = session.fresh()
        for step in session.steps[1 : session.cursor + 1]:
            again.clock_ms = step.ms
            again.play(step.move)
        assert (again.state, again.score) == (session.state, session.score)

        saves = game.store.saves
        saved = saves.unfinished(occasion_of(session))
        waits = saves.is_detour(session) or saves.can_take_back(session)
        if session.status is Status.PLAYING and not waits:
            assert (saved.id, saved.moves) == (session.id, session.moves)
        self.seen[session.status.value] += 1


@patch.dict(vars(SECOND_EDITION), EASY_TRADE)
def run(folder, events, seed, mostly_haggle=False):
    """Launch after launch on the same saved data. Returns the events sent and what was seen."""
    rng, sent, seen = Random(seed), 0, Counter()
    while sent < events:
        with Driver(folder, seed=rng.random(), fps=rng.choice((20, 30, 60))) as game:
            monkey = Monkey(game, rng, mostly_haggle)
            monkey.run(min(EVENTS_PER_LAUNCH, events - sent))
        sent += monkey.events
        seen += monkey.seen
    return sent, seen


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", nargs="?", type=int, default=1_000_000)
    parser.add_argument("seed", nargs="?", type=int, default=1)
    parser.add_argument("--haggle", action="store_true", help="keep mostly to a trader's run")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sent, seen = run(Path(folder), args.events, args.seed, args.haggle)
    print(f"{sent:,} events, no fault. Seen: {dict(seen.most_common())}")


if __name__ == "__main__":
    main()
