"""Declares the class `landmark`. Its properties are in `content`, because loading a map depends on them."""

from game.content.scenery import LandmarkProperties
from game.kinds.kind import Kind, Still

LANDMARK = Kind("landmark", Still, properties=LandmarkProperties)
