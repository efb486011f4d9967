"""The World holds the whole state of a level, and runs the steps of one tick in order."""

import copy
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Literal

import msgspec

from game.content.level import Level
from game.core.command import (
    TICK,
    Assist,
    Button,
    Command,
    Order,
    Player,
    PreviousCheckpoint,
    RestartCheckpoint,
    Teleport,
    Vec,
    Wear,
    ticks,
)
from game.core.events import KnockedOut, LevelComplete, Placed
from game.core.frame import Belongings, Frame
from game.core.geometry import Located, apart
from game.core.moves import MoveState
from game.kinds.registry import KINDS
from game.kinds.story.duckling import DUCKLING, is_lost_duckling
from game.sim import interaction
from game.sim.beginning import either_side_of, find_ducklings, first_snapshot
from game.sim.belongings import dress, win_the_chapters_gifts
from game.sim.build_frame import build_frame
from game.sim.checkpoints import reopen_the_way, reset_since_checkpoint, rewound
from game.sim.consequences import announce_changes, apply_story_changes, follow_up
from game.sim.cutscenes import director
from game.sim.cutscenes.stage import Stage
from game.sim.deeds import count_deeds
from game.sim.duck.bumping import make_room
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.machine import advance, enter, send
from game.sim.duck.motion import place
from game.sim.duck.trail import Crumb
from game.sim.hud_requests import HudRequests
from game.sim.lift_assist import call_for_a_lift, track_teamwork
from game.sim.physics import Tub
from game.sim.reactions.pokes import react
from game.sim.roster import Roster
from game.sim.save.snapshot import Origin, Snapshot
from game.sim.spray import spray
from game.sim.story.conversation import Conversation, track_tapping
from game.sim.story.passing_talk import can_be_dropped, drop_line_if_out_of_place
from game.sim.things.thing import AnyThing


class World:
    def __init__(
        self,
        level: Level,
        seed: int = 0,
        at: str | None = None,
        variables: Mapping[str, int] | None = None,
        saved: Snapshot | None = None,
        ducklings: int = 0,
        album: Mapping[str, int] | None = None,
        belongings: Belongings | None = None,
    ) -> None:
        """Begin a level, at its spawns or `at` a named object, or carry on from a Snapshot."""
        self.origin = Origin(seed, at, dict(variables or {}), saved, ducklings, dict(album or {}), belongings)
        self.level, self.tub = level, Tub(level, seed)
        self.totals = Counter(placed.kind for placed in level.objects.values())
        self.totals[DUCKLING.name] = sum(is_lost_duckling(placed.properties) for placed in level.objects.values())
        talks = [(file, graph) for file, graph in reversed(level.graphs.items()) if not graph.is_scene]
        self.parts = {speaker: file for file, graph in talks for speaker in graph.speakers}
        self.has_currents = any(KINDS[kind].moves_water for kind in self.totals)

        self._build(copy.deepcopy(saved) if saved else first_snapshot(self, at, variables or {}))
        if not saved:
            apply_story_changes(self)
            for duck, spot in zip(self.ducks, self.progress.start, strict=True):
                self._put(duck, spot)
            self.story.album.update(album or {})
            self.story.belongings = belongings or Belongings()
            find_ducklings(self, ducklings)
        self.things.wake()
        self.frame = build_frame(self)
        if not self.history:
            self._add_to_history()

    def _build(self, state: Snapshot) -> None:
        """Set the world up from a snapshot, in a Tub that has no things yet."""
        self.tub.tick, self.tub.water, self.hud = state.tick, state.water, state.hud
        self.tub.rng.setstate(state.dice)
        self.story, self.progress, self.history = state.story, state.progress, state.history
        self.ducks, self.conversation = state.ducks, state.conversation
        self.things = Roster(self)
        self.things.populate(state.things)
        self.starry = [thing for thing in self.things.values() if thing.stars_held]

    def snapshot(self) -> Snapshot:
        state = self._live_state(self.history)
        live = state.story, state.progress, state.ducks, state.conversation, state.hud
        state.story, state.progress, state.ducks, state.conversation, state.hud = copy.deepcopy(live)
        return state

    def _live_state(self, history: tuple[str, ...]) -> Snapshot:
        for thing in self.things.values():
            thing.before_saving()
        things = {number: msgspec.to_builtins(thing) for number, thing in self.things.items()}
        live = self.story, self.progress, self.ducks, self.conversation
        return Snapshot(self.tub.tick, self.tub.rng.getstate(), *live, things, self.tub.water, self.hud, history)

    def _add_to_history(self) -> None:
        self.history = *self.history[-1:], self._live_state(()).as_json()

    def _rewind(self) -> None:
        past = rewound(self)
        self.tub = Tub(self.level, 0)
        self._build(past)
        apply_story_changes(self)

    def step(self, commands: tuple[Command, Command], orders: Collection[Order] = ()) -> Frame:
        if rewinds := PreviousCheckpoint() in orders and not self.progress.complete:
            self._rewind()
        tub, checkpoint = self.tub, self.progress.checkpoint
        tub.tick += 1
        tub.events, self.hud = [], HudRequests()
        both_out = all(duck.state is MoveState.KNOCKED_OUT for duck in self.ducks)
        is_time = self.progress.sent_back_in == 1 or (both_out and any(duck.timer <= 1 for duck in self.ducks))
        self.progress.sent_back_in = max(0, self.progress.sent_back_in - 1)
        if self.stage and RestartCheckpoint() in orders:
            director.restart_after(self.stage)
        elif RestartCheckpoint() in orders or rewinds or is_time:
            self.back_to_checkpoint()
        for order in orders:
            if isinstance(order, Teleport):
                self._send_to(self.duck(order.player), (order.x, order.y), "teleport")
            elif isinstance(order, Assist):
                self.duck(order.player).assists = order.assists
            elif isinstance(order, Wear):
                dress(order.player, order.outfit, self)

        if (talk := self.conversation) and talk.stage:
            director.tick(talk, talk.stage, commands, self)
        else:
            self._play(commands)
        if self.progress.checkpoint != checkpoint:
            reset_since_checkpoint(self)
        if self.story.news:
            apply_story_changes(self)
            self.things.wake()
        self.progress.stretch.is_talk_outdated &= self.conversation is not None
        track_teamwork(self)
        for duck, guide in zip(self.ducks, self.progress.guides, strict=True):
            guide.tick(duck, self)
        announce_changes(self)
        count_deeds(self)
        self.things.update_views()
        if self.progress.checkpoint != checkpoint:
            self._add_to_history()
        self.frame = build_frame(self)
        return self.frame

    def _play(self, commands: tuple[Command, Command]) -> None:
        """Run one tick outside a scene."""
        tub = self.tub
        tub.drift()
        for duck in self.ducks:
            make_room(duck, self.duck(duck.player.partner), tub)
        for duck, command in zip(self.ducks, commands, strict=True):
            advance(duck, command, tub)
            self.after_moving(duck)
        for event in tub.events.copy():
            follow_up(event, self)
        self.things.wake()

        talker = self.conversation.player if self.conversation else None
        self._talk()
        for duck in self.ducks:
            interaction.interact(duck, self, may_press=duck.player is not talker)
            track_tapping(duck, tub, is_talker=duck.player is talker)
            spray(duck, self)
            if duck.assists.lift:
                call_for_a_lift(duck, self)
        for thing in self.things.awake:
            thing.tick()
        react(self)

    def after_moving(self, duck: Duck) -> None:
        if duck.standing_on or duck.riding:
            duck.trail.crumbs.clear()  # so that the ducklings huddle aboard
        length = self.tub.tuning.flock.spacing * (len(duck.flock) + 4)
        duck.trail.extend_to(Crumb(duck.x, duck.y, duck.z, duck.floor, duck.ground == "hot", self.tub.water), length)
        if duck.grounded and duck.ground == "hot":
            self.sink(duck, "hot")

    def duck(self, player: Player) -> Duck:
        return self.ducks[player - 1]

    def nearest_duck(self, to: Located) -> Duck:
        dustin, darlene = self.ducks
        return darlene if apart(to, darlene) < apart(to, dustin) else dustin

    def mark_changed(self, thing: AnyThing) -> None:
        self.things.mark_changed(thing)

    def use(self, user: interaction.User, thing: AnyThing) -> None:
        interaction.use(user, thing)

    def release(self, user: interaction.User) -> None:
        interaction.release(user, self)

    def hit(self, duck: Duck, by: str) -> None:
        if not duck.is_shielded and duck.state is not MoveState.KNOCKED_OUT:
            send(duck, StateInput.HIT, self.tub)
            if duck.state in (MoveState.KNOCKED_OUT,):
                self._count_knock_out(duck, by)

    def sink(self, duck: Duck, by: str) -> None:
        """Knock a duck out in a way that it cannot dodge. In a conversation, or with the assist, it only goes back to
        its safe spot.
        """
        if duck.state is MoveState.KNOCKED_OUT:
            return
        if self.conversation or duck.assists.no_knock_outs:
            place(duck, self.tub, *duck.safe_spot)
            self.tub.events.append(Placed(duck.player, "recovered"))
        else:
            enter(duck, MoveState.KNOCKED_OUT, self.tub)
            self._count_knock_out(duck, by)

    def send_both_back(self, by: str) -> None:
        """Knock both ducks out, so that they return to the checkpoint. A duck that cannot be knocked out goes back
        too.
        """
        for duck in self.ducks:
            if not duck.assists.no_knock_outs:
                self.sink(duck, by)
            elif not self.conversation and not self.progress.sent_back_in:
                self.progress.sent_back_in = ticks(self.tub.tuning.forgiveness.knocked_out_time) - 1

    def mount(self, duck: Duck, thing: AnyThing) -> None:
        """Let the thing move the duck from now on, with `motion.carry`, and read its pad."""
        self.release(duck)
        self.dismount(duck)
        duck.riding, duck.grounded, duck.standing_on, duck.drift = thing.id, False, 0, (0.0, 0.0)
        enter(duck, MoveState.RIDING, self.tub)

    def dismount(self, duck: Duck) -> None:
        """Take a duck off what it rides. It falls from where it is, at the speed it has, and may still flutter."""
        if thing := self.things.get(duck.riding):
            duck.riding, duck.has_spun = 0, False
            send(duck, StateInput.RESET, self.tub)
            thing.unseat(duck)

    def _count_knock_out(self, duck: Duck, by: str) -> None:
        self.progress.knock_outs += 1
        self.tub.events.append(KnockedOut(duck.player, by))

    def move_water(self, level: float, speed: float) -> bool:
        """Move the water toward a level by one tick. Return whether it moved."""
        was, most = self.tub.water, speed * TICK
        if was != level:
            self.tub.water = min(was + most, max(was - most, level))
            self.things.settle_all()
        return was != level

    def point_out(self, thing: AnyThing) -> None:
        """Show both ducks a thing that has opened a way, the first time that it does so."""
        if thing.id not in self.progress.pointed_out:
            self.progress.pointed_out.append(thing.id)
            for duck, guide in zip(self.ducks, self.progress.guides, strict=True):
                guide.note_opening(thing.placed, duck, self)

    def finish(self) -> None:
        if not self.progress.complete:
            self.progress.complete = True
            win_the_chapters_gifts(self)
            self.tub.events.append(LevelComplete(self.level.name))

    @property
    def stage(self) -> Stage | None:
        """The scene that is playing."""
        return self.conversation.stage if self.conversation else None

    def may_converse(self, graph: str, *, holding: bool) -> bool:
        """Say whether a conversation can begin now. One that holds a duck cuts in on talk in passing."""
        cuts_in = holding or self.level.graphs[graph].is_scene
        return not self.conversation or (cuts_in and can_be_dropped(self.conversation, self))

    def converse(self, graph: str, duck: Duck, *, holding: bool) -> None:
        """Begin the conversation. Unless it is a scene or is `holding` the duck still, it plays in passing."""
        if self.conversation:
            self.conversation.drop(self.level.graphs[self.conversation.graph], self.story, self.tub)
        self.conversation = talk = Conversation(graph, duck.player)
        if self.level.graphs[graph].is_scene:
            director.begin(talk, self.level.graphs[graph], self)
            return
        if holding:
            enter(duck, MoveState.TALKING, self.tub)
        talk.begin(self.level.graphs[graph], self.story, self.tub)
        drop_line_if_out_of_place(talk, self)
        self._end_conversation_if_over()

    def _talk(self) -> None:
        if talk := self.conversation:
            duck, partner = self.duck(talk.player), self.duck(talk.player.partner)
            may_skip = partner.riding and self.things[partner.riding].lets_riders_skip and duck.riding
            if may_skip and partner.pressed(Button.INTERACT) and not talk.offered:
                duck = partner
            talk.tick(duck, self.level.graphs[talk.graph], self.story, self.tub)
            drop_line_if_out_of_place(talk, self)
            self._end_conversation_if_over()

    def _end_conversation_if_over(self) -> None:
        if self.conversation and self.conversation.is_over:
            duck, self.conversation = self.duck(self.conversation.player), None
            if duck.state is MoveState.TALKING:
                self.release(duck)
                send(duck, StateInput.RESET, self.tub)

    def back_to_checkpoint(self) -> None:
        """Send both ducks to the checkpoint, and reset the things. A running conversation carries on, so no effect of
        it is lost. A scene carries on too, and keeps the ducks where it has them.
        """
        if self.stage:
            return
        checkpoint, self.progress.sent_back_in = self.things.get(self.progress.checkpoint), 0
        spots = either_side_of(checkpoint) if checkpoint else self.progress.start
        for duck, spot in zip(self.ducks, spots, strict=True):
            self._send_to(duck, spot, "checkpoint")
        for thing in self.things.values():
            if thing.present:
                thing.reset()
                self.mark_changed(thing)
        reopen_the_way(self, spots)

    def _send_to(self, duck: Duck, spot: Vec, why: Literal["checkpoint", "teleport"]) -> None:
        is_talking = duck.state is MoveState.TALKING
        self.dismount(duck)
        if not is_talking:
            self.release(duck)
        self._put(duck, spot)
        if not is_talking:
            send(duck, StateInput.RESET, self.tub)
        self.tub.events.append(Placed(duck.player, why))

    def _put(self, duck: Duck, spot: Vec) -> None:
        duck.has_headroom = True
        place(duck, self.tub, *spot, self.tub.floor_at(*spot))
        duck.safe_spot = duck.x, duck.y, duck.z
