"""What a game gained beyond its score, as tags."""

from collections.abc import Callable, Iterator
from functools import partial

from game.progress import keepsakes, traders
from game.progress.career import Career
from game.progress.occasion import FreePlay
from game.progress.outcome import Outcome
from game.progress.stalls import Stall
from game.rules.haggle import SECOND_EDITION
from game.scenes.base.context import Routes
from game.scenes.base.designs import design_of
from game.scenes.base.speech import portrait
from game.scenes.base.street_plan import stall_box, stall_sprite
from game.scenes.result.tags import Tag
from game.text import _, ngettext
from game.text.formats import month_and_year
from game.text.titles import mode_name
from game.text.traders import knack_sentence, level_name, trader_name, trader_sprite
from game.ui.layout import Box
from game.ui.theme import GAP
from game.ui.widgets import Picture, Widget

TROPHY_ASPECT = 0.8


def sprite(name: str, aspect: float = 1.0) -> Callable[[Box], Widget]:
    """A tag's picture."""
    return lambda box: Picture(box.shaped(aspect), name)


def stall_picture(stall: Stall) -> Callable[[Box], Widget]:
    width, height = stall_box(stall)[2:]
    lit = sprite(stall_sprite(stall), width / height)
    return lambda box: lit(box.pad(-GAP))


def gains(outcome: Outcome, routes: Routes) -> Iterator[Tag]:
    """The greatest first."""
    trade = partial(routes.play, FreePlay(traders.MODE))
    for name in outcome.new_traders:
        picture, knack = sprite(trader_sprite(name)), knack_sentence(name)
        yield Tag(_("New trader"), trader_name(name), knack, picture, f"trader/{name}", trade)
    for prize in outcome.prizes[:1]:  # its ceremony shows them all
        design, show = design_of(prize), partial(routes.ceremony, outcome.prizes)
        yield Tag(_("Unlocked"), design.title, design.kind_title, design.picture, "prize", show)
    for street in outcome.streets[-1:]:
        picture = sprite(portrait(street.number))
        yield Tag(_("Now open"), street.name, "", picture, "street", routes.journey)
    for level in outcome.levels:
        picture, start = sprite("haggle/merchant-9"), partial(routes.play, FreePlay(level))
        yield Tag(_("Now open"), mode_name(level), "", picture, "level", start)
    for name, opened in outcome.trader_levels:
        title, picture = _("Level {level}", level=opened), sprite(trader_sprite(name))
        rule = level_name(SECOND_EDITION.levels[opened - 1])
        yield Tag(_("Now open"), title, rule, picture, "level", trade)
    if new := outcome.keepsakes:
        others = ngettext("and {count} more", "and {count} more", len(new) - 1)
        more = others if len(new) > 1 else new[0].sentence
        picture, show = sprite(f"keepsakes/{new[0].id}"), partial(routes.ceremony, new)
        yield Tag(_("New keepsake"), new[0].name, more, picture, "keepsake", show)
    for month in outcome.full_months:
        picture, show = sprite("calendar/trophy", TROPHY_ASPECT), partial(routes.calendar, month)
        yield Tag(_("A full month"), month_and_year(month), "", picture, "trophy", show)
    if charms := outcome.charms:
        found = ngettext("{count} new charm", "{count} new charms", len(charms))
        picture, show = sprite(f"charms/{charms[0]}"), partial(routes.collection, "charms")
        yield Tag(_("Found"), found, "", picture, "charms", show)


def next_trader(career: Career, routes: Routes) -> Iterator[Tag]:
    for name in [it for it in traders.NAMES if not traders.is_earned(it, career.feats)][:1]:
        done, target = traders.progress(name, career.feats)
        yield Tag(
            _("Next trader"),
            trader_name(name),
            traders.feat_sentence(name),
            sprite(trader_sprite(name)),
            "next-trader",
            partial(routes.collection, f"traders/{name}"),
            done / target,
        )


def next_keepsake(career: Career, routes: Routes) -> Iterator[Tag]:
    if keepsake := keepsakes.nearest(career):
        yield Tag(
            _("Next keepsake"),
            keepsake.name,
            keepsake.sentence,
            sprite(f"keepsakes/{keepsake.id}"),
            "next-keepsake",
            partial(routes.collection, "keepsakes"),
            keepsake.progress(career) / keepsake.target,
        )
