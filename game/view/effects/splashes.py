"""What the water and the air do about what happens: wakes, splashes, stars and confetti."""

import math

from game.core import events
from game.core.command import TICK, Player
from game.core.frame import DuckView, Frame, Stream, ThingView
from game.core.moves import LOW, MoveState
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Particles, Scatter, Splash
from game.view.effects.ripples import Ripples
from game.view.effects.staged import play_effect
from game.view.look import look_of

LIQUIDS = {"water": Mote.DROP, "deep": Mote.DROP, "goo": Mote.GOO, "hot": Mote.SCALD}
WAKE_SPEED = 70  # px/s; anything slower leaves none

_JET_DROPS = Splash(Mote.DROP, speed=190, rise=340, around=8)
_JET_SUDS = Scatter(Mote.SUDS, number=1, speed=110, life=0.5, around=16)
_WASHED_MUD = Splash(Mote.MUD, number=1, speed=300, rise=480, around=16)
_WASHING_BUBBLE = Scatter(Mote.BUBBLE, number=1, speed=130, life=0.9, around=30, lift=200)
_CONFETTI = Scatter(Mote.CONFETTI, speed=520, life=1.4, around=46, lift=-170, above=110)
_CONFETTI_SPARKLES = Scatter(Mote.SPARKLE, speed=300, life=0.8, around=60, above=60)
_BREATH = Scatter(Mote.BUBBLE, number=1, speed=20, life=0.7, around=24, lift=160)
_WAKE_SUDS = Scatter(Mote.SUDS, number=1, speed=45, around=18)
_WAKE_DROP = Splash(number=1, speed=90, around=14)
_FLIGHT_TRAIL = Scatter(number=1, speed=90, life=0.4, around=36, lift=-400, above=16)
_SOAP_TRAIL = Scatter(Mote.BUBBLE, number=1, speed=30, life=0.9, around=24, lift=90)
_LANDING_PUFFS = Scatter(Mote.PUFF, number=5, speed=150, life=0.4, around=30)
_LANDING_DROPS = Splash(Mote.DROP, speed=150, rise=240, around=28)
_POUND_DROPS = Splash(Mote.DROP, number=26, rise=600, around=40)
_LAUNCH_SUDS = Splash(Mote.SUDS, number=20, speed=60, rise=880, around=22)
_LAUNCH_STARS = Scatter(Mote.STAR, number=5, speed=320, life=0.5, above=30)
_BUMP_SUDS = Scatter(number=5, speed=150, life=0.6, around=12, lift=120, above=24)
_KNOCK_OUT_STARS = Scatter(Mote.STAR, number=9, speed=520, life=0.6, above=40)
_KNOCK_OUT_PUFFS = Scatter(Mote.PUFF, speed=120, life=1.0, around=30, lift=220, above=20)
_ARRIVAL_BUBBLES = Scatter(Mote.BUBBLE, number=14, speed=240, life=0.8, around=30, lift=150, above=30)
_STUN_STARS = Scatter(Mote.STAR, number=5, speed=240, life=0.6)


class Splashes:
    def __init__(self, colours: dict[Player, str]) -> None:
        self.particles, self.ripples = Particles(), Ripples()
        self._colours = colours

    def feed(self, before: Frame, frame: Frame, things: list[ThingView]) -> None:
        """`things` are those near a camera; the rest of the tub stays calm."""
        self.particles.now = frame.tick * TICK
        for event in frame.events:
            self._answer(event, frame)
        for duck in frame.ducks:
            self._trail(before.duck(duck.player), duck, frame.tick)
        for thing in things:
            if on_tick := look_of(thing.kind).on_tick:
                on_tick(self, thing, frame)
            elif (frame.tick + thing.id) % 12 == 0 and thing.z < 1:
                was = before.things.get(thing.id, thing)
                if WAKE_SPEED < math.hypot(thing.x - was.x, thing.y - was.y) / TICK < 900:
                    self.ripples.poke(thing.x, thing.y, min(thing.radius, 60) * 0.7, 0.17)
        if frame.tick % 2:  # the caustics move on the even ticks
            self.ripples.step()

    def spray_lands(self, stream: Stream, tick: int) -> None:
        x, y, z, particles = stream.x, stream.y, stream.z, self.particles
        particles.splash(_JET_DROPS._replace(number=1 + tick % 2), x, y, z)
        if tick % 2:
            particles.scatter(_JET_SUDS, x, y, z)
        if stream.hits == "mud" and tick % 3 == 0:
            particles.splash(_WASHED_MUD, x, y, z)
            particles.scatter(_WASHING_BUBBLE, x, y, z)
        if z < 8 and tick % 12 == 0:
            self.ripples.poke(x, y, 14, 0.7)

    def plunge(self, x: float, y: float, size: float, liquid: Mote = Mote.DROP) -> None:
        """A size of 1 is a duck coming down from a jump."""
        strength = math.sqrt(size)
        drops = Splash(liquid, round(18 * size), speed=170 * strength, rise=430 * strength**0.7, around=32 * strength)
        self.particles.splash(drops, x, y, 0)
        if liquid is not Mote.GOO:
            suds = Scatter(Mote.SUDS, round(9 * size), speed=190 * strength, life=0.7, around=40 * strength)
            self.particles.scatter(suds, x, y, 0)
            self.ripples.poke(x, y, 32 * strength, min(1.1, 0.8 * strength))

    def celebrate(self, x: float, y: float, z: float, count: int) -> None:
        self.particles.scatter(_CONFETTI._replace(number=count), x, y, z)
        self.particles.scatter(_CONFETTI_SPARKLES._replace(number=count // 7), x, y, z)

    def _trail(self, was: DuckView, duck: DuckView, tick: int) -> None:
        particles, speed = self.particles, math.hypot(duck.vx, duck.vy)
        liquid = LIQUIDS.get(duck.ground) if duck.z < 1 else None
        if was.z < 1 <= duck.z and duck.vz > 100 and was.ground in LIQUIDS:
            self.plunge(duck.x, duck.y, duck.vz / 1000, LIQUIDS[was.ground])
        if liquid and (duck.state in LOW) != (was.state in LOW):
            self.plunge(duck.x, duck.y, 0.4, liquid)
        if liquid and duck.state in LOW:
            if tick % 9 == 0:
                particles.scatter(_BREATH, duck.x, duck.y, 10)
        elif liquid and speed > WAKE_SPEED:
            astern = (duck.x - duck.vx / speed * 30, duck.y - duck.vy / speed * 22)
            if tick % 6 == 0:
                self.ripples.poke(duck.x, duck.y, 30, min(0.55, speed / 600))
            if tick % 3 == 0 and liquid is Mote.DROP:
                particles.scatter(_WAKE_SUDS._replace(life=0.3 + speed / 700), *astern, 0)
            if speed > 400 or tick % (5 if speed > 250 else 14) == 0:
                particles.splash(_WAKE_DROP._replace(mote=liquid, rise=130 + speed / 2), *astern, 0)
        elif duck.state in (MoveState.HIGH_JUMPING, MoveState.SPIN_JUMPING, MoveState.DIVING) and tick % 2:
            particles.scatter(
                _FLIGHT_TRAIL._replace(mote=Mote.DROP if duck.vz > 200 else Mote.SPARKLE), duck.x, duck.y, duck.z
            )
        elif duck.ground == "soap" and speed > WAKE_SPEED and tick % 5 == 0:
            particles.scatter(_SOAP_TRAIL, duck.x, duck.y, duck.z)
        if duck.fishing and duck.fishing.catch and tick % 10 == 0:
            catch = duck.fishing.catch
            self.plunge(duck.fishing.x + catch.fish_x * 46, duck.fishing.y + catch.fish_y * 36, 0.22)

    def _answer(self, event: events.Event, frame: Frame) -> None:
        if isinstance(event, events.ThingChanged):
            if on_state := look_of(event.kind).on_state:
                on_state(self, event, frame)
        elif isinstance(event, events.EffectPlayed):
            play_effect(self, event)
        elif isinstance(event, events.LevelComplete | events.QuestDone):
            for duck in frame.ducks:
                self.celebrate(duck.x, duck.y, duck.z, 70 if frame.complete else 14)
        elif player := getattr(event, "player", None):
            self._answer_duck(event, frame.duck(player))

    def _answer_duck(self, event: events.Event, duck: DuckView) -> None:
        x, y, z, particles = duck.x, duck.y, duck.z, self.particles
        match event:
            case events.Landed(speed=speed) if z < 1:
                self.plunge(x, y, min(speed, 1300) / 560, LIQUIDS.get(duck.ground, Mote.DROP))
                particles.ring(x, y, 0, 60 + speed / 16)
            case events.Landed(speed=speed):
                particles.scatter(_LANDING_PUFFS, x, y, z)
                particles.splash(_LANDING_DROPS._replace(number=round(speed / 120)), x, y, z)
            case events.Pounded(radius=radius):
                particles.ring(x, y, z, radius, 0.45, flatness=1)
                particles.splash(_POUND_DROPS._replace(speed=radius * 1.5), x, y, z)
                self.ripples.poke(x, y, radius * 0.5, 1.0 if z < 1 else 0.4)
            case events.Launched():
                particles.splash(_LAUNCH_SUDS, x, y, z)
                particles.scatter(_LAUNCH_STARS, x, y, z)
            case events.Bumped(speed=speed, into=into) if speed > 150:
                ahead = (x + 36 * math.cos(duck.facing), y + 30 * math.sin(duck.facing))
                particles.scatter(_BUMP_SUDS._replace(mote=Mote.BUBBLE if into == "foam" else Mote.SUDS), *ahead, z)
            case events.Quacked():
                for ring in range(2):
                    particles.ring(x, y, z + 36, 170 - 40 * ring, 0.42, self._colours[duck.player], ring * 0.1)
            case events.KnockedOut(by=by):
                particles.scatter(_KNOCK_OUT_STARS, x, y, z)
                particles.scatter(_KNOCK_OUT_PUFFS._replace(number=12 if by == "hot" else 4), x, y, z)
                self.plunge(x, y, 1.2, Mote.SCALD if by == "hot" else Mote.DROP)
            case events.Placed():
                particles.scatter(_ARRIVAL_BUBBLES, x, y, z)
                particles.ring(x, y, z, 110, colour=self._colours[duck.player])
            case events.FishingCue(cue=cue) if duck.fishing:
                self.plunge(duck.fishing.x, duck.fishing.y, {"nibble": 0.1, "bite": 0.8, "hooked": 1.0}.get(cue, 0.3))
                if cue == "stun":
                    particles.scatter(_STUN_STARS, duck.fishing.x, duck.fishing.y, 20)
            case events.Catch(caught=True):
                self.celebrate(x, y, z, 24)
