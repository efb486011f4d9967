"""Photo mode: the paused tub with no HUD, a free camera, a pose for each duck, and a still of 4K."""

import io
import math
import time
from concurrent.futures import Future
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.screen import Act, Screen
from game.app.studio.exporting import home_for
from game.app.studio.free_camera import FreeCamera
from game.content.atomic_files import store_new
from game.content.level import Level
from game.content.staging import MOODS
from game.core.command import Player, Vec
from game.core.frame import WIDEST_ZOOM, DuckView, Frame, PerformerView, performer_id
from game.core.i18n import phrase, tr
from game.core.moves import MoveState
from game.gfx.pixels import Size
from game.input.bindings import Control
from game.input.device import Press
from game.view.camera.split_screen import Framing, Lens
from game.view.world_renderer import WorldRenderer

POSES = ("", *MOODS, "cheer", "quack", "sulk", "sleep")
LARGEST = 3840, 2160
_TOWARD_THE_CAMERA = {Player.DUSTIN: math.pi / 4, Player.DARLENE: 3 * math.pi / 4}


class PhotoMode(Screen):
    state = AppState.PHOTO

    def __init__(self, context: AppContext, level: Level, frame: Frame) -> None:
        super().__init__(context)
        self._level, self._frame = level, replace(frame, cutscene=None, events=(), marks=(), remark=None, talk=None)
        dustin, darlene = frame.ducks
        pair = frame.ducks if math.dist((dustin.x, dustin.y), (darlene.x, darlene.y)) < 900 else (dustin,)
        self._home = (
            sum(it.x for it in pair) / len(pair),
            sum(it.y - it.z + frame.water - 40 for it in pair) / len(pair),
        )
        self.camera, self.poses = FreeCamera(1.3, (0.0, 0.0), WIDEST_ZOOM), dict.fromkeys(Player, 0)
        self._renderer: WorldRenderer | None = None
        self._picture = pygame.Surface((0, 0))
        self._saving: Future[Path] | None = None

    def press(self, press: Press) -> None:
        if self._saving:
            return
        if press.confirms:
            self._snap()
        elif press.control in (Control.INTERACT, Control.SWAP):
            self._next_pose(Player.DUSTIN if press.control is Control.INTERACT else Player.DARLENE)
        else:
            super().press(press)

    def point(self, pointer: Vec, *, dragging: bool) -> None:
        if self._renderer and not self._saving:
            self.camera.drag(pointer, self._renderer.scale, dragging=dragging)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self._saving:
            self.camera.fly(self.context, dt)
        elif self._saving.done():
            saved, self._saving = self._saving, None
            try:
                news = phrase("Your photo is ready"), tr("It is here: {file}", file=saved.result())
            except OSError as error:
                news = phrase("The photo cannot be saved"), f"{home_for('pictures')}: {error.strerror}."
            self.context.notices.append(news)

    def draw(self, canvas: Canvas) -> None:
        surface, kit = canvas.surface, canvas.kit
        if not self._renderer or self._picture.size != surface.size:
            self._renderer, self._picture = self._renderer_for(surface.size), pygame.Surface(surface.size, 0, surface)
        if not self._saving:  # the cache has no room for both sizes
            self._renderer.lens = self._lens
            self._renderer.draw(self._picture, 1.0)
        surface.blit(self._picture)
        offers: dict[str, Act | None] = {
            phrase("{move} Move"): None,
            phrase("{spray} {crouch} Zoom"): None,
            phrase("{interact} Dustin's pose"): lambda: self._next_pose(Player.DUSTIN),
            phrase("{swap} Darlene's pose"): lambda: self._next_pose(Player.DARLENE),
            phrase("Saving…") if self._saving else phrase("{jump} Take it"): self._snap,
            phrase("{quack} Done"): self.back,
        }
        room = surface.width / len(offers)
        for place, (text, act) in enumerate(offers.items()):
            pill = kit.panel(kit.text(text, 26, width=room / kit.scale - 60, height=44), pad=(20, 8))
            rect = pill.draw(surface, center=((place + 0.5) * room, surface.height - kit.px(50)))
            self.hotspots += [(rect, act)] if act and not self._saving else []

    @property
    def _lens(self) -> Lens:
        return Lens(self.camera.zoom, self.camera.pan, self._home)

    def _next_pose(self, player: Player) -> None:
        self.poses[player] = (self.poses[player] + 1) % len(POSES)
        self.context.sound.menu("move")
        if self._renderer:
            self._renderer.feed(self._posed())

    def _posed(self) -> Frame:
        frame = self._frame
        poses = {player: POSES[number] for player, number in self.poses.items() if number}
        acting = {performer_id(player): PerformerView(pose=pose, posed_at=1) for player, pose in poses.items()}
        dustin, darlene = (_at_ease(duck) if duck.player in poses else duck for duck in frame.ducks)
        return replace(frame, ducks=(dustin, darlene), reactions=frame.reactions | acting)

    def _renderer_for(self, size: Size) -> WorldRenderer:
        renderer = WorldRenderer(self._level, size, Framing.SHARED)
        renderer.marks_ducks, renderer.lens = False, self._lens
        renderer.feed(self._posed())
        return renderer

    def _snap(self) -> None:
        self.context.sound.menu("confirm")
        size = pygame.Rect((0, 0), self._picture.size or LARGEST).fit((0, 0), LARGEST).size
        self._saving = self.context.loader.submit(_save_still, self._renderer_for(size), size)


def _at_ease(duck: DuckView) -> DuckView:
    state = duck.state if duck.riding else MoveState.IDLE
    return replace(duck, state=state, stream=None, fishing=None, facing=_TOWARD_THE_CAMERA[duck.player], shielded=False)


def _save_still(renderer: WorldRenderer, size: Size) -> Path:
    renderer.draw(still := pygame.Surface(size, 0, 32), 1.0)
    pygame.image.save(still, data := io.BytesIO(), "png")
    return store_new(home_for("pictures") / f"duckies-{time.strftime('%Y%m%d-%H%M%S')}.png", data.getvalue())
