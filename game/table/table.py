"""The table on screen. Each card has one track, and every track ends where the position says."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from pygame import Rect

from game.engine.cues import Cues
from game.engine.graphics.canvas import WHITE
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.engine.tween import Track, Tween
from game.progress.occasions import occasion_of
from game.rules import DECK, Card, Move, State
from game.session.session import Session, Step
from game.table.cards.marks import Marks
from game.table.cards.painter import Painter, in_view
from game.table.cards.pose import AIRBORNE, Pose
from game.table.layout import STOCK, Room
from game.table.setup import Setup
from game.table.themes import Theme
from game.table.themes.places import HOME, Place
from game.text import _
from game.text.spoken.sight import Sight
from game.ui import motion
from game.ui.button import Button, unseen
from game.ui.context import UiContext
from game.ui.effects import Effects
from game.ui.lanterns import Lanterns
from game.ui.layout import Box
from game.ui.motion import Pace
from game.ui.theme import GOLD, HALF
from game.ui.widgets import Role, Widget

_READABLE = 0.9  # how far a card has turned up, or faded in


class TablePart:
    """Something that a game adds to its table, such as a readout. It overrides what it needs."""

    marks_a_loss = False  # if so, it stays off a table that shows the loss's one cause

    def __init__(self, table: "Table") -> None:
        self.table, self.ui, self.session = table, table.ui, table.session

    def update(self) -> None:
        """One fixed step."""

    def perform(self, step: Step, delay: float) -> None:
        """A move is shown, starting after `delay`."""

    def get_ready(self) -> None:
        """The clock will start once everything has landed."""

    def hurry(self) -> None:
        """The player has clicked through an animation."""

    @property
    def lands_at(self) -> float:
        """When an animation of its own ends, if the game's ending must wait for it."""
        return 0.0

    @property
    def thinking(self) -> bool:
        """Whether what it shows is still being worked out."""
        return False

    @property
    def default_target(self) -> str:
        """What Enter means before any arrow key, if that is one of its own."""
        return ""

    @property
    def caption(self) -> str:
        """What it has to say just now, ahead of any lesson."""
        return ""

    def notes(self, card: Card) -> Iterable[str]:
        """What it adds to the label of a face-up card."""
        return ()

    def tell(self, step: Step) -> Iterable[str]:
        """What a listener is told of the events that only it shows."""
        return ()

    def standing(self) -> Iterable[str]:
        """What a listener must know of it on coming to the table."""
        return ()

    @property
    def prompt(self) -> str:
        """Its caption, if that answers the player and so is spoken every time."""
        return ""

    @property
    def first_target(self) -> str:
        """Where a listener starts, while it offers choices in the place of the cards."""
        return ""

    def trace_fields(self) -> dict[str, object]:
        """What it adds to the trace's line."""
        return {}

    def widgets(self, attempt: Callable[[Move], None]) -> Iterable[Widget]:
        """Buttons, readouts and labels over the cards, made again after each move."""
        return ()

    def draw_hud(self) -> None:
        """Beside the table. It fades with the buttons when a show begins."""

    def draw_under(self) -> None:
        """On the mat, under the cards."""

    def draw_over(self) -> None:
        """Over the cards."""

    def pictures(self) -> Iterable[ImageSource]:
        """What it will draw later, to be preloaded."""
        return ()


_Part = TypeVar("_Part", bound=TablePart)


def _card_widget(name: str, box: Rect, label: str) -> Widget:
    """The gestures take its clicks, and the painter draws it."""
    return Button(name, box, lambda: None, label, skin=unseen, kind=Role.CARD)


class Table:
    """A game's cards, mat and parts, and where each of them is heading."""

    def __init__(
        self, ui: UiContext, theme: Theme, setup: Setup, session: Session, place: Place = HOME
    ) -> None:
        self.ui = ui
        self.theme = theme
        self.place = place
        self.setup = setup
        self.session = session
        self.mode = session.mode
        self.occasion = occasion_of(session)
        self.state = session.state
        self.tracks = {card: Track(ui.timeline, Pose(), Pose._make) for card in DECK}
        self.marks = Marks(ui)
        self.effects = Effects(ui)
        self.cues = Cues(ui.timeline)
        self.lanterns = Lanterns(ui)
        self.mat = Tween(ui.timeline, 1.0)  # how far the rug or board has arrived
        self.face_up = Tween(ui.timeline, 1.0)  # 0 while a stopped clock hides the cards
        self.opacity = Tween(ui.timeline, 1.0)  # 0 while a part takes the cards' place
        self.heat = 0.0  # how near the combo in progress is to its cap, from 0 to 1
        self.panel_open = self.occasion.is_judged  # the coach's
        self.skyline = place.skyline
        self.pointed: str | None = None  # the button under the pointer, or with the focus
        self.feats: Callable[[], Mapping[str, int]] = dict  # the player's
        self.is_all_open = True  # whether it offers what the player has yet to earn
        self.is_covered = False  # by a part, whose targets stand in place of the cards
        self.stand_in: Callable[[], None] | None = None  # draws another table in this one's place
        self.refresh: Callable[[], None] = lambda: None  # has the parts' widgets made again
        self.parts: list[TablePart] = []
        self._fit()

    @property
    def mat_sprite(self) -> str:
        """Each board of a run has the next design."""
        return self.theme.mat_sprite(
            self.setup.mat, self.mode, self.session.step.boards, self.place
        )

    @property
    def hidden(self) -> frozenset[str]:
        """The readouts that the player has put away, unless the game is against the clock."""
        if self.occasion.is_judged:
            return frozenset(("score", "time", "meter"))
        if not self.setup.can_hide_readouts:
            return frozenset()
        if not self.setup.keeps_score:
            return frozenset(("score", "time"))
        shown = {
            "score": self.theme.show_score,
            "time": self.theme.show_clock or self.occasion.is_timed,
        }
        return frozenset(area for area, seen in shown.items() if not seen)

    @property
    def is_bare(self) -> bool:
        """Whether all readouts but the score are still waiting for the first points."""
        return self.setup.starts_bare and not (self.session.score or self.occasion.is_timed)

    def part(self, kind: type[_Part]) -> _Part:
        return next(part for part in self.parts if isinstance(part, kind))

    def cover(self, is_covered: bool) -> None:
        self.is_covered = is_covered
        self.set_state(self.state)
        self.refresh()

    def area(self, name: str) -> Box:
        return Box(self.layout.areas[name], self.ui.unit)

    def _room(self) -> Room:
        session = self.session
        open_stock = self.setup.open_stock or session.open_stock
        has_goals = bool(self.occasion.goals)
        choices, start = (self.theme.mirror, self.hidden), session.steps[0].state
        piles = max(1, len(start.stock)), len(start.waste)
        room = Room(self.ui.size, self.mode, open_stock, has_goals, *choices, *piles)
        if self.occasion.is_judged:  # the umpire has the places of the score and the goals
            return room._replace(has_goals=True, hidden=room.hidden - {"score"}, open_waste=True)
        return room

    def arrange(self) -> None:
        if self._fitted != self._room():
            self._fit()

    def _fit(self) -> None:
        self._fitted = self._room()
        self.layout = self.setup.arrange(self._fitted)
        heights = self.layout.card_height, self.layout.stock.height
        self.painter = Painter(self.ui, self.theme, *heights, props=self.setup.props)
        self.lanterns.hooks = self.layout.hooks
        self.effects.clear()
        self.cues.skip()
        self.mat.jump(1)
        self.set_state(self.state)
        gone = Pose(*self.layout.mat.center, self.layout.card_height, alpha=0)
        for card, track in self.tracks.items():
            track.jump(self.rest.get(card, gone))

    def set_state(self, state: State) -> None:
        """Make this the position that the cards are heading for."""
        self.state = state
        self.rest = self.layout.poses(state)
        if self.marks.focused not in self.rest:  # the scene moves the focus on only a tick later
            self.marks.focused = None
        self.places = {} if self.is_covered else self.layout.places(state)
        self.painter.looks = self.setup.looks(state)

    def send(self, card: Card, pace: Pace, delay: float = 0.0, arc: Pose | None = None) -> None:
        """Move a card to its resting place. A blocker turns to stone once it is there."""
        track = self.tracks[card]
        rest = self.rest.get(card) or track.target._replace(alpha=0)
        if rest.stone and not track.target.stone:
            track.to(rest._replace(stone=0), *pace, delay, arc)
            track.then(rest, *motion.PETRIFY)
        else:
            track.to(rest, *pace, delay, arc)

    def misplaced(self) -> list[Card]:
        """The cards that aren't yet heading for their places."""
        return [
            card
            for card, track in self.tracks.items()
            if (track.target != self.rest[card] if card in self.rest else track.target.alpha)
        ]

    def get_ready(self) -> None:
        if not self.clock_waits:
            for part in self.parts:
                part.get_ready()

    @property
    def is_timed(self) -> bool:
        """Whether time counts toward the score or a goal."""
        return self.mode.is_timed or self.occasion.is_timed

    @property
    def clock_waits(self) -> bool:
        """Whether such a clock moves only when the player does."""
        return self.theme.untimed and self.is_timed

    def hurry(self) -> None:
        self.cues.skip()
        self.mat.hurry(motion.HURRY.seconds)
        soon = self.ui.timeline.after(motion.HURRY.seconds)
        for track in self.tracks.values():
            if track.end > soon:
                track.to(track.target, *motion.HURRY)
        for part in self.parts:
            part.hurry()

    @property
    def still(self) -> bool:
        tweens_still = self.mat.still and self.face_up.still and self.opacity.still
        return tweens_still and self.landed and all(track.still for track in self.tracks.values())

    @property
    def landed(self) -> bool:
        """Like `still`, but as of the latest update, so the same at any frame rate."""
        return self.lands_at <= self.ui.timeline.now

    @property
    def parts_landed(self) -> bool:
        return all(part.lands_at <= self.ui.timeline.now for part in self.parts)

    @property
    def lands_at(self) -> float:
        ends = (track.end for track in self.tracks.values())
        return max(*ends, *(part.lands_at for part in self.parts))

    def targets(self) -> dict[str, Rect]:
        is_seen = self.opacity.target and not self.is_covered
        stock = {STOCK: self.layout.stock} if is_seen and self.layout.stock else {}
        return {str(card): box for card, box in self.places.items()} | stock

    def sight_of(self, state: State) -> Sight:
        """What the player may know of a position at this table."""
        open_stock = bool(self.layout.strip and self.face_up.target)
        shows_stuck = bool(self.setup.aids) and self.occasion.shows_aids
        return Sight(state, open_stock, shows_stuck, self.marks.picked)

    @property
    def sight(self) -> Sight:
        return self.sight_of(self.session.state)

    def described(self) -> Iterator[Widget]:
        """A widget for each of `targets`, and for open piles. It tells nothing face down."""
        state, layout, sight = self.state, self.layout, self.sight_of(self.state)
        is_open = layout.strip and self.opacity.target and not self.is_covered
        spread = (*(state.stock if is_open else ()), *(state.waste if layout.trays else ()))
        for card in dict.fromkeys((*self.places, *spread)):
            is_seen = self.face_up.target and card not in state.face_down
            notes = (note for part in self.parts for note in part.notes(card))
            label = "\n".join((sight.label(card), *notes)) if is_seen else _("A face-down card")
            yield _card_widget(str(card), self.rest[card].rect, label)
        if STOCK in self.targets():
            yield _card_widget(STOCK, layout.stock, _("Stock {stock}", stock=len(state.stock)))

    def card_at(self, at: Point) -> Card | None:
        """The card that belongs at a point, whether or not it has got there."""
        hit = Rect(at, (1, 1)).collidedict(self.places, True)
        return hit[0] if hit else None

    def face_at(self, at: Point) -> Card | None:
        """The top face-up card that rests at a point, even one that can't be picked up."""
        here = [
            card for card, pose in self.rest.items() if pose.face and pose.rect.collidepoint(at)
        ]
        return max(here, key=lambda card: self.rest[card].z, default=None)

    def is_seen(self, card: Card, at: Point) -> bool:
        """Whether a player looking at this point sees this card's face."""
        pose = self.tracks[card].value
        shown = min(pose.face, pose.alpha, 2 * self.face_up.value)
        if shown < _READABLE or not pose.rect.collidepoint(at):
            return False
        # A card flying over hides nothing for long, but one waiting to leave does.
        others = (track.value for other, track in self.tracks.items() if other != card)
        return not any(
            pose.z < other.z < AIRBORNE and other.alpha > HALF and other.rect.collidepoint(at)
            for other in others
        )

    def draw_ground(self) -> None:
        self.draw_mat()
        self.draw_fixtures()
        if self.marks.goal:
            self.ui.halo(self.marks.goal, GOLD)

    def draw_mat(self) -> None:
        if (arrived := self.mat.shown) < 1:
            self.setup.mat.reveal(self.ui, self.layout, self.mat_sprite, arrived)
        else:
            self.ui.sprite(self.mat_sprite, self.layout.mat)

    def draw_fixtures(self) -> None:
        for tray in self.layout.trays:
            self.ui.frame("ui/plaque", tray, alpha=HALF)
        for slot in filter(
            None, () if self.layout.trays else (self.layout.stock, self.layout.waste)
        ):
            self.ui.sprite("table/slot", slot)
        for part in self.parts:
            part.draw_under()

    def draw_cards(self) -> None:
        marks, face_up = self.marks, self.face_up.shown
        touched, shade = marks.touched(), marks.shade()
        poses = []
        for card, track in self.tracks.items():
            pose = marks.offset(card, track.shown) if card in touched else track.shown
            hidden = face_up < pose.face and card in self.rest
            poses.append((card, pose._replace(face=face_up) if hidden else pose))
        for card, pose in in_view(poses):
            self.painter.draw(card, pose, WHITE if card in marks.spotlit else shade)
            if card in touched and face_up == 1:
                marks.draw_over(card, pose, self.painter)
        for part in self.parts:
            part.draw_over()
