"""Draws the arcs of the jumps that each duck could make from where it stands."""

import itertools

from game.app.debug.debug_draw import DebugDraw
from game.app.debug.outlines import WALL
from game.core.command import Player
from game.sim.jumps.flight import TECHNIQUES, Trajectory
from game.sim.jumps.preview import preview_jump
from game.sim.world import World
from game.ui.kit.palette import Colour

COLOURS: tuple[Colour, ...] = ((255, 255, 255), (255, 226, 90), (130, 244, 255), (255, 160, 210))


class Jumps:
    """They stay where they were while a duck is in the air, so that its jump can be compared with them."""

    def __init__(self) -> None:
        self.arcs: dict[Player, dict[str, Trajectory]] = {player: {} for player in Player}
        self._turns = itertools.cycle(Player)

    def update(self, world: World) -> None:
        """One duck a frame, as it takes about 300 ticks of its move."""
        player = next(self._turns)
        if world.duck(player).grounded:
            self.arcs[player] = {name: preview_jump(world, player, technique) for name, technique in TECHNIQUES.items()}

    def draw(self, pen: DebugDraw) -> None:
        drawn: list[Trajectory] = []
        for (name, arc), colour in zip(self.arcs[pen.player].items(), COLOURS, strict=False):
            if len(arc.points) < 3 or arc in drawn:  # in goo, or under a load, they are all one hop
                continue
            drawn.append(arc)
            x, y, z = arc.points[-1]
            is_hot = arc.lands_on == "hot"
            pen.line([(x, y - z) for x, y, z in arc.points], 0, colour)
            pen.dot((x, y), z, WALL if is_hot else colour)
            text = f"{name} {arc.length:.0f}, up {arc.rise:.0f}" + ", hot" * is_hot
            pen.label(text, (x, y + 26), z, colour)
