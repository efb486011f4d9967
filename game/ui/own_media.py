"""Brings a designer's own sprites and translations into use."""

from game.content.tables.media import OwnMedia
from game.core.i18n import set_own_words
from game.ui.kit.text import forget_text
from game.view.artwork.own_sprites import show_own_sprites


def use_own_media(own: OwnMedia) -> None:
    show_own_sprites(own)
    if set_own_words(own.words):
        forget_text()
