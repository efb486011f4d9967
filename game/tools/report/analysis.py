"""Goes through a recording once, and writes down each Attempt in it."""

import math
from collections import defaultdict
from itertools import groupby

from game.content.level import Level
from game.core import events
from game.core.command import TICK, Player, Vec
from game.core.frame import Frame
from game.kinds.story.checkpoint import CHECKPOINT, CheckpointState
from game.recording.parts import Note, NoteKind
from game.recording.reader import Beat, Recording
from game.tools.report.attempt import HEAT_CELL, Attempt, FightStats, Incident, RecordedPlace, TimeSpent
from game.tools.report.edition import Edition
from game.tools.report.lulls import Headway, Idleness
from game.tools.report.overlap import Counted, Footage, footage_of

SAMPLE_EVERY = 6  # ticks
LEAP = 200  # px between samples: the duck was put there, and its path breaks
KNOCK_OUT_COST, NOTE_COST = 5.0, 20.0  # s
GOAL = "the goal"


def visits_in(recording: Recording, counted: Counted | None = None) -> list[Attempt]:
    """Return a recording's attempts, without play already `counted`. A reload carries an attempt on; a fresh start is
    another.
    """
    counted, notes = counted or Counted(), defaultdict(list)
    for position, note in recording.notes:
        notes[position].append(note)
    watchers: list[_Watcher] = []
    shown: list[Footage] = []
    tick, counted_in = -1, None
    with recording.reading(0):
        for take, beats in groupby(recording.beats(), lambda beat: beat.take):
            shown.append(footage := footage_of(recording, take))
            earlier = counted.of_same_play(footage)
            for beat in beats:
                if beat.position == take.start:
                    _begin_take(recording, beat, watchers, tick)
                watcher, tick = watchers[-1], beat.frame.tick
                if other := next((other for other in earlier if tick in other.ticks), None):
                    watcher.is_repeat, counted_in = True, other.file
                    watcher.visit.is_clip = True
                elif beat.position > take.start:
                    footage.ticks.add(tick)
                    watcher.watch(beat)
                for note in notes.get(beat.position, ()):
                    if not any(note in other.notes for other in earlier):
                        footage.notes.add(note)
                        _add_note(watcher.visit, note, beat.position)
    for watcher in watchers:
        watcher.finish()
    watchers[-1].visit.is_cut_short = recording.is_cut_short
    for footage in shown:  # only now, as a file that proves damaged counts for nothing
        counted.add(footage)
    if counted_in:
        counted.repeats[recording.path] = counted_in
    return [each.visit for each in watchers if each.visit.seconds or each.visit.notes or not each.is_repeat]


def _begin_take(recording: Recording, beat: Beat, watchers: list["_Watcher"], last_tick: int) -> None:
    level, head = recording.level(beat.take), recording.head(beat.take)
    edition, is_clip = Edition.of(level), bool(beat.take.lead_in)
    if watchers and last_tick and (level.name, beat.frame.tick) == (watchers[-1].visit.level, last_tick):
        watchers[-1].level = level
        if edition != watchers[-1].visit.editions[-1]:
            watchers[-1].visit.editions.append(edition)
        return
    began_at = str(head.origin["at"] or ("a saved game" if head.origin["saved"] and not is_clip else ""))
    about = level.name, level.title, head.players, head.made
    watchers.append(_Watcher(Attempt(recording.path, *about, beat.position, is_clip, began_at, [edition]), level))


def _add_note(visit: Attempt, note: Note, position: int) -> None:
    moment = RecordedPlace(visit.file, position, note.player, note.x, note.y)
    visit.notes.append((moment, note))
    if note.kind is not NoteKind.FUN:
        visit.incidents.append(Incident("note", moment, NOTE_COST, note.kind))


class _Watcher:
    def __init__(self, visit: Attempt, level: Level) -> None:
        self.visit, self.level = visit, level
        self.is_repeat = False  # some of it was counted in another file
        self._headway, self._idleness = Headway(visit), [Idleness(visit, player) for player in Player]
        self._paths: dict[Player, list[Vec]] = {}
        self._leg: TimeSpent | None = None if visit.is_clip else TimeSpent()  # part of a leg would pass for a quick one
        self._quest: str | None = None
        self._fight: FightStats | None = None
        self._last: Beat | None = None

    def watch(self, beat: Beat) -> None:
        visit, frame = self.visit, beat.frame
        if visit.is_complete:
            return
        visit.seconds += TICK
        if frame.tick % SAMPLE_EVERY == 0:
            self._sample(frame)
        self._headway.watch(frame, beat.position)
        for idleness in self._idleness:
            idleness.watch(frame, beat.commands, beat.position)
        self._time_the_quest(frame)
        for timed in (self._leg, self._fight):
            if timed:
                timed.seconds += TICK
        for event in frame.events:
            self._hear(event, beat)
        if frame.complete:
            visit.is_complete = True
            self._reach(GOAL)
        self._last = beat

    def finish(self) -> None:
        self._headway.finish()
        for idleness in self._idleness:
            idleness.finish()
        if self._last and not self.visit.is_complete:
            self.visit.end = self._moment(self._last, Player.DUSTIN)

    def _sample(self, frame: Frame) -> None:
        for duck in frame.ducks:
            self.visit.heat[int(duck.x // HEAT_CELL), int(duck.y // HEAT_CELL)] += 1
            path, place = self._paths.get(duck.player), (duck.x, duck.y)
            if not path or math.dist(path[-1], place) > LEAP:
                self._paths[duck.player] = [place]
                self.visit.paths.append((duck.player, self._paths[duck.player]))
            elif math.dist(path[-1], place) > HEAT_CELL:
                path.append(place)

    def _time_the_quest(self, frame: Frame) -> None:
        quests = self.visit.quests
        if self._quest in quests and frame.quest != self._quest:
            quests[self._quest].is_finished = True
        began_unseen = (
            self.visit.is_clip and frame.quest not in quests and (not self._last or frame.quest == self._quest)
        )
        if frame.quest and not began_unseen:
            quests[frame.quest].seconds += TICK
            quests[frame.quest].is_finished = frame.complete
        self._quest = frame.quest

    def _hear(self, event: events.Event, beat: Beat) -> None:
        visit = self.visit
        match event:
            case events.KnockedOut(player, by):
                visit.incidents.append(Incident("knock-out", self._moment(beat, player), KNOCK_OUT_COST, by))
                if self._fight:
                    self._fight.knock_outs[by] += 1
            case events.ThingChanged(id=number, kind=CHECKPOINT.name, state=CheckpointState.ON) if (
                number in self.level.objects
            ):
                self._reach(self.level.objects[number].name or f"checkpoint {number}")
            case events.Catch(fish=fish, caught=caught):
                row = self.level.tables.fish.get(fish)
                (visit.landed if caught else visit.lost)[row.name if row else fish] += 1
            case events.TrashCaught():
                visit.trash += 1
            case events.FishingCue(cue="missed"):
                visit.missed_bites += 1
            case events.Placed(Player.DUSTIN, "checkpoint") if self._fight:
                self._fight.restarts += 1
            case events.BossHealth(health, most):
                if not self._fight:
                    self._fight = FightStats()
                    visit.fights.append(self._fight)
                self._fight.health = min(self._fight.health, health / max(1, most))
                if not health:
                    self._fight = None

    def _reach(self, checkpoint: str) -> None:
        if checkpoint not in self.visit.legs:
            if self._leg:
                self.visit.legs[checkpoint] = TimeSpent(self._leg.seconds, is_finished=True)
            self._leg = TimeSpent()

    def _moment(self, beat: Beat, player: Player) -> RecordedPlace:
        duck = beat.frame.duck(player)
        return RecordedPlace(self.visit.file, beat.position, player, duck.x, duck.y)
