"""Finds out whether the editor's window can open."""

import subprocess
import sys

_TRY = """
import dearpygui.dearpygui as dpg
dpg.create_context()
dpg.create_viewport(width=1, height=1, min_width=1, min_height=1, decorated=False)
dpg.setup_dearpygui()
dpg.show_viewport()
dpg.destroy_context()
"""


def can_open_a_window() -> bool:
    """Try to open a window in a process of its own, since Dear PyGui aborts where there is no display or no OpenGL."""
    return subprocess.run([sys.executable, "-c", _TRY], capture_output=True, check=False).returncode == 0
