"""Finds everything that is baked, by calling `recipes()` in each module of models."""

import importlib
import pkgutil

from assets.source import art
from assets.source.art.recipe import Recipe

# The rest of the package is machinery, some of which needs the baking tools.
_MODELS = ("characters", "flipbooks", "props", "things", "ui_pictures")


def recipes() -> list[Recipe]:
    found = pkgutil.walk_packages(art.__path__, f"{art.__name__}.")
    names = [each.name for each in found if each.name.removeprefix(f"{art.__name__}.").startswith(_MODELS)]
    modules = map(importlib.import_module, names)
    return [recipe for module in modules if hasattr(module, "recipes") for recipe in module.recipes()]
