"""Works out how many ducks it takes to keep a door open, from its switches."""

import math
from collections import defaultdict
from collections.abc import Set

import shapely

from game.content.properties import RefersTo, marked
from game.kinds.switches.door import DOOR, DoorProperties
from game.tools.check.reach.fixtures import Fixture, FixtureMap

NEVER = 2  # ducks left behind
_SLACK = 0.1  # s
_MOST_COMPARED = 12  # switches on one door


class Gates:
    def __init__(self, layout: FixtureMap) -> None:
        self._layout, tuning = layout, layout.level.tables.tuning
        self._fastest = max(tuning.paddle.dodge_speed, tuning.air.dive_speed, tuning.paddle.run_speed)
        self.switches: defaultdict[Fixture, list[Fixture]] = defaultdict(list)
        for fixture in layout.fixtures.values():
            for door in self.doors_of(fixture):
                self.switches[door].append(fixture)

    def doors_of(self, switch: Fixture) -> list[Fixture]:
        about = switch.placed.properties
        targets = (self._layout.fixtures.get(getattr(about, name)) for name, _ in marked(about, RefersTo))
        return [target for target in targets if target and target.placed.kind == DOOR.name]

    def left_behind(self, door: Fixture, worked: Set[int]) -> int:
        """Return how many ducks must stay at a door's switches for one to get through."""
        about, switches = door.placed.properties, self.switches[door]
        assert isinstance(about, DoorProperties)
        usable = [switch for switch in switches if switch.placed.id in worked]
        if not usable or (about.needs_all and len(usable) < len(switches)):
            return NEVER
        if not about.needs_all:
            return int(not about.stays and not any(self._in_one_dash(switch, door) for switch in usable))
        posts = self._posts([switch for switch in switches if switch.role.lingers < math.inf][:_MOST_COMPARED])
        if about.stays or len(posts) > 2:
            return NEVER * (len(posts) > 2)
        return sum(not any(self._in_one_dash(switch, door) for switch in post) for post in posts)

    def _posts(self, switches: list[Fixture]) -> list[list[Fixture]]:
        """Sort switches into groups, each of which one duck might keep on."""
        posts: list[list[Fixture]] = []
        for switch in switches:
            near = [
                post
                for post in posts
                if any(self._in_one_dash(a, b) for o in post for a, b in ((o, switch), (switch, o)))
            ]
            posts = [post for post in posts if post not in near] + [[switch, *(o for post in near for o in post)]]
        return posts

    def _in_one_dash(self, switch: Fixture, target: Fixture) -> bool:
        """Say whether a duck gets from the switch to the target before the switch goes off."""
        a, b = self._layout.spot(switch), self._layout.spot(target)
        reach = a.reach + (self._layout.ground.build.radius if target.placed.kind == DOOR.name else b.reach)
        return bool(shapely.distance(a.area, b.area) <= reach + (switch.role.lingers + _SLACK) * self._fastest)
