"""Plays the answer to a poke. What is said is a remark, which is no conversation and so holds nothing up."""

from typing import TYPE_CHECKING

from game.content.dialogue import voice_stem
from game.content.tables.reactions import Act, answers_to
from game.core.command import ticks
from game.core.events import EffectPlayed, Poke, Reacted, SoundPlayed
from game.core.frame import TalkView, performer_id
from game.core.geometry import apart, bearing
from game.sim.duck.duck import Duck
from game.sim.reactions.state import Reaction, Responder
from game.sim.reactions.tossing import toss
from game.sim.story.conversation import seconds_to_say
from game.sim.things.thing import AnyThing

if TYPE_CHECKING:
    from game.sim.world import World

_LAUNCH_HEIGHT = 90.0  # px above or below a toy at which it still throws a duck


def answer_poke(
    target: Duck | AnyThing, responder: Responder, poke: Poke, duck: Duck, world: "World", *, turn: int | None = None
) -> None:
    """Play the target's next answer, or the one that `turn` counts to."""
    tub, reactions, rules = world.tub, world.progress.reactions, world.tub.tuning.reactions
    number = performer_id(target.player) if isinstance(target, Duck) else target.id
    playing = reactions.playing.get(number)
    if playing and tub.tick < min(playing.until, playing.since + ticks(rules.longest_wait)) - 1:
        return
    if not (answers := answers_to(poke, responder.row, tub.tables.reactions)):
        return
    key = f"{number} {poke}"
    turn = reactions.turns.get(key, 0) if turn is None else turn
    answer = answers[turn % len(answers)]
    is_said = bool(answer.says) and _may_speak(world, is_fresh=turn < len(answers))
    if is_said or not answer.says:  # a line that cannot be heard now is kept for later
        reactions.turns[key] = turn + 1
    reaction = _play(answer, number, target, duck, world)
    reaction.then = answer.then
    if is_said:
        voice = voice_stem(responder.who, answer.says)
        reaction.until = tub.tick + ticks(seconds_to_say(answer.says, voice, tub))
        said = responder.who, answer.says, voice, answer.pose or "talk"
        reactions.remark = TalkView(duck.player, *said, tub.tick, reaction.until, (), 0)
    tub.events.append(Reacted(responder.who, poke, duck.player, answer.says * is_said))
    if not isinstance(target, Duck):
        target.poked(poke)


def move_on(world: "World") -> None:
    """End the reactions whose time is up, and play what follows them."""
    reactions = world.progress.reactions
    for number, reaction in list(reactions.playing.items()):
        if world.tub.tick >= reaction.until:
            del reactions.playing[number]
            target = next((duck for duck in world.ducks if performer_id(duck.player) == number), None)
            if reaction.then and (it := target or world.things.get(number)):
                _play(reaction.then, number, it, world.duck(reaction.by), world)
    if reactions.remark and world.conversation:
        reactions.remark = None


def _may_speak(world: "World", *, is_fresh: bool) -> bool:
    """The story's own lines, fights and games come first, and a stale line comes round only now and then."""
    last, tub = world.progress.reactions.remark, world.tub
    if world.conversation or world.hud.chased or world.ducks[0].rivalry:
        return False
    return not last or tub.tick >= last.until - 1 + (0 if is_fresh else ticks(tub.tuning.reactions.repeat_gap))


def _play(act: Act, number: int, target: Duck | AnyThing, duck: Duck, world: "World") -> Reaction:
    tub = world.tub
    bare = Act(**{name: getattr(act, name) for name in Act.__struct_fields__})  # as a snapshot would bring it back
    reaction = Reaction(bare, None, duck.player, tub.tick, tub.tick + ticks(act.seconds), bearing(duck, target))
    world.progress.reactions.playing[number] = reaction
    if act.sound:
        tub.events.append(SoundPlayed(act.sound, (target.x, target.y)))
    if act.effect:
        tub.events.append(EffectPlayed(act.effect, target.x, target.y, target.z + act.up, act.size))
    if act.launches and not isinstance(target, Duck):
        for near in world.ducks:
            if apart(near, target) <= target.radius + act.launches and abs(near.z - target.z) <= _LAUNCH_HEIGHT:
                toss(near, tub)
    return reaction
