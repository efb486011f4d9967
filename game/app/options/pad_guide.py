"""Asks for the controls of a pad that SDL does not know, one at a time, on a picture of a pad."""

import pygame
from pygame.joystick import JoystickType

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.dialogs import PALE
from game.app.screens.screen import Screen
from game.core.command import Vec
from game.core.i18n import phrase
from game.gfx.cache import cached
from game.input.mapping_wizard import MappingWizard
from game.input.sdl_mapping import written
from game.ui.kit import Kit, Piece, layered
from game.ui.kit.glyphs import PLASTIC, arrow
from game.ui.kit.motion import wave
from game.ui.kit.palette import CORAL, INK, MINT, MIST, SOFT_INK, SUN, WHITE

PATIENCE = 20.0  # seconds without an answer, after which it was probably no pad at all
PAD_AT = 500
# What to ask for, where that is on the picture, and which way to push it, in quarter turns from up.
STEPS: dict[str, tuple[str, Vec, int | None]] = {
    "a": (phrase("Press the bottom button of the four"), (200, 14), None),
    "b": (phrase("Press the right button of the four"), (250, -36), None),
    "x": (phrase("Press the left button of the four"), (150, -36), None),
    "y": (phrase("Press the top button of the four"), (200, -86), None),
    "righttrigger": (phrase("Pull the right trigger, or else the shoulder button"), (200, -178), None),
    "start": (phrase("Press Start"), (44, -50), None),
    "leftx": (phrase("Push the left stick right, or else the d-pad"), (-200, -36), 1),
    "lefty": (phrase("Push the left stick down, or else the d-pad"), (-200, -36), 2),
    "rightx": (phrase("Push the right stick right"), (90, 72), 1),
    "righty": (phrase("Push the right stick down"), (90, 72), 2),
    "dpup": (phrase("Press up on the d-pad"), (-90, 38), 0),
    "dpdown": (phrase("Press down on the d-pad"), (-90, 106), 2),
    "dpleft": (phrase("Press left on the d-pad"), (-124, 72), 3),
    "dpright": (phrase("Press right on the d-pad"), (-56, 72), 1),
    "leftshoulder": (phrase("Press the left shoulder button"), (-200, -178), None),
}


class PadGuide(Screen):
    state = AppState.PAD_GUIDE

    def __init__(self, context: AppContext, joystick: JoystickType) -> None:
        super().__init__(context)
        self.lesson = MappingWizard(joystick)
        self._id, self._guid = joystick.get_instance_id(), joystick.get_guid()
        self._answered_at = 0.0
        self._is_refused = False

    def update(self, dt: float) -> None:
        super().update(dt)
        context, lesson = self.context, self.lesson
        if self._id not in context.devices.strangers or self.age - self._answered_at > PATIENCE:
            self.back()
        elif (is_taken := lesson.look()) is not None:
            self._answered_at, self._is_refused = self.age, not is_taken
            context.sound.menu("confirm" if is_taken else "deny")
            if not lesson.left:
                self.close()
                context.change(pads=context.settings.pads | {self._guid: written(lesson.wiring)})
                context.settings_file.save()

    def draw(self, canvas: Canvas) -> None:
        kit, lesson = canvas.kit, self.lesson
        ask, (x, y), way = STEPS[lesson.left[0]]
        canvas.bring(kit.card(1240, 800, PALE, WHITE, 52), 0, 520, self.age)
        canvas.bring(kit.text(phrase("A new kind of pad!"), 60, INK, 1100, 80), 0, 205, self.age)
        canvas.put(_pad(kit), 0, PAD_AT)
        for source in lesson.wiring:
            canvas.put(kit.flat(22, 22, MINT), STEPS[source][1][0], PAD_AT + STEPS[source][1][1])
        canvas.put(kit.pill(64, 64, SUN, WHITE), x, PAD_AT + y, zoom=1 + 0.08 * wave(self.age, 0.9))
        if way is not None:
            canvas.put(arrow(kit.thick(32), way, INK), x, PAD_AT + y)
        canvas.put(kit.text(ask, 44, INK, 1120, 60), 0, 755)
        if self._is_refused:
            canvas.put(kit.text(phrase("Not that one. Try another"), 30, CORAL, 1120, 44), 0, 815)
        elif lesson.may_skip:
            canvas.put(kit.text(phrase("If it has none, press the bottom button"), 30, SOFT_INK, 1120, 44), 0, 815)
        done, count = len(lesson.wiring), len(lesson.wiring) + len(lesson.left)
        canvas.put(kit.row(*(kit.flat(18, 18, MINT if step < done else MIST) for step in range(count))), 0, 870)
        self.draw_back(canvas, phrase("Cancel"))


@cached
def _pad(kit: Kit) -> Piece:
    shapes = [
        *((kit.flat(150, 70, SOFT_INK, 26), (x, -168)) for x in (-200, 200)),
        *((kit.flat(190, 300, PLASTIC, 95), (x, 50)) for x in (-245, 245)),
        (kit.flat(660, 310, PLASTIC, 130), (0, -5)),
        *((kit.flat(46, 46, MIST), STEPS[button][1]) for button in "abxy"),
        *((kit.flat(92, 92, MIST), STEPS[stick][1]) for stick in ("leftx", "rightx")),
        *((kit.flat(*size, MIST, 8), (-90, 72)) for size in ((108, 36), (36, 108))),
        *((kit.flat(46, 26, MIST), (x, -50)) for x in (-44, 44)),
    ]
    body = pygame.Rect(0, 0, kit.px(680), kit.px(400)).move_to(center=(0, 0))
    return layered(body, [(piece, piece.rect(center=(kit.px(x), kit.px(y)))) for piece, (x, y) in shapes])
