"""Runs the one conversation that may be under way: its timing, and the input of the player who began it."""

from msgspec import Struct

from game.content.dialogue import MAX_NODES, Graph, Node, voice_stem
from game.content.line_variables import filled
from game.content.reading_time import page_count, reading_length
from game.core.command import FULL_TILT, Button, Command, Player, ticks
from game.core.events import Chose, LineBegan
from game.core.frame import TalkView
from game.core.moves import MoveState
from game.sim.cutscenes.stage import Stage
from game.sim.duck.duck import Duck
from game.sim.physics import Tub
from game.sim.story.dialogue_runner import visit, what_follows
from game.sim.story.state import Story

_NUDGE = FULL_TILT * 0.45  # how far the stick must lean to move to the next choice


class Conversation(Struct):
    graph: str  # a key of Level.graphs
    player: Player
    node: str = ""
    speaker: str = ""
    text: str = ""
    voice: str = ""
    animation: str = ""
    since: int = 0
    until: int = 0
    offered: tuple[str, ...] = ()
    selected: int = 0
    is_over: bool = False
    waits: bool = False  # for a press, though the line is over
    page: int = 0
    pages: int = 1  # of the line, which share its time equally
    steps: int = 0  # how many nodes it has entered
    is_silent: bool = False  # its lines pass unsaid
    stage: Stage | None = None  # only a scene has one

    def begin(self, graph: Graph, story: Story, tub: Tub, pause: int = 0) -> None:
        """Enter the start node, and stay there for `pause` ticks."""
        self.speaker, self.since = self.player.tag, tub.tick
        if pause:
            visit(graph.nodes[graph.start], story)
            self.node = graph.start
            self._keep_quiet(pause, tub)
        else:
            self._enter(graph.nodes[graph.start], graph, story, tub)

    def drop(self, graph: Graph, story: Story, tub: Tub) -> None:
        """Leave the rest of a conversation that has no choices unsaid, and run its effects."""
        self.is_silent = True
        for _ in range(MAX_NODES):
            if not self.is_over:
                self._move_on(graph, story, tub)

    def choose(self, graph: Graph, story: Story, tub: Tub) -> None:
        choice = graph.nodes[self.offered[self.selected]]
        tub.events.append(Chose(self.player, choice.text))
        self._enter(choice, graph, story, tub)

    def pass_over_line(self, tub: Tub) -> None:
        """Unsay the line that began on this tick. The next one follows at once."""
        tub.events[:] = [event for event in tub.events if not isinstance(event, LineBegan)]
        self._keep_quiet(1, tub)

    def tick(self, duck: Duck, graph: Graph, story: Story, tub: Tub) -> None:
        # The guard keeps a player who is skipping quickly from answering a question they never saw.
        shown_since = self.until if self.offered else self.since
        was_seen = tub.tick - shown_since > ticks(tub.tuning.talk.skip_guard)
        if not self.offered:
            pressed = was_seen and duck.pressed(Button.INTERACT) and duck.target is None
            self.waits = bool(self.text) and duck.assists.patient_lines and tub.tick >= self.until
            if pressed or (tub.tick >= self.until and not (self.waits and self._may_wait(duck, tub))):
                self.waits = False
                self.turn_page(graph, story, tub)
        elif was_seen and _confirms(duck) and not duck.tapping:
            self.choose(graph, story, tub)
        elif not lean_of(duck.earlier):
            self.selected = min(len(self.offered) - 1, max(0, self.selected + lean_of(duck.command)))

    def _may_wait(self, duck: Duck, tub: Tub) -> bool:
        """Say whether the line may still wait for a press. A line in passing holds up Dozer and later lines, so its
        wait is limited.
        """
        drawn_out = (self.until - self.since) * tub.tuning.assists.passing_lines
        return duck.state is MoveState.TALKING or tub.tick < self.since + drawn_out

    def turn_page(self, graph: Graph, story: Story, tub: Tub) -> None:
        if self.page + 1 < self.pages:
            self.page, self.since, self.until = self.page + 1, tub.tick, tub.tick + self.until - self.since
        else:
            self._move_on(graph, story, tub)

    def _enter(self, node: Node, graph: Graph, story: Story, tub: Tub) -> None:
        self.node, self.offered, self.selected = node.id, (), 0
        self.steps += 1
        visit(node, story)
        if node.kind == "line":
            self._say(node, story, tub)
        elif node.staging:
            self._keep_quiet(max(1, ticks(node.staging.wait)), tub)
        else:
            self._move_on(graph, story, tub)

    def _move_on(self, graph: Graph, story: Story, tub: Tub) -> None:
        following = what_follows(graph, graph.nodes[self.node], story)
        if not following:
            self.is_over = True
            self._keep_quiet(0, tub)
        elif following[0].kind == "choice":
            self.offered, self.until = tuple(choice.id for choice in following), tub.tick
        else:
            self._enter(following[0], graph, story, tub)

    def _keep_quiet(self, length: int, tub: Tub) -> None:
        self.speaker = self.text = self.voice = self.animation = ""
        self.page, self.pages, self.since, self.until = 0, 1, tub.tick, tub.tick + length

    def _say(self, line: Node, story: Story, tub: Tub) -> None:
        self.speaker = {"player": self.player.tag, "partner": self.player.partner.tag}.get(line.speaker, line.speaker)
        self.text, self.animation = line.text, line.animation
        self.voice = line.voice or voice_stem(self.speaker, line.text)
        seconds = line.duration or seconds_to_say(line.text, self.voice, tub)
        self.page, self.pages = 0, page_count(line.text)
        self.since, self.until = tub.tick, tub.tick + ticks(seconds / self.pages)
        if self.is_silent:
            self.text = self.voice = ""
        else:
            tub.events.append(LineBegan(self.speaker, filled(line.text, story.variables)))

    def view(self, graph: Graph) -> TalkView:
        choices = tuple(graph.nodes[choice].text for choice in self.offered)
        line = self.speaker, self.text, self.voice, self.animation
        timing = self.since, self.until
        return TalkView(self.player, *line, *timing, choices, self.selected, self.waits, self.page, self.pages)


def seconds_to_say(text: str, voice: str, tub: Tub) -> float:
    talk = tub.tuning.talk
    if voice in tub.tables.voices:
        return tub.tables.voices[voice] + talk.voice_pause
    return talk.reading_base + reading_length(text) / talk.reading_speed


def track_tapping(duck: Duck, tub: Tub, *, is_talker: bool) -> None:
    """Track a run of skipping presses, at the end of each tick. A press soon after a skip counts as another skip.

    The run ends with a pause, or with a new push of the stick, which shows that the player is looking.
    """
    is_for_the_talk = duck.state is MoveState.TALKING or (is_talker and duck.target is None)
    if (is_for_the_talk and _confirms(duck)) or (duck.tapping and duck.pressed(Button.INTERACT)):
        duck.tapping = ticks(tub.tuning.talk.tapping_gap)
    elif duck.tapping:
        duck.tapping = 0 if lean_of(duck.command) and not lean_of(duck.earlier) else duck.tapping - 1


def _confirms(duck: Duck) -> bool:
    """Say whether the duck pressed a confirm button. Jump confirms as it does in menus, unless the duck is free to
    jump.
    """
    return duck.pressed(Button.INTERACT) or (duck.pressed(Button.JUMP) and duck.state is MoveState.TALKING)


def lean_of(command: Command) -> int:
    """Return 1 if the stick leans down or right, -1 if up or left, and otherwise 0."""
    tilt = max(command.move_y, command.move_x, key=abs)
    return (tilt > _NUDGE) - (tilt < -_NUDGE)
