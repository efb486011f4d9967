"""Drives the real editor window with a real X pointer and keyboard. test_editor.py runs it as a program."""

import subprocess
import sys
import time
from pathlib import Path

import dearpygui.dearpygui as dpg

from game.tools.dialogue.editor.model.draft import Draft
from game.tools.dialogue.editor.window import Editor

TALK = """# By the gate.
[nodes.start]
kind = "start"
next = ["hello"]

[nodes.hello]
kind = "line"
speaker = "grandma"
text = "Hello"  # warmly

[nodes.spare]
kind = "end"
"""


class EditorDriver:
    def __init__(self, path):
        self.editor = Editor(Draft(path))
        self.do("mousemove", 600, 15)

    def do(self, *command):
        subprocess.run(["xdotool", *map(str, command)], check=True)
        for _ in range(3):
            self.editor.frame()

    def until(self, is_so):
        """The limit only keeps a failure from hanging."""
        limit = time.monotonic() + 20
        while not is_so():
            assert time.monotonic() < limit, self.editor.draft.cards
            self.editor.frame()

    def point(self, item):
        (x, y), (width, height) = dpg.get_item_rect_min(item), dpg.get_item_rect_size(item)
        return round(x + width / 2), round(y + height / 2)

    def click(self, item):
        self.do("mousemove", *self.point(item))
        self.do("click", 1)

    def drag(self, start, end):
        for command in (("mousemove", *start), ("mousedown", 1), ("mousemove", *end), ("mouseup", 1)):
            self.do(*command)

    def node(self, name):
        return self.editor.canvas.shown[name].node

    def dot(self, name, side):
        node = self.node(name)
        return round(side(dpg.get_item_rect_min(node)[0], dpg.get_item_rect_max(node)[0])), round(
            dpg.get_item_rect_min(node)[1] + 28
        )

    def field(self, name, field):
        return self.editor.draft.cards[name].fields.get(field)

    def marks(self):
        return {name for name, shown in self.editor.canvas.shown.items() if shown.face.severity}


def write(path):
    path.write_text(TALK)
    driver = EditorDriver(path)
    editor = driver.editor
    driver.until(lambda: driver.marks() == {"spare"})
    fonts = [item for item in dpg.get_all_items() if dpg.get_item_type(item) == "mvAppItemType::mvFont"]
    assert {dpg.get_item_configuration(font)["file"] for font in fonts} == {"DuckiesFallback.ttf"}, "any folder will do"

    # An edit, a second one that is undone while its field is still being typed in, and a save.
    driver.click(driver.node("hello"))
    driver.click(editor.inspector.fields["text"])
    driver.do("type", "!")
    driver.until(lambda: driver.field("hello", "text") == "Hello!")
    driver.click(editor.inspector.fields["when"])
    driver.do("type", "x")
    driver.until(lambda: "hello" in driver.marks())
    driver.do("key", "ctrl+z")
    driver.until(lambda: driver.field("hello", "when") is None)
    assert path.read_text() == TALK
    driver.do("key", "ctrl+s")
    driver.until(lambda: not editor.draft.is_unsaved)
    assert path.read_text() == TALK.replace('"Hello"', '"Hello!"')

    # A new choice takes the keyboard, and is linked with the very next drag.
    driver.click(editor.buttons["+ Choice"])
    driver.until(lambda: editor.is_typing)
    driver.do("type", "Hi")
    driver.until(lambda: driver.field("choice_1", "text") == "Hi")
    driver.drag(driver.dot("choice_1", max), driver.dot("spare", min))
    driver.until(lambda: driver.field("choice_1", "next") == ["spare"] and not driver.marks())

    # So does a new end, for the text of its quest.
    driver.do("key", "ctrl+e")
    driver.until(lambda: editor.is_typing)
    driver.do("type", "Go")
    driver.until(lambda: driver.field("end", "quest") == {"text": "Go"})
    driver.click(editor.buttons["Delete"])
    driver.until(lambda: "end" not in editor.draft.cards)

    # A cue makes it a scene. It is given a direction, copied and pasted, and all that is undone.
    before = editor.draft.cards
    editor.turn_to("hello")
    driver.do("key", "ctrl+u")
    driver.until(lambda: editor.current == "cue_1" and dpg.get_value(editor.buttons["Scene"]))
    driver.click(editor.inspector.fields["add"])
    driver.do("mousemove_relative", "--", 0, -40)  # the list is too long to open downward
    driver.do("click", 1)
    driver.until(lambda: len(editor.draft.cards["cue_1"].fields) == 3)
    driver.do("key", "ctrl+c")
    driver.do("key", "ctrl+v")
    driver.until(lambda: "cue_2" in editor.draft.cards)
    assert editor.draft.cards["cue_2"].fields == editor.draft.cards["cue_1"].fields
    for _ in range(3):
        driver.do("key", "ctrl+z")
    driver.until(lambda: editor.draft.cards == before and not editor.draft.is_scene)

    # Closing asks first, and so does saving over another program's work.
    path.write_text(theirs := TALK.replace("Hello", "Theirs"))
    driver.do("key", "ctrl+q")
    driver.until(lambda: editor.file_actions.question.is_open)
    driver.click(editor.file_actions.question.answers["Save and close"])
    driver.until(lambda: "Overwrite it with mine" in editor.file_actions.question.answers)
    assert dpg.is_dearpygui_running()
    assert path.read_text() == theirs
    driver.do("mousemove", 600, 15)
    driver.click(editor.file_actions.question.answers["Overwrite it with mine"])
    driver.until(lambda: not dpg.is_dearpygui_running())
    editor.close()


if __name__ == "__main__":
    write(Path(sys.argv[1]))
