"""Finds pictures that show in Tiled and would not in play."""

import io

import pygame

from game.content.findings import Findings
from game.content.maps.loading import LoadedMap
from game.content.problems import Code
from game.view.look import look_of


def check_artwork(loaded: LoadedMap, findings: Findings) -> None:
    level = loaded.level
    for stamp in level.artwork.stamps:
        owner = level.objects.get(stamp.owner)
        if owner and owner.properties.form != "area" and not look_of(owner.kind).takes_own_picture:
            problem = (
                f"its picture is not drawn, as a {owner.kind} keeps the game's look. Use its template from the kit."
            )
            findings.note(level.path, loaded.places[owner.id], Code.IGNORED, problem)
    for key, data in level.artwork.pictures.items():
        try:
            pygame.image.load(io.BytesIO(data))
        except pygame.error as error:
            problem = f"cannot be read, so it is not drawn: {error}. Save it again as a PNG."
            findings.note(loaded.tiled.picture_files[key], "", Code.IGNORED, problem)
