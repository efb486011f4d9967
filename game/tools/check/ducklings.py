"""Finds conditions that ask for more ducklings than the map has."""

from game.content.findings import Findings
from game.content.maps.loading import LoadedMap
from game.content.problems import Code
from game.content.rules import Add, Conditions, Set, folded
from game.kinds.story.collection import CollectionProperties
from game.kinds.story.duckling import is_lost_duckling
from game.tools.check.effects_and_conditions import conditions_in, effects_in
from game.tools.check.reach.variable_ranges import VariableRanges

_COUNT = "ducklings"


def check_ducklings(loaded: LoadedMap, findings: Findings) -> None:
    level = loaded.level
    if any(isinstance(effect, Add | Set) and effect.variable == _COUNT for _, effect in effects_in(loaded)):
        return  # the level keeps the count itself
    placed = sum(is_lost_duckling(each.properties) for each in level.objects.values())

    def too_few(needed: int) -> str:
        return f"needs {needed:,} ducklings, and {level.path.name} has {placed:,}. Place more, or ask for fewer."

    for place, conditions in conditions_in(loaded):
        asked = [each.number + (each.comparison == ">") for each in conditions.clauses if each.variable == _COUNT]
        if asked and not _may_hold(conditions, placed) and _may_hold(conditions, max(asked)):
            findings.note(*place, Code.TOO_FEW_DUCKLINGS, too_few(min(count for count in asked if count > placed)))
    for id_, each in level.objects.items():
        about = each.properties
        if isinstance(about, CollectionProperties) and folded(about.variable) == _COUNT and about.total > placed:
            findings.note(level.path, loaded.places[id_], Code.TOO_FEW_DUCKLINGS, too_few(about.total))


def _may_hold(conditions: Conditions, most: int) -> bool:
    ranges = VariableRanges({_COUNT: 0}, {clause.variable for clause in conditions.clauses} - {_COUNT})
    ranges.allow(Set(_COUNT, max(0, most)), repeats=False)
    return ranges.may_hold(conditions)
