"""Text as the editor shows it: problems in terms of the fields on screen, and lines wrapped to a card."""

import re

from game.content.reading_time import reading_length
from game.tools.dialogue.editor.model.cards import Card
from game.ui.kit.line_breaking import letters_and_glyphs, paragraphs, words

# The captions of the inspector's fields, by their keys in the file.
LABELS = {
    "speaker": "Speaker",
    "text": "Text",
    "duration": "Seconds",
    "animation": "Animation",
    "voice": "Voice",
    "about": "About",
    "when": "Only if",
    "do": "Effects",
    "next": "Leads to",
    "quest.text": "Quest",
    "quest.id": "Quest id",
    "quest.receiver": "Told to",
    "quest.place": "Place",
}
_FIELD = "|".join(key for key in LABELS if "." not in key)
_REWORDINGS = {
    rf'Add ({_FIELD}) = "\.\.\."\.': r"Fill in `\1`.",
    r"^duration: .*": "`duration` takes a number above 0 and up to 3600, such as 2.5, or nothing.",
    rf"^({_FIELD}): .* Write it like .*": r"`\1` has the wrong kind of value. Fill it in afresh.",
    r"^at: .* Write it like .*": 'its place cannot be read. Press "Remove at".',
    r'Elsewhere, write do = \["(.*)"\]\.': r'Press "Remove quest", and write "\1" under `do`.',
    r"Add scene = true at the top of the file\.": 'Tick "Scene".',
    r'exactly one needs kind = "start"': 'exactly one node needs the kind "start"',
    r"the map's `do`": 'the map\'s property "do"',
    r"\b(?:in|to) a (`\w+`)": r"under \1",
    r"\ba (`when`)": r"a condition under \1",
}


def reworded(message: str, card: Card | None) -> str:
    """Reword a message of `check`, which speaks of the file, for a writer who sees only the window."""
    if card and message.startswith(("quest: ", "its quest needs")):
        empty = [key for key in ("text", "id") if not card.quest.text(key).strip()]
        fields = " and ".join(f"`quest.{key}`" for key in empty or ("text", "id"))
        message = f"its quest is not complete. Fill in {fields} or else empty all its fields."
    for pattern, wording in _REWORDINGS.items():
        message = re.sub(pattern, wording, message)
    return re.sub(r"`([\w.]+)`", lambda key: f'"{LABELS.get(key[1], key[1])}"', message)


def wrapped(text: str, letters: int, most_lines: int) -> str:
    """Wrap text by counting letters, since the toolkit cannot measure text before it is drawn."""
    lines = [""]
    for word in words(" ".join(paragraphs(text[: 2 * letters * most_lines]))):
        for part in [word] if reading_length(word.rstrip()) <= letters else letters_and_glyphs(word):
            if reading_length((lines[-1] + part).rstrip()) > letters:
                lines.append("")
            lines[-1] += part
    return "\n".join(line.rstrip() for line in lines[:most_lines]) + "..." * (len(lines) > most_lines)
