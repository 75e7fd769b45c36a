"""Tell how a file's bytes are to be read as text, or what the file is instead."""

import codecs
import re
from collections.abc import Iterable
from typing import Final

from euchre_logs.model.errors import UnreadableError

_SAVE_AS_TEXT: Final = "save it as plain text (.txt) and check that"
_UNPACK: Final = "unpack it first (only gzip is read as it is)"
PACKED_EGN: Final = "this is packed Euchre Game Notation; turn it into JSON with egn-convert"
_NOT_TEXT: Final = (
    (rb"\s*%PDF-", "a PDF file; copy its text into a plain text file and check that"),
    (rb"\s*\{\\rtf", f"an RTF document; {_SAVE_AS_TEXT}"),
    (rb"\xd0\xcf\x11\xe0", f"a Word or other Office document; {_SAVE_AS_TEXT}"),
    (rb"PK\x03\x04.*word/", f"a Word document; {_SAVE_AS_TEXT}"),
    (rb"PK\x03\x04.*xl/", f"an Excel workbook; {_SAVE_AS_TEXT}"),
    (rb"PK\x03\x04.*opendocument", f"an OpenDocument file; {_SAVE_AS_TEXT}"),
    (rb"PK\x03\x04.*\[Content_Types\]", f"a Word or other Office document; {_SAVE_AS_TEXT}"),
    (rb"PK(\x03\x04|\x05\x06)", f"a zip archive; {_UNPACK}"),
    (rb"BZh[1-9](1AY&SY|\x17rE8P)", f"a bzip2 archive; {_UNPACK}"),
    (rb"\xfd7zXZ", f"an xz archive; {_UNPACK}"),
    (rb"\x28\xb5\x2f\xfd", f"a Zstandard archive; {_UNPACK}"),
    (rb"7z\xbc\xaf|Rar!\x1a", f"a 7z or RAR archive; {_UNPACK}"),
    (rb".{257}ustar[\0 ]", f"a tar archive; {_UNPACK}"),
    (rb"\x1f\x8b", "gzip inside gzip; unpack it once first"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "a picture; type the game into a text file and check that"),
)
# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_BOMS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROLS: Final = bytes([*range(1, 7), *range(14, 26), *range(28, 32)])
# A dash, curly quote, suit symbol or accented Latin letter in UTF-8: nonsense in Windows-1252.
_SURELY_UTF8: Final = re.compile(rb"\xe2[\x80-\x99][\x80-\xbf]|\xc3[\x80-\xbf]")
_BINARY: Final = "this is a binary file, not text; save the game as plain text"


def declared_encoding(start: bytes) -> tuple[str | None, bytes]:
    """The encoding that the first bytes settle, if any, and the byte order mark. Refuses what is no text."""
    for bom, encoding in _BOMS:
        if start.startswith(bom):
            return encoding, bom
    for signature, what in _NOT_TEXT:
        if re.match(signature, start, re.DOTALL):
            raise UnreadableError(f"this is {what}")
    # UTF-16 without a mark: in mostly Latin text, every other byte is zero.
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 and min(even, odd) < max(even, odd) / 8:
        return ("utf-16-le" if odd > even else "utf-16-be"), b""
    if len(start) - len(start.translate(None, _CONTROLS)) > 8 + len(start) / 20:
        raise UnreadableError(_BINARY)
    return None, b""


def settle_encoding(blocks: Iterable[bytes], declared: str | None) -> str:
    """Read every byte once, so that no reader meets a bad one after half a verdict has been given."""
    if declared is not None and declared != "utf-8":
        return _check_wide(blocks, declared)
    decoder = codecs.getincrementaldecoder("utf-8")()
    line, bad_line, has_utf8, fits_windows = 1, 0, declared is not None, True
    for block in blocks:
        if b"\0" in block:
            raise _zero_byte(block, line)
        if not block.isascii():
            has_utf8 = has_utf8 or _SURELY_UTF8.search(block) is not None
            fits_windows = fits_windows and not any(byte in block for byte in b"\x81\x8d\x8f\x90\x9d")
        if not bad_line:
            try:
                decoder.decode(block)
            except UnicodeDecodeError as error:
                bad_line = line + error.object.count(b"\n", 0, error.start)
        line += block.count(b"\n")
    if not bad_line and not decoder.getstate()[0]:
        return "utf-8"
    if fits_windows and not has_utf8:
        return "cp1252"
    what = "UTF-8, as the rest is" if has_utf8 else "UTF-8, UTF-16 or Windows-1252"
    raise UnreadableError(f"line {bad_line or line} is not {what}; mend it and save the file as UTF-8")


def _zero_byte(block: bytes, first_line: int) -> UnreadableError:
    if block.count(0) > len(block) / 100:
        return UnreadableError(_BINARY)
    line = first_line + block.count(b"\n", 0, block.index(0))
    return UnreadableError(f"line {line} holds a zero byte, which is no text; remove it")


def _check_wide(blocks: Iterable[bytes], encoding: str) -> str:
    try:
        if any("\0" in text for text in codecs.iterdecode(blocks, encoding)):
            raise UnreadableError(_BINARY)
    except UnicodeDecodeError:
        raise UnreadableError(
            f"the file starts as {encoding[:6].upper()} text, but is damaged; save it again as UTF-8"
        ) from None
    return encoding
