"""A launch post floats, and measures from the water to a top."""

from game.kinds.kind import Still
from game.kinds.water.launch_post import LAUNCH_POST, LaunchPostProperties, LaunchPostView
from game.sim.things.thing import Thing


class LaunchPost(Thing[LaunchPostProperties, Still]):
    kind = LAUNCH_POST

    def settle(self) -> None:
        self.z = self.tub.water

    def view(self) -> LaunchPostView:
        return LaunchPostView(*self.common(), above=self.properties.top - self.tub.water)
