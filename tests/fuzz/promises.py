"""What must hold for any bytes whatever."""

import io
from contextlib import suppress

from euchre_logs.files.source import open_source
from euchre_logs.formats.choice import detect_format
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.refusal import RefusedError
from euchre_logs.formats.registry import WRITERS, load_writer, read_games
from euchre_logs.model.errors import UnreadableError
from euchre_logs.replay.game import check_game
from tests.support.formats import read


def check_promises(path, format_name):
    """A file is refused, or else it is checked and converted, and reads back the same."""
    try:
        source = open_source(str(path))
        with suppress(UnreadableError):
            detect_format(source)
        games = list(read_games(source, format_name, ReadOptions()))
    except UnreadableError:
        return
    results = [("record", check_game(game, number, repairs=False)) for number, game in enumerate(games, 1)]
    written = {name: io.StringIO() for name in WRITERS}
    for name, out in written.items():
        with suppress(RefusedError):
            load_writer(name)(results, out, lambda warning: None)
    games = [result.game for _, result in results]
    assert read(written["notation"].getvalue(), None) == games
    assert read(written["jsonl"].getvalue(), None) == games
