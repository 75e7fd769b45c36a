"""Users' text made safe to print. Needs no rich."""

import codecs
import json
import re
import unicodedata
from typing import Final

# Controls, line separators, overrides of the writing direction, and a file name's undecodable bytes.
_ACTIVE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_STAND_INS: Final = dict(zip("♠♥♦♣♤♡♢♧│─━–—−·•…‘’“”→✓✗", "SHDCSHDC|-=---**~''\"\">+x", strict=True))
# Give this as a stream's `errors`, and it prints "JH" where it cannot print "J♥".
FALLBACK: Final = "euchre-logs-fallback"


def safe(text: str) -> str:
    """The text on one line, with all that a terminal would act on spelled out, as in `\\x1b`."""
    return _ACTIVE.sub(lambda match: " " if match[0] in "\t\n" else ascii(match[0])[1:-1], text)


def safe_json(value: object) -> str:
    """JSON on one line that is as safe to print, and still reads back as the same value."""
    return _ACTIVE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))


def _stand_in(character: str) -> str:
    """ASCII of the same width, so that columns and carets stay true."""
    if character in _STAND_INS:
        return _STAND_INS[character]
    from rich.cells import cell_len

    base = unicodedata.normalize("NFKD", character)[0]
    return (base if base.isascii() else "?") * cell_len(character)


def _fall_back(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


codecs.register_error(FALLBACK, _fall_back)
