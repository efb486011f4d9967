"""How bots tickle the sleeping Dozer and ride his sneezes, by turns."""

from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.bots.tasks.dog.sleeper import hushed
from game.core.command import AT_REST, Command, Vec
from game.core.geometry import Located, along, apart, bearing, turn_between
from game.kinds.dog.dog import DogState
from game.kinds.dog.sneezer import NOSE, SNEEZER, SPREAD, SneezerView, is_before_his_nose
from game.kinds.story.duckling import DucklingState, DucklingView

_STANDS_AT = 250.0  # px from his middle
_BESIDE = 0.22  # radians to either side, for two that fly together
_ON_TARGET = 45.0  # px short of the target at which it stops tickling
_IN_LINE = 0.25  # radians by which a flyer may be off before the tickle begins


class Sneeze(TaskAt, frozen=True, tag="sneeze"):
    """Tickles him when he dreams of it, and otherwise lines up with a lost duckling. Last, both fly together."""

    expects: ClassVar = {"at": SneezerView}

    until: str

    def play(self, bot: Bot) -> Play:
        return bot.until(bot.watching(self.until), (hushed(bot.pilot, command) for command in self._take_turns(bot)))

    def _take_turns(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while dog := bot.thing(self.at, SneezerView):
            if not pilot.is_grounded:
                yield from pilot.find_feet()
            elif apart(dog, pilot.me) > 2 * _STANDS_AT:
                yield from pilot.go(along(dog, NOSE, _STANDS_AT), 2 * NEAR)
            elif not (target := _target(pilot, dog)):
                yield AT_REST
            else:
                yield _do_its_part(pilot, dog, target)
        yield AT_REST

    def is_done(self, observer: Observer) -> bool:
        return observer.watching(self.until)()


def _target(pilot: Pilot, dog: SneezerView) -> Located | None:
    """Returns the duckling that the flyer is most nearly in line with, or else where both are to land."""
    about = SNEEZER.properties_in(pilot.level, dog.id)
    if not dog.dreams_of:
        return pilot.level.objects.get(about.to)
    way = bearing(dog, pilot.frame.duck(dog.dreams_of.partner))
    lost = (it for it in pilot.every(DucklingView) if it.state == DucklingState.LOST)
    in_reach = (it for it in lost if is_before_his_nose(dog, it, about.reach))
    return min(in_reach, key=lambda it: abs(turn_between(way, bearing(dog, it))), default=None)


def _do_its_part(pilot: Pilot, dog: SneezerView, target: Located) -> Command:
    way, theirs = bearing(dog, target), bearing(dog, pilot.partner)
    if not dog.dreams_of:
        is_in_line = bool(dog.arcs) and pilot.partner.stream is not None
        if is_in_line or dog.state != DogState.ASLEEP:  # it makes up for where the other duck stands
            post = way - max(-SPREAD / 2, min(SPREAD / 2, turn_between(way, theirs)))
        else:
            post = way + (_BESIDE if bearing(dog, pilot.me) > theirs else -_BESIDE)
        is_ready = bool(dog.arcs) and abs(turn_between(post, bearing(dog, pilot.me))) < _IN_LINE / 2
    elif dog.dreams_of is pilot.player:
        post = way + (-SPREAD if way > NOSE else SPREAD)
        is_ready = bool(dog.arcs) and abs(turn_between(way, theirs)) < _IN_LINE
    else:
        post, is_ready = way, False
    stick = _stick_round_him(pilot, dog, post)
    is_short = dog.state == DogState.STIRRING and dog.power < apart(dog, target) - _ON_TARGET
    if dog.dreams_of in (None, pilot.player) and (is_short or (is_ready and dog.state == DogState.ASLEEP)):
        return pilot.spray_at(dog, stick)
    return Command.of(stick)


def _stick_round_him(pilot: Pilot, dog: SneezerView, post: float) -> Vec:
    mine = bearing(dog, pilot.me)
    step = max(-0.7, min(0.7, turn_between(mine, post)))
    return pilot.stick_to_stop_at(along(dog, mine + step, _STANDS_AT))
