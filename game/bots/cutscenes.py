"""What a bot does during a scene: it watches, votes, and goes along with a partner who wants to skip."""

from game.bots.nav.pilot import Pilot, Play
from game.core.command import AT_REST, Button, Command
from game.core.frame import Frame

_MEANT = 0.15  # of the hold that skips: any less may be a tap


class Audience:
    def __init__(self, pilot: Pilot) -> None:
        self._pilot = pilot
        self._voting: Play | None = None

    def command(self, frame: Frame) -> Command | None:
        """Return the bot's pad, or None if no scene is playing."""
        scene, talk, player = frame.cutscene, frame.talk, self._pilot.player
        if not (scene and talk):
            return None
        self._pilot.last_scene = frame.tick
        if talk.choices:
            self._voting = self._voting or self._pilot.answer()
            if (command := next(self._voting, None)) is None and not scene.ballots[player - 1].is_cast:
                self._voting = None
            return command or AT_REST
        self._voting = None
        partner, own = scene.holds[player.partner - 1], scene.holds[player - 1]
        joins_in = partner > max(_MEANT, own)
        return Command(buttons=Button.INTERACT * (joins_in or (talk.waits and frame.tick % 2)))
