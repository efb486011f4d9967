"""Lists the sprites with which the game dresses a duck: the clothes, and the patches that take its own hat off."""

from collections.abc import Iterator
from dataclasses import replace

from assets.source.art.characters import duck_poses
from assets.source.art.characters.clothes import MODELS
from assets.source.art.characters.duck_body import HEAD_PITCH, Breed, Pose, duck, on_body, on_head
from assets.source.art.characters.duck_breeds import DARLENE, DUSTIN
from assets.source.art.characters.moods import MOODS
from assets.source.art.modelling import NOTHING, Model, Vec, egg, limb, mark
from assets.source.art.parts.paints import YELLOW
from assets.source.art.recipe import Camera, Recipe
from game.content.tables import load_tables
from game.content.tables.finds import Slot
from game.gfx.viewpoints import CAMERA_PITCH, VIEWPOINTS

# The point of each slot that is pinned to the duck. A viewpoint is seldom exact, and the error is least near it.
_PINS: dict[Slot, Vec] = {"head": (-4, 0, 16), "face": (16, 0, 7), "neck": (0, 0, -12), "body": (0, 0, 0)}
# These stand in for the duck, and hide the far side of what it wears.
_HEAD = egg(23.5, 24, 23, YELLOW) + egg(13, 11, 5, YELLOW).at(27, 0, -6) + limb((0, 0, 0), (-4, 0, -28), 14, YELLOW)
_BODY = egg(37, 29, 23, YELLOW).at(-3) + _HEAD.at(15, 0, 36) + limb((-24, 0, 4), (-41, 0, 21), 14, YELLOW, tip=5)


def _pinned(model: Model, slot: Slot) -> Model:
    x, y, z = _PINS[slot]
    return model.at(-x, -y, -z).pitch(0 if slot == "body" else HEAD_PITCH).scaled(DUSTIN.size)


def _from_each_viewpoint(model: Model) -> list[Model]:
    return [model.yaw(-heading).roll(pitch - CAMERA_PITCH) for heading, pitch in VIEWPOINTS]


def _anchor(breed: Breed, pose: Pose, slot: Slot) -> Model:
    """Return a mark where the slot's pin is. On a duck at rest it is upright and unscaled."""
    pin = mark().scaled(1 / breed.size)
    if slot != "body":
        pin = on_head(breed, pose, pin.pitch(-HEAD_PITCH).at(*_PINS[slot]))
    return on_body(breed, pose, pin)


def _bare_heads() -> Iterator[Recipe]:
    poses = duck_poses.AFLOAT | duck_poses.DRY | MOODS | {"submerged": duck_poses.SUBMERGED}
    breeds = {"dustin": DUSTIN, "darlene": DARLENE}
    for recipe in duck_poses.recipes():
        name, _, move = recipe.name.partition("/")
        if breed := breeds.get(name):
            yield replace(
                recipe,
                name=f"bare/{recipe.name}",
                frames=[duck(replace(breed, hat=NOTHING), pose) for pose in poses[move]],
                also_dry=False,
                has_1x=False,
                removes=[on_body(breed, pose, on_head(breed, pose, breed.hat)) for pose in poses[move]],
                anchors={slot: [_anchor(breed, pose, slot) for pose in poses[move]] for slot in _PINS},
            )


def recipes() -> Iterator[Recipe]:
    for key, build in MODELS.items():
        model, slot = build(), load_tables().prizes[key].slot
        views = _from_each_viewpoint(_pinned(model, slot))
        wearer = _from_each_viewpoint(_pinned(_BODY if slot == "body" else _HEAD, slot))
        yield Recipe(f"wear/{key}", views, hidden_by=wearer, has_1x=False)
        if slot == "body":  # the head moves against the body, and uncovers what the stand-in hid
            yield Recipe(f"wear/{key}/behind", views, has_1x=False)
        shown = model.pitch(-14 * (slot == "head")).yaw(-20 if key == "shark_fin" else -68)
        yield Recipe(f"prize/{key}", [shown], Camera(24, zoom=1.2 if slot == "body" else 1.8), aspect=1)
    yield from _bare_heads()
