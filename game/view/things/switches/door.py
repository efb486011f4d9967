"""A door bubbles as it sinks and rises. It is terrain that moves, and is drawn in `view/terrain/gates.py`."""

from game.kinds.switches.door import DoorView
from game.view.look import Look
from game.view.things.reactions import bubble_up

LOOK = Look(DoorView, draw=None, on_state=bubble_up, badge_at=lambda door: (0, 130))
