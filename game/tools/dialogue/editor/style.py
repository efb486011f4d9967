"""The editor in the game's lettering and colours."""

import os
from pathlib import Path
from typing import TypeAlias

import dearpygui.dearpygui as dpg

from game.content.tables import load_tables
from game.ui.kit.fonts import FALLBACK_FONT
from game.ui.kit.palette import (
    BLUE,
    CORAL,
    CREAM,
    INK,
    MINT,
    MIST,
    ORANGE,
    SAND,
    SOFT_INK,
    SUN,
    WATER,
    WHITE,
    Colour,
    from_hex,
    mix,
)

Item: TypeAlias = int | str

LETTERS = 17  # px
SEVERITY = {"error": mix(CORAL, (150, 0, 0), 0.35), "warning": mix(ORANGE, (120, 50, 0), 0.35)}
_KINDS = {"start": MINT, "choice": ORANGE, "cue": mix(MINT, INK, 0.55), "end": INK}
_BATH = mix(WATER, WHITE, 0.62)

_WIDGETS = {
    WHITE: ("FrameBg", "FrameBgHovered", "FrameBgActive"),
    CREAM: ("WindowBg", "ChildBg", "PopupBg"),
    SAND: ("Button", "Header", "ScrollbarGrab", "Border", "Separator"),
    INK: ("Text", "InputTextCursor"),
    mix(SOFT_INK, WHITE, 0.45): ("TextDisabled",),
    SUN: ("ButtonHovered", "HeaderHovered", "ScrollbarGrabHovered", "TitleBg", "TitleBgActive"),
    ORANGE: ("ButtonActive", "HeaderActive", "ScrollbarGrabActive"),
    MIST: ("TextSelectedBg",),
    (0, 0, 0, 0): ("ScrollbarBg", "BorderShadow"),
    (*INK, 110): ("ModalWindowDimBg",),
}
_NODES = {
    _BATH: ("GridBackground",),
    mix(_BATH, WHITE, 0.4): ("GridLine",),
    WHITE: ("NodeBackground", "NodeBackgroundHovered"),
    mix(SUN, WHITE, 0.75): ("NodeBackgroundSelected",),
    mix(BLUE, INK, 0.35): ("Link", "Pin"),
    ORANGE: ("LinkHovered", "LinkSelected", "PinHovered", "BoxSelectorOutline"),
    (*SUN, 60): ("BoxSelector",),
}
_MINI_MAP = {
    (*CREAM, 210): ("Background", "BackgroundHovered"),
    (*SOFT_INK, 255): ("Outline", "OutlineHovered", "NodeBackground", "CanvasOutline"),
    (*SOFT_INK, 90): ("Link", "NodeOutline"),
    (*SUN, 90): ("Canvas",),
}


def colour_of(kind: str, speaker: str) -> Colour:
    if kind != "line":
        return _KINDS.get(kind, SOFT_INK)
    return SOFT_INK if speaker in ("player", "partner") else from_hex(load_tables().character(speaker).colour)


class EditorStyle:
    """Makes each font and theme once.

    On Windows, Dear PyGui finds a font only by a path in ASCII. So until `close`, the font's folder is the working one.
    """

    def __init__(self) -> None:
        self._began_in = Path.cwd()
        os.chdir(FALLBACK_FONT.parent)
        self._file = FALLBACK_FONT.name
        self._fonts: dict[tuple[str, int], Item] = {}
        self._cards: dict[tuple[Colour, Colour | None, float], Item] = {}
        self._registry = dpg.add_font_registry()
        dpg.bind_font(self.font(LETTERS))
        dpg.bind_theme(_theme())
        with dpg.theme() as self.urgent, dpg.theme_component(dpg.mvButton):
            dpg.add_theme_color(dpg.mvThemeCol_Button, SUN)

    def close(self) -> None:
        os.chdir(self._began_in)

    def use_font(self, file: Path) -> bool:
        """Switch to a font file. Return whether that is a change."""
        before = self._file
        self._file = str(file) if file != FALLBACK_FONT and str(file).isascii() else FALLBACK_FONT.name
        dpg.bind_font(self.font(LETTERS))
        return self._file != before

    def font(self, size: int) -> Item:
        if (key := (self._file, size)) not in self._fonts:
            self._fonts[key] = dpg.add_font(self._file, size, parent=self._registry)
        return self._fonts[key]

    def card(self, colour: Colour, outline: Colour | None, zoom: float) -> Item:
        if (key := (colour, outline, zoom)) not in self._cards:
            nodes = dpg.mvThemeCat_Nodes
            with dpg.theme() as self._cards[key], dpg.theme_component(dpg.mvNode):
                for part in (dpg.mvNodeCol_TitleBar, dpg.mvNodeCol_TitleBarHovered, dpg.mvNodeCol_TitleBarSelected):
                    dpg.add_theme_color(part, colour, category=nodes)
                dpg.add_theme_color(dpg.mvThemeCol_Text, WHITE)
                dpg.add_theme_color(dpg.mvNodeCol_NodeOutline, outline or colour, category=nodes)
                dpg.add_theme_style(dpg.mvNodeStyleVar_NodeBorderThickness, 4 if outline else 1, category=nodes)
                dpg.add_theme_style(dpg.mvNodeStyleVar_NodePadding, 10 * zoom, 5 * zoom, category=nodes)
                dpg.add_theme_style(dpg.mvStyleVar_ItemSpacing, 0, 2 * zoom)
        return self._cards[key]


def _theme() -> Item:
    with dpg.theme() as theme:
        with dpg.theme_component(dpg.mvAll):
            for colour, parts in _WIDGETS.items():
                for part in parts:
                    dpg.add_theme_color(getattr(dpg, f"mvThemeCol_{part}"), colour)
            for prefix, colours in (("mvNodeCol_", _NODES), ("mvNodesCol_MiniMap", _MINI_MAP)):
                for colour, parts in colours.items():
                    for part in parts:
                        dpg.add_theme_color(getattr(dpg, prefix + part), colour, category=dpg.mvThemeCat_Nodes)
            for part in ("Frame", "Child", "Popup", "Window", "Scrollbar"):
                dpg.add_theme_style(getattr(dpg, f"mvStyleVar_{part}Rounding"), 7)
            dpg.add_theme_style(dpg.mvStyleVar_FramePadding, 8, 4)
            dpg.add_theme_style(dpg.mvStyleVar_ItemSpacing, 6, 6)
            dpg.add_theme_style(dpg.mvStyleVar_FrameBorderSize, 1)
            for part, size in {"NodeCornerRounding": 8, "PinCircleRadius": 6, "GridSpacing": 64}.items():
                dpg.add_theme_style(getattr(dpg, f"mvNodeStyleVar_{part}"), size, category=dpg.mvThemeCat_Nodes)
        with dpg.theme_component(dpg.mvButton, enabled_state=False):
            dpg.add_theme_color(dpg.mvThemeCol_Text, MIST)
            for part in (dpg.mvThemeCol_Button, dpg.mvThemeCol_ButtonHovered, dpg.mvThemeCol_ButtonActive):
                dpg.add_theme_color(part, CREAM)
    item: Item = theme
    return item
