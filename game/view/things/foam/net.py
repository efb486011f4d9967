"""Draws a net in the colour of its wire, with the bubble that it has caught."""

import math

from game.content.level import Level
from game.kinds.foam.net import MOUTH_HEIGHT, NetView
from game.kinds.switches.switch import SwitchState
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.foam.film import soap_film
from game.view.things.placing import set_down, twinkle
from game.view.wiring import wire_of

_FILM = 56  # px of radius


def _net(scene: Scene, net: NetView, level: Level) -> None:
    set_down(scene, net, f"thing/net/{wire_of(level, net.id)}", radius=30)
    if net.state == SwitchState.ON:
        bob = 4 * math.sin(scene.seconds * 3 + net.id)
        scene.hang(soap_film(_FILM * scene.scale, False), net.x, net.y, net.z + MOUTH_HEIGHT + bob)
        twinkle(scene, net, 70)


LOOK = Look(NetView, _net, badge_at=lambda net: (0, MOUTH_HEIGHT + 100))
