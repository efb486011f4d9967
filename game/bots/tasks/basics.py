"""Errands that one bot runs by itself."""

from game.bots.nav.grid import WALL, Ground, Obstacle, Survey, a_post
from game.bots.nav.pilot import Play
from game.bots.task import NEAR, Bot, Task, listed
from game.core.command import AT_REST, Button


class Go(Task, frozen=True, tag="go"):
    """Get there, by whatever jumps, crawls and washing the way takes."""

    at: str

    def play(self, bot: Bot) -> Play:
        yield from bot.pilot.go(bot.place(self.at), NEAR)
        if bot.placed(self.at).kind == "goal":
            yield from bot.pilot.settle_at(bot.place(self.at))


class Use(Task, frozen=True, tag="use"):
    """Talk to it and hear it out, pick it up, open it or slide into it."""

    at: str

    def play(self, bot: Bot) -> Play:
        if bot.placed(self.at).kind == "pipe":  # it takes one at a time, so a press may come to nothing
            while bot.thing(self.at) and not bot.is_through(self.at):
                yield from bot.until(lambda: bot.is_through(self.at), bot.use(self.at))
        elif bot.pilot.me.carrying != bot.placed(self.at).id:
            yield from bot.use(self.at)


class Pound(Task, frozen=True, tag="pound"):
    at: str

    def play(self, bot: Bot) -> Play:
        yield from bot.pilot.settle_at(bot.place(self.at), 40)
        yield from bot.pilot.pound()


class Wash(Task, frozen=True, tag="wash"):
    at: str

    def play(self, bot: Bot) -> Play:
        return bot.until(lambda: not bot.is_in_state(self.at, "dirty"), bot.spray(self.at))


class Fetch(Task, frozen=True, tag="fetch"):
    """Find a duckling."""

    at: str

    def play(self, bot: Bot) -> Play:
        return bot.until(lambda: not bot.is_in_state(self.at, "lost"), bot.hold(self.at))


class Wield(Task, frozen=True, tag="wield"):
    """Get hold of a tool, from where it lies or from the partner."""

    at: str

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (tool := bot.thing(self.at)) and pilot.me.tool != tool.id:
            if tool.state == "resting":
                yield from bot.use(self.at)
            elif pilot.me.verb == "Swap":
                yield from pilot.tap(Button.INTERACT)
            else:
                yield from bot.until(lambda: pilot.me.verb == "Swap", pilot.go((tool.x, tool.y), NEAR))
                yield AT_REST


class Wait(Task, frozen=True, tag="wait"):
    until: str

    def play(self, bot: Bot) -> Play:
        is_over = bot.watching(self.until)
        while not is_over():
            yield AT_REST


TASKS = listed(Go, Use, Pound, Wash, Fetch, Wield, Wait)
OBSTACLES: dict[str, Survey] = {
    "prop": a_post(),
    "bed": a_post(),
    "wheel": a_post(),
    "pipe": a_post(),
    "chest": a_post(),
    "npc": a_post("idle"),
    "door": lambda door, level: [Obstacle(WALL, outline_of=door.id)] * (door.state == "closed"),
    "mud": lambda mud, level: (
        [Obstacle(Ground(mud.z, mud=(mud.x, mud.y)), (mud.x, mud.y), mud.radius)] * (mud.state == "dirty")
    ),
}
