"""Seats everyone aboard a boat: the ducks at their posts, the captain in the stern and the flock in its wake."""

import math
from typing import TYPE_CHECKING

from msgspec import Struct, field

from game.core.command import TICK, ticks
from game.core.geometry import Located, turned
from game.kinds.boating.boat import CAPTAIN_SEAT, DECK, GUNNER_SEAT, HELM_SEAT, BoatState
from game.kinds.story.npc import NpcState
from game.sim.boat.deck import Deck, perch
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.story.duckling import Duckling
from game.sim.things.story.npc import Npc

if TYPE_CHECKING:
    from game.sim.things.boating.boat import Boat

_BRIEFING = 4.5  # s for which a duck is shown how to work its new post
_BRIDGE = 22.0  # px above the deck
_TURN_RATE = 14.0  # radians/s
_SIDE_BY_SIDE = 44.0  # px from a landing to each duck put ashore


class Crew(Struct):
    flock: list[int] = field(default_factory=list)
    posts: dict[str, str] = field(default_factory=dict)  # by the duck's tag. Each is also the name of a prompt
    briefed_until: dict[str, int] = field(default_factory=dict)

    def ride(self, boat: "Boat", was: Deck) -> bool:
        """Carry everyone through this tick. Return whether both ducks are at their posts."""
        seated = 0
        for duck, post, seat, facing in (
            (boat.helm, "helm", HELM_SEAT, boat.angle),
            (boat.gunner, "cannon", GUNNER_SEAT, boat.gun.pointing),
        ):
            if duck.riding == boat.id:
                spot, sits = boat.deck.ferry(was, duck, (seat, 0))
                carry(duck, boat.tub, spot.x, spot.y, spot.z, "boat")
                duck.facing, seated = turned(duck.facing, facing, _TURN_RATE * TICK), seated + sits
                self._brief(duck, post, boat)
                for number in duck.flock.copy():
                    self.take_on(boat, number)
        self.seat_the_rest(boat, was)
        return seated == 2

    def take_on(self, boat: "Boat", number: int) -> None:
        duckling = boat.world.things[number]
        assert isinstance(duckling, Duckling)
        duckling.be_carried()
        self.flock.append(number)

    def seat_the_rest(self, boat: "Boat", was: Deck) -> None:
        things, deck = boat.world.things, boat.deck
        for place, number in enumerate(self.flock):
            duckling = things[number]
            assert isinstance(duckling, Duckling)
            spot, sits = deck.ferry(was, duckling, *perch(place))
            duckling.x, duckling.y, duckling.z, duckling.angle = spot.x, spot.y, spot.z, deck.angle
            duckling.speed = 0.0 if sits and boat.state == BoatState.MOORED else 1.0
        if isinstance(captain := things.get(boat.properties.captain), Npc):
            spot = deck.spot((CAPTAIN_SEAT, 0), _BRIDGE)
            captain.body.position = captain.x, captain.y = spot.x, spot.y
            captain.z = spot.z
            state = NpcState.IDLE if boat.state == BoatState.MOORED and not boat.is_ready else NpcState.RIDING
            if captain.state != state:
                captain.state = state
                boat.world.mark_changed(captain)
            if state == NpcState.RIDING:  # she keeps a sharp lookout, the wrong way
                captain.angle = deck.angle + math.pi

    def go_ashore(self, boat: "Boat", landing: Located) -> bool:
        """Advance the hop to the landing by one tick. Return whether both ducks are there."""
        deck, height = boat.deck, boat.tub.floor_at(landing.x, landing.y) - boat.z - DECK
        for duck in boat.world.ducks:
            if duck.riding == boat.id:
                shore = deck.seat_at(landing.x + _SIDE_BY_SIDE * (2 * duck.player - 3), landing.y)
                spot, is_there = deck.ferry(deck, duck, shore, height)
                carry(duck, boat.tub, spot.x, spot.y, spot.z)
                if is_there:
                    duck.vx = duck.vy = duck.vz = 0.0
                    duck.safe_spot = spot.x, spot.y, spot.z
                    boat.world.dismount(duck)
        return all(duck.riding != boat.id for duck in boat.world.ducks)

    def gather(self, boat: "Boat") -> None:
        """Put both ducks at their posts at once, wherever they were, and seat their ducklings."""
        for duck, seat in ((boat.helm, HELM_SEAT), (boat.gunner, GUNNER_SEAT)):
            boat.world.mount(duck, boat)
            spot = boat.deck.spot((seat, 0))
            duck.x, duck.y, duck.z, duck.facing = spot.x, spot.y, spot.z, boat.angle
            for number in duck.flock.copy():
                self.take_on(boat, number)
        for place, number in enumerate(self.flock):
            duckling, spot = boat.world.things[number], boat.deck.spot(*perch(place))
            duckling.x, duckling.y, duckling.z = spot.x, spot.y, spot.z

    def dismiss(self, boat: "Boat", duck: Duck) -> None:
        """Take a duck off its post. If it is the last one aboard, the ducklings leave too."""
        self._end_briefing(duck)
        self.posts.pop(duck.player.tag, None)
        if boat.world.duck(duck.player.partner).riding != boat.id:
            for place, number in enumerate(self.flock):
                duckling = boat.world.things[number]
                assert isinstance(duckling, Duckling)
                duckling.join(boat.world.ducks[place % 2])
            self.flock.clear()

    def _brief(self, duck: Duck, post: str, boat: "Boat") -> None:
        """Show a duck how to work a post that is new to it, unless a backwater has advice of its own to give."""
        tick = boat.tub.tick
        if self.posts.get(duck.player.tag) != post:
            self._end_briefing(duck)
            self.posts[duck.player.tag] = post
            if not boat.is_becalmed:
                self.briefed_until[duck.player.tag] = tick + ticks(_BRIEFING)
                duck.prompts.enter(post)
        elif tick >= self.briefed_until.get(duck.player.tag, math.inf):
            self._end_briefing(duck)

    def _end_briefing(self, duck: Duck) -> None:
        if self.briefed_until.pop(duck.player.tag, None) is not None:
            duck.prompts.leave(self.posts[duck.player.tag])
