"""The one adapter between Tiled's files and our own types.

Objects are read straight from the XML, because pytmx loses templates, group offsets, shapes and rotation without a
word. pytmx is used only to unpack the data of tile layers.
"""

MAX_SIDE = 1024  # tiles
MAX_OBJECTS = 20_000
