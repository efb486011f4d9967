"""The game's version. The wheel, the title screen, crash reports and `--version` all take it from here."""

VERSION = "0.2.0"
