"""Draws the cards and their links on Dear PyGui's node editor.

That editor cannot be scrolled, zoomed or selected in by a program. So the canvas scrolls by moving every node, zooms
by making them again in smaller letters, and marks the current card with an outline of its own.
"""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

import dearpygui.dearpygui as dpg

from game.content.problems import Problem
from game.tools.dialogue.editor.faces import Face, face_of
from game.tools.dialogue.editor.model.cards import Card, Cards, Spot, links_of
from game.tools.dialogue.editor.model.layout import WIDTH, lay_out
from game.tools.dialogue.editor.style import LETTERS, SEVERITY, EditorStyle, Item
from game.ui.kit.palette import SUN

_ZOOMS = (0.36, 0.53, 0.71, 0.88, 1.0, 1.24)
_FAR, _MOST_FAR = 900, 8  # px; links
_MARGIN, _REACH = 30, 24  # px


class _Shown(NamedTuple):
    node: Item
    inlet: Item | None
    outlet: Item | None
    body: Item
    face: Face


class NodeCanvas:
    def __init__(self, style: EditorStyle, on_link: Callable[[str, str], None]) -> None:
        self._style = style
        self.shown: dict[str, _Shown] = {}
        self._links: dict[tuple[str, str], Item] = {}
        self._faces: dict[str, tuple[Card, Problem | None, Face]] = {}
        self._spots: dict[str, Spot] = {}
        self._placed: dict[str, tuple[int, int]] = {}  # where the node editor was told to put each
        self._current: str | None = None
        self._is_forgetting = False
        self._zoom, self._shift = 0.88, (float(_MARGIN), float(_MARGIN))
        self._pan: Spot = 0, 0  # the node editor's own, from the middle button and the map
        self.editor = dpg.add_node_editor(
            callback=lambda pins: on_link(*map(dpg.get_item_user_data, pins)),
            minimap=True,
            minimap_location=dpg.mvNodeMiniMap_Location_BottomRight,
        )
        self._frame = dpg.get_item_parent(self.editor)

    def show(self, cards: Cards, problems: Mapping[str, Problem], current: str | None) -> None:
        """Show these cards, changing only what differs. The current card stays where it is on screen, and the rest make
        way.
        """
        faces = {name: self._face(name, card, problems.get(name)) for name, card in cards.items()}
        links = links_of(cards)
        spots = lay_out(cards, links, {name: face.height for name, face in faces.items()})
        drawn = set()
        for name, following in links.items():
            if far := tuple(link for link in following if _is_far(spots[name], spots[link])):
                faces[name] = faces[name].jumping_to(far)
            drawn |= {(name, link) for link in following if link not in far}
            drawn |= {(name, link) for link in far[:_MOST_FAR] if name == current}

        for name, shown in list(self.shown.items()):
            if name not in faces or _pins(shown.face) != _pins(faces[name]):
                self._remove(name)
        before, self._current = self._current, current
        for name, face in faces.items():
            if name not in self.shown or self.shown[name].face != face or name in (before, current):
                self._paint(name, face)
        self._join(drawn)

        if current and current in self._spots and not cards[current].spot:
            (x, y), (old_x, old_y) = spots[current], self._spots[current]
            self._shift = self._shift[0] + (old_x - x) * self._zoom, self._shift[1] + (old_y - y) * self._zoom
        self._spots = spots
        self._place()

    def _face(self, name: str, card: Card, problem: Problem | None) -> Face:
        if name not in self._faces or self._faces[name][:2] != (card, problem):
            self._faces[name] = card, problem, face_of(name, card, problem)
        return self._faces[name][2]

    def _remove(self, name: str) -> None:
        self.forget_selection()
        self._join({link for link in self._links if name not in link})
        dpg.delete_item(self.shown.pop(name).node)
        self._placed.pop(name, None)

    def _paint(self, name: str, face: Face) -> None:
        if name not in self.shown:
            self.shown[name] = self._new_node(name, face)
        self.shown[name] = shown = self.shown[name]._replace(face=face)
        dpg.set_item_label(shown.node, face.title)
        dpg.delete_item(shown.body, children_only=True)
        for text, colour in face.rows:
            dpg.add_text(text, color=colour, parent=shown.body)
        outline = SUN if name == self._current else SEVERITY.get(face.severity)
        dpg.bind_item_theme(shown.node, self._style.card(face.colour, outline, self._zoom))

    def rebind_fonts(self) -> None:
        for shown in self.shown.values():
            dpg.bind_item_font(shown.node, self._style.font(round(LETTERS * self._zoom)))

    def _new_node(self, name: str, face: Face) -> _Shown:
        node = dpg.add_node(parent=self.editor, user_data=name)
        dpg.bind_item_font(node, self._style.font(round(LETTERS * self._zoom)))
        pins = []
        for is_there, way in zip(_pins(face), (dpg.mvNode_Attr_Input, dpg.mvNode_Attr_Output), strict=True):
            pins.append(dpg.add_node_attribute(parent=node, attribute_type=way, user_data=name) if is_there else None)
            if is_there:
                dpg.add_spacer(parent=pins[-1], width=round((WIDTH - 20) * self._zoom))
        body = dpg.add_node_attribute(parent=node, attribute_type=dpg.mvNode_Attr_Static)
        return _Shown(node, pins[0], pins[1], body, face)

    def _join(self, links: set[tuple[str, str]]) -> None:
        for link in self._links.keys() - links:
            dpg.clear_selected_links(self.editor)
            dpg.delete_item(self._links.pop(link))
        for name, to in links - self._links.keys():
            if (outlet := self.shown[name].outlet) and (inlet := self.shown[to].inlet):
                self._links[name, to] = dpg.add_node_link(outlet, inlet, parent=self.editor)

    def _place(self) -> None:
        for name, (x, y) in self._spots.items():
            place = round(x * self._zoom + self._shift[0]), round(y * self._zoom + self._shift[1])
            if self._placed.get(name) != place:
                self._placed[name] = place
                dpg.set_item_pos(self.shown[name].node, place)

    def watch(self) -> None:
        """Read the node editor's panning. Call it just after a frame is drawn, while the nodes are where it says they
        are.
        """
        self._is_forgetting = False
        node = next(iter(self.shown.values())).node
        (left, top), (x, y) = dpg.get_item_rect_min(node), dpg.get_item_pos(node)
        self._pan = left - x - self._corner[0], top - y - self._corner[1]

    @property
    def _corner(self) -> Spot:
        x, y = dpg.get_item_pos(self._frame)
        return x, y

    @property
    def _size(self) -> Spot:
        width, height = dpg.get_item_rect_size(self._frame)
        return width, height

    @property
    def is_hovered(self) -> bool:
        (x, y), (left, top), (width, height) = dpg.get_mouse_pos(local=False), self._corner, self._size
        return bool(0 <= x - left < width and 0 <= y - top < height)

    @property
    def pointer(self) -> Spot:
        """The pointer's place in the cards' coordinates."""
        (x, y), (left, top) = dpg.get_mouse_pos(local=False), self._corner
        return self._unplaced(x - left - self._pan[0], y - top - self._pan[1])

    def _unplaced(self, x: float, y: float) -> Spot:
        return (x - self._shift[0]) / self._zoom, (y - self._shift[1]) / self._zoom

    def hovered(self) -> str | None:
        """Return the card whose body or dots are under the pointer, which the node editor will not say during
        typing.
        """
        x, y = self.pointer
        for name, (left, top) in self._spots.items() if self.is_hovered else ():
            if -_REACH < x - left < WIDTH + _REACH and 0 < y - top < self.shown[name].face.height + _REACH:
                return name
        return None

    def selected(self) -> list[str]:
        nodes = set() if self._is_forgetting else set(dpg.get_selected_nodes(self.editor))
        return [name for name, shown in self.shown.items() if shown.node in nodes]

    def selected_links(self) -> list[tuple[str, str]]:
        items = set(dpg.get_selected_links(self.editor))
        return [link for link, item in self._links.items() if item in items]

    def forget_selection(self) -> None:
        self._is_forgetting = True  # the node editor does so only in its next frame
        dpg.clear_selected_nodes(self.editor)
        dpg.clear_selected_links(self.editor)

    def dragged(self) -> dict[str, Spot]:
        """Return the new places of the cards that were dragged. A click that slips by a pixel or two is not a move."""
        moved = {}
        for name in self.selected():
            (x, y), (old_x, old_y) = dpg.get_item_pos(self.shown[name].node), self._placed[name]
            if abs(x - old_x) + abs(y - old_y) > 4:
                moved[name], self._placed[name] = self._unplaced(x, y), (x, y)
        return moved

    def scroll(self, right: float, down: float) -> None:
        self._shift = self._shift[0] - right, self._shift[1] - down
        self._place()

    def reveal(self, name: str) -> None:
        """Scroll a card to the middle, unless it is in plain view."""
        steps = []
        sizes = WIDTH * self._zoom, self.shown[name].face.height * self._zoom
        for place, pan, size, room in zip(self._placed[name], self._pan, sizes, self._size, strict=True):
            steps.append(0 if 0 <= place + pan <= room - size else place + pan - (room - size) / 2)
        self.scroll(*steps)

    def zoom(self, steps: int) -> None:
        """Zoom in or out about the pointer, or about the middle if the pointer is off the canvas."""
        zoom = _ZOOMS[min(len(_ZOOMS) - 1, max(0, _ZOOMS.index(self._zoom) + steps))]
        if zoom == self._zoom:
            return
        middle = self._unplaced(self._size[0] / 2 - self._pan[0], self._size[1] / 2 - self._pan[1])
        (x, y), change = self.pointer if self.is_hovered else middle, self._zoom - zoom
        self._zoom, self._shift = zoom, (self._shift[0] + x * change, self._shift[1] + y * change)
        links, shown = set(self._links), self.shown
        self.forget_selection()
        self._join(set())
        dpg.delete_item(self.editor, children_only=True)
        self.shown, self._placed = {}, {}
        for name, old in shown.items():
            self._paint(name, old.face)
        self._join(links)
        self._place()


def _pins(face: Face) -> tuple[bool, bool]:
    """Return whether the card has an inlet, and whether it has an outlet."""
    return face.kind != "start", face.kind != "end"


def _is_far(spot: Spot, to: Spot) -> bool:
    """Say whether a link is too long to draw. It is named on its card, as hundreds would be slow and hide the rest."""
    return math.dist(spot, to) > _FAR
