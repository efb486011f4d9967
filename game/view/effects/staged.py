"""The effects that a scene's cue can play."""

import math
from typing import TYPE_CHECKING

from game.core.events import EffectPlayed, SceneEffect
from game.view.effects.particle_sprites import Mote
from game.view.effects.particles import Scatter, Splash

if TYPE_CHECKING:
    from game.view.effects.splashes import Splashes

_SCATTERS: dict[SceneEffect, Scatter] = {
    "bubbles": Scatter(Mote.BUBBLE, number=16, speed=240, life=1.6, around=40, lift=130, above=40),
    "sparkles": Scatter(Mote.SPARKLE, number=16, speed=260, life=1.2, around=50, lift=40, above=60),
    "hearts": Scatter(Mote.HEART, number=7, speed=170, life=1.5, around=30, lift=130, above=70),
    "stars": Scatter(Mote.STAR, number=8, speed=420, life=0.8, above=70),
}
_SPLASHES: dict[SceneEffect, Splash] = {
    "mud": Splash(Mote.MUD, number=18, speed=300, rise=560, around=30, above=40),
    "suds": Splash(Mote.SUDS, number=22, speed=220, rise=560, around=40, above=20),
    "wave": Splash(Mote.DROP, number=60, speed=520, rise=760, around=110),
}


def play_effect(splashes: "Splashes", effect: EffectPlayed) -> None:
    x, y, z, particles = effect.x, effect.y, effect.z, splashes.particles
    size = min(10.0, max(0.05, effect.size))
    spread = math.sqrt(size)
    if scatter := _SCATTERS.get(effect.name):
        grown = scatter._replace(speed=scatter.speed * spread, around=scatter.around * spread)
        particles.scatter(grown._replace(number=math.ceil(scatter.number * size)), x, y, z)
    if splash := _SPLASHES.get(effect.name):
        thrown = splash._replace(speed=splash.speed * spread, around=splash.around * spread)
        particles.splash(thrown._replace(number=math.ceil(splash.number * size)), x, y, z)
    match effect.name:
        case "splash":
            splashes.plunge(x, y, size)
        case "confetti":
            splashes.celebrate(x, y, z, math.ceil(40 * size))
        case "wave":
            splashes.plunge(x, y, 3 * size)
            for ring in range(3):
                particles.ring(x, y, z, (520 - 90 * ring) * spread, 1.1, "white", ring * 0.18, flatness=1)
        case "rings":
            for ring in range(3):
                particles.ring(x, y, z + 40, (260 - 40 * ring) * spread, 0.5, "#ffd9a0", ring * 0.13)
