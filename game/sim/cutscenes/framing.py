"""Writes a running scene into the Frame: the performers take the places of their things, and the shot is added."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.core.command import ticks
from game.core.frame import CutsceneView, DuckView, Frame, PerformerView, Subject, ThingView, performer_id
from game.core.geometry import Located, apart
from game.sim.cutscenes.casting import Cast
from game.sim.cutscenes.forecast import forecast
from game.sim.cutscenes.stage import Performer, Stage
from game.sim.story.conversation import Conversation
from game.sim.things.thing import MOST_PARTS

if TYPE_CHECKING:
    from game.sim.world import World

_SPOT = 60.0  # px around a place that has no size of its own
_ONE_SHOT = 1100.0  # px: those who are further apart are not framed together unless a cue asks
_FOLLOWED = 0.6  # of a hop's height, by the camera


def with_the_scene(frame: Frame, talk: Conversation, stage: Stage, world: "World") -> Frame:
    cast, hold = Cast(stage, world, talk.player), ticks(world.tub.tuning.talk.skip_hold)
    next_shot, next_zoom = forecast(talk, stage, world)
    view = CutsceneView(
        name=stage.name,
        shot=tuple(_subject(place, world) for place in _in_shot(cast)),
        pan=stage.pan,
        zoom=stage.zoom,
        cuts=stage.cuts,
        fade=stage.fade,
        music=stage.music,
        performers={number: _performer(it) for number, it in stage.performers.items()},
        holds=(stage.holds[0] / hold, stage.holds[1] / hold),
        ballots=stage.ballots,
        vote_ends=stage.vote_ends,
        next_shot=next_shot,
        next_zoom=next_zoom,
    )
    dustin, darlene = (_duck(duck, stage, world) for duck in frame.ducks)
    return replace(frame, ducks=(dustin, darlene), things=_things(frame.things, stage), hint=None, cutscene=view)


def _in_shot(cast: Cast) -> list[Located]:
    """Return what a cue has named, or else the speaker and the ducks that are near."""
    stage = cast.stage
    if named := [place for name in stage.look for place in cast.places(name)]:
        return named
    ducks = cast.named("ducks")
    heart = stage.performers.get(stage.speaker) or cast.named("player")[0]
    return [heart, *(duck for duck in ducks if duck is not heart and apart(duck, heart) < _ONE_SHOT)]


def _subject(place: Located, world: "World") -> Subject:
    if isinstance(place, Performer):
        rise = place.lift * _FOLLOWED if place.journey and place.journey.end else 0.0
        return Subject(place.x, place.y, place.z + rise, place.radius)
    return Subject(place.x, place.y, world.tub.floor_at(place.x, place.y), _SPOT)


def _performer(it: Performer) -> PerformerView:
    return PerformerView(it.motion, it.pose, it.posed_at, it.emote, it.is_thought, it.emoted_at, it.is_hidden)


def _things(views: dict[int, ThingView], stage: Stage) -> dict[int, ThingView]:
    staged = {}
    for number, view in views.items():
        owner = number if number >= 0 else -number // MOST_PARTS
        if not (it := stage.performers.get(owner)) or not (whole := views.get(owner)):
            staged[number] = view
        elif not it.is_hidden:
            x, y, z = view.x - whole.x + it.x, view.y - whole.y + it.y, view.z - whole.z + it.z + it.lift
            is_turned = number == owner and bool(it.is_moved or it.faces or it.pose or it.heading is not None)
            staged[number] = replace(view, x=x, y=y, z=z, angle=it.angle if is_turned else view.angle)
    return staged


def _duck(duck: DuckView, stage: Stage, world: "World") -> DuckView:
    """Lift a duck that hops, and keep one aboard whatever the scene moves under it."""
    duck = replace(duck, verb=None, prompt=None, pointer=None, lift=None)
    carrier = duck.riding or world.duck(duck.player).standing_on
    if (ride := stage.performers.get(carrier)) and (thing := world.things.get(carrier)):
        rise = ride.z + ride.lift - thing.z
        x, y = duck.x + ride.x - thing.x, duck.y + ride.y - thing.y
        duck = replace(duck, x=x, y=y, z=duck.z + rise, floor=duck.floor + rise)
    it = stage.performers.get(performer_id(duck.player))
    return replace(duck, z=duck.z + it.lift) if it and it.lift else duck
