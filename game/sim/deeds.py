"""Counts what each player does, from each tick's events."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.core.command import Player
from game.core.deeds import Deed
from game.core.events import (
    Bumped,
    Catch,
    Event,
    KnockedOut,
    Launched,
    Pounded,
    Quacked,
    Reacted,
    StateChanged,
    TrashCaught,
)
from game.core.moves import MoveState

if TYPE_CHECKING:
    from game.sim.world import World

_MOVES = {
    MoveState.JUMPING: Deed.JUMP,
    MoveState.HIGH_JUMPING: Deed.JUMP,
    MoveState.DODGING: Deed.DODGE,
    MoveState.DIVING: Deed.DIVE,
}
_PLAIN = {Quacked: Deed.QUACK, Pounded: Deed.POUND, Bumped: Deed.BUMP, KnockedOut: Deed.KNOCK_OUT}


def count_deeds(world: "World") -> None:
    for event in world.tub.events:
        for player, deed in _deeds_in(event, world):
            credit(player, deed, world)


def credit(player: Player, deed: Deed, world: "World") -> None:
    deeds = world.progress.deeds[player - 1]
    deeds[deed.value] = deeds.get(deed, 0) + 1


def _deeds_in(event: Event, world: "World") -> Iterator[tuple[Player, Deed]]:
    match event:
        case Quacked(player) | Pounded(player) | Bumped(player) | KnockedOut(player):
            yield player, _PLAIN[type(event)]
        case StateChanged(player, state) if state in _MOVES:
            yield player, _MOVES[state]
        case Launched(player):
            yield player, Deed.FLIGHT
            if any(isinstance(other, Pounded) and other.player is not player for other in world.tub.events):
                yield player.partner, Deed.LAUNCH
        case Catch(player, caught=caught):
            yield player, Deed.FISH if caught else Deed.LOSE_FISH
        case TrashCaught(player):
            yield player, Deed.TRASH
        case Reacted(who, "quack", player) if who == player.partner.tag:
            if any(_answers_a_quack(player, other) for other in world.tub.events):
                yield player, Deed.DUET
        case Reacted(who, "spray", player) if who == player.partner.tag:
            yield player, Deed.SOAK_PARTNER
            yield player.partner, Deed.GET_SOAKED
        case Reacted(who, by=player) if who in world.tub.tables.props:
            yield player, Deed.POKE_TOY
        case Reacted(who, poke, player) if _is_a_duckling(who, world):
            if poke == "spray":  # they follow so closely that every quack and pound reaches them
                yield player, Deed.WASH_DUCKLING
        case Reacted(who, poke, player) if who not in (player.tag, player.partner.tag):
            yield player, Deed.SOAK_CHARACTER if poke == "spray" else Deed.PESTER


def _is_a_duckling(who: str, world: "World") -> bool:
    costume = world.tub.tables.costumes.get(who)
    return costume is not None and costume.model in ("duckling", "pip")


def _answers_a_quack(player: Player, event: Event) -> bool:
    return isinstance(event, Reacted) and (event.who, event.to) == (player.tag, "quack")
