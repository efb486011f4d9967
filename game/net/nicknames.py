"""Draws a random nickname for each game, so that it says nothing of the player or their computer."""

import random

_RANKS = ("Admiral", "Bosun", "Captain", "Commodore", "Deckhand", "Pilot", "Sailor", "Skipper")
_NAMES = ("Bubbles", "Dabble", "Drizzle", "Paddle", "Puddle", "Ripple", "Splash", "Sponge", "Suds", "Waddle")


def new_nickname() -> str:
    return f"{random.choice(_RANKS)} {random.choice(_NAMES)}"
