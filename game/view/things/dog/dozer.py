"""Draws Dozer in a fight, and lists the poses that each fight must load."""

import math
from typing import Any

import shapely

from game.content.level import SKY, Level, MapObject
from game.core.command import Player
from game.core.frame import Frame
from game.core.geometry import along, on_arc
from game.gfx.sprites import resized
from game.kinds.dog.attacks import ATTACKS
from game.kinds.dog.dog import DogState
from game.kinds.dog.dozer import DOZER, DozerView
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.dog.dog import add_dozer, answer_state, churn, sheet_of, sheet_of_pose

OPEN_STATES = {
    "sprawled": DogState.SPRAWLED,
    "spluttering": DogState.SPLUTTERING,
    "crown": DogState.BEGGING,
    "statues": DogState.HIDING,
}


SUDS, SOAP = "prop/suds", "thing/soap"
SQUEAKER = "prop/squeaker"
_THROW_TIME, _THROW_HEIGHT, _CARRIED_AT = 0.6, 300, 150  # s, px and px: above the duck's pointer
_TAIL = 185  # px from his centre to the mark behind him
_BACK, _HEAD = 120, 270  # px up, as he wades and as he sits up
_LATHER = ((-70, 0), (-30, 45), (-25, -45), (15, 10), (-75, 50), (-70, -50))  # px along and across him
_LATHER_BUBBLES = Scatter(Mote.BUBBLE, number=1, speed=70, life=1.2, around=110, lift=110, above=_BACK)


def _draw(scene: Scene, dozer: DozerView, level: Level) -> None:
    """Draw him with his lather, or with a mark on the spot that water or soap has to reach."""
    add_dozer(scene, dozer, level)
    if not scene.moment.now.chased:
        return
    if dozer.opening == "piggy":
        _add_squeaker(scene, dozer, scene.moment.now.chased)
        scene.has_chase_marker = True
    is_crown = dozer.opening == "crown"
    height = dozer.z + (_HEAD if dozer.state == DogState.BEGGING else _BACK)
    bob = 8 * math.sin(scene.seconds * 6)
    if dozer.needs == "rinse":
        for forward, aside in _LATHER:
            x, y = along(dozer, dozer.angle + math.atan2(aside, forward), math.hypot(forward, aside) / (1 + is_crown))
            scene.hang(scene.atlas.sprite(SUDS), x, y, height + bob * aside / 100)
    elif dozer.needs == "soap" and is_crown:
        scene.hang(landing_mark(scene, 50), dozer.x, dozer.y, height)
        scene.hang(scene.atlas.sprite(SOAP), dozer.x, dozer.y, height + 50 + bob)
    elif dozer.needs != "water":
        x, y = along(dozer, dozer.angle + math.pi, _TAIL)
        scene.lay(landing_mark(scene, 60), x, y, dozer.z)


def _add_squeaker(scene: Scene, dozer: DozerView, holder: Player) -> None:
    """Draw it over the duck that he is after, or on its way there."""
    thrower, catcher = scene.moment.duck(holder.partner), scene.moment.duck(holder)
    share = min(1.0, scene.moment.age(dozer.thrown_at) / _THROW_TIME)
    start, end = ((duck.x, duck.y, duck.z + _CARRIED_AT) for duck in (thrower, catcher))
    scene.hang(resized(scene.atlas.sprite(SQUEAKER, dry=True), 1.8), *on_arc(start, end, _THROW_HEIGHT, share))


def _churn(splashes: Splashes, dozer: DozerView, frame: Frame) -> None:
    churn(splashes, dozer, frame)
    if dozer.needs == "rinse" and frame.tick % 4 == 0:
        splashes.particles.scatter(_LATHER_BUBBLES, dozer.x, dozer.y, dozer.z)


def _sheets_for(dozer: MapObject[Any], level: Level) -> list[str]:
    """Only the poses of this fight, as he is most of a level's memory."""
    fight, spot = (
        level.tables.tuning.fights[DOZER.properties_in(level, dozer.id).fight - 1],
        shapely.Point(dozer.x, dozer.y),
    )
    states = {DogState(fight.rest), DogState.CHASING, DogState.PANTING, DogState.SHAKING, DogState.CLEAN}
    for phase in fight.phases:
        for attack in map(ATTACKS.__getitem__, phase.attacks):
            states.update(filter(None, (attack.windup, attack.strike)))
        states |= {OPEN_STATES[phase.opening]} if phase.opening in OPEN_STATES else set()
        states |= {DogState.BARK, DogState.BARK_WINDUP} if phase.bark else set()
    is_ashore = any(0 < slab.top < SKY and slab.outline.contains(spot) for slab in level.slabs)
    soapy = [SUDS, SOAP] if any(phase.soap for phase in fight.phases) else []
    toys = [SQUEAKER] if any(phase.opening == "piggy" for phase in fight.phases) else []
    poses = (sheet_of_pose(pose, is_ashore) for pose in ("idle", "talk"))
    return [*toys, *soapy, *poses, *(sheet_of(state, is_ashore) for state in states)]


LOOK = Look(DozerView, _draw, on_state=answer_state, on_tick=_churn, sheets_for=_sheets_for)
