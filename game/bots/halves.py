"""A route as a companion reads it: each leg is two halves that either duck may take."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from game.bots.errand import Bot, Errand
from game.bots.errands.angling import Help
from game.bots.errands.basics import Fetch, Go, Use, Wait, Wield
from game.bots.errands.boating import Cover, Sail
from game.bots.errands.bubbles import Blow, Toss
from game.bots.errands.fighting import Fight
from game.bots.errands.hauling import Soak
from game.bots.errands.heights import Boost, Drive, Snatch, Tip
from game.bots.errands.rim import Flee, Sneak
from game.bots.errands.tides import Haul, Tide
from game.bots.errands.together import Hold, Launch, Push, Spray
from game.bots.route import Leg
from game.command import Player

Role: TypeAlias = Player  # the duck that the route gives a half to, whoever plays it

TRAVEL = (Go, Flee, Sneak)
_HELP = (Hold, Spray, Push, Launch, Help, Haul, Cover, Blow, Soak, Tip, Boost, Drive)
_INCIDENTAL = (*TRAVEL, Tide, Wait, Fetch, Snatch, Fight, Sail)


class Load(NamedTuple):
    """A tool or cargo, which settles who takes which half."""

    name: str
    holder: Role
    taken_on: int  # the leg


class Halves(NamedTuple):
    leg: Leg
    stage: int  # the first leg after the last one with an `until`
    work: dict[Role, tuple[Errand, ...]]  # each half without its incidental errands
    helper: Role | None  # the half that lasts until the other is over
    load: Load | None

    @property
    def has_work(self) -> bool:
        return any(self.work.values())


def is_help(errand: Errand) -> bool:
    if isinstance(errand, Sneak):
        return errand.stay
    return isinstance(errand, _HELP) and not getattr(errand, "until", "")


def is_seat(errand: Errand) -> bool:
    return isinstance(errand, Haul | Cover | Drive)


def is_incidental(errand: Errand, bot: Bot) -> bool:
    """Getting about, finding, talking and setting out are for the player to do, or to leave undone."""
    if isinstance(errand, Use):
        return bot.placed(errand.at).kind in ("npc", "chest", "pipe")
    return isinstance(errand, _INCIDENTAL) and not is_help(errand)


def takes_up(errand: Errand, bot: Bot) -> str | None:
    """The name of the tool or cargo, if that is what the errand is for."""
    if isinstance(errand, Wield) or (isinstance(errand, Use) and bot.placed(errand.at).kind == "cargo"):
        return errand.at
    return None


def halves_of(route: tuple[Leg, ...], bot: Bot) -> Iterator[Halves]:
    stage, load = 0, None
    for number, leg in enumerate(route):
        work = {role: tuple(e for e in leg.errands(role) if not is_incidental(e, bot)) for role in Role}
        errands = [(role, errand) for role in Role for errand in work[role]]
        load = next((Load(name, role, number) for role, e in errands if (name := takes_up(e, bot))), load)
        yield Halves(leg, stage, work, next((role for role, errand in errands if is_help(errand)), None), load)
        if leg.until:
            stage, load = number + 1, None
        elif load and any(isinstance(errand, Toss) for _, errand in errands):
            load = load._replace(holder=load.holder.partner)
