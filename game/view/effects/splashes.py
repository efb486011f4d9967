"""What the water and the air do about what happens: wakes, splashes, stars and confetti."""

import math

from game.core import events
from game.core.command import TICK, Player
from game.core.frame import DuckView, Frame, Stream, ThingView
from game.core.moves import LOW, MoveState
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Particles
from game.view.effects.ripples import Ripples
from game.view.look import look_of

LIQUIDS = {"water": Mote.DROP, "deep": Mote.DROP, "goo": Mote.GOO, "hot": Mote.SCALD}
WAKE_SPEED = 70  # px/s; anything slower leaves none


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
        particles.splash(Mote.DROP, 1 + tick % 2, x, y, z, 190, 340, 8)
        if tick % 2:
            particles.scatter(Mote.SUDS, 1, x, y, z, 110, 0.5, 16)
        if stream.hits == "mud" and tick % 3 == 0:
            particles.splash(Mote.MUD, 1, x, y, z, 300, 480, 16)
            particles.scatter(Mote.BUBBLE, 1, x, y, z, 130, 0.9, 30, lift=200)
        if z < 8 and tick % 12 == 0:
            self.ripples.poke(x, y, 14, 0.7)

    def plunge(self, x: float, y: float, size: float, liquid: Mote = Mote.DROP) -> None:
        """A size of 1 is a duck coming down from a jump."""
        strength = math.sqrt(size)
        self.particles.splash(liquid, round(18 * size), x, y, 0, 170 * strength, 430 * strength**0.7, 32 * strength)
        if liquid is not Mote.GOO:
            self.particles.scatter(Mote.SUDS, round(9 * size), x, y, 0, 190 * strength, 0.7, 40 * strength)
            self.ripples.poke(x, y, 32 * strength, min(1.1, 0.8 * strength))

    def celebrate(self, x: float, y: float, z: float, count: int) -> None:
        self.particles.scatter(Mote.CONFETTI, count, x, y, z + 110, 520, 1.4, 46, lift=-170)
        self.particles.scatter(Mote.SPARKLE, count // 7, x, y, z + 60, 300, 0.8, 60)

    def _trail(self, was: DuckView, duck: DuckView, tick: int) -> None:
        particles, speed = self.particles, math.hypot(duck.vx, duck.vy)
        liquid = LIQUIDS.get(duck.ground) if duck.z < 1 else None
        if was.z < 1 <= duck.z and duck.vz > 100 and was.ground in LIQUIDS:
            self.plunge(duck.x, duck.y, duck.vz / 1000, LIQUIDS[was.ground])
        if liquid and (duck.state in LOW) != (was.state in LOW):
            self.plunge(duck.x, duck.y, 0.4, liquid)
        if liquid and duck.state in LOW:
            if tick % 9 == 0:
                particles.scatter(Mote.BUBBLE, 1, duck.x, duck.y, 10, 20, 0.7, 24, lift=160)
        elif liquid and speed > WAKE_SPEED:
            astern = (duck.x - duck.vx / speed * 30, duck.y - duck.vy / speed * 22)
            if tick % 6 == 0:
                self.ripples.poke(duck.x, duck.y, 30, min(0.55, speed / 600))
            if tick % 3 == 0 and liquid is Mote.DROP:
                particles.scatter(Mote.SUDS, 1, *astern, 0, 45, 0.3 + speed / 700, 18)
            if speed > 400 or tick % (5 if speed > 250 else 14) == 0:
                particles.splash(liquid, 1, *astern, 0, 90, 130 + speed / 2, 14)
        elif duck.state in (MoveState.HIGH_JUMPING, MoveState.SPIN_JUMPING, MoveState.DIVING) and tick % 2:
            particles.scatter(
                Mote.DROP if duck.vz > 200 else Mote.SPARKLE, 1, duck.x, duck.y, duck.z + 16, 90, 0.4, 36, lift=-400
            )
        elif duck.ground == "soap" and speed > WAKE_SPEED and tick % 5 == 0:
            particles.scatter(Mote.BUBBLE, 1, duck.x, duck.y, duck.z, 30, 0.9, 24, lift=90)
        if duck.fishing and duck.fishing.catch and tick % 10 == 0:
            catch = duck.fishing.catch
            self.plunge(duck.fishing.x + catch.fish_x * 46, duck.fishing.y + catch.fish_y * 36, 0.22)

    def _answer(self, event: events.Event, frame: Frame) -> None:
        if isinstance(event, events.ThingChanged):
            if on_state := look_of(event.kind).on_state:
                on_state(self, event, frame)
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
                particles.scatter(Mote.PUFF, 5, x, y, z, 150, 0.4, 30)
                particles.splash(Mote.DROP, round(speed / 120), x, y, z, 150, 240, 28)
            case events.Pounded(radius=radius):
                particles.ring(x, y, z, radius, 0.45, flatness=1)
                particles.splash(Mote.DROP, 26, x, y, z, radius * 1.5, 600, 40)
                self.ripples.poke(x, y, radius * 0.5, 1.0 if z < 1 else 0.4)
            case events.Launched():
                particles.splash(Mote.SUDS, 20, x, y, z, 60, 880, 22)
                particles.scatter(Mote.STAR, 5, x, y, z + 30, 320, 0.5)
            case events.Bumped(speed=speed, into=into) if speed > 150:
                ahead = (x + 36 * math.cos(duck.facing), y + 30 * math.sin(duck.facing))
                particles.scatter(
                    Mote.BUBBLE if into == "foam" else Mote.SUDS, 5, *ahead, z + 24, 150, 0.6, 12, lift=120
                )
            case events.Quacked():
                for ring in range(2):
                    particles.ring(x, y, z + 36, 170 - 40 * ring, 0.42, self._colours[duck.player], ring * 0.1)
            case events.KnockedOut(by=by):
                particles.scatter(Mote.STAR, 9, x, y, z + 40, 520, 0.6)
                particles.scatter(Mote.PUFF, 12 if by == "hot" else 4, x, y, z + 20, 120, 1.0, 30, lift=220)
                self.plunge(x, y, 1.2, Mote.SCALD if by == "hot" else Mote.DROP)
            case events.Placed():
                particles.scatter(Mote.BUBBLE, 14, x, y, z + 30, 240, 0.8, 30, lift=150)
                particles.ring(x, y, z, 110, colour=self._colours[duck.player])
            case events.FishingCue(cue=cue) if duck.fishing:
                self.plunge(duck.fishing.x, duck.fishing.y, {"nibble": 0.1, "bite": 0.8, "hooked": 1.0}.get(cue, 0.3))
                if cue == "stun":
                    particles.scatter(Mote.STAR, 5, duck.fishing.x, duck.fishing.y, 20, 240, 0.6)
            case events.Catch(caught=True):
                self.celebrate(x, y, z, 24)
