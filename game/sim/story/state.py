"""What the pair has done so far: variables, doors, the quest stack, the album and what they own."""

from collections.abc import Mapping

from msgspec import Struct, field

from game.content.rules import Add, Conditions, Effect, Effects, FinishQuest, Quest, Set, SwingDoor
from game.core.frame import Belongings


def _kept_by_the_game() -> dict[str, int]:
    return dict.fromkeys(("ducklings", "fish", "trash", "secrets"), 0)


def for_the_next_level(variables: Mapping[str, int]) -> dict[str, int]:
    """Return the variables that the next level starts with. Only `ducklings` and `secrets`, which count one level's
    finds, reset.
    """
    return {**variables, "ducklings": 0, "secrets": 0}


class Story(Struct):
    variables: dict[str, int] = field(default_factory=_kept_by_the_game)
    doors: dict[str, bool] = field(default_factory=dict)  # by name, once an effect has opened or closed them
    quests: list[Quest] = field(default_factory=list)  # the top one last
    album: dict[str, int] = field(default_factory=dict)
    news: list[Effect] = field(default_factory=list)  # effects that the world has yet to act on
    belongings: Belongings = field(default_factory=Belongings)

    @property
    def quest(self) -> str | None:
        return self.quests[-1].text if self.quests else None

    def holds(self, conditions: Conditions) -> bool:
        return conditions.hold(self.variables)

    def run(self, effects: Effects) -> None:
        for effect in effects.steps:
            self.apply(effect)

    def apply(self, effect: Effect) -> None:
        match effect:
            case Add(variable, number):
                self.variables[variable] = self.variables.get(variable, 0) + number
            case Set(variable, number):
                self.variables[variable] = number
            case SwingDoor(door, is_open):
                self.doors[door] = is_open
            case Quest(id):
                self.quests = [*(quest for quest in self.quests if quest.id != id), effect]
            case FinishQuest(id):
                if all(quest.id != id for quest in self.quests):
                    return
                self.quests = [quest for quest in self.quests if quest.id != id]
        self.news.append(effect)
