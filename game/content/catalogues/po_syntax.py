"""Checks the syntax of a gettext catalogue, line by line.

Babel reads a string by cutting off its first and last characters, and keeps one of two translations in silence.
So a slip would lose text, unless it is refused here first.
"""

import re
from collections import defaultdict
from pathlib import Path

from game.content.files import ContentError
from game.content.problems import Code

_LINE = re.compile(r"(#~|)\s*(msgctxt|msgid_plural|msgid|msgstr\[\d{1,2}\]|msgstr|)\s*(.*)")
_OPEN_STRING = re.compile(r'"(?:[^"\\]|\\[abfnrtv"\\])*+')
_MAY_FOLLOW = {
    "": ("msgid", "msgctxt"),
    "msgctxt": ("msgid",),
    "msgid": ("msgstr", "msgid_plural"),
    "msgid_plural": ("msgstr[]",),
    "msgstr": ("msgid", "msgctxt"),
    "msgstr[]": ("msgid", "msgctxt", "msgstr[]"),
}


class _Entry:
    def __init__(self, line: int, is_obsolete: bool) -> None:
        self.line, self.is_obsolete = line, is_obsolete
        self.parts = defaultdict[str, list[str]](list)  # the strings after each keyword

    def text(self, keyword: str) -> str:
        return "".join(self.parts.get(keyword, ()))


def checked_lines(path: Path, text: str) -> list[str]:
    """Return the catalogue's lines, spaced as Babel needs them. Raise ContentError at the first fault."""
    lines = [line.strip() for line in re.split(r"\r\n|\r|\n", text)]
    entries: list[_Entry] = []
    last = current = ""  # the kind of the last keyword, and that keyword while more of its string may follow
    for number, line in enumerate(lines, 1):
        lines[number - 1] = line = re.sub(r"^#~\s*\|", "#|", line)  # an obsolete text's earlier wording is a comment
        if line in ("", "#~"):
            continue
        if line.startswith("#") and not line.startswith("#~"):
            current = ""
            continue
        match = _LINE.fullmatch(line)
        assert match
        mark, keyword, string = match.groups()
        if fault := _fault_in(keyword, string):
            raise _refusal(path, number, fault)
        if keyword:
            kind = re.sub(r"\d", "", keyword)
            if kind not in _MAY_FOLLOW[last]:
                raise _refusal(
                    path, number, f"has {keyword} where {_MAY_FOLLOW[last][0]} should be. Add or remove one."
                )
            if kind == "msgctxt" or (kind == "msgid" and last != "msgctxt"):
                entries.append(_Entry(number, bool(mark)))
            last, current = kind, keyword
        elif not current:
            raise _refusal(path, number, "has text that belongs to no msgid or msgstr. Put one of them before it.")
        if entries[-1].is_obsolete != bool(mark):
            raise _refusal(path, number, "is in an entry that is only partly marked with #~. Mark all lines or none.")
        entries[-1].parts[current].append(string[1:-1])
        lines[number - 1] = " ".join(filter(None, (mark, keyword, string)))
    if last and not last.startswith("msgstr"):
        raise _refusal(path, entries[-1].line, 'has no msgstr after it. Add msgstr "".')
    _refuse_duplicates(path, entries)
    return lines


def _fault_in(keyword: str, string: str) -> str:
    if not (opened := _OPEN_STRING.match(string)):
        if keyword:
            return f'has no opening quote. Write {keyword} "...", with straight quotes.'
        return "is no msgid, msgstr, quoted text or comment. Mend it, or begin it with #."
    if (rest := string[opened.end() :]) == '"':
        return ""
    if not rest:
        return 'has no closing quote. End it with ".'
    if rest.startswith("\\"):
        return f"has {rest[:2]}, which is no escape. Remove the backslash, or double it."
    return 'goes on after its closing quote. Write a quote inside the text as \\".'


def _refuse_duplicates(path: Path, entries: list[_Entry]) -> None:
    """Raise ContentError for a repeated msgid, unless the later entry adds nothing to the first."""
    firsts: dict[tuple[bool, str, str], _Entry] = {}
    for entry in entries:
        first = firsts.setdefault((entry.is_obsolete, entry.text("msgctxt"), entry.text("msgid")), entry)
        if any(entry.text(keyword) not in ("", first.text(keyword)) for keyword in entry.parts):
            raise _refusal(path, entry.line, f"repeats the msgid of line {first.line}. Keep one of the two.")


def _refusal(path: Path, line: int, message: str) -> ContentError:
    return ContentError(path, f"line {line}", message, Code.BAD_SYNTAX)
