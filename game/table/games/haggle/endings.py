"""What a result says of each way in which a run can end."""

from game.rules.run import Stage
from game.session.session import Session
from game.session.story import story_of
from game.table.games.haggle.layout import OPENING
from game.table.games.haggle.painter import charm_sprites
from game.table.games.haggle.playback import run_of
from game.table.setup import Endings, Kept
from game.text import N_, _, ngettext
from game.text.haggle import round_of
from game.text.large_numbers import short_number
from game.text.wares import ware_name


def _title(session: Session) -> str:
    run = run_of(session.step)
    if run.retired:
        return _("You retired!")
    return _("Dawn breaks!") if run.has_won and run.points < run.price else ""


def _detail(session: Session) -> str:
    run = run_of(session.step)
    if run.round > run.rounds:
        return _("Reached round {round}", round=run.round)
    return "" if run.stage in OPENING else round_of(run)


def _shortfall(session: Session) -> tuple[str, float]:
    run = run_of(session.step)
    if run.stage in (*OPENING, Stage.BARGAIN, Stage.SHOP):  # it was ended between rounds
        left = run.rounds - run.prices_met
        words = ngettext(
            "{count} price was still to meet.", "{count} prices were still to meet.", left
        )
        return words, run.prices_met / run.rounds
    words = ngettext(
        "{count} point short of the price of {price}.",
        "{count} points short of the price of {price}.",
        run.price - run.points,
        price=short_number(run.price),
    )
    return words, run.points / run.price


def _charms_held(session: Session) -> list[Kept]:
    run, story = run_of(session.step), story_of(session)
    return [
        Kept(ware_name(name), charm_sprites(run.charm(name)), story.share_of(name) if story else 0)
        for name in run.charms
    ]


ENDINGS = Endings(
    won=N_("Every price met!"),
    lost=N_("Price missed"),
    why_lost=N_("The removals ran out before the price was met."),
    no_star=N_("Meet all nine prices to earn a star."),
    lines={"rounds": N_("Points"), "spare": N_("Spare removal bonus")},
    title=_title,
    detail=_detail,
    shortfall=_shortfall,
    held=_charms_held,
    story=story_of,
)
