"""Applies a tick's moves and story changes to the rest of the world."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.content.rules import Add, FinishQuest, Quest, folded
from game.core.events import (
    BubbleChanged,
    Catch,
    Event,
    Placed,
    Pounded,
    PromptChanged,
    Quacked,
    QuestChanged,
    QuestDone,
    TrashCaught,
)
from game.core.frame import CollectionView
from game.core.geometry import apart
from game.core.i18n import phrase
from game.kinds.story.duckling import DUCKLING, DucklingState
from game.sim.belongings import note_size
from game.sim.checkpoints import note_story
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.machine import send
from game.sim.things.flock.quack import call_the_flock
from game.sim.things.story.collection import Collection
from game.sim.things.story.duckling import Duckling
from game.sim.things.story.npc import Npc

if TYPE_CHECKING:
    from game.sim.world import World

_WAVE_HEIGHT = 60.0  # px above or below a pound at which it still throws the partner


def follow_up(event: Event, world: "World") -> None:
    """Apply an event of a duck's move to everything else, since the move itself changes only that duck."""
    match event:
        case Pounded(player, radius):
            duck, partner = world.duck(player), world.duck(player.partner)
            for thing in world.things.awake:
                thing.pounded(duck, radius)
            if apart(duck, partner) <= radius and abs(duck.z - partner.z) <= _WAVE_HEIGHT:
                send(partner, StateInput.LAUNCHED, world.tub)
        case Quacked(player):
            call_the_flock(world.duck(player), world)
            for thing in world.things.awake:
                thing.quacked_at(world.duck(player))
        case Catch(player, kind, caught=True, size=size):
            _put_in_album(world, world.duck(player), kind, size, "fish")
        case TrashCaught(player, kind, size):
            _put_in_album(world, world.duck(player), kind, size, "trash")
        case Placed():
            world.things.recheck_awake_soon()


def _put_in_album(world: "World", duck: Duck, kind: str, size: float, variable: str) -> None:
    album, is_biggest = world.story.album, note_size(kind, size, world)
    if duck.angler:
        duck.angler.is_new, duck.angler.is_biggest = kind not in album, is_biggest
    album[kind] = album.get(kind, 0) + 1
    world.story.apply(Add(variable, 1))


def apply_story_changes(world: "World") -> None:
    """Update the things, the NPCs and the panels after the story has changed."""
    story, tub, progress = world.story, world.tub, world.progress
    news, story.news = story.news, []
    note_story(news, world)
    world.things.update_presence()
    for effect in news:
        if isinstance(effect, FinishQuest):
            tub.events.append(QuestDone(effect.id))
        elif isinstance(effect, Quest):
            for thing in world.things.values():
                if isinstance(thing, Npc) and thing.present and thing.placed.name == effect.receiver:
                    thing.receive_quest()
    progress.panel.recount(_collections(world), tub.tick)


def _collections(world: "World") -> Iterator[CollectionView]:
    variables = world.story.variables
    if variables["ducklings"] and world.totals[DUCKLING.name]:
        lost = (it for it in world.things.values() if isinstance(it, Duckling) and it.state == DucklingState.LOST)
        total = world.totals[DUCKLING.name] - sum(it.properties.extra for it in lost)
        yield CollectionView(phrase("Ducklings"), "duckling", variables["ducklings"], total)
    for thing in world.things.values():
        if isinstance(thing, Collection) and thing.present:
            about = thing.properties
            count = min(about.total, variables.get(folded(about.variable), 0))
            yield CollectionView(about.label or about.variable.capitalize(), about.icon, count, about.total)


def announce_changes(world: "World") -> None:
    events = world.tub.events
    if world.story.quest != world.progress.announced_quest:
        world.progress.announced_quest = world.story.quest
        events.append(QuestChanged(world.story.quest))
    for duck in world.ducks:
        if duck.prompts.showing != duck.prompts.announced:
            duck.prompts.announced = duck.prompts.showing
            events.append(PromptChanged(duck.player, duck.prompts.showing))
        if (bubbles := () if world.conversation else tuple(duck.near_npcs)) != duck.bubbles:
            for npc in sorted({*bubbles} ^ {*duck.bubbles}):
                events.append(BubbleChanged(duck.player, world.things[npc].placed.name, shown=npc in bubbles))
            duck.bubbles = bubbles
