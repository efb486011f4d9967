"""The features whose libraries some computers cannot have. The rest of the game works without them."""

from importlib import import_module
from typing import NamedTuple

from game.core.i18n import phrase, tr


class MissingLibraryError(Exception):
    """A feature's library cannot be loaded. The error's text is for the player."""


class Feature(NamedTuple):
    name: str
    modules: tuple[str, ...]
    advice: str = phrase('See "Installing" in the README.')

    def require(self) -> None:
        """Raise MissingLibraryError if one of its libraries is not installed, or cannot be loaded."""
        for module in self.modules:
            try:
                import_module(module)
            except ImportError as error:
                text = tr(
                    "{feature} needs the library {library}, which cannot be loaded ({why}).",
                    feature=tr(self.name),
                    library=module.partition(".")[0],
                    why=error,
                )
                raise MissingLibraryError(f"{text} {tr(self.advice)}") from None


VIDEO = Feature("Video", ("av",))
ONLINE_PLAY = Feature(phrase("Online play"), ("cryptography.x509", "aioquic.quic.connection", "ifaddr"))
WATCHING = Feature("--watch", ("watchfiles",), "Play goes on, but saved changes are not reloaded.")
EDITOR = Feature(
    "The editor",
    ("dearpygui.dearpygui", "tomlkit"),
    'It is an extra. In the game\'s folder, install it with: pip install ".[editor]"',
)
FEATURES = (VIDEO, ONLINE_PLAY, WATCHING, EDITOR)
