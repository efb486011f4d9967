"""A contest runs the rounds of a game, and evens them out."""

import math

from msgspec import Struct, field

from game.content.rules import Add, Set
from game.core.command import TICK, TICKS_PER_SECOND, Button, Player, ticks
from game.core.frame import Subject
from game.core.geometry import Spot, on_arc
from game.core.maths import clamp, hop
from game.kinds.games.contest import (
    CONTEST,
    DECIDED,
    IN_PLAY,
    PLAYING,
    ContestEvent,
    ContestProperties,
    ContestState,
    ContestView,
    Side,
    score_variable,
    wins_variable,
)
from game.sim.duck.duck import Duck, Rivalry
from game.sim.duck.motion import carry, place
from game.sim.things.games.cheering import cheer, crowd_cheers, throw_confetti
from game.sim.things.games.scoring import GamePiece
from game.sim.things.games.soaking import Soaking

_CARD_GUARD = 0.4  # s for which a press may be left over from a menu
_HOP_TIME, _HOP_RISE = 0.8, 220.0  # s and px of the hop to the podium, and back to the start
_BESIDE = 78.0  # px from the podium's middle to each duck
_BOUNCE_TIME, _BOUNCE_RISE = 0.55, 46.0  # s and px of the winner's jumps for joy
_LAST_SECONDS = 5  # of a round, which tick


class _Player(Struct):
    soaking: Soaking = field(default_factory=Soaking)
    hopped_from: Spot = (0.0, 0.0, 0.0)
    head_start: int = 0
    is_ready: bool = False
    has_won: bool = False


class Contest(GamePiece[ContestProperties, ContestState]):
    kind = CONTEST

    state: ContestState = ContestState.CARD
    players: tuple[_Player, _Player] = field(default_factory=lambda: (_Player(), _Player()))
    help: int = 0  # helpers: Dustin's if above 0, and Darlene's if below
    hopped_at: int = 0

    def appear(self) -> None:
        self.story.apply(Set(PLAYING, 0))
        self.become(ContestState.CARD)
        self.players = _Player(), _Player()
        self._direct_cameras()

    def vanish(self) -> None:
        self.story.apply(Set(PLAYING, 0))
        for duck in self.world.ducks:
            duck.rivalry = None

    def reset(self) -> None:
        """Begin the round again. The world resets the other things."""
        if self.state != ContestState.CARD:
            self._count_down()

    def tick(self) -> None:
        match self.state:
            case ContestState.CARD:
                self._wait_for_both()
            case ContestState.COUNTDOWN:
                self._hold_at_the_start()
            case ContestState.PLAYING | ContestState.OVERTIME:
                self._referee()
            case ContestState.CELEBRATING | ContestState.CHOOSING:
                self._celebrate()
        self._direct_cameras()
        rules = self.tuning.contest
        for duck in self.world.ducks:
            helpers = self._helpers(duck.player)
            speed, strength = 1 + helpers * rules.helper_speed, 1 + helpers * rules.helper_strength
            duck.rivalry = Rivalry(speed, strength, soaks=self.properties.soaks > 0)

    def _wait_for_both(self) -> None:
        for duck, player in zip(self.world.ducks, self.players, strict=True):
            self._hold(duck)
            if duck.pressed(Button.JUMP) and not player.is_ready and self.tub.tick > self.since + ticks(_CARD_GUARD):
                player.is_ready = True
                self.announce(ContestEvent.READY, duck)
                cheer(duck, "cheer", 1.0, self.world)
        if all(player.is_ready for player in self.players):
            self._begin_round()

    def _begin_round(self) -> None:
        for thing in self.world.things.values():
            if thing.present and thing is not self:
                thing.reset()
                self.world.mark_changed(thing)
        self._count_down()

    def _count_down(self) -> None:
        about, self.players = self.properties, (_Player(), _Player())
        for who, player in zip(Player, self.players, strict=True):
            player.head_start = max(0, self._wins(who.partner) - self._wins(who)) * about.head_start
            if about.target:
                player.head_start = min(player.head_start, about.target - 1)
            self.story.apply(Set(score_variable(who), player.head_start))
        self.story.apply(Set(PLAYING, 0))
        self.story.run(about.do)
        self.help = self._help_due()
        self.world.progress.reactions.playing.clear()
        self._take_off()
        self.become(ContestState.COUNTDOWN, self.tuning.contest.countdown)

    def _hold_at_the_start(self) -> None:
        for duck, (x, y) in zip(self.world.ducks, self.world.progress.start, strict=True):
            self._hop(duck, (x, y, self.tub.floor_at(x, y)))
            duck.facing = self._way_to_go(duck)
        if self.is_due:
            for duck in self.world.ducks:
                place(duck, self.tub, duck.x, duck.y, duck.z)
                self.world.dismount(duck)
            self.story.apply(Set(PLAYING, 1))
            self.become(ContestState.PLAYING, self.properties.seconds)
        elif (self.until - self.tub.tick) % TICKS_PER_SECOND == TICKS_PER_SECOND - 1:
            self.announce(ContestEvent.SECOND, self.world.ducks[0])

    def _way_to_go(self, duck: Duck) -> float:
        """Return east or west, whichever is toward the middle."""
        return math.pi if duck.x > self.x else 0.0

    def _referee(self) -> None:
        about, left = self.properties, self.until - self.tub.tick
        for duck, player in zip(self.world.ducks, self.players, strict=True):
            if about.soaks and player.soaking.tick(duck, about, self.world):
                self.announce(ContestEvent.SOAKED, duck)
        if left % TICKS_PER_SECOND == 0:
            self._send_helpers()
            if 0 < left <= _LAST_SECONDS * TICKS_PER_SECOND:
                self.announce(ContestEvent.SECOND, self.world.ducks[0])
        best, is_tied = max(map(self._score, Player)), self._score(Player.DUSTIN) == self._score(Player.DARLENE)
        if self.is_due and is_tied and self.state == ContestState.PLAYING:
            self.become(ContestState.OVERTIME, self.tuning.contest.overtime)
        elif self.is_due or 0 < about.target <= best or (self.state == ContestState.OVERTIME and not is_tied):
            self._decide(best)

    def _send_helpers(self) -> None:
        """Send or call back one at a time, so that each is seen to come."""
        was = self.help
        self.help += int(clamp(self._help_due() - was, -1, 1))
        if abs(self.help) > abs(was):
            self.announce(ContestEvent.HELPED, self.world.ducks[self.help < 0])

    def _help_due(self) -> int:
        """Return one helper for each win that Dustin is behind, and more for points. A head start does not count."""
        his, hers = (self._score(who) - player.head_start for who, player in zip(Player, self.players, strict=True))
        for_points = int((hers - his) / self.properties.behind) if self.properties.behind else 0
        most = self.tuning.contest.most_helpers
        return int(clamp(self._wins(Player.DARLENE) - self._wins(Player.DUSTIN) + for_points, -most, most))

    def _decide(self, best: int) -> None:
        self.story.apply(Set(PLAYING, 0))
        for who, player in zip(Player, self.players, strict=True):
            player.has_won, player.soaking = self._score(who) == best, Soaking()
            self.story.apply(Add(wins_variable(who), int(player.has_won)))
        self.help = 0
        self._take_off()
        self.become(ContestState.CELEBRATING, self.tuning.contest.celebration)
        crowd_cheers(self.world, 5.0)

    def _celebrate(self) -> None:
        world, age = self.world, self.tub.tick - self.hopped_at
        podium = world.level.objects.get(self.properties.podium, self.placed)
        for duck, player, side in zip(world.ducks, self.players, (-1, 1), strict=True):
            x, y = podium.x + side * _BESIDE, podium.y
            joy = hop(_BOUNCE_RISE, max(0.0, age * TICK - _HOP_TIME) / _BOUNCE_TIME % 1) * player.has_won
            self._hop(duck, (x, y, self.tub.floor_at(x, y) + joy))
            duck.facing = math.pi / 2 + side * 0.6
            if age % TICKS_PER_SECOND == 1:
                cheer(duck, "cheer" if player.has_won else "joy", 1.1, world)
            if player.has_won:
                throw_confetti(duck, age, world)
        if self.state == ContestState.CELEBRATING:
            if self.is_due:
                self.become(ContestState.CHOOSING)
        elif any(duck.pressed(Button.JUMP) for duck in world.ducks):
            self._begin_round()
        elif any(duck.pressed(Button.INTERACT) for duck in world.ducks):
            world.finish()

    def _hold(self, duck: Duck) -> None:
        if duck.riding != self.id:
            self.world.mount(duck, self)
            duck.vx = duck.vy = duck.vz = 0.0
            duck.facing = self._way_to_go(duck)

    def _take_off(self) -> None:
        self.hopped_at = self.tub.tick
        for duck, player in zip(self.world.ducks, self.players, strict=True):
            player.hopped_from = duck.x, duck.y, duck.z

    def _hop(self, duck: Duck, to: Spot) -> None:
        self._hold(duck)
        start = self.players[duck.player - 1].hopped_from
        share = min(1.0, (self.tub.tick - self.hopped_at) / ticks(_HOP_TIME))
        carry(duck, self.tub, *on_arc(start, to, min(_HOP_RISE, math.dist(start, to)), share))

    def _direct_cameras(self) -> None:
        """Show the whole area, and close in on the podium."""
        left, top, right, bottom = self.placed.outline.bounds
        corners = Subject(left, top, self.tub.water, 0.0), Subject(right, bottom, self.tub.water, 0.0)
        for player in Player:
            self.world.hud.direct_camera(player, 1.0, "one")
            if self.state not in DECIDED:
                self.world.hud.show_arena(player, *corners)

    def _score(self, player: Player) -> int:
        return self.story.variables.get(score_variable(player), 0)

    def _wins(self, player: Player) -> int:
        return self.story.variables.get(wins_variable(player), 0)

    def _helpers(self, player: Player) -> int:
        return max(0, self.help if player is Player.DUSTIN else -self.help)

    def _side(self, who: Player) -> Side:
        player = self.players[who - 1]
        soaked = round(player.soaking.share * 10) if self.state in IN_PLAY else 0
        tally = self._score(who), self._wins(who), player.head_start, self._helpers(who)
        return Side(*tally, soaked, player.is_ready, player.has_won)

    def view(self) -> ContestView:
        return ContestView(*self.common(), sides=(self._side(Player.DUSTIN), self._side(Player.DARLENE)))
