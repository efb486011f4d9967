"""Changes what the pair owns and wears."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.content.tables.finds import owned, wearable
from game.core.command import Player
from game.core.events import Dressed, PrizeWon

if TYPE_CHECKING:
    from game.sim.world import World


def win(prize: str, world: "World") -> None:
    had = world.story.belongings
    is_new = prize not in owned(had.prizes, world.tub.tables.prizes)
    if is_new:
        world.story.belongings = replace(had, prizes=tuple(sorted((*had.prizes, prize))))
    world.tub.events.append(PrizeWon(prize, is_new))


def win_the_chapters_gifts(world: "World") -> None:
    for key, row in world.tub.tables.prizes.items():
        if row.for_finishing and row.chapter == world.level.name:
            win(key, world)


def dress(player: Player, keys: Iterable[str], world: "World") -> None:
    """Put on those of the things that the pair owns. Of two for one slot, the later wins."""
    had, rows = world.story.belongings, world.tub.tables.prizes
    theirs = owned(had.prizes, rows)
    outfit = wearable((key for key in keys if key in theirs), rows)
    if outfit != had.outfit(player):
        outfits = (outfit, had.outfits[1]) if player is Player.DUSTIN else (had.outfits[0], outfit)
        world.story.belongings = replace(had, outfits=outfits)
        world.tub.events.append(Dressed(player, outfit))


def note_size(kind: str, size: float, world: "World") -> bool:
    """Keep a catch's size if it is the biggest of its kind, and return whether it beat an earlier one."""
    had = world.story.belongings
    best = had.sizes.get(kind, 0.0)
    if size > best:
        world.story.belongings = replace(had, sizes=had.sizes | {kind: size})
    return 0 < best < size
