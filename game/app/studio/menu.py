"""The studio's menu: all that has no button of its own."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.menu_screen import MenuScreen
from game.app.studio.screen import Studio
from game.content.tables import load_tables
from game.core.command import Vec
from game.core.i18n import phrase, tr
from game.input.device import Press
from game.ui.kit.menu import Row
from game.view.camera.split_screen import Framing

PITCH = 57
SPEEDS = {speed: f"\N{MULTIPLICATION SIGN}{speed:g}" for speed in (0.15, 0.3, 0.5, 1, 2, 4)}
FRAMINGS = {
    Framing.SPLIT: phrase("Split screen"),
    Framing.SHARED: phrase("Both ducks"),
    Framing.DUSTIN: "Dustin",
    Framing.DARLENE: "Darlene",
}
JOINS = {0.0: phrase("Cut"), 0.5: phrase("Cross-fade")}
SHAPES = {None: phrase("Wide"), (1080, 1920): phrase("Upright")}


class StudioMenus(Protocol):
    """Names the screens that this menu leads to."""

    def ask_for_text(self, heading: str, text: str, then: Callable[[str], None]) -> None: ...

    def pick_a_recording(self, studio: Studio) -> None: ...

    def ask_how_to_export(self, studio: Studio) -> None: ...


class _Item(NamedTuple):
    row: Row
    act: Callable[[int], object]  # is given -1 for left, and else 1


class StudioMenu(MenuScreen):
    state = AppState.STUDIO_MENU

    def __init__(self, context: AppContext, studio: Studio, menus: StudioMenus) -> None:
        super().__init__(context, {}, 900)
        self._studio, self._project, self._menus = studio, studio.project, menus
        self.menu.pitch = PITCH
        self._list()

    def press(self, press: Press) -> None:
        if press.step[0] and self.menu.rows[self.menu.selected].value is not None:
            self._use(press.step[0])
        else:
            super().press(press)

    def click(self, pointer: Vec) -> None:
        if (row := self.menu.row_at(pointer)) is None:
            super().click(pointer)
        else:
            self.menu.selected = row
            self._use(self.menu.side_at(pointer[0]))

    def choose(self) -> None:
        self._use(1)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._list()

    def draw(self, canvas: Canvas) -> None:
        count = len(self._project.film.clips)
        self.draw_heading(canvas, tr("Clip {number} of {count}", number=self._studio.number + 1, count=count), 80)
        self.draw_menu(canvas, 170)
        self.draw_back(canvas)
        self.draw_select(canvas)

    def _use(self, step: int) -> None:
        self.context.sound.menu("confirm")
        self._items[self.menu.selected].act(step)
        self._list()

    def _list(self) -> None:
        studio, project, number = self._studio, self._project, self._studio.number
        style, music = studio.clip.style, project.cut_list.music
        tracks = {"": phrase("As in play"), **{track: track.title() for track in load_tables().music}}
        speed = min(SPEEDS, key=lambda speed: abs(speed - project.speed_from(number, studio.time)))
        self._items = [
            self._leaving(phrase("Export"), lambda: self._menus.ask_how_to_export(studio)),
            self._leaving(phrase("New clip from here"), self._add_here),
            self._leaving(phrase("New clip from another recording"), lambda: self._menus.pick_a_recording(studio)),
            self._choice(phrase("Speed from here"), SPEEDS, speed, partial(project.key_speed, number, studio.time)),
            self._choice(phrase("Camera"), FRAMINGS, style.framing, lambda it: project.restyle(number, framing=it)),
            _Item(Row(phrase("Show the HUD"), style.hud), lambda _: project.restyle(number, hud=not style.hud)),
            self._words(phrase("Caption"), style.caption, lambda it: project.restyle(number, caption=it)),
            self._words(phrase("Title card"), style.title, lambda it: project.restyle(number, title=it, blur=bool(it))),
            self._choice(
                phrase("Comes in by"), JOINS, style.cross_fade, lambda it: project.restyle(number, cross_fade=it)
            ),
            self._choice(phrase("Music"), tracks, music.track if music else "", project.set_music),
            self._choice(phrase("Shape"), SHAPES, project.film.size, project.set_size),
            self._leaving(phrase("Clear its keys"), lambda: studio.edit(lambda: project.clear_keys(number))),
            self._leaving(phrase("Move it earlier"), self._move_earlier),
            self._leaving(phrase("Take it out"), lambda: studio.edit(lambda: project.remove(number))),
        ]
        self.menu.rows = [item.row for item in self._items]

    def _leaving(self, label: str, act: Callable[[], object]) -> _Item:
        def leave(step: int) -> None:
            self.close()
            act()

        return _Item(Row(label), leave)

    def _choice(self, label: str, names: Mapping[Any, str], value: object, change: Callable[[Any], None]) -> _Item:
        """A value that was written into the cut list by hand shows as Custom."""
        values = list(names)
        place = values.index(value) if value in names else 0
        row = Row(label, names.get(value, phrase("Custom")))
        return _Item(row, lambda step: self._studio.edit(lambda: change(values[(place + step) % len(values)])))

    def _words(self, label: str, text: str, change: Callable[[str], None]) -> _Item:
        row = Row(f"{tr(label)}: {text}" if text else label)
        return _Item(row, lambda _: self._menus.ask_for_text(label, text, change))

    def _add_here(self) -> None:
        studio, clip = self._studio, self._studio.clip
        self._project.add(studio.number + 1, clip.recording.path, round(clip.position_at(studio.time)))
        studio.go_to_clip(min(studio.number + 1, len(self._project.film.clips) - 1))

    def _move_earlier(self) -> None:
        if number := self._studio.number:
            self._project.move_earlier(number)
            self._studio.go_to_clip(number - 1)
