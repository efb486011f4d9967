"""Paints and synthesises the art of examples/regatta. Run `python -m assets.source.example_pack`."""

from pathlib import Path

import numpy as np
import pygame
import soundfile
from pygame import draw

FOLDER = Path(__file__).parents[2] / "examples" / "regatta" / "art"
RATE = 22_050
INK, PURPLE, GOLD = "#2b2350", "#9a6cf5", "#ffc93c"
TUNE = (0, 7, 7, 5, 3, 5, 7, 3, -2, 5, 5, 3, 2, 3, 5, 2, 0, 7, 7, 10, 12, 10, 7, 5, 3, 2, 0, -2, 0, 0, -5, -2)


def _sheet(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((width, height), pygame.SRCALPHA)


def _cap() -> pygame.Surface:
    cap = _sheet(240, 140)
    draw.ellipse(cap, "#c9d3ea", (0, 6, 240, 90))
    draw.ellipse(cap, "white", (6, 0, 228, 82))
    draw.rect(cap, INK, (40, 62, 160, 48), border_radius=12)
    draw.ellipse(cap, INK, (24, 92, 192, 46))
    draw.circle(cap, GOLD, (120, 66), 22)
    return cap


def _inky(*, is_talking: bool) -> pygame.Surface:
    inky = _sheet(640, 680)
    for arm in range(6):
        for step in range(40):
            x = 320 + (arm - 2.5) * (52 + step * 1.3) + 18 * np.sin(step / 6 + arm + is_talking)
            draw.circle(inky, "#7d50d8" if arm % 2 else PURPLE, (x, 440 + step * 5), 46 - step * 0.7)
    draw.ellipse(inky, PURPLE, (130, 110, 380, 400))
    draw.ellipse(inky, "#b795ff", (180, 160, 110, 80))
    for x in (245, 395):
        draw.circle(inky, "white", (x, 320), 50)
        draw.circle(inky, INK, (x + 4, 326), 26)
        draw.circle(inky, "white", (x - 5, 315), 9)
    draw.ellipse(inky, INK, (285, 395, 70, 62 if is_talking else 20))
    inky.blit(_cap(), (200, 30))
    return inky


def _trophy() -> pygame.Surface:
    cup = _sheet(400, 520)
    for x in (80, 320):
        draw.circle(cup, "#e0a020", (x, 130), 76, 24)
    draw.rect(cup, "#e0a020", (175, 260, 50, 160))
    draw.rect(cup, GOLD, (80, 20, 240, 280), border_bottom_left_radius=120, border_bottom_right_radius=120)
    draw.ellipse(cup, "#b87c14", (80, 0, 240, 44))
    draw.rect(cup, "#fff0b0", (112, 66, 26, 130), border_radius=13)
    draw.rect(cup, "#7a4a2a", (90, 410, 220, 106), border_radius=22)
    return cup


def _moonfish() -> pygame.Surface:
    fish = _sheet(360, 240)
    draw.polygon(fish, GOLD, [(150, 120), (0, 30), (40, 120), (0, 210)])
    draw.circle(fish, "#fff3c4", (236, 120), 118)
    for x, y, radius in ((190, 70, 22), (210, 170, 30), (160, 124, 12)):
        draw.circle(fish, "#e8d490", (x, y), radius)
    draw.circle(fish, INK, (300, 96), 16)
    return fish


def _cover() -> pygame.Surface:
    cover = _sheet(1920, 760)
    draw.rect(cover, INK, cover.get_rect(), border_radius=90)
    draw.rect(cover, "#2f78c8", (0, 540, 1920, 220), border_bottom_left_radius=90, border_bottom_right_radius=90)
    draw.circle(cover, "#fff3c4", (260, 200), 120)
    cover.blits([(_inky(is_talking=True), (560, 40)), (_trophy(), (1340, 160))])
    return cover


def _notes(semitones: tuple[int, ...], seconds: float, base: float, wobble: float) -> "np.ndarray":
    time = np.arange(round(RATE * seconds)) / RATE
    envelope = np.minimum(time * 80, 1) * (1 - time / seconds) ** 1.5
    phases = (2 * np.pi * base * 2 ** (step / 12) * time + wobble * np.sin(time * 70) for step in semitones)
    return np.concatenate([0.16 * envelope * (np.sin(phase) + 0.3 * np.sin(2 * phase)) for phase in phases])


def main() -> None:
    strip = _sheet(1280, 680)
    strip.blits([(_inky(is_talking=False), (0, 0)), (_inky(is_talking=True), (640, 0))])
    pictures = {"inky": strip, "trophy": _trophy(), "moonfish": _moonfish(), "cap": _cap(), "cover": _cover()}
    for name, picture in pictures.items():  # painted at twice their size, which smooths the edges
        pygame.image.save(pygame.transform.smoothscale_by(picture, 0.5), FOLDER / f"{name}.png")
    bass = _notes((0, 0, -2, -2, 0, 0, -5, 0), 1.2, 110, 0)
    soundfile.write(FOLDER / "shanty.ogg", _notes(TUNE, 0.3, 440, 0.1) + bass, RATE)
    soundfile.write(FOLDER / "burble.ogg", 2 * _notes((0, 3, 5, 2, 7, 3, 0, 5, 2, 0, 4, 9), 0.2, 160, 3), RATE)


if __name__ == "__main__":
    main()
