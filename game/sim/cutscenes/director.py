"""Runs a scene: holds the ducks, stages each node as the conversation reaches it, skips, and hands the world back."""

from typing import TYPE_CHECKING

from game.content.dialogue import Graph
from game.core.command import AT_REST, TICK, Button, Command, ticks
from game.core.events import SceneChanged
from game.core.frame import performer_id
from game.core.geometry import apart
from game.core.maths import clamp
from game.core.moves import MoveState
from game.sim.consequences import apply_story_changes
from game.sim.cutscenes.casting import Cast
from game.sim.cutscenes.cues import perform
from game.sim.cutscenes.movement import move_all
from game.sim.cutscenes.stage import Stage
from game.sim.cutscenes.voting import count_votes
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.machine import advance, enter, send
from game.sim.duck.motion import place
from game.sim.spray import spray
from game.sim.story.conversation import Conversation

if TYPE_CHECKING:
    from game.sim.world import World

_DIP, _FADE = 0.25, 0.5  # s to go dark: for marks or a skip, and for a cue's `fade`
# Skipping runs the scene behind the dark at this many ticks a tick, so that gates and tides get as far as they would
# have. Of a longer node they get only the last stretch.
_HASTE, _LONGEST_HURRIED = 30, ticks(6)
_RESTART_AFTER = 4  # ticks of play, in which a checkpoint that the scene has led to can count


def begin(talk: Conversation, graph: Graph, world: "World") -> None:
    first = (graph.nodes[link].staging for link in graph.nodes[graph.start].next)
    is_first_thing = world.tub.tick <= 1
    is_opening = is_first_thing or any(staging and (staging.mark or staging.cut) for staging in first)
    dustin, darlene = world.ducks
    pads = dustin.command, darlene.command
    talk.stage = Stage(graph.path.stem, fade=float(is_first_thing), is_opening=is_opening, pads=pads)
    world.progress.sent_back_in = 0
    world.progress.reactions.playing, world.progress.reactions.remark = {}, None
    world.tub.events.append(SceneChanged(talk.stage.name, on=True))
    for duck in world.ducks:
        _hold(duck, world)
    talk.begin(graph, world.story, world.tub, pause=ticks(_DIP) + 1 if is_opening else 1)


def tick(talk: Conversation, stage: Stage, commands: tuple[Command, Command], world: "World") -> None:
    """Run one tick of the world while it plays a scene."""
    cast, graph = Cast(stage, world, talk.player), world.level.graphs[talk.graph]
    earlier, stage.pads = stage.pads, commands
    _heed_skipping(talk, stage, world)
    _fade(stage)
    for duck in world.ducks:
        if not cast.performer(performer_id(duck.player)).is_moved:
            advance(duck, AT_REST, world.tub)
        duck.command = AT_REST
        spray(duck, world)

    if talk.offered:
        _take_votes(talk, stage, earlier, graph, world)
    elif stage.is_skipping and stage.fade == 1:
        _hurry(talk, graph, cast)
    elif not talk.is_over and _is_line_over(talk, stage, earlier, world):
        talk.turn_page(graph, world.story, world.tub)
    if stage.performed != talk.steps:
        _stage_the_node(talk, graph, cast)
    _pass_time(cast)
    if talk.is_over and not any(it.journey for it in stage.performers.values()):
        _end(cast)


def restart_after(stage: Stage) -> None:
    """Skip the scene, and then go back to the checkpoint."""
    stage.is_skipping = stage.then_restart = True


def _hold(duck: Duck, world: "World") -> None:
    duck.target, duck.settling, duck.calling, duck.angler = None, 0, 0, None
    if duck.riding:
        return
    if duck.state is MoveState.KNOCKED_OUT:
        place(duck, world.tub, *duck.safe_spot)
    if not duck.burdened:
        world.release(duck)
    if duck.state is not MoveState.TALKING:
        enter(duck, MoveState.TALKING, world.tub)


def _heed_skipping(talk: Conversation, stage: Stage, world: "World") -> None:
    is_free = not talk.offered
    first, second = (
        (held + 1) * (is_free and pad.holds(Button.INTERACT)) for held, pad in zip(stage.holds, stage.pads, strict=True)
    )
    stage.holds = first, second
    is_asked_for = min(stage.holds) >= ticks(world.tub.tuning.talk.skip_hold)
    talk.is_silent = stage.is_skipping = is_free and (stage.is_skipping or is_asked_for or stage.then_restart)


def _fade(stage: Stage) -> None:
    if stage.is_opening or stage.is_skipping:
        stage.fade = clamp(stage.fade + TICK / _DIP)
    else:
        stage.fade = clamp(stage.fade + TICK / _FADE * (1 if stage.is_fading else -1))


def _is_line_over(talk: Conversation, stage: Stage, earlier: tuple[Command, Command], world: "World") -> bool:
    """A tap does not cut a line short. With the assist, a line that is over waits for one."""
    is_due = world.tub.tick >= talk.until
    is_pressed = any(now.buttons & ~was.buttons & Button.INTERACT for now, was in zip(stage.pads, earlier, strict=True))
    is_patient = bool(talk.text) and any(duck.assists.patient_lines for duck in world.ducks)
    talk.waits = is_due and is_patient and not is_pressed
    return is_due and not talk.waits


def _take_votes(
    talk: Conversation, stage: Stage, earlier: tuple[Command, Command], graph: Graph, world: "World"
) -> None:
    if (winner := count_votes(stage, talk, earlier, world.tub)) is not None:
        talk.selected = winner
        talk.choose(graph, world.story, world.tub)


def _hurry(talk: Conversation, graph: Graph, cast: Cast) -> None:
    stage, world = cast.stage, cast.world
    left = talk.until - world.tub.tick
    if talk.is_over:
        left = max((it.journey.until - stage.clock for it in stage.performers.values() if it.journey), default=0)
    passed_over = max(0, left - _LONGEST_HURRIED)
    hurried = max(0, min(_HASTE, left - passed_over))
    stage.clock += passed_over
    for _ in range(hurried):
        _pass_time(cast)
    talk.until, talk.waits = talk.until - passed_over - hurried, False
    if not talk.is_over and world.tub.tick >= talk.until:
        talk.turn_page(graph, world.story, world.tub)


def _stage_the_node(talk: Conversation, graph: Graph, cast: Cast) -> None:
    stage, node = cast.stage, graph.nodes[talk.node]
    stage.performed = talk.steps
    if node.kind == "start" and not (talk.offered or talk.is_over):
        return
    if cast.world.story.news:  # so that the cue can direct what its own effects have brought in
        apply_story_changes(cast.world)
    stage.cuts += stage.is_opening
    stage.is_opening, stage.speaker = False, 0
    if node.staging:
        perform(node.staging, cast)
    elif node.kind == "line" and (speaker := cast.speaker(talk.speaker)):
        stage.speaker, listeners = speaker.id, cast.listeners(speaker)
        addressed = [it for it in listeners if (it.id < 0) != (speaker.id < 0) and it not in cast.named("flock")]
        nearest = min(addressed or listeners, key=lambda it: apart(it, speaker))
        for it in (speaker, *listeners):
            if it.ignores_lines:
                it.ignores_lines -= 1
            else:
                it.faces = nearest.id if it is speaker else speaker.id


def _pass_time(cast: Cast) -> None:
    world = cast.world
    cast.stage.clock += 1
    move_all(cast)
    for duck in world.ducks:
        world.after_moving(duck)
    world.things.wake()
    for thing in world.things.awake:
        if thing.plays_in_scenes:
            thing.tick()
    if world.story.news:
        apply_story_changes(world)


def _end(cast: Cast) -> None:
    stage, world = cast.stage, cast.world
    world.conversation = None
    for it in stage.performers.values():
        if isinstance(original := cast.original(it.id), Duck):
            continue
        if it.holder < 0:  # the duck is about to swim off
            it.z = world.tub.floor_at(it.x, it.y)
        original.take_place(it)
        world.mark_changed(original)
    for duck, pad in zip(world.ducks, stage.pads, strict=True):
        duck.command = pad  # so that a button which is still held is no new press
        if cast.performer(performer_id(duck.player)).is_moved:
            place(duck, world.tub, duck.x, duck.y, duck.z)
            if duck.grounded and duck.ground != "hot":
                duck.safe_spot = duck.x, duck.y, duck.z
        if duck.state is MoveState.TALKING:
            send(duck, StateInput.RESET, world.tub)
    world.things.recheck_awake_soon()
    world.progress.sent_back_in = _RESTART_AFTER * stage.then_restart
    world.tub.events.append(SceneChanged(stage.name, on=False, skipped=stage.is_skipping))
