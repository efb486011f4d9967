"""What a player is called online. It is drawn by chance for each game, so it says nothing of them or their computer."""

import random

_RANKS = ("Admiral", "Bosun", "Captain", "Commodore", "Deckhand", "Pilot", "Sailor", "Skipper")
_NAMES = ("Bubbles", "Dabble", "Drizzle", "Paddle", "Puddle", "Ripple", "Splash", "Sponge", "Suds", "Waddle")


def new_nickname() -> str:
    return f"{random.choice(_RANKS)} {random.choice(_NAMES)}"
