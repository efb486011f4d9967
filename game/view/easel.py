"""All that it takes to paint a level at one scale."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.command import Player
from game.view.air import add_fizz, drifting
from game.view.atlas import Atlas
from game.view.badges import add_badges
from game.view.caustics import caustics_at
from game.view.coats import Coats
from game.view.depth import sort_out
from game.view.director import Director
from game.view.ducks import ALWAYS_LIT
from game.view.gates import add_movers
from game.view.moment import Moment
from game.view.painter import Job, Painter, Placement
from game.view.scene import Scene
from game.view.terrain.plan import GATE_TOP, Plan
from game.view.terrain.scenery import Scenery
from game.view.tide import add_tidal, drop_of
from game.view.viewing import Viewing

_PLAIN = Viewing()


class Sight(NamedTuple):
    """`surface` shows `view` as `player` sees it. With no player there is nothing between the eye and the tub."""

    surface: pygame.Surface
    view: pygame.Rect
    player: Player | None
    in_front: Sequence[Placement] = ()


class Easel:
    def __init__(self, plan: Plan, scale: float) -> None:
        self.scale = scale
        self.scenery = Scenery(plan, Atlas(scale, plan.palette.toys, ALWAYS_LIT))
        self._caustics = caustics_at(scale)
        self._painter = Painter()

    def reach(self, view: pygame.Rect, moment: Moment) -> pygame.Rect:
        """The ground whose chunks `view` needs: gates and tidal platforms sink into it from the chunks above."""
        fall = round(GATE_TOP * 1.25 * self.scale) + drop_of(self.scenery.plan, moment.water, self.scale)
        return pygame.Rect(view.x, view.y - fall, view.width, view.height + fall)

    def lay_out(self, director: Director, moment: Moment, views: list[pygame.Rect], viewing: Viewing = _PLAIN) -> Coats:
        scale, scenery = self.scale, self.scenery
        chunks = scenery.under([self.reach(view, moment) for view in views])
        scene = Scene(moment, scenery.atlas, scenery.plan, chunks, views, viewing.flashes)
        add_fizz(scene, views)
        director.set_scene(scene, [(v.left / scale, v.top / scale, v.right / scale, v.bottom / scale) for v in views])
        if viewing.shape_markers:
            add_badges(scene, director.nearby)
        standing = [chunk.relief for chunk in chunks if chunk.relief]
        if scenery.plan.tidal:
            standing += add_tidal(scene, standing)
        sort_out(scene, standing + add_movers(scene, standing))
        return Coats(scene)

    def paint(self, coats: Coats, sights: list[Sight]) -> None:
        seconds, palette, jobs = coats.scene.seconds, self.scenery.plan.palette, []
        for surface, view, player, in_front in sights:
            air = [*drifting(view, seconds, self.scale, palette), *in_front] if player else []
            jobs.append(Job(surface, view, coats.beds, coats.seen_by(player, view, air)))
        self._painter.paint(jobs, self._caustics.at(seconds, palette))
