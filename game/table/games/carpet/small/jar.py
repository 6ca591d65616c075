"""The spice seller's jar. Its cork is in while it holds a card."""

from game.engine.tween import Tween
from game.rules.twists import JAR, Jarred, Unjarred
from game.session.session import Step
from game.table.cards.pose import AIRBORNE, arc
from game.table.games.carpet.small.layout import TOOL
from game.table.games.carpet.small.previews import draw_preview, journeys
from game.table.games.carpet.small.sign import Tool
from game.table.table import Table
from game.text import N_
from game.ui import motion
from game.ui.effects import SPARKS
from game.ui.layout import At, Box
from game.ui.theme import EMBER

# In the tool's frame
_CORKED, _UNCORKED = (100, 43, 0), (88, 22, -15)  # the cork's middle and angle
_NECK = 98
_OVER_THE_MOUTH = 0.95  # card heights above the card's place


class SpiceJar(Tool):
    heading = N_("Spice Jar")
    rule = N_("The jar holds one card from the top of the waste, until you play it.")
    move = JAR
    pieces = {"jar": TOOL, "jar-front": TOOL, "cork": (150, 50)}

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.corked = Tween(self.ui.timeline)

    def handle(self) -> Box:
        """The card inside is a target of its own."""
        is_full = self.session.state.piles["jar"]
        return self.stand.sized(height=_NECK, at=At.TOP) if is_full else self.stand

    def draw_preview(self) -> None:
        draw_preview(self.table, journeys(self.table, JAR))

    def perform(self, step: Step, delay: float) -> None:
        table, audio = self.table, self.ui.audio
        for event in step.events:
            if isinstance(event, Unjarred):
                table.cues.add(delay, lambda: audio.play("cork-out"))
            elif isinstance(event, Jarred):
                track, rest = table.tracks[event.card], table.rest[event.card]
                rise = 0 if self.ui.reduced_motion else rest.height * _OVER_THE_MOUTH
                above = rest._replace(y=rest.y - rise, z=AIRBORNE)
                track.to(above, *motion.TO_THE_JAR, delay, arc(rise, 0.2, -8 if rise else 0))
                track.then(rest, *motion.INTO_THE_JAR)
                lands = delay + motion.TO_THE_JAR.seconds + motion.INTO_THE_JAR.seconds
                table.cues.add(delay, lambda: audio.play("slide"))
                table.cues.add(lands, lambda: audio.play("cork-in"))
                table.effects.burst(SPARKS, rest.rect.midbottom, EMBER, lands, "fx/diamond")

    def update(self) -> None:
        super().update()
        table, now = self.table, self.ui.timeline.now
        held = (table.tracks[card] for card in table.state.piles["jar"])
        is_in = any(track.end <= now and track.target.z < AIRBORNE for track in held)
        self.corked.to(is_in, *motion.CORK)

    def draw_under(self) -> None:
        super().draw_under()
        self.draw_piece("jar", self.stand)
        shut = self.corked.shown
        x, y, angle = (out + (home - out) * shut for out, home in zip(_UNCORKED, _CORKED, strict=True))
        self.draw_piece("cork", self.box("cork", x, y), angle)

    def draw_over(self) -> None:

        self.draw_piece("jar-front", self.stand)
