"""The colour scheme of a level's water, terrain and light."""

from typing import Annotated

from msgspec import Meta, Struct

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Share = Annotated[float, Meta(ge=0, le=1)]


class Palette(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """One colour scheme. The defaults are a bright afternoon."""

    water: tuple[Colour, Colour] = ("#3fb9e2", "#2697dc")  # the swell passes from one to the other
    shallows: Colour = "#62d6e0"
    deep: Colour = "#1a70c8"
    # At the ends of a tide, the first colour multiplies the water and the second is added. Hot water must stay red.
    low_water: tuple[Colour, Colour] = ("#ff9090", "#406860")
    high_water: tuple[Colour, Colour] = ("#c890b4", "#000000")
    hot: tuple[Colour, Colour] = ("#ff9670", "#ffb48c")
    glow: Colour = "#ffffff"  # broad patches of the sky or a lamp, mirrored in the water
    glow_strength: Share = 0.0
    caustics: tuple[Colour, Colour] = ("#466440", "#2a0400")  # light added along each line, and more at its core
    shadow: Colour = "#86a6cc"  # multiplies the water
    grout: Colour = "#d8e6f2"  # multiplies it too, between the tiles of the tub's floor
    lace: Colour = "#f2ffff"  # where the water meets a shore
    foam: tuple[Colour, Colour, Colour, Colour] = ("#a2c0f0", "#aeb6f0", "#ccb8ec", "#9ccdf0")  # its shaded sides
    tiles: tuple[Colour, Colour, Colour, Colour] = ("#ffe3d6", "#fff5e8", "#ffd9cb", "#fff0e0")  # two chequers
    motif: Colour = "#7fd0cc"  # the flower on the odd tile
    rim: Colour = "#ffffff"  # multiplies the enamel
    light: Colour = "#ffffff"  # multiplies all the terrain
    toys: Colour = "#ffffff"  # multiplies every model but the ducks and ducklings
    steam: Colour = "#ffffff"
    mist: Share = 0.14  # how thick the steam is
