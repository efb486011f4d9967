"""Lets both players vote on a scene's choice."""

from msgspec.structs import replace

from game.core.command import Button, Command, ticks
from game.core.frame import Ballot
from game.sim.cutscenes.stage import Stage
from game.sim.physics import Tub
from game.sim.story.conversation import Conversation, lean_of

_CONFIRM = Button.INTERACT | Button.JUMP


def count_votes(stage: Stage, talk: Conversation, earlier: tuple[Command, Command], tub: Tub) -> int | None:
    """Take one tick of both pads, and return the winning choice once there is one.

    Two votes decide at once, by the toss of a coin if they differ. One vote decides if no second comes in time.
    """
    rules = tub.tuning.talk
    was_seen = tub.tick - talk.until > ticks(rules.tapping_gap)
    first, second = (
        _marked(ballot, pad, before, len(talk.offered), may_cast=was_seen)
        for ballot, pad, before in zip(stage.ballots, stage.pads, earlier, strict=True)
    )
    stage.ballots = first, second
    votes = [ballot.selected for ballot in stage.ballots if ballot.is_cast]
    stage.vote_ends = (stage.vote_ends or tub.tick + ticks(rules.vote_time)) if votes else 0
    if len(votes) < 2 and not (votes and tub.tick >= stage.vote_ends):
        return None
    stage.ballots, stage.vote_ends = (Ballot(), Ballot()), 0
    return votes[0] if len(set(votes)) == 1 else tub.rng.choice(votes)


def _marked(ballot: Ballot, pad: Command, before: Command, choices: int, *, may_cast: bool) -> Ballot:
    if may_cast and pad.buttons & ~before.buttons & _CONFIRM:
        return replace(ballot, is_cast=True)
    selected = min(choices - 1, max(0, ballot.selected + (0 if lean_of(before) else lean_of(pad))))
    return ballot if selected == ballot.selected else Ballot(selected)
