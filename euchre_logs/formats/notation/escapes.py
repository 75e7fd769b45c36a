"""Backslash escapes, by which any text fits on one line: in a note, a quoted name, or `$"..."`."""

import re
import unicodedata
from typing import Final

_ESCAPE: Final = re.compile(r'\\(u(?![dD][89a-fA-F])[0-9a-fA-F]{4}|[n\\{}"\[])')
QUOTED: Final = r'\$?(?<!\\)"(?:[^"\\]|\\.)*+"|[“”„«»"][^“”„«»"]*+[“”„«»"]'
_ESCAPED_TEXT: Final = re.compile(r'\$"(?:[^"\\]|\\.)*+"')
_NOT_PLAIN: Final = re.compile(r'^[\s#]|\s$|\s#(\s|$)|^\$"')


def unescape(text: str) -> str:
    """A backslash that starts no escape stands for itself."""
    return _ESCAPE.sub(_unescaped, text) if "\\" in text else text


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if code[0] == "u" else code.replace("n", "\n")


def escape(text: str, special: str) -> str:
    """Characters that a terminal would act on, or that cannot be seen, are escaped as well."""
    if text.isprintable() and not any(character in text for character in special + "\\"):
        return text
    return "".join(
        "\\" + character if character in special + "\\" else _visible(character) for character in text
    )


def _visible(character: str) -> str:
    if character.isprintable() or character > "\uffff" or character in "\u200c\u200d":
        return character
    return "\\n" if character == "\n" else code_escape(character)


def code_escape(character: str) -> str:
    return f"\\u{ord(character):04x}" if character <= "\uffff" else character


def quote(text: str) -> str:
    escaped = escape(text, '"')
    if not unicodedata.is_normalized("NFC", escaped):
        escaped = "".join(each if each.isascii() else code_escape(each) for each in escaped)
    return f'"{escaped}"'


def unquote(token: str) -> str:
    return unescape(unicodedata.normalize("NFC", token.removeprefix("$")[1:-1]))


def free_text(text: str) -> str:
    """A tag's value: as it is where that reads back the same."""
    return text if text and text.isprintable() and not _NOT_PLAIN.search(text) else "$" + quote(text)


def read_free_text(written: str) -> str | None:
    """The inverse of `free_text`, less any comment; None if nothing is written."""
    escaped = _ESCAPED_TEXT.match(written.lstrip())
    if escaped and written.lstrip()[escaped.end() :].strip()[:1] in ("", "#"):
        return unquote(escaped[0])
    return re.split(r"\s#(?:\s|$)", written, maxsplit=1)[0].strip() or None
