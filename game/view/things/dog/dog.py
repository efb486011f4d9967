"""Draws Dozer in any of his parts."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.core.geometry import along
from game.gfx import sprites
from game.gfx.atlas import Sprite, index
from game.kinds.dog.attacks import SLAM, WINDUPS
from game.kinds.dog.dog import DogState, DogView
from game.view.actors.acting import POSE_PACE, performer_of, startled
from game.view.actors.ducks import frame_at
from game.view.effects.particle_sprites import Mote, soap_bubble
from game.view.effects.particles import Scatter, Splash
from game.view.effects.splashes import Splashes
from game.view.scene import Scene
from game.view.things.placing import is_speaking

# The states that borrow the pose of another.
ROAMING_SHEETS = ("chase/dozer/", "dozer/bark", "dozer/chasing")  # outside a fight, where he may run through water
POSES = {
    DogState.ALERTED: DogState.BARK,
    DogState.CHARGE: DogState.CHASING,
    DogState.BOUNDING: DogState.CHASING,
    DogState.HIDING: DogState.ASLEEP,
    DogState.PEEK: DogState.PANTING,
    DogState.PEEK_WINDUP: DogState.ASLEEP,
    DogState.STARING: DogState.PANTING,
    DogState.POUNCE: DogState.CHASING,
    DogState.POUNCE_WINDUP: DogState.CHARGE_WINDUP,
    DogState.RAIN: DogState.SHAKING,
    DogState.SNIFF: DogState.ASLEEP,
    DogState.SNIFF_WINDUP: DogState.ASLEEP,
    DogState.SNORE: DogState.ASLEEP,
    DogState.SNORE_WINDUP: DogState.ASLEEP,
    DogState.STIRRING: DogState.ASLEEP,
    DogState.SURGE: DogState.FLOP,
    DogState.SWAYING: DogState.SLEEPWALKING,
    DogState.ZOOMIES: DogState.CHASING,
}
LOOPS = {  # frames a second
    DogState.ASLEEP: 2,
    DogState.SWAYING: 0.8,
    DogState.SLEEPWALKING: 3.4,
    DogState.HIDING: 3,
    DogState.STARING: 12,
    DogState.STIRRING: 5,
    DogState.SNIFF: 9,
    DogState.SNORE: 12,
    DogState.WAITING: 1.4,
    DogState.BEGGING: 3,
    DogState.SPLUTTERING: 5,
    DogState.CLEAN: 6,
    DogState.CHASING: 9,
    DogState.PANTING: 9,
    DogState.DIGGING: 9,
    DogState.ZOOMIES_WINDUP: 10,
    DogState.SHAKING: 16,
    DogState.RAIN: 16,
    DogState.CHARGE: 16,
    DogState.ZOOMIES: 16,
}
GAITS = (DogState.ASLEEP, DogState.SLEEPWALKING)  # the poses that he keeps while a cue moves him
SPEAKER = "dozer"  # his tag in dialogue
TALK_PACE = 8.0  # frames a second
LEAPS = {DogState.BOUNDING: 130, DogState.POUNCE: 110, DogState.CANNONBALL: 330}  # px
STRIDE = 56  # px: terrain no higher than this above his feet goes under his paws, and does not cut them off
FOREPAWS = 90  # px by which his front is nearer than his middle
SKID_TIME = 0.6
WINDUP_TIME = 0.5
STRIKE_TIME = 0.45
FLOP_HEIGHT = 120  # px
FLOP_LEAP = 0.4  # seconds in the air before he lands

_KICKED_MUD = Splash(Mote.MUD, number=3, speed=170, rise=340, around=40)
_SHAKEN_DROPS = Splash(number=2, speed=620, rise=460, around=110, above=120)
_DUG_MUD = Splash(Mote.MUD, number=2, speed=520, rise=620, around=30)
_DAZED_STAR = Scatter(Mote.STAR, number=1, speed=150, life=0.9, around=70, above=190)
_DAZED_SPRAY = Splash(number=4, speed=260, rise=420, above=50)
_SCRUBBED_SUDS = Splash(number=3, speed=240, rise=380, around=30, above=220)
_CROWN_SPARKLE = Scatter(Mote.SPARKLE, number=1, speed=60, life=0.6, around=50, above=250)
_CLEAN_SPARKLE = Scatter(number=1, speed=30, life=1.1, around=170, lift=70, above=150)
_FLOP_DROPS = Splash(Mote.DROP, number=50, speed=420, rise=820, around=150)
_FLOP_SUDS = Splash(Mote.SUDS, number=40, speed=300, rise=640, around=160)
_SLIP_BUBBLES = Scatter(Mote.BUBBLE, number=24, speed=460, life=1.1, around=110, lift=110, above=30)
_SLIP_STARS = Scatter(Mote.STAR, number=7, speed=520, life=0.7, above=120)
_SPLUTTER = Splash(Mote.DROP, number=40, speed=420, rise=760, around=30, above=90)
_CLEAN_BUBBLES = Scatter(Mote.BUBBLE, number=40, speed=420, life=1.6, around=120, lift=110, above=100)


def add_dozer(scene: Scene, dozer: DogView, level: Level) -> None:
    is_acting = scene.moment.now.cutscene or dozer.id in scene.moment.now.reactions
    if is_acting and add_acting_dog(scene, dozer, level, dozer.mud):
        return
    moment, state = scene.moment, dozer.state
    age, left = moment.age(dozer.since), -moment.age(dozer.until)
    talk = moment.now.talk
    is_ashore = dozer.z > 1
    is_talking = False
    if talk and not moment.now.chased and not moment.now.cutscene:
        is_his_line = talk.speaker == SPEAKER
        # Ashore, his talking face is a sad one, and he keeps it for the whole scene.
        if is_ashore and state == DogState.CLEAN and age > 1:
            is_talking, age = True, age * is_his_line
        else:
            is_talking = is_his_line and not talk.choices and not is_ashore
    if is_talking:
        state, name, pace = DogState.WAITING, sheet_of_pose("talk", is_ashore), TALK_PACE  # he does nothing else
    else:
        name = sheet_of(state, is_ashore)
        pace = LOOPS.get(state, -WINDUP_TIME if state in WINDUPS else -STRIKE_TIME)
    frame, angle = frame_at(scene.atlas.frames(name), pace, age), dozer.angle

    x, z, squash = dozer.x, dozer.z + (0 if is_ashore else 3 * math.sin(scene.seconds * 2.3)), 0.0
    floor = scene.floor_under(dozer.x, dozer.y, dozer.z + 60) if is_ashore else dozer.z
    if state == DogState.FLOP_WINDUP and 0 < left < FLOP_LEAP:
        z += FLOP_HEIGHT * math.sin(left / FLOP_LEAP * math.pi)
    elif state in LEAPS:
        frame, z = 1, z + LEAPS[state] * math.sin(math.pi * min(1.0, age / max(age + left, 0.01)))
    elif state == DogState.SPRAWLED:
        angle += math.tau * (1 - min(1.0, age / SKID_TIME)) ** 2
    elif state in WINDUPS or state == DogState.STIRRING:
        x += min(age * 3, 3) * math.sin(age * 55)
    elif state in (DogState.SLAM, DogState.FLOP, DogState.SURGE, DogState.BARK, DogState.ALERTED) and age < 0.4:
        squash = 0.13 * math.cos(age * 22) * (1 - age / 0.4) * (-1 if state in (DogState.BARK, DogState.ALERTED) else 1)
    if is_ashore and not floor:
        name, frame = "chase/dozer/chasing", 1  # at full stretch, over a gap
    sprite = sprites.stretched(scene.atlas.sprite(name, frame, angle, overlay=dozer.mud), 1 + squash, 1 - squash)
    if state in (DogState.SHAKING, DogState.CLEAN):
        sprite = sprites.flashed(sprite, scene.flashes * (0.8 - age * 5))
    _stand(scene, sprite, dozer, x, z, floor * is_ashore)
    if state in (DogState.ASLEEP, DogState.SNORE_WINDUP):
        nose_x, nose_y = scene.atlas.mark(name)
        swell = 12 * math.sin(age * math.pi / 2) if state == DogState.ASLEEP else 6 * round(min(age, 1.5) * 8)
        snore = 20 + round(swell)
        scene.hang(
            soap_bubble(snore * scene.scale), x + nose_x / scene.scale + snore, dozer.y + nose_y / scene.scale, z
        )


def add_acting_dog(scene: Scene, dog: ThingView, level: Level, mud: float, held: str = "") -> bool:
    """Draw him as a cue or his line has him, or else in the pose that is `held`. Return False if there is none."""
    performer, talk = performer_of(scene, dog.id), scene.moment.now.speech
    wishes = [performer.pose or "idle" if performer.posed_at else held, "idle" * bool(held)]
    if talk and is_speaking(scene, dog, level):
        wishes = [talk.animation * (talk.animation != "talk"), performer.pose, "talk"]
    if performer.motion == "walking" or (performer.motion == "hopping" and not performer.pose):
        wishes = [performer.pose if performer.pose in GAITS else DogState.CHASING]
    if not (pose := next((wish for wish in wishes if _sheets_of(wish, is_ashore=False)), None)):
        return False
    floor = scene.floor_under(dog.x, dog.y, dog.z + 60)
    is_dry = dog.z > 1
    name = sheet_of_pose(pose, is_dry)
    pace = next((pace for state, pace in LOOPS.items() if state == pose), TALK_PACE if pose == "talk" else POSE_PACE)
    is_once = pose not in LOOPS and pose in set(DogState)
    frame = frame_at(scene.atlas.frames(name), -STRIKE_TIME if is_once else pace, scene.moment.age(performer.posed_at))
    frame = 1 if pose == DogState.CHASING and performer.motion == "hopping" else frame  # at full stretch
    sprite = startled(scene, dog.id, scene.atlas.sprite(name, frame, dog.angle, overlay=mud))
    _stand(scene, sprite, dog, dog.x, dog.z + (0 if is_dry else 3 * math.sin(scene.seconds * 2.3)), floor)
    return True


def sheets_of_acting_dog(name: str, held: str, level: Level) -> list[str]:
    """He is too large to keep all of him ready: only the pose that is `held`, and his run if any cue moves him."""
    cues = (node.staging for graph in level.graphs.values() for node in graph.nodes.values() if node.staging)
    is_moved = any(it.who == name for cue in cues for ways in (cue.move, cue.hop) for it in ways)
    poses = [held or "idle", *[DogState.CHASING] * is_moved]
    return [sheet for pose in poses for sheet in _sheets_of(pose, is_ashore=False)]


def is_dog_model(model: str) -> bool:
    return f"{model}/{DogState.PANTING}" in index()


def _stand(scene: Scene, sprite: Sprite, dog: ThingView, x: float, z: float, floor: float) -> None:
    scene.lay(sprites.shadow(148, scene.scale), dog.x + 14, dog.y + 30 * (dog.z <= 1), floor)
    figure = scene.stand(sprite, x, dog.y, z, depth=dog.y + dog.z)
    figure.base, figure.foot = figure.base + STRIDE * scene.scale, figure.foot + FOREPAWS * scene.scale


def sheet_of(state: DogState, is_ashore: bool) -> str:
    return sheet_of_pose(
        DogState.PANTING if is_ashore and state == DogState.WAITING else POSES.get(state, state), is_ashore
    )


def sheet_of_pose(pose: str, is_ashore: bool) -> str:
    """A pose that was baked only wading, or only on all fours, serves for both."""
    return _sheets_of(pose, is_ashore)[0]


def _sheets_of(pose: str, is_ashore: bool) -> list[str]:
    names = f"dozer/{pose}", f"chase/dozer/{pose}"
    return [name for name in (names[::-1] if is_ashore else names) if name in index()]


def churn(splashes: Splashes, dozer: DogView, frame: Frame) -> None:
    x, y, z, particles, tick = dozer.x, dozer.y, dozer.z, splashes.particles, frame.tick
    is_afloat = z <= 1
    if is_afloat and tick % 30 == 0:
        splashes.ripples.poke(x, y + 10, 140, 0.42)
    match dozer.state:
        case DogState.CHASING | DogState.ZOOMIES | DogState.CHARGE if (
            tick % (14 if dozer.state == DogState.CHASING else 7) == 0
        ):
            if is_afloat:
                paw = dozer.angle + (0.6 if tick % 28 else -0.6)
                size = 0.4 if dozer.state == DogState.CHASING else 1.0
                splashes.plunge(x + 150 * math.cos(paw), y + 115 * math.sin(paw), size)
            else:
                particles.splash(_KICKED_MUD, *along(dozer, dozer.angle, -120), z)
        case DogState.SHAKING | DogState.RAIN:
            mote = Mote.DROP if tick % 3 and dozer.state != DogState.RAIN else Mote.MUD
            particles.splash(_SHAKEN_DROPS._replace(mote=mote), x, y, z)
        case DogState.DIGGING if tick % 5 == 0:
            particles.splash(_DUG_MUD, x - 70, y + 60, z)
        case DogState.SPRAWLED | DogState.SPLUTTERING if tick % 16 == 0:
            particles.scatter(_DAZED_STAR, x, y, z)
            particles.splash(
                _DAZED_SPRAY._replace(mote=Mote.BUBBLE if dozer.state == DogState.SPRAWLED else Mote.DROP), x, y + 60, z
            )
        case DogState.BEGGING if tick % 3 == 0 and any(
            duck.stream and duck.stream.hits == "mud" for duck in frame.ducks
        ):
            particles.splash(_SCRUBBED_SUDS._replace(mote=Mote.SUDS if tick % 2 else Mote.MUD), x, y, z)
        case DogState.BEGGING if tick % 10 == 0:
            particles.scatter(_CROWN_SPARKLE, x, y, z)
        case DogState.CLEAN if tick % 12 == 0 and not (frame.talk and not is_afloat):
            particles.scatter(_CLEAN_SPARKLE._replace(mote=Mote.SPARKLE if tick % 48 else Mote.HEART), x, y, z)


def answer_state(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    x, y, z, particles = event.x, event.y, event.z, splashes.particles
    match event.state:
        case DogState.SLAM:
            for mark in frame.marks:
                if mark.attack == SLAM.name:
                    splashes.plunge(mark.x, mark.y, 4.5)
                    particles.ring(mark.x, mark.y, z, mark.radius * 1.5, flatness=1)
        case DogState.FLOP | DogState.SURGE:
            particles.splash(_FLOP_DROPS, x, y, z)
            particles.splash(_FLOP_SUDS, x, y, z)
            splashes.ripples.poke(x, y, 170, 1.3)
        case DogState.SPRAWLED:
            particles.scatter(_SLIP_BUBBLES, x, y, z)
            particles.scatter(_SLIP_STARS, x, y, z)
        case DogState.SPLUTTERING:
            particles.splash(_SPLUTTER, x, y + 40, z)
        case DogState.BARK | DogState.ALERTED:
            for ring in range(3):
                particles.ring(x, y, z + 110, 400 - 50 * ring, 0.45, "#ffd9a0", ring * 0.13)
        case DogState.CLEAN:
            splashes.celebrate(x, y, z + 100, 110)
            particles.scatter(_CLEAN_BUBBLES, x, y, z)
