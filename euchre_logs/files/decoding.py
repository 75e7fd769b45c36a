"""Tell how a file's bytes are to be read as text, or what the file is instead."""

import math
from itertools import dropwhile
from typing import Final

from charset_normalizer import from_bytes

from euchre_logs.files.storage import BLOCK, Stored
from euchre_logs.model.errors import UnreadableError

_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Kinds that a text could pass for are left out: a title may well start with "GIF" or "BM".
_ADVICE: Final = {
    ("pdf",): "file; copy its text into a plain text file and check that",
    ("doc", "docx", "odt", "rtf"): "document; save it as plain text (.txt) and check that",
    ("xls", "ods"): "workbook; save it as .xlsx or CSV and check that",
    ("zip", "tar", "gz", "bz2", "xz", "zst", "7z", "rar"): "archive; unpack it first",
    ("png", "jpg", "webp", "heic"): "picture; type the game into a text file and check that",
}


def encoding_of(stored: Stored) -> str:
    """A codec that writes the text back as the same bytes. Refuses what is no text, with what to do."""
    for kinds, advice in _ADVICE.items():
        if stored.kind in kinds:
            raise UnreadableError(f"this is a .{stored.kind} {advice}")
    # Rows of cards look like noise to the library, so no encoding is ruled out for its noise alone.
    match = from_bytes(_sample(stored), cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if match is None or "\0" in str(match):
        raise UnreadableError("this is a binary file, or damaged text; save the game as plain text in UTF-8")
    if match.encoding in ("utf_16", "utf_32"):
        # These two would write in this machine's byte order, not the file's.
        return match.encoding + ("_le" if stored.start().startswith(b"\xff") else "_be")
    return match.encoding


def _sample(stored: Stored) -> bytes:
    """Two blocks at most, for steady memory, from where the file is first more than ASCII."""
    blocks = dropwhile(bytes.isascii, stored.blocks())
    sample = next(blocks, stored.start()) + next(blocks, b"")
    end = len(sample)
    if end == 2 * BLOCK:
        # Cut between characters, whatever their width.
        while end > BLOCK and not sample[end - 2 : end].isascii():
            end -= 4
    return sample[:end]
