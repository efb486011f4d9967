"""Shows the map of the whole tub, while the flock swims from one chapter to the next."""

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.saves.chapters import chapter_list
from game.app.screens.screen import Act, Screen
from game.app.screens.tub_map.convoy import ARRIVES, SETS_OFF, Convoy, load_swimmers
from game.app.screens.tub_map.scenery import SHELF, WAY, Stop, island, on_the_way, room, shelf, stops_of
from game.app.widgets.menu_backdrop import draw_bubbles
from game.content.journey import Crossing, Place
from game.content.maps.loading import journey
from game.core.command import Vec
from game.core.i18n import phrase, tr
from game.input.device import Press
from game.ui.kit import Kit, centred
from game.ui.kit.motion import back_out, wave
from game.ui.kit.palette import MINT, ORANGE, SUN, WATER, WHITE, mix
from game.ui.pictures import art, burst, star, tick_mark

SECONDS = 6.4
DEAF_FOR = 0.5  # seconds; a second press that was meant for the results must not skip this
_TICKED = 0.35  # seconds at which the place just finished gets its tick
_DOT_GAP = 36
_SOUNDS = (
    (_TICKED, "star_ting"),
    (SETS_OFF, "dustin_quack"),
    (SETS_OFF + 0.25, "darlene_quack"),
    *((SETS_OFF + 0.4 * stroke, "paddle") for stroke in range(1, 9)),
    (ARRIVES, "checkpoint"),
    (ARRIVES + 0.2, "dustin_cheer"),
    (ARRIVES + 0.35, "darlene_cheer"),
)


def load_map_soon(context: AppContext) -> None:
    """Has the loader cache the map's pictures, which would otherwise hold up its first frame."""
    size = context.window.surface.size
    kit = Kit.for_window(size, context.devices.last_used.glyphs, context.settings.viewing.text_size / 100)

    def load() -> None:
        room(kit, size)
        for stop in _stops():
            island(kit, stop.place, stop.size)
        load_swimmers(kit)

    context.loader.submit(load)


def _stops() -> list[Stop]:
    places = journey().places
    return stops_of([places.get(name, Place()) for name in chapter_list()])


class TubMap(Screen):
    state = AppState.MAP

    def __init__(self, context: AppContext, crossing: Crossing, done: Act) -> None:
        """`done` is called when time is up or a player skips. The map stays until another screen replaces it."""
        super().__init__(context)
        self._done = done
        self._home, self._stops, chapters = journey().home, _stops(), list(chapter_list().values())
        self._next = min(len(crossing.found), len(chapters) - 1)
        self._title = chapters[self._next].title
        self.convoy = Convoy(crossing, self._stops[self._next - 1].along, self._stops[self._next].along)

    def press(self, press: Press) -> None:
        if press.confirms or press.backs_out:
            self.back()

    def click(self, pointer: Vec) -> None:
        self.back()

    def back(self) -> None:
        if self.age >= DEAF_FOR:
            self.context.sound.menu("confirm")
            self._done()

    def update(self, dt: float) -> None:
        before = self.age
        super().update(dt)
        for when, effect in _SOUNDS:
            if before < when <= self.age:
                self.context.sound.effect(effect)
        if self.convoy.in_nest(self.age) > self.convoy.in_nest(before):
            self.context.sound.effect("peep_glad")
        if self.age >= SECONDS:
            self._done()

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        canvas.surface.blit(room(kit, canvas.surface.size))
        self._draw_way(canvas)
        self._draw_shelf(canvas)
        for number, stop in sorted(enumerate(self._stops), key=lambda numbered: numbered[1].at[1]):
            self._draw_stop(canvas, number, stop)
        self.convoy.draw(canvas, self.age)
        draw_bubbles(canvas, self.age)
        canvas.bring(kit.display(self._title, 96, SUN, width=1200, height=150), 270, 120, self.age - SETS_OFF)
        if self.age >= DEAF_FOR:
            hint = kit.panel(kit.text("{jump} " + tr(phrase("Skip")), 30, width=300, height=50), pad=(24, 10))
            hint.draw(canvas.surface, midright=canvas.corner(1))

    def _draw_way(self, canvas: Canvas) -> None:
        """Draws gold beads as far as the ducks have come, and pale ones that ripple on toward the Shelf."""
        kit, come = canvas.kit, self.convoy.along(self.age)
        gold = centred(kit.flat(22, 22, ORANGE), kit.flat(16, 16, SUN))
        for along in range(0, int(WAY.length), _DOT_GAP):
            x, y, _ = on_the_way(along)
            is_lit = wave(self.age - along / 420, 1.2) > 0.5
            canvas.put(gold if along < come else kit.flat(14, 14, WHITE if is_lit else mix(WATER, WHITE, 0.6)), x, y)

    def _draw_shelf(self, canvas: Canvas) -> None:
        kit, (x, y) = canvas.kit, SHELF
        canvas.put(shelf(kit, self._home), x, y)
        canvas.put(art(kit, "emote/heart", 62), x + 84, y - 128 + 6 * wave(self.age, 1.3))
        for number, (across, down) in enumerate(((-232, -70), (236, -46), (-88, -140))):
            canvas.put(star(kit, 36), x + across, y + down, 0.6 + 0.4 * wave(self.age + number / 3, 1))

    def _draw_stop(self, canvas: Canvas, number: int, stop: Stop) -> None:
        kit, (x, y) = canvas.kit, stop.at
        since = self.age - ARRIVES if number == self._next else -1
        jump = 26 * abs(wave(since, 0.6)) * (1 - since / 0.9) if 0 < since < 0.9 else 0
        canvas.put(island(kit, stop.place, stop.size), x, y + 2 * wave(self.age + number * 0.7, 2.6) - jump)
        corner = x + 150 * stop.size, y - 120 * stop.size
        if number < self._next:
            since = self.age - _TICKED if number == self._next - 1 else SECONDS
            if since > 0:
                badge = centred(kit.pill(64, 64, MINT), tick_mark(kit, 50, MINT))
                burst(canvas.surface, kit, canvas.put(badge, *corner, zoom=back_out(since / 0.4)), since / 0.7)
        elif number == self._next:
            rect = canvas.put(star(kit, 84), corner[0], corner[1] - 14 * abs(wave(self.age, 1.1)))
            burst(canvas.surface, kit, rect, since / 0.7)
