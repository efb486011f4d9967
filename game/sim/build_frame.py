"""Builds the Frame, which is all that drawing, sound and bots may know of the world."""

import copy
from typing import TYPE_CHECKING

from game.core.command import ticks
from game.core.frame import DuckView, FishingView, Frame, Tally
from game.core.moves import MoveState
from game.kinds.finds.chest import CHEST
from game.kinds.story.duckling import DUCKLING
from game.sim.cutscenes.framing import with_the_scene
from game.sim.duck.duck import Duck
from game.sim.duck.fishing_states import fishing_rules
from game.sim.interaction import verb_for
from game.sim.lift_assist import lift_for
from game.sim.physics import Tub
from game.sim.things.flock.work_place import place_at

if TYPE_CHECKING:
    from game.sim.world import World

_ON_THE_ROD = (MoveState.FISH_SITTING, MoveState.FISH_AIMING, MoveState.FISH_CHEERING, MoveState.FISH_SULKING)


def build_frame(world: "World") -> Frame:
    tub, story, talk = world.tub, world.story, world.conversation
    reactions = world.progress.reactions
    frame = Frame(
        tick=tub.tick,
        ducks=(_duck(world.ducks[0], world), _duck(world.ducks[1], world)),
        things=world.things.views.copy(),
        marks=tuple(world.hud.marks),
        chased=world.hud.chased,
        talk=talk.view(world.level.graphs[talk.graph]) if talk else None,
        quest=story.quest,
        collection=world.progress.panel.showing(tub.tick, ticks(tub.tuning.talk.panel_linger)),
        hint=world.hud.hint,
        variables=story.variables.copy(),
        tally=Tally(
            ducklings=story.variables["ducklings"],
            ducklings_total=world.totals[DUCKLING.name],
            secrets=story.variables["secrets"],
            secrets_total=world.totals[CHEST.name],
            knock_outs=world.progress.knock_outs,
            album=story.album.copy(),
            stars_at={thing.id: thing.stars_taken for thing in world.starry},
            stars_total=sum(thing.stars_held for thing in world.starry),
            deeds=copy.deepcopy(world.progress.deeds) if world.progress.complete else None,
        ),
        complete=world.progress.complete,
        events=tuple(tub.events),
        water=tub.water,
        course=world.hud.course,
        reactions={number: reaction.view() for number, reaction in reactions.playing.items()},
        remark=reactions.remark if reactions.remark and tub.tick < reactions.remark.until else None,
        belongings=story.belongings,
    )
    return with_the_scene(frame, talk, talk.stage, world) if talk and talk.stage else frame


def _duck(duck: Duck, world: "World") -> DuckView:
    return DuckView(
        player=duck.player,
        x=duck.x,
        y=duck.y,
        z=duck.z,
        floor=duck.floor,
        ground=duck.ground,
        vx=duck.vx,
        vy=duck.vy,
        vz=duck.vz,
        facing=duck.facing,
        state=duck.state,
        since=duck.since,
        move_set=duck.move_set,
        shielded=duck.shield > 0,
        stream=duck.stream,
        carrying=duck.using if duck.burdened else None,
        target=duck.target,
        verb=verb_for(duck, world),
        settling=duck.settling / ticks(world.tub.tuning.fishing.settle_time),
        bubbles=duck.bubbles,
        prompt=duck.prompts.showing,
        fishing=_fishing(duck, world.tub),
        tool=duck.tool or None,
        riding=duck.riding or None,
        focus=world.hud.focus.get(duck.player),
        lift=lift_for(duck, world),
        camera=world.hud.camera_for(duck.player),
        pointer=world.progress.guides[duck.player - 1].pointer,
        ducklings=len(duck.flock),
        work_place=place.id if (place := place_at(duck, world)) else None,
    )


def _fishing(duck: Duck, tub: Tub) -> FishingView | None:
    if not (angler := duck.angler):
        return None
    rules = fishing_rules(duck, tub)
    if duck.state is MoveState.FISH_CASTING:
        flight = 1 - duck.timer / ticks(rules.cast_time)
    else:
        flight = float(duck.state not in _ON_THE_ROD)
    fish = tuple(visitor.view() for visitor in angler.visitors)
    catch = angler.struggle.view(rules) if angler.struggle else None
    return FishingView(angler.x, angler.y, flight, fish, angler.kind, angler.is_new, catch, angler.is_biggest)
