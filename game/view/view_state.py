"""Watches the Frames go by, and keeps all that a picture needs to remember. None of it depends on the scale."""

from operator import attrgetter

from game.content.level import Level
from game.core import events
from game.core.command import TICK, Player, ticks
from game.core.frame import Frame, performer_id
from game.core.geometry import Located
from game.core.maths import clamp, smoothstep
from game.core.moves import MoveState
from game.kinds.registry import BOSSES, KINDS, impact
from game.kinds.story.checkpoint import CheckpointState, CheckpointView
from game.kinds.toys.pipe import PIPE, PipeState, PipeView
from game.view.actors.acting import add_emote, performer_of
from game.view.actors.ducks import Puppet
from game.view.actors.fishing import add_fishing
from game.view.actors.gestures import gesture
from game.view.actors.highlight import add_highlight
from game.view.actors.player_marks import PlayerMarks
from game.view.actors.spray import Jet
from game.view.artwork.own_art import OwnArt
from game.view.camera.rig import CameraRig, RigSetup
from game.view.effects.splashes import Splashes
from game.view.effects.telegraphs import add_chase_marker, add_mark
from game.view.frame_blend import FrameBlend, was_placed
from game.view.look import all_looks, look_of
from game.view.scene import Figure, Scene

CULL_EVERY = 12  # ticks between looks at every thing on the map
NEAR = 580  # map px beyond a view within which things are watched
BEYOND_RADIUS, LARGE = 110, 340  # how far a picture reaches from its thing, map px; upward, a third more
HIT_STOP = 6  # ticks
RISE_TIME = 1.0  # seconds that a passing slab takes to come or go
GLIDING = 700  # px/s: a camera that is quicker than this would outrun the usual looks
HARDEST_SHAKE = 16  # px
FADE_IN = 0.4  # seconds after a scene that ends in the dark
LOAD_LIFT = 18  # px by which what a duck carries is held clear of its face

Area = tuple[float, float, float, float]  # left, top, right and bottom, on the map


class ViewState:
    def __init__(self, level: Level, frame: Frame, setup: RigSetup) -> None:
        colours = {player: level.tables.character(player.tag).colour for player in Player}
        self.splashes = Splashes(colours)
        self.frame = self._before = frame
        self.marks_ducks = True
        self.fade = frame.cutscene.fade if frame.cutscene else 0.0  # 1 is dark
        self._level, self._own_art = level, OwnArt(level)
        self._small_kinds = {kind for kind, look in all_looks().items() if look.is_small}
        self._puppets = {player: Puppet(player, colours[player], level.tables) for player in Player}
        self._marks = {player: PlayerMarks(player, colours[player]) for player in Player}
        self._jets = {player: Jet() for player in Player}
        self._held: dict[Player, FrameBlend] = {}
        self._sunk = {slab_id: float(slab_id not in frame.things) for slab_id in level.passing_slabs}
        self._near, self.nearby = list(frame.things), list(frame.things.values())
        self._watched: list[Area] = []
        self.set_up_cameras(setup)

    def feed(self, frame: Frame) -> None:
        before, self._before, self.frame = self.frame, self.frame, frame
        self.nearby = list(filter(None, map(frame.things.get, self._near)))
        self.fade = frame.cutscene.fade if frame.cutscene else clamp(self.fade - TICK / FADE_IN)
        for player in Player:
            if was_placed(frame, player):
                self._jets[player].cut()
        has_cut = self.rig.feed(frame, self.nearby)
        every = CULL_EVERY // 4 if self.rig.fastest > GLIDING else CULL_EVERY
        if has_cut or frame.tick % every == 0 or _has_newcomers(before, frame):
            self.cull()
        self.splashes.feed(before, frame, self.nearby)
        for player in Player:
            self._puppets[player].feed(before, frame)
            self._marks[player].feed(frame, self.nearby)
            if stream := self._jets[player].feed(frame.duck(player), frame.tick * TICK):
                self.splashes.spray_lands(stream, frame.tick)
        for slab_id, sunk in self._sunk.items():
            self._sunk[slab_id] = clamp(sunk + TICK / RISE_TIME * (-1 if slab_id in frame.things else 1))
        self._held = {player: held for player, held in self._held.items() if frame.tick < held.now.tick + HIT_STOP}
        for event in frame.events:
            self._feel(event)
        if strength := impact(before, frame):
            for camera in self.rig.cameras.values():
                camera.shake(strength * HARDEST_SHAKE)

    def set_up_cameras(self, setup: RigSetup) -> None:
        self.rig = CameraRig(self._level, setup, self.frame, self.nearby)
        self.cull()

    def watch(self, areas: list[Area]) -> None:
        """These are shown as well as what the cameras see."""
        self._watched = areas
        self.cull()

    def cull(self) -> None:
        """Note which things are near a camera, so that a frame's cost does not grow with the map."""
        views = self.rig.views()
        views += [(((x + right) / 2, (y + low) / 2), (right - x, low - y)) for x, y, right, low in self._watched]
        things, near = self.frame.things.values(), set()
        for (x, y), (width, height) in views:
            across, down = width / 2 + NEAR, height / 2 + NEAR
            near |= {it.id for it in things if abs(it.x - x) < across + it.radius and abs(it.y - y) < down + it.radius}
        self.nearby = [thing for thing in things if thing.id in near or thing.kind in BOSSES]
        self._near = [thing.id for thing in self.nearby]

    def arrivals(self) -> list[tuple[Located, int]]:
        """Where ducks are about to be put, each with the ticks until then: a pipe's far end, or the checkpoint."""
        frame, level = self.frame, self._level
        if all(duck.state is MoveState.KNOCKED_OUT for duck in frame.ducks):
            due = min(duck.since for duck in frame.ducks) + ticks(level.tables.tuning.forgiveness.knocked_out_time)
            flags = (thing for thing in frame.things.values() if isinstance(thing, CheckpointView))
            passed = [flag for flag in flags if flag.state == CheckpointState.ON]
            return [(max(passed, key=attrgetter("since")), due - frame.tick)] if passed else []
        if all(duck.state is not MoveState.RIDING or duck.riding for duck in frame.ducks):
            return []
        busy = (pipe for pipe in self.nearby if isinstance(pipe, PipeView) and pipe.state == PipeState.BUSY)
        ends = ((level.objects.get(PIPE.properties_in(level, pipe.id).to), pipe) for pipe in busy)
        return [(end, pipe.until - frame.tick) for end, pipe in ends if end]

    def moments(self, blend: float) -> dict[Player, FrameBlend]:
        """What each half shows: the present, unless a blow has stopped it."""
        present = FrameBlend(self._before, self.frame, blend)
        return {player: self._held.get(player, present) for player in Player}

    def set_scene(self, scene: Scene, areas: list[Area]) -> None:
        """Add all that may show in `areas`."""
        moment = scene.moment
        scene.sunk_by.update({slab_id: smoothstep(sunk) for slab_id, sunk in self._sunk.items() if sunk < 1})
        level, small, stand_ins = self._level, self._small_kinds, self._own_art.stand_ins
        self._own_art.add_scenery(scene)
        for thing in self.nearby if moment.now is self.frame else filter(None, map(moment.now.things.get, self._near)):
            x, y = thing.x, thing.y - thing.z
            wide = thing.radius + BEYOND_RADIUS
            if wide < LARGE and thing.kind not in small:
                wide = LARGE
            for left, top, right, bottom in areas:
                if left - wide < x < right + wide and top - wide < y < bottom + wide * 1.3:
                    if draw := look_of(thing.kind).draw:
                        first = len(scene.figures)
                        if thing.id in stand_ins:
                            self._own_art.add_stand_in(scene, moment.thing(thing))
                        else:
                            draw(scene, moment.thing(thing), level)
                        if moment.now.cutscene or thing.id in moment.now.reactions:
                            _act(scene, thing.id, moment.thing(thing).x, scene.figures[first:])
                    break
        for player, puppet in self._puppets.items():
            duck = moment.duck(player)
            if performer_of(scene, performer_id(player)).is_hidden:
                continue
            first = len(scene.figures)
            puppet.add_to(scene)
            _act(scene, performer_id(player), duck.x, scene.figures[first:])
            if self.marks_ducks:
                self._marks[player].add_to(scene)
            end = puppet.working_end(scene, duck)
            self._jets[player].add_to(scene, duck, end)
            if (load := level.objects.get(duck.carrying or 0)) and (carried := look_of(load.kind).carried):
                sprite = scene.atlas.sprite(carried(load, level), 0, duck.facing, dry=True)
                scene.stand(sprite, end[0], duck.y, duck.y - end[1] + LOAD_LIFT, depth=duck.y + duck.floor - 0.05)
            add_highlight(scene, player, puppet.colour)
        for mark in moment.marks():
            add_mark(scene, mark)
        scene.glints += self.splashes.ripples.glints(scene.scale)
        self.splashes.particles.add_to(scene)
        for player, puppet in self._puppets.items():  # after the confetti, which must not hide a catch
            if (duck := moment.duck(player)).fishing:
                add_fishing(scene, duck, duck.fishing, puppet.working_end(scene, duck), puppet.colour)
        add_chase_marker(scene)

    def mark_ducks(self, scene: Scene) -> None:
        """Add the silhouettes and pointers to a scene that has been sorted out."""
        for marks in self._marks.values() if self.marks_ducks and not scene.moment.now.cutscene else ():
            marks.add_on_top(scene)

    def _feel(self, event: events.Event) -> None:
        match event:
            case events.Pounded(player):
                self.rig.cameras[player].shake(7)
                self.rig.cameras[player.partner].shake(2)
            case events.Shook(strength):
                for camera in self.rig.cameras.values():
                    camera.shake(clamp(strength) * HARDEST_SHAKE * 1.5)
            case events.KnockedOut(player):
                self.rig.cameras[player].shake(10)
                self._held[player] = FrameBlend(self.frame, self.frame, 0)
            case events.ThingChanged(kind=kind, state=state) if kind in KINDS and state in KINDS[kind].hit_stop_in:
                self._held = dict.fromkeys(Player, FrameBlend(self.frame, self.frame, 0))


def _act(scene: Scene, number: int, x: float, figures: list[Figure]) -> None:
    """Give the figures of a duck or a thing its gesture and its emote."""
    for figure in figures:
        if not figure.clings:  # as its shadow does
            gesture(scene, performer_of(scene, number), figure, x)
    add_emote(scene, number, x, figures)


def _has_newcomers(before: Frame, frame: Frame) -> bool:
    """Whatever has just come is last."""
    return next(reversed(frame.things), None) != next(reversed(before.things), None)
