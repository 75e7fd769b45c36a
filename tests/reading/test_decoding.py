"""A file gives the same games however it was saved; what is no text is refused by name."""

import bz2
import gzip
import io
import lzma
import random
import tarfile
import zipfile

import pytest

from euchre_logs.files.source import open_source, source_from_text
from euchre_logs.files.storage import BLOCK
from euchre_logs.formats.choice import detect_format
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.registry import read_games
from euchre_logs.model.errors import UnreadableError
from tests.support.foreign import SAMPLES
from tests.support.formats import STORED, all_events, read

TEXT = "Players: Åsa, Zoë, O’Neil, Di\nDealer: Di\nUp: 9c\nBids: Åsa orders\nScore: 1–0\n"
SAVINGS = {
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "gzip in two members": lambda text: gzip.compress(text[:30].encode()) + gzip.compress(text[30:].encode()),
    "gzip of UTF-16": lambda text: gzip.compress(text.encode("utf-16")),
}


@pytest.fixture
def opened(tmp_path):
    def open_bytes(content, name="log"):
        (tmp_path / name).write_bytes(content)
        return open_source(str(tmp_path / name))

    return open_bytes


def games_of(source):
    return list(read_games(source, detect_format(source), ReadOptions()))


def zipped(name):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr(name, TEXT)
    return out.getvalue()


@pytest.mark.parametrize(
    "path", [*sorted(SAMPLES.iterdir()), *sorted(STORED.glob("[jn]*-1.*"))], ids=lambda path: path.name
)
def test_every_format_gives_the_same_events_at_the_same_places(path, opened):
    text = path.read_text(encoding="utf-8")
    clean = read(text, None)
    for name, saving in SAVINGS.items():
        games = games_of(opened(saving(text)))
        assert games == clean, name
        assert [each.span for each in all_events(games)] == [each.span for each in all_events(clean)], name


def test_windows_1252(opened):
    (game,) = games_of(opened(TEXT.encode("cp1252")))
    assert game.players == ("Åsa", "Zoë", "O’Neil", "Di")
    assert [game] == read(TEXT)


@pytest.mark.parametrize("shift", range(5))
def test_a_character_or_line_end_may_straddle_two_blocks(shift, opened):
    first = "x" * (BLOCK - shift) + "♥"
    source = opened(f"{first}\r\nsecond\r\n".encode())
    assert list(source.lines()) == [(1, first), (2, "second")]
    assert [source.line(number) for number in (2, 1, 3)] == ["second", first, ""]


def test_only_lf_and_cr_end_a_line():
    assert list(source_from_text("a\x0cb\x85c\u2028d\ne").lines()) == [(1, "a\x0cb\x85c\u2028d"), (2, "e")]


REFUSALS = {
    "a PDF file; copy its text": b"%PDF-1.7\n" + TEXT.encode(),
    "a Word document; save it as plain text": zipped("word/document.xml"),
    "a Word or other Office document": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
    "an RTF document": b"{\\rtf1\\ansi Dealer: North}",
    "an Excel workbook": zipped("xl/workbook.xml"),
    "a zip archive; unpack it": zipped("log.euchre"),
    "a bzip2 archive": bz2.compress(TEXT.encode()),
    "an xz archive": lzma.compress(TEXT.encode()),
    "a tar archive": gzip.compress(tarfile.TarInfo("log.euchre").tobuf()),
    "a picture; type the game": b"\x89PNG\r\n\x1a\n" + bytes(40),
    "a binary file, not text": random.Random(0).randbytes(4000),
    "gzip inside gzip": gzip.compress(gzip.compress(TEXT.encode())),
    "the gzip file is cut short": gzip.compress(TEXT.encode())[:-9],
    "the gzip file is damaged": gzip.compress(TEXT.encode())[:-8] + b"12345678",
    "the file is empty": b"\xef\xbb\xbf \r\n",
    "line 11 holds a zero byte": (TEXT * 2 + "\0" + TEXT).encode(),
    "line 6 is not UTF-8, as the rest is": TEXT.encode() + TEXT.encode("cp1252"),
    "starts as UTF-16 text, but is damaged": TEXT.encode("utf-16")[:-1],
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refused_by_name(message, opened):
    with pytest.raises(UnreadableError, match=message):
        opened(REFUSALS[message])


def test_packed_egn_is_refused_with_what_to_do(opened):
    with pytest.raises(UnreadableError, match="turn it into JSON with egn-convert"):
        opened(b"\x01\x0a\x04Nora", "game.egnb")


def test_a_missing_file(tmp_path):
    with pytest.raises(UnreadableError, match="no such file"):
        open_source(str(tmp_path / "none"))
