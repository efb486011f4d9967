"""A writer at the real editor window, with a real X pointer and keyboard. test_dialogue_editor.py runs it."""

import subprocess
import sys
import time
from pathlib import Path

import dearpygui.dearpygui as dpg

from game.tools.dialogue.editor.draft import Draft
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


class Writer:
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
    writer = Writer(path)
    editor = writer.editor
    writer.until(lambda: writer.marks() == {"spare"})
    fonts = [item for item in dpg.get_all_items() if dpg.get_item_type(item) == "mvAppItemType::mvFont"]
    assert {dpg.get_item_configuration(font)["file"] for font in fonts} == {"DuckiesFallback.ttf"}, "any folder will do"

    # An edit, a second one that is undone while its field is still being typed in, and a save.
    writer.click(writer.node("hello"))
    writer.click(editor.inspector.fields["text"])
    writer.do("type", "!")
    writer.until(lambda: writer.field("hello", "text") == "Hello!")
    writer.click(editor.inspector.fields["when"])
    writer.do("type", "x")
    writer.until(lambda: "hello" in writer.marks())
    writer.do("key", "ctrl+z")
    writer.until(lambda: writer.field("hello", "when") is None)
    assert path.read_text() == TALK
    writer.do("key", "ctrl+s")
    writer.until(lambda: not editor.draft.is_unsaved)
    assert path.read_text() == TALK.replace('"Hello"', '"Hello!"')

    # A new choice takes the keyboard, and is linked with the very next drag.
    writer.click(editor.buttons["+ Choice"])
    writer.until(lambda: editor.is_typing)
    writer.do("type", "Hi")
    writer.until(lambda: writer.field("choice_1", "text") == "Hi")
    writer.drag(writer.dot("choice_1", max), writer.dot("spare", min))
    writer.until(lambda: writer.field("choice_1", "next") == ["spare"] and not writer.marks())

    # So does a new end, for the text of its quest.
    writer.do("key", "ctrl+e")
    writer.until(lambda: editor.is_typing)
    writer.do("type", "Go")
    writer.until(lambda: writer.field("end", "quest") == {"text": "Go"})
    writer.click(editor.buttons["Delete"])
    writer.until(lambda: "end" not in editor.draft.cards)

    # Closing asks first, and so does saving over another program's work.
    path.write_text(theirs := TALK.replace("Hello", "Theirs"))
    writer.do("key", "ctrl+q")
    writer.until(lambda: editor.filing.question.is_open)
    writer.click(editor.filing.question.answers["Save and close"])
    writer.until(lambda: "Overwrite it with mine" in editor.filing.question.answers)
    assert dpg.is_dearpygui_running()
    assert path.read_text() == theirs
    writer.do("mousemove", 600, 15)
    writer.click(editor.filing.question.answers["Overwrite it with mine"])
    writer.until(lambda: not dpg.is_dearpygui_running())
    editor.close()


if __name__ == "__main__":
    write(Path(sys.argv[1]))
