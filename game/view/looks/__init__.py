"""How each kind of thing looks. A module here may list, by kind:

LOOKS: (scene, thing, level) adds it to a picture. A kind with none is not drawn.
STIRS: (splashes, event, frame) answers its change of state with particles and ripples.
WAKES: (splashes, thing, frame) does so on every tick that it is near a camera.
SHEETS: how the names of its sprites begin, if not with its kind or its look, so that they are loaded ahead.
SHEETS_FOR: (placed, level) gives those beginnings instead, where they depend on the object.
"""
