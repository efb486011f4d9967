"""Chimes and stingers: the sounds of getting somewhere."""

from collections.abc import Iterator

from game.audio.clips import take_counts
from game.audio.cues import Noise
from game.audio.panning import in_tub, side
from game.core.events import (
    BossHealth,
    BubbleChanged,
    Catch,
    Chose,
    EffectPlayed,
    Event,
    FishingCue,
    LevelComplete,
    PromptChanged,
    QuestChanged,
    QuestDone,
    SoundPlayed,
    TrashCaught,
)
from game.core.frame import Frame


def announce(event: Event, frame: Frame) -> Iterator[Noise]:
    match event:
        case PromptChanged(player=player, name=str()):
            yield Noise("prompt", pan=side(player))
        case BubbleChanged(player=player, shown=True):
            yield Noise("speech_bubble", pan=side(player))
        case Chose(player=player):
            yield Noise("menu_confirm", pan=side(player))
        case QuestChanged(text=str()) if not any(isinstance(other, QuestDone) for other in frame.events):
            yield Noise("quest_new")
        case QuestDone():
            yield Noise("quest_done")
        case FishingCue(player=player, cue=cue):
            yield Noise(f"fish_{cue}", pan=side(player))
        case Catch(player=player, caught=True):
            fishing = frame.duck(player).fishing
            yield Noise("splash", pan=side(player))
            yield Noise("catch_new" if fishing and fishing.is_new else "catch", pan=side(player))
        case Catch(player=player):
            yield Noise("got_away", pan=side(player))
        case TrashCaught(player=player):
            yield Noise("land_goo", pan=side(player))
            yield Noise("trash", pan=side(player))
        case BossHealth(health=0):
            yield Noise("victory")
        case BossHealth() if frame.chased:
            yield Noise("scrubbed", pan=side(frame.chased.partner))
        case SoundPlayed(name=name, at=at) if name in take_counts():
            yield in_tub(name, *at, frame) if at else Noise(name)
        case EffectPlayed(name="splash" | "wave", size=size):
            yield Noise("splash" if size >= 0.7 else "splish", gain=min(1.0, 0.3 + size / 2))
        case LevelComplete():
            yield Noise("home")


def progress(before: Frame, frame: Frame) -> Iterator[Noise]:
    """Changes that have no event of their own."""
    if frame.tally.ducklings > before.tally.ducklings:
        all_in = frame.collection is not None and frame.collection.count >= frame.collection.total
        yield Noise("solved" if all_in else "found")
    if frame.chased and frame.chased is not before.chased:
        yield Noise("chased", pan=side(frame.chased)) if before.chased else Noise("fight")
    if frame.hint and frame.hint != before.hint:
        yield Noise("prompt")
    talk, earlier = frame.talk, before.talk
    if talk and earlier and talk.choices:
        if not earlier.choices:
            yield Noise("speech_bubble", pan=side(talk.player))
        elif talk.selected != earlier.selected:
            yield Noise("menu_move", pan=side(talk.player))
