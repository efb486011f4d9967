"""Dustin and Darlene: a pose for every state, and the rubbery motion on top of it."""

import math

from game.content.tables import Tables
from game.core.command import TICK, Player
from game.core.events import Bumped, Dressed, Landed, Placed, Quacked
from game.core.frame import DuckView, Frame, performer_id
from game.core.maths import clamp, hop
from game.core.moves import LOW, UPRIGHT, MoveState
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.kinds.registry import ride_of
from game.kinds.toys.pipe import PipeView
from game.view.actors.acting import acted_pose, performer_of, startled
from game.view.actors.outfits import dressed, worn
from game.view.effects.particle_sprites import Mote, mote, soap_bubble
from game.view.scene import Scene

# The sprites that no dusk may make hard to find.
ALWAYS_LIT = ("dustin/", "darlene/", "duckling/", "pip/", "bare/", "wear/", "prize/")
RADIUS = 44  # as drawn at the waterline
QUACK_TIME = 0.36
POP_TIME = 0.3
SWALLOW_TIME = 0.4
SPRING, SPRING_DAMPING = 420.0, 15.0  # of the rubber
LEAN_STEP = 2  # degrees; coarse enough for the turned pictures to be used again

# A state's pose, and the frames a second of a loop or, if negative, the seconds that one pass takes.
POSES: dict[MoveState, tuple[str, float]] = {
    MoveState.JUMPING: ("jump", 0),
    MoveState.FALLING: ("fall", 14),
    MoveState.HIGH_JUMPING: ("high_jump", 0),
    MoveState.SPIN_JUMPING: ("spin", 20),
    MoveState.CROUCHING: ("crouch", 0),
    MoveState.CRAWLING: ("crawl", 9),
    MoveState.DODGING: ("dodge", -0.32),
    MoveState.POUND_FLIPPING: ("flip", -0.26),
    MoveState.POUNDING: ("pound", 0),
    MoveState.DIVING: ("dive", 0),
    MoveState.FISH_SITTING: ("sit", 0),
    MoveState.FISH_AIMING: ("sit", 0),
    MoveState.FISH_CASTING: ("cast", -0.3),
    MoveState.FISH_WAITING: ("sit", 0),
    MoveState.FISH_CATCHING: ("reel", 12),
    MoveState.FISH_CHEERING: ("cheer", 8),
    MoveState.FISH_SULKING: ("sulk", 4),
    MoveState.RIDING: ("high_jump", 0),
    MoveState.KNOCKED_OUT: ("knocked_out", 7),
}


def frame_at(frames: int, pace: float, age: float) -> int:
    return int(age * pace) if pace >= 0 else min(frames - 1, int(age / -pace * frames))


def is_blinking(seconds: float, who: int) -> bool:
    return (seconds + who * 1.37) % 3.7 < 0.12 or (seconds + who * 2.9) % 9.1 < 0.12


def is_wet(duck: DuckView) -> bool:
    return duck.z < 1


class Puppet:
    """What one duck's body remembers of the last moments."""

    def __init__(self, player: Player, colour: str, tables: Tables) -> None:
        self.player, self.colour, self._prizes = player, colour, tables.prizes
        self._squash = self._squash_speed = self._lean = self._stride = 0.0
        self._quacked = self._placed = -999

    def feed(self, before: Frame, frame: Frame) -> None:
        was, duck = before.duck(self.player), frame.duck(self.player)
        for event in frame.events:
            match event:
                case Landed(self.player, speed):
                    self._squash_speed += min(speed, 1000) * 0.008
                case Bumped(self.player, speed):
                    self._squash_speed -= min(speed, 500) * 0.008
                case Quacked(self.player):
                    self._quacked, self._squash_speed = frame.tick, self._squash_speed - 3.5
                case Dressed(self.player):
                    self._squash_speed += 6
                case Placed(self.player):
                    self._placed = frame.tick
        if duck.state is not was.state and duck.state not in UPRIGHT:
            self._squash_speed += 3 if duck.state in LOW else -2.5
        stretch = 0 if duck.state is MoveState.DIVING else min(abs(duck.vz) / 5500, 0.2)
        self._squash_speed -= (SPRING * (self._squash + stretch) + SPRING_DAMPING * self._squash_speed) * TICK
        self._squash += self._squash_speed * TICK
        # The bow lifts as it picks up speed and dips as it brakes; in the air it follows the arc.
        lean = (duck.vx - was.vx) * 0.42 + duck.vx * (0.012 + clamp(duck.vz, -500, 500) * 0.00007)
        self._lean += (clamp(lean, -16, 16) - self._lean) * 0.2
        self._stride += math.hypot(duck.vx, duck.vy) * TICK

    def pose(self, scene: Scene, duck: DuckView) -> tuple[str, int, float]:
        """The sprite's name, frame and facing."""
        frame, age = scene.moment.now, scene.moment.age(duck.since)
        pose, pace = ("idle", 0) if duck.riding else POSES.get(duck.state, ("idle", 0))
        talk, number = frame.speech, performer_id(self.player)
        is_speaking = bool(talk and talk.text and talk.speaker == self.player.tag and not talk.choices)
        motion = performer_of(scene, number).motion
        if duck.state in LOW and is_wet(duck):
            pose, pace = "submerged", 7
        elif duck.carrying is not None:
            pose, pace, age = "carry", 1, self._stride / 22
        elif duck.stream and (pose in ("idle", "jump", "fall")):
            pose, pace = "spray", 12
        elif pose == "idle":
            if scene.moment.age(self._quacked) < QUACK_TIME:
                pose, pace, age = "quack", -QUACK_TIME, scene.moment.age(self._quacked)
            elif acted := acted_pose(scene, self.player.tag, number, is_speaking=is_speaking):
                pose, pace, age = acted[0], 1, acted[1]
            elif motion == "hopping":
                pose = "jump"
            elif (ride := ride_of(duck, frame)) and ride.pose != "idle":
                pose, pace = ride.pose, ride.pace
            elif duck.state in (MoveState.WALKING, MoveState.RUNNING) or motion == "walking":
                pose, pace, age = "paddle" if is_wet(duck) else "waddle", 1, self._stride / 24
            elif is_blinking(scene.seconds, self.player):
                pose = "blink"
        name, facing = f"{self.player.tag}/{pose}", duck.facing
        if duck.state is MoveState.SPIN_JUMPING:
            facing += math.tau * 2 * (1 - max(0, 1 - age / 0.55) ** 2)
        elif duck.stream:
            facing = math.atan2(duck.stream.y - duck.y, duck.stream.x - duck.x)
        return name, frame_at(scene.atlas.frames(name), pace, age), facing

    def working_end(self, scene: Scene, duck: DuckView) -> tuple[float, float]:
        """Where its beak, rod tip or load is, as x and y - z."""
        x, y = scene.atlas.mark(*self.pose(scene, duck), dry=not is_wet(duck))
        return duck.x + x / scene.scale, duck.y - duck.z - self._bob(scene, duck) + y / scene.scale

    def add_to(self, scene: Scene) -> None:
        duck = scene.moment.duck(self.player)
        age = scene.moment.age(duck.since)
        clothes = worn(scene.moment.now.belongings.outfit(self.player), self._prizes)
        sprite = dressed(scene.atlas, self.player, self.pose(scene, duck), clothes, dry=not is_wet(duck))
        sprite = self._bent(scene, duck, sprite)
        if duck.state is MoveState.RIDING and not duck.riding:
            _add_swallowed(scene, duck, sprite, age)
            return
        sprite = startled(scene, performer_id(self.player), sprite)
        self._add_shadow(scene, duck)
        if duck.state is MoveState.KNOCKED_OUT:
            sprite = sprites.flashed(sprite, scene.flashes * (1 - age * 6))
            _add_stars(scene, duck)
        is_under = duck.state in LOW and is_wet(duck)
        depth = duck.y + duck.floor - (200 if is_under else 0)
        scene.stand(sprite, duck.x, duck.y, duck.z + self._bob(scene, duck), depth).player = self.player
        if duck.shielded:
            wobble = 0.04 * math.sin(scene.seconds * 9)
            film = sprites.stretched(soap_bubble(70 * scene.scale), 1 + wobble, 1 - wobble)
            scene.stand(film, duck.x, duck.y, duck.z + 28, depth + 0.2)

    def _bob(self, scene: Scene, duck: DuckView) -> float:
        if duck.state is MoveState.FISH_CHEERING:
            return 16 * abs(math.sin(scene.moment.age(duck.since) * 7))
        return 2.2 * math.sin(scene.seconds * 2.9 + self.player * 2) if is_wet(duck) else 0.0

    def _bent(self, scene: Scene, duck: DuckView, sprite: Sprite) -> Sprite:
        if duck.state in UPRIGHT or duck.state in (MoveState.JUMPING, MoveState.FALLING):
            sprite = sprites.leaning(sprite, round(self._lean / LEAN_STEP) * LEAN_STEP)
        squash = clamp(self._squash, -0.28, 0.34) + 0.012 * math.sin(scene.seconds * 2.9 + self.player * 2)
        popping = min(1.0, scene.moment.age(self._placed) / POP_TIME) - 1
        size = max(0.2, 1 + 2.7 * popping**3 + 1.9 * popping**2)
        return sprites.stretched(sprite, size * (1 + squash * 0.8), size * (1 - squash))

    def _add_shadow(self, scene: Scene, duck: DuckView) -> None:
        """Always straight below, so that it shows where a jump will end."""
        height = max(0.0, duck.z - duck.floor)
        if height < 3 and is_wet(duck):
            step = int(scene.seconds * 24) % sprites.RING_STEPS
            scene.lay(sprites.lapping(RADIUS, step, scene.scale), duck.x, duck.y)
        else:
            radius = 2 * round((RADIUS - min(height, 200) * 0.07) / 2)
            scene.lay(sprites.shadow(radius, scene.scale, 0.42), duck.x, duck.y, duck.floor)


def _add_swallowed(scene: Scene, duck: DuckView, sprite: Sprite, age: float) -> None:
    """It hops into the nearest pipe and shrinks away."""
    pipes = [thing for thing in scene.moment.now.things.values() if isinstance(thing, PipeView)]
    if pipes and (gone := age / SWALLOW_TIME) < 1:
        pipe = min(pipes, key=lambda pipe: math.hypot(pipe.x - duck.x, pipe.y - duck.y))
        x, y = duck.x + (pipe.x - duck.x) * gone, duck.y + (pipe.y - duck.y) * gone
        z = duck.z + 50 * gone + hop(75, gone)
        scene.hang(sprites.stretched(sprite, 1 - 0.8 * gone**2, 1 - 0.6 * gone**3), x, y, z)


def _add_stars(scene: Scene, duck: DuckView) -> None:
    for star in range(4):
        turn = scene.seconds * 5 + star * math.tau / 4
        sprite = mote(Mote.STAR, round(1 + math.sin(turn)), 0.4, scene.scale)
        scene.hang(sprite, duck.x + 48 * math.cos(turn), duck.y + 15 * math.sin(turn), duck.z + 84)
