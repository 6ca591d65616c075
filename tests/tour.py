"""A walk through every scene and show, for the layout tests and the gallery."""

from dataclasses import replace
from itertools import chain, count, islice

import pygame

from game.progress.journey import Visit
from game.progress.keepsakes import KEEPSAKES
from game.progress.stalls import STALLS, STREETS
from game.progress.unlocks import UNLOCKS
from game.rules import ALL_MODES, MODES, Move, parse_card
from game.rules.run import LEAVE, RAISE, STAY, Held, Rounds, choose_level, choose_trader, use
from game.scenes.journey.places import STALL_PLACES
from game.scenes.occasions.deals_offer import EASY_WINS
from game.session.session import Session
from game.solver import finish, solve
from game.solver.deals import is_easy
from tests import puzzling, runs
from tests.rules.haggle.boards import WON_DEAL, WON_RUN
from tests.storage.games import win
from tests.storage.tries import store_many

WINNABLE = 2  # in every mode
SHOW_TABLES = {
    "flying-carpet": "carpet/classic",
    "cascade": "carpet/classic",
    "dance": "four-by-ten/classic",
    "star": "four-by-ten/classic",
    "peacock": "carpet/classic",
    "palace": "four-by-ten/classic",
    "lanterns": "carpet/classic",
    "genie": "four-by-ten/classic",
    "calm": "carpet/classic",
}


def deal(game, key, number=WINNABLE):
    game.app.routes.deal(ALL_MODES[key], number)


def skip_ahead(game, moves):
    """Make moves behind the table's back, and deal it again as a resumed game."""
    session = game.session
    for move in moves:
        session.pass_time(1400)
        session.play(move)
    game.app.routes.resume(session)
    game.settle()


def last_move(game, key, number=WINNABLE):
    """Win a deal, with only the last click made on screen."""
    deal(game, key, number)
    line, state = list(solve(game.session.state).solution), game.session.state
    for made, move in enumerate(line):
        state = state.apply(move)[0]
        if state.plays_itself or state.is_won:
            skip_ahead(game, line[:made])
            game.play(move)
            return


def easy_deals():
    """Winnable ones of classic Carpet that would not be picked as testing."""
    mode = MODES["carpet/classic"]
    return (n for n in count(100) if finish(is_easy(mode, n)) and solve(mode.deal(n)).solution)


def win_unseen(game, number):
    """Store a win of classic Carpet, with nothing shown."""
    game.store.saves.save(win(Session(MODES["carpet/classic"], number)))


def offer_scenes(game):
    *earlier, last = islice(easy_deals(), EASY_WINS)
    deal(game, "carpet/classic", 1)  # leaving a begun game later would break the row
    for number in earlier:
        win_unseen(game, number)
    last_move(game, "carpet/classic", last)
    game.result()
    game.wait(3.5)
    yield "offer of testing deals"
    game.click("testing")
    yield "offer taken"
    game.app.routes.settings()
    yield "settings with testing deals"
    game.click("new_deals-less")
    yield from binding_scenes(game)
    game.click("close")


def binding_scenes(game):
    game.click("page/keys")
    for group in [name for name in game.scene.targets() if name.startswith("group/")][::-1]:
        game.click(group)
        yield f"settings keys {group}"
    game.click("bind/undo")
    yield "rebind"
    game.key("n")
    yield "rebind conflict"
    game.click("keep")


def begin_show(game, name):
    last_move(game, SHOW_TABLES[name])
    game.app.change(last_show="")
    game.table.setup = replace(game.table.setup, first_show=name)
    game.until(lambda: game.scene.view.showing)


def begin_finale(game):
    """Win the last master's stall, with only the last move made on screen."""
    game.app.routes.play(Visit(STREETS[-1].road[-1]))
    *first, last = solve(game.session.state).solution
    skip_ahead(game, first)
    game.play(last)
    game.until(lambda: game.scene.name == "finale")


def haggle_scenes(game):
    """The sixth round of a run, which has a house rule, and the shop after it."""
    shop_exit = [at for at, move in enumerate(WON_RUN) if move == LEAVE][4]
    deal(game, "four-by-ten/haggle", WON_DEAL)
    skip_ahead(game, WON_RUN[: shop_exit + 2])
    yield "play four-by-ten/haggle"
    skip_ahead(game, WON_RUN[shop_exit + 2 : shop_exit + 4])
    yield "shop"


def trader_scenes(game):
    """Each step of a trader's run. The later ones are set up, since any prices must do."""
    deal(game, "four-by-ten/traders", 5)
    yield "traders"
    skip_ahead(game, [choose_trader("tailor")])
    yield "levels"
    skip_ahead(game, [choose_level(1)])
    yield "bargain"
    skip_ahead(game, [RAISE])
    yield "play four-by-ten/traders"
    start = game.session.state
    set_up(game, replace(start, goods=("madder", "shears", "whetstone"), price=10**6))
    madder, shears = use("madder", parse_card("7S")), use("shears", parse_card("KC"))
    skip_ahead(game, [madder, shears])
    skip_ahead(game, [Move(*game.session.state.removals[0].cards)])
    game.click("deck")
    yield "deck"
    held = (
        Held("hand-mirror"),
        Held("falcon", improved=1),
        Held("pomegranate"),
        Held("sherbet", -30),
    )
    for round_, name in ((8, "trader's shop"), (9, "closing")):
        run = replace(start, held=held, coins=12, goods=("quill", "candle")).at_round(round_)
        set_up(game, replace(run, bargain=RAISE, price=1))
        skip_ahead(game, [Move(*game.session.state.removals[-1].cards)])
        yield name
    skip_ahead(game, [STAY, LEAVE])
    yield "dawn"


def set_up(game, state):
    """Put a position of the caller's own on the table."""
    session = game.session
    session.steps[session.cursor] = replace(session.step, state=state)
    skip_ahead(game, [])


def puzzle_tables(game):
    """Each layout as it sets the task, and with a verdict."""
    for kind, solves in zip(puzzling.KINDS, (True, False, False, True, False), strict=True):
        puzzle = puzzling.sit(game, puzzling.pick(*kind))
        yield f"task {kind[0]}"
        game.play(*puzzle.proof if solves else [puzzling.wrong_move(puzzle)])
        game.point((0, 0))
        yield f"verdict {kind[0]}"


def puzzle_pages(game):
    """Over Statistics, which they leave as it was."""
    game.click("puzzles")
    yield "no puzzles yet"
    game.click("close")
    store_many(game.store.database, 60)
    game.click("puzzles")
    yield "puzzles"
    for theme in "let-it-lie", "round-the-edge", "right-tool":
        game.click(f"lesson/{theme}")
        yield f"lesson {theme}"
        game.click("close")
    game.click("close")


def story_scenes(game):
    """A run that ends at dawn with all that a story can hold, and each page of that story."""
    game.app.routes.resume(runs.grand())
    game.result()
    game.until(lambda: game.scene.narrator.line)
    game.wait(3.5)
    yield "result at dawn"
    game.click("story")
    for page in ("build", "rounds", "line"):
        game.click(page)
        yield f"story {page}"


def every_scene(game):
    """From the title, yields a name with each scene at rest on screen."""

    def at(name):
        game.settle()
        game.wait(0.3)
        return name

    game.wait(1)
    yield at("title")
    game.click("journey")
    yield at("journey")
    master = STALL_PLACES[STREETS[0].road[-1].id]
    game.scene.camera.jump(master.x)
    game.point(game.scene.camera.box(master.at, master.area).center)
    yield at("master's placard")
    game.click("back", "calendar")
    yield at("calendar")
    game.click("back", "play")
    yield at("select")
    for name in chain(haggle_scenes(game), trader_scenes(game)):
        yield at(name)
    for key in (key for key, mode in MODES.items() if not isinstance(mode.format, Rounds)):
        game.app.change(coach_panel="classic" not in key)
        deal(game, key, 2_147_483_647 if "rush" in key else WINNABLE)
        skip_ahead(game, solve(game.session.state).solution[: 14 if "carpet" in key else 2])
        game.key("h")
        yield at(f"play {key}")
    game.click("menu")
    yield at("menu over rush")
    for name in ("settings", "choose-deal", "help"):
        game.click(name)
        yield at(name)
        if name != "help":
            game.key("escape")
    for key in (key for key in MODES if "haggle-" not in key):
        for page in ("rules", "score"):
            game.click(key, page)
            yield at(f"help {key} {page}")
    game.click("four-by-ten/traders", "strategy")
    yield at("help traders strategy")
    game.click("carpet/classic", "strategy")
    yield at("help strategy")
    game.click("controls")
    yield at("help controls")
    game.touch("controls")
    yield at("help gestures")
    game.click("rules")  # by the mouse again

    game.app.routes.collection()
    yield at("collection")
    for targets in ("shows shows/genie", "keepsakes keepsakes/astrolabe", "charms"):
        game.click(*targets.split())
        yield at(f"collection {targets.split()[0]}")
    game.app.routes.ceremony([*list(KEEPSAKES.values())[4:7], UNLOCKS[0]])
    yield at("new keepsakes")
    game.click("close")
    yield at("unlock")

    deal(game, "carpet/classic", 12345)
    game.lose()
    game.result()
    yield at("loss")
    game.click("review")
    yield at("review")
    game.click("show")
    yield at("review-answer")
    game.click("why")
    yield at("why")
    game.click("back")
    game.click("back")
    game.click("undo", "menu", "earlier")
    yield at("earlier")
    game.app.routes.play(Visit(STALLS["red-sumac"]))  # it has the longest goal
    yield at("stall")
    game.app.routes.play(Visit(STALLS["eclipse"]))
    yield at("puzzle")
    for stall in STALLS["first-thread"], STALLS["shuttle"]:
        game.app.routes.play(Visit(stall))
        skip_ahead(game, stall.proof[:-1])
        if stall.id == "shuttle":
            yield at("endgame")
        game.play(stall.proof[-1])
        game.result()
        game.wait(2.5)
        yield at(f"won {stall.id}")
    for name in chain(offer_scenes(game), story_scenes(game)):
        yield at(name)
    begin_finale(game)
    game.key("space")
    yield at("finale")
    for number in range(1, 5):
        last_move(game, "four-by-ten/classic", number)
    game.result()
    game.wait(3.5)
    yield at("win")
    game.click("replay")
    game.wait(4)
    yield "replay"
    game.app.routes.statistics(MODES["four-by-ten/classic"])
    yield at("statistics")
    for name in puzzle_pages(game):
        yield at(name)
    game.click("reset")
    yield at("confirm")
    game.key("escape")
    game.send(pygame.DROPFILE, file="2027-03-14")  # no such file
    game.until(lambda: game.scene.name == "transfer" and game.scene.still, seconds=600)
    yield at("transfer")
    for name in puzzle_tables(game):
        yield at(name)
    game.app.routes.select()
    yield at("select with games to continue")
    game.click("back")
    game.wait(1)
    yield at("title with continue")
    game.app.routes.attract()
    game.wait(6)
    yield "attract"
