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
from euchre_logs.files.storage import BLOCK, store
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


@pytest.mark.parametrize("shift", range(4))
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-be", "utf-32"])
def test_a_large_file_whose_accents_come_late(encoding, shift, opened):
    text = "#" * shift + "Dealer: Di\n" * BLOCK + "Åsa – Zoë’s\n" * BLOCK
    assert opened(text.encode(encoding)).text() == text


def test_utf_16_that_is_little_but_cards(opened):
    text = "Hand Bo: 10♥ J♣ 10♣ J♦ K♦\nHand Di: J♥ 10♠ K♠ K♥ Q♦\nHand Al: J♠ 9♥ 9♣ A♦ Q♠\n"
    assert opened(text.encode("utf-16")).text() == text


def test_a_late_line_in_another_encoding_is_named(opened):
    source = opened(TEXT.encode() * 10_000 + b"Deal 2\n" + TEXT.encode("cp1252"))
    with pytest.raises(UnreadableError, match="line 50002 is not in the encoding of the lines above"):
        source.text()


@pytest.mark.parametrize("title", ["GIFT night", "BMW club", "MZ and AB"])
def test_a_title_is_not_taken_for_a_signature(title, opened):
    assert opened(f"{title}\n{TEXT}".encode()).line(1) == title


def test_the_kind_and_bytes_of_what_is_no_text_can_be_had(tmp_path):
    (tmp_path / "scores").write_bytes(zipped("xl/workbook.xml"))
    stored = store(str(tmp_path / "scores"))
    with stored.open() as file:
        assert (stored.kind, zipfile.ZipFile(file).namelist()) == ("xlsx", ["xl/workbook.xml"])


REFUSALS = [
    ("a .pdf file; copy its text", b"%PDF-1.7\n" + TEXT.encode()),
    ("a .docx document; save it as plain text", zipped("word/document.xml")),
    ("a .doc document", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504) + b"\xec\xa5\xc1\0"),
    ("a .rtf document", b"{\\rtf1\\ansi Dealer: North}"),
    ("a .zip archive; unpack it", zipped("log.euchre")),
    ("a .bz2 archive", bz2.compress(TEXT.encode())),
    ("a .xz archive", lzma.compress(TEXT.encode())),
    ("a .tar archive", gzip.compress(tarfile.TarInfo("log.euchre").tobuf())),
    ("a .gz archive", gzip.compress(gzip.compress(TEXT.encode()))),
    ("a .png picture; type the game", b"\x89PNG\r\n\x1a\n" + bytes(40)),
    ("a binary file", random.Random(0).randbytes(4000)),
    ("a binary file", bytes(BLOCK)),
    ("or damaged text", (TEXT * 2 + "\0" + TEXT).encode()),
    ("or damaged text", TEXT.encode("utf-16")[:-1]),
    ("the gzip file is damaged or cut short", gzip.compress(TEXT.encode())[:-9]),
    ("the gzip file is damaged or cut short", gzip.compress(TEXT.encode())[:-8] + b"12345678"),
    ("the file is empty", b"\xef\xbb\xbf \r\n"),
    ("the file is empty", b""),
]


@pytest.mark.parametrize(("message", "content"), REFUSALS, ids=[message for message, _ in REFUSALS])
def test_refused_by_name(message, content, opened):
    with pytest.raises(UnreadableError, match=message):
        opened(content)


def test_packed_egn_is_refused_with_what_to_do(opened):
    with pytest.raises(UnreadableError, match="turn it into JSON with egn-convert"):
        opened(b"\x01\x0a\x04Nora", "game.egnb")


def test_a_missing_file(tmp_path):
    with pytest.raises(UnreadableError, match="no such file"):
        open_source(str(tmp_path / "none"))
