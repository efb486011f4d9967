"""Goes through a recording once, and writes down each Attempt in it."""

import math
from collections import defaultdict
from itertools import groupby

from game.content.level import Level
from game.core import events
from game.core.command import TICK, Player, Vec
from game.core.frame import Frame
from game.kinds.story.checkpoint import CHECKPOINT, CheckpointState
from game.recording.chunk_contents import Note, NoteKind
from game.recording.reader import Beat, Recording
from game.tools.report.attempt import HEAT_CELL, Attempt, FightStats, Incident, RecordedPlace, TimeSpent
from game.tools.report.lulls import IdleDetector, StuckDetector
from game.tools.report.map_versions import Edition
from game.tools.report.overlap import Counted, Footage, footage_of

SAMPLE_EVERY = 6  # ticks
LEAP = 200  # px between samples: the duck was put there, and its path breaks
KNOCK_OUT_COST, NOTE_COST = 5.0, 20.0  # s
GOAL = "the goal"


def attempts_in(recording: Recording, counted: Counted | None = None) -> list[Attempt]:
    """Return a recording's attempts, without play already `counted`. A reload carries an attempt on; a fresh start is
    another.
    """
    counted, notes = counted or Counted(), defaultdict(list)
    for position, note in recording.notes:
        notes[position].append(note)
    analysers: list[_AttemptAnalyser] = []
    shown: list[Footage] = []
    tick, counted_in = -1, None
    with recording.reading(0):
        for take, beats in groupby(recording.beats(), lambda beat: beat.take):
            shown.append(footage := footage_of(recording, take))
            earlier = counted.of_same_play(footage)
            for beat in beats:
                if beat.position == take.start:
                    _begin_take(recording, beat, analysers, tick)
                analyser, tick = analysers[-1], beat.frame.tick
                if other := next((other for other in earlier if tick in other.ticks), None):
                    analyser.is_repeat, counted_in = True, other.file
                    analyser.attempt.is_clip = True
                elif beat.position > take.start:
                    footage.ticks.add(tick)
                    analyser.watch(beat)
                for note in notes.get(beat.position, ()):
                    if not any(note in other.notes for other in earlier):
                        footage.notes.add(note)
                        _add_note(analyser.attempt, note, beat.position)
    for analyser in analysers:
        analyser.finish()
    analysers[-1].attempt.is_cut_short = recording.is_cut_short
    for footage in shown:  # only now, as a file that proves damaged counts for nothing
        counted.add(footage)
    if counted_in:
        counted.repeats[recording.path] = counted_in
    return [each.attempt for each in analysers if each.attempt.seconds or each.attempt.notes or not each.is_repeat]


def _begin_take(recording: Recording, beat: Beat, analysers: list["_AttemptAnalyser"], last_tick: int) -> None:
    level, head = recording.level(beat.take), recording.head(beat.take)
    edition, is_clip = Edition.of(level), bool(beat.take.lead_in)
    if analysers and last_tick and (level.name, beat.frame.tick) == (analysers[-1].attempt.level, last_tick):
        analysers[-1].level = level
        if edition != analysers[-1].attempt.editions[-1]:
            analysers[-1].attempt.editions.append(edition)
        return
    began_at = str(head.origin["at"] or ("a saved game" if head.origin["saved"] and not is_clip else ""))
    about = level.name, level.title, head.players, head.made
    analysers.append(
        _AttemptAnalyser(
            Attempt(recording.path, *about, beat.position, is_clip, began_at, [edition], head.tester), level
        )
    )


def _add_note(attempt: Attempt, note: Note, position: int) -> None:
    moment = RecordedPlace(attempt.file, position, note.player, note.x, note.y)
    attempt.notes.append((moment, note))
    if note.kind is not NoteKind.FUN:
        attempt.incidents.append(Incident("note", moment, NOTE_COST, note.kind))


class _AttemptAnalyser:
    def __init__(self, attempt: Attempt, level: Level) -> None:
        self.attempt, self.level = attempt, level
        self.is_repeat = False  # some of it was counted in another file
        self._stuck, self._idleness = StuckDetector(attempt), [IdleDetector(attempt, player) for player in Player]
        self._paths: dict[Player, list[Vec]] = {}
        self._leg: TimeSpent | None = (
            None if attempt.is_clip else TimeSpent()
        )  # part of a leg would pass for a quick one
        self._quest: str | None = None
        self._fight: FightStats | None = None
        self._last: Beat | None = None
        self._is_skipping = False

    def watch(self, beat: Beat) -> None:
        attempt, frame = self.attempt, beat.frame
        if attempt.is_complete:
            return
        attempt.seconds += TICK
        if frame.tick % SAMPLE_EVERY == 0:
            self._sample(frame)
        self._stuck.watch(frame, beat.position)
        for idleness in self._idleness:
            idleness.watch(frame, beat.commands, beat.position)
        self._time_the_quest(frame)
        for timed in (self._leg, self._fight):
            if timed:
                timed.seconds += TICK
        if frame.cutscene and min(frame.cutscene.holds) >= 1:
            self._is_skipping = True  # a skip stops at a question, and the scene then ends as if it had been watched
        if frame.hint:
            attempt.hints.add(frame.hint)
        for event in frame.events:
            self._hear(event, beat)
        if frame.complete:
            attempt.is_complete = True
            self._reach(GOAL)
        self._last = beat

    def finish(self) -> None:
        self._stuck.finish()
        for idleness in self._idleness:
            idleness.finish()
        if self._last and not self.attempt.is_complete:
            self.attempt.end = self._moment(self._last, Player.DUSTIN)

    def _sample(self, frame: Frame) -> None:
        for duck in frame.ducks:
            self.attempt.heat[int(duck.x // HEAT_CELL), int(duck.y // HEAT_CELL)] += 1
            path, place = self._paths.get(duck.player), (duck.x, duck.y)
            if not path or math.dist(path[-1], place) > LEAP:
                self._paths[duck.player] = [place]
                self.attempt.paths.append((duck.player, self._paths[duck.player]))
            elif math.dist(path[-1], place) > HEAT_CELL:
                path.append(place)

    def _time_the_quest(self, frame: Frame) -> None:
        quests = self.attempt.quests
        if self._quest in quests and frame.quest != self._quest:
            quests[self._quest].is_finished = True
        began_unseen = (
            self.attempt.is_clip and frame.quest not in quests and (not self._last or frame.quest == self._quest)
        )
        if frame.quest and not began_unseen:
            quests[frame.quest].seconds += TICK
            quests[frame.quest].is_finished = frame.complete
        self._quest = frame.quest

    def _hear(self, event: events.Event, beat: Beat) -> None:
        attempt = self.attempt
        match event:
            case events.KnockedOut(player, by):
                attempt.incidents.append(Incident("knock-out", self._moment(beat, player), KNOCK_OUT_COST, by))
                if self._fight:
                    self._fight.knock_outs[by] += 1
            case events.ThingChanged(id=number, kind=CHECKPOINT.name, state=CheckpointState.ON) if (
                number in self.level.objects
            ):
                self._reach(self.level.objects[number].name or f"checkpoint {number}")
            case events.Catch(fish=fish, caught=caught):
                row = self.level.tables.fish.get(fish)
                (attempt.landed if caught else attempt.lost)[row.name if row else fish] += 1
            case events.Chose(text=text):
                talk = self._last.frame.talk if self._last else None
                attempt.answers[talk.choices if talk and text in talk.choices else (text,), text] += 1
            case events.SceneChanged(name, on=False, skipped=skipped):
                attempt.scenes[name, skipped or self._is_skipping] += 1
                self._is_skipping = False
            case events.TrashCaught():
                attempt.trash += 1
            case events.FishingCue(cue="missed"):
                attempt.missed_bites += 1
            case events.Placed(Player.DUSTIN, "checkpoint") if self._fight:
                self._fight.restarts += 1
            case events.BossHealth(health, most):
                if not self._fight:
                    self._fight = FightStats()
                    attempt.fights.append(self._fight)
                self._fight.health = min(self._fight.health, health / max(1, most))
                if not health:
                    self._fight = None

    def _reach(self, checkpoint: str) -> None:
        if checkpoint not in self.attempt.legs:
            if self._leg:
                self.attempt.legs[checkpoint] = TimeSpent(self._leg.seconds, is_finished=True)
            self._leg = TimeSpent()

    def _moment(self, beat: Beat, player: Player) -> RecordedPlace:
        duck = beat.frame.duck(player)
        return RecordedPlace(self.attempt.file, beat.position, player, duck.x, duck.y)
