"""Brings the things in a recording of format 1 up to date.

In that format all kinds shared one view, whose `amount`, `look`, `wire` and `cells` meant something else for each.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from game.core.command import Player
from game.kinds.registry import KINDS

Fields: TypeAlias = dict[str, Any]

# What each kind now calls its `amount`. The others never read it.
_AMOUNT = {
    **dict.fromkeys(("dozer", "chaser", "sleeper", "watchdog"), "mud"),
    **dict.fromkeys(("puffer", "shark", "pirate"), "vigour"),
    **dict.fromkeys(("mud", "sculpture", "tuft"), "share_left"),
    **dict.fromkeys(("boat", "crane", "current", "duckling", "wheel"), "speed"),
    **dict.fromkeys(("button", "target"), "time_left"),
    **dict.fromkeys(("bell", "glow_star"), "above"),
    **dict.fromkeys(("bomb", "bomb_mark"), "flown"),
    **dict.fromkeys(("hoop", "great_bubble"), "air"),
    "bottle": "lean",
    "bullseye": "rise",
    "door": "openness",
    "drop_mark": "drop",
    "dryer": "power",
    "gloom": "darkness",
    "goal": "share_inside",
    "pallet": "mast",
    "plate": "pressure",
    "plug": "level",
    "seesaw": "tilt",
    "wand": "toss",
}
_OTHER_FIELDS: dict[str, Callable[[Fields], Fields]] = {
    "boat": lambda old: dict(
        zip(("hearts", "most_hearts"), old["cells"], strict=False), is_reeling=any(old["cells"][2:])
    ),
    "bullseye": lambda old: {"seesaw": old["wire"]},
    "dozer": lambda old: {"opening": old["look"]},
    "npc": lambda old: {"model": old["look"]},
    "pallet": lambda old: {"crane": old["wire"], "look": "pallet"},
    "sight": lambda old: {"gunner": Player[old["look"].upper()].value},
    "sponge": lambda old: {"top": old["amount"] * 256},
    "stars": lambda old: {"left": old["cells"]},
    "tin": lambda old: {"magnet": old["wire"], "is_post": old["look"] == "bollard"},
    "tuft": lambda old: {"flavour": old["look"].partition("_")[0], "is_cloud": old["look"].endswith("_cloud")},
    "whirlpool": lambda old: {"eye": old["amount"] * old["radius"]},
}


def upgraded_fields(kind: str, old: Fields) -> Fields:
    """Returns a thing's own fields, as a save or a snapshot holds them, under their present names."""
    new = {_AMOUNT.get(kind, "") if name == "amount" else name: value for name, value in old.items()}
    new.pop("", None)
    if (kind, new.get("state")) == ("chaser", "still"):  # he had not appeared yet
        del new["state"]
    return new


def upgraded_origin(origin: Fields, level: Fields) -> Fields:
    if not (saved := origin.get("saved")):
        return origin
    things = {key: upgraded_fields(level["objects"][key]["kind"], old) for key, old in saved["things"].items()}
    return origin | {"saved": saved | {"things": things, "hud": saved["signs"]}}


def upgraded_frames(frames: Iterable[Fields]) -> Iterator[Fields]:
    """Yields upgraded frames.

    A thing that has not changed stays the same object, as it does in the frames that are given.
    """
    before: dict[int, Fields] = {}
    views: dict[int, Fields] = {}
    for frame in frames:
        things = frame["things"]
        views = {key: views[key] if old is before.get(key) else _upgraded_view(old) for key, old in things.items()}
        before = things
        yield frame | {"things": views}


def _upgraded_view(old: Fields) -> Fields:
    kind = old["kind"]
    new = upgraded_fields(kind, old) | (_OTHER_FIELDS[kind](old) if kind in _OTHER_FIELDS else {})
    return {name: new[name] for name in ("kind", *KINDS[kind].view.__struct_fields__) if name in new}
