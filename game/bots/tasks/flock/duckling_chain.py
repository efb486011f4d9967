"""A finished chain is ground on the nav grid."""

from collections.abc import Iterator

from game.bots.nav.grid import Ground, Obstacle, ObstacleRule
from game.content.level import Level
from game.kinds.flock.duckling_chain import DECK, DucklingChainView
from game.kinds.switches.switch import SwitchState


def _obstacles(chain: DucklingChainView, level: Level) -> Iterator[Obstacle]:
    if chain.state == SwitchState.ON:
        yield Obstacle(Ground(chain.z + DECK), outline_of=chain.id)


OBSTACLES = ObstacleRule(DucklingChainView, _obstacles)
