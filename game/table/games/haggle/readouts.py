"""The terms of the round: merchant, price, points × multiplier, removals, coins and house rule."""

from pygame import Rect

from game.engine.easing import clamp
from game.engine.graphics.canvas import Colour
from game.rules.run import Effect, PointsScored, Score
from game.table.cards.pose import ASPECT, Pose
from game.table.games.haggle.painter import COLOURS, RunPainter, part, square
from game.table.games.haggle.playback import Playback, run_of
from game.table.table import Table
from game.text import _
from game.text import haggle as words
from game.text.formats import number
from game.ui.text import LEFT, RIGHT
from game.ui.theme import (
    BODY,
    DIM,
    GOLD,
    HEADING,
    IVORY,
    MIST,
    NIGHT,
    NUMBER,
    PALE_GOLD,
    ROSE,
    SHADE,
    TAG,
    TURQUOISE,
)


class Readouts:
    """In the shop they show the round to come, so that the player can buy for it."""

    def __init__(self, table: Table, painter: RunPainter, playback: Playback) -> None:
        self._table, self._painter, self._playback, self._ui = table, painter, playback, table.ui

    def draw(self, preview: Score | None) -> None:
        run, areas = self._playback.run, self._painter.layout.boxes
        round_ = run.round + run.in_shop
        self._merchant(areas["merchant"], round_)
        self._round(areas["round"], round_)
        self._price(areas["price"], preview)
        if run.in_shop:
            self._plaque(areas["tally"], _("Best removal"), self._best_removal(), PALE_GOLD, 0.5, 0)
        else:
            self._tally(areas["tally"], preview)
        self._removals(areas["left"])
        self._coins(areas["coins"])
        self._rule(areas["rule"], round_)

    def _merchant(self, box: Rect, round_: int) -> None:
        with self._ui.canvas.faded(1, -self._painter.px(8) * self._playback.bounce("price")):
            self._ui.sprite(f"haggle/merchant-{round_}", box)

    def _round(self, box: Rect, round_: int) -> None:
        painter = self._painter
        painter.write(part(box, 0, 0, 1, 0.58), words.merchant_name(round_), HEADING, 32)
        rounds = self._playback.run.rounds
        step = min(box.width / rounds, painter.px(36))
        for each in range(1, rounds + 1):
            at = box.centerx + (each - (rounds + 1) / 2) * step, box.top + box.height * 0.78
            sprite = "icons/crown" if self._playback.run.rule_of(each) else "fx/diamond"
            colour = GOLD if each < round_ else TURQUOISE if each == round_ else DIM
            self._ui.sprite(
                sprite, square(at, step * (0.95 if each == round_ else 0.66)), tint=colour
            )

    def _price(self, box: Rect, preview: Score | None) -> None:
        ui, painter, playback, run = self._ui, self._painter, self._playback, self._playback.run
        price = run.price_of(run.round + 1) if run.in_shop else run.price
        points = round(playback.points.shown)
        ui.frame("ui/plaque", box)
        title = _("Round {round} of {rounds}", round=run.round + run.in_shop, rounds=run.rounds)
        painter.write(
            part(box, 0.06, 0.06, 0.44, 0.22), title.upper(), TAG.coloured(MIST), 20, LEFT
        )
        label = _("Next price") if run.in_shop else _("Price")
        painter.write(part(box, 0.5, 0.06, 0.44, 0.22), label.upper(), TAG, 20, RIGHT)
        if run.in_shop:
            style = painter.sized(NUMBER.coloured(GOLD), 76)
            painter.figure(part(box, 0.5, 0.6, 0, 0).center, number(price), style, box.width)
            return
        colour = TURQUOISE if points >= price else IVORY
        y, room = box.top + box.height * 0.5, box.width * 0.42
        style, swell = painter.sized(NUMBER.coloured(colour), 54), playback.bounce("price") / 4
        painter.figure((box.left + box.width * 0.26, y), number(points), style, room, swell)
        painter.figure((box.centerx, y), "/", style.coloured(DIM), room)
        painter.figure((box.left + box.width * 0.74, y), number(price), style.coloured(GOLD), room)
        bar = part(box, 0.06, 0.76, 0.88, 0.11)
        ui.canvas.fill(bar, SHADE)
        hoped = run_of(self._table.session.step).points + preview.total if preview else 0
        for reach, fill in ((hoped, PALE_GOLD), (points, TURQUOISE)):
            ui.canvas.fill(
                (*bar.topleft, round(bar.width * clamp(reach / price)), bar.height), fill
            )

    def _tally(self, box: Rect, preview: Score | None) -> None:
        painter, playback = self._painter, self._playback
        step = playback.step or (preview.steps[-1] if preview else None)
        self._ui.frame("ui/plaque", box)
        for x, effect, title, value in (
            (0.04, Effect.POINTS, _("Points"), step.points if step else None),
            (0.55, Effect.MULTIPLIER, _("Multiplier"), step.multiplier if step else None),
        ):
            colour, well = COLOURS[effect], part(box, x, 0.32, 0.41, 0.56)
            painter.write(part(box, x, 0.07, 0.41, 0.24), title.upper(), TAG.coloured(colour), 20)
            self._ui.canvas.fill(well, colour, 0.9 if playback.step else 0.16)
            style = painter.sized(NUMBER.coloured(NIGHT if playback.step else colour), 52)
            painter.figure(
                well.center,
                "–" if value is None else number(value),
                style,
                well.width * 0.9,
                playback.bounce(effect) / 3,
            )
        painter.figure(part(box, 0.5, 0.6, 0, 0).center, "×", painter.sized(NUMBER, 40), box.width)

    def _best_removal(self) -> int:
        events = (event for step in self._table.session.steps for event in step.events)
        return max(event.score.total for event in events if isinstance(event, PointsScored))

    def _removals(self, box: Rect) -> None:
        run = self._playback.run
        latest = run_of(self._table.session.step)
        left = self._playback.ahead.left if run.in_shop else latest.left
        self._plaque(box, _("Removals"), left, ROSE if left <= 2 else IVORY, 0.5, 0)

    def _coins(self, box: Rect) -> None:
        playback = self._playback
        self._plaque(
            box, _("Coins"), round(playback.coins.shown), GOLD, 0.66, playback.bounce("coins")
        )
        self._ui.sprite(
            "haggle/coin", square(part(box, 0.27, 0.62, 0, 0).center, self._painter.px(40))
        )

    def _plaque(
        self, box: Rect, title: str, count: int, colour: Colour, x: float, bounce: float
    ) -> None:
        painter = self._painter
        self._ui.frame("ui/plaque", box)
        painter.write(part(box, 0.04, 0.07, 0.92, 0.26), title.upper(), TAG, 20)
        style = painter.sized(NUMBER.coloured(colour), 56)
        painter.figure(
            part(box, x, 0.62, 0, 0).center, number(count), style, box.width * 0.8, bounce / 3
        )

    def _rule(self, box: Rect, round_: int) -> None:
        """The rule in force, or else the next one."""
        ui, painter, run = self._ui, self._painter, self._playback.run
        ahead = [(at, rule) for at in range(round_, run.rounds + 1) if (rule := run.rule_of(at))]
        if not ahead:
            return
        due, rule = ahead[0]
        now = due == round_
        if now:
            ui.halo(box.inflate(-painter.px(8), -painter.px(8)), ROSE, 0.7)
        ui.frame("ui/plaque", box)
        pad = painter.px(12)
        height = min(box.height - 2 * pad, painter.px(124))
        rise = painter.px(12) * self._playback.bounce(rule.name)
        court = Pose(
            box.left + pad + height * ASPECT / 2, box.centery - rise, height, stone=not now
        )
        self._table.painter.draw(rule.court, court)
        text = box.inflate(-2 * pad, -pad)
        text.left, text.width = court.rect.right + pad, box.right - court.rect.right - 2 * pad
        when = _("House rule") if now else _("In round {round}", round=due)
        places: tuple[tuple[float, float, float, float], ...]
        if text.width > 2 * text.height:
            places = (0.6, 0, 0.39, 0.42), (0, 0, 0.6, 0.42), (0, 0.4, 1, 0.6)
        else:
            places = (0, 0.02, 1, 0.16), (0, 0.17, 1, 0.22), (0, 0.4, 1, 0.6)
        tag, name, sentence = (part(text, *place) for place in places)
        colour = ROSE if now else MIST
        painter.write(
            tag, when.upper(), TAG.coloured(colour), 20, LEFT if tag.left == name.left else RIGHT
        )
        painter.write(name, words.rule_name(rule.name), HEADING.coloured(colour), 28, LEFT)
        painter.write(
            sentence,
            words.rule_sentence(rule.name),
            BODY.coloured(IVORY if now else MIST),
            24,
            LEFT,
            True,
        )
