"""Fuzz one reader: python -m tests.fuzz.harness FORMAT [libFuzzer's flags, such as -max_total_time=180]

Needs atheris. The samples of that format are the seeds. An input that fails is saved as crash-* or timeout-*.
"""

import json
import random
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["euchre_logs.formats"]):
    from euchre_logs.files.source import open_source
    from euchre_logs.formats.choice import detect_format
    from euchre_logs.formats.registry import load_reader
    from euchre_logs.model.errors import UnreadableError
    from tests.fuzz.promises import check_promises

    load_reader(sys.argv[1])

ROOT = Path(__file__).parents[2]
_ODD_VALUES = (None, True, -1, 0, 3, 7, 1.5, 1e400, 10**12, "", " ", "??", "x", [], [[]], {}, [None])


def mutate(data, max_size, seed):
    """Changed bytes seldom get past the syntax, so lines, words and JSON values are moved about as well."""
    chance = random.Random(seed)
    if chance.random() < 0.3:
        return atheris.Mutate(data, max_size)
    with suppress(ValueError, RecursionError, IndexError):
        return json.dumps(_with_one_change(json.loads(data), chance), indent=0).encode()[:max_size]
    separator = chance.choice((b"\n", b" "))
    parts = data.split(separator)
    at = chance.randrange(len(parts))
    parts[at : at + chance.choice((0, 1, 1, 5))] = chance.choices(parts, k=chance.randrange(2))
    return separator.join(parts)[:max_size]


def _with_one_change(root, chance):
    places = list(_places(root))
    (holder, key), (other, other_key) = chance.choices(places, k=2)
    if chance.random() < 0.3:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(chance.choice((other[other_key], chance.choice(_ODD_VALUES)))))
    return root


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value) if isinstance(value, list) else 0):
        yield value, key
        yield from _places(value[key])


def main():
    program, format_name, *flags = sys.argv
    with tempfile.TemporaryDirectory() as folder:
        corpus, record = Path(folder, "corpus"), Path(folder, "record")
        corpus.mkdir()
        for path in (*ROOT.glob("samples/**/*.*"), *ROOT.glob("tests/stored/*-1*")):
            with suppress(UnreadableError):
                if detect_format(open_source(str(path))) == format_name:
                    shutil.copy(path, corpus)

        def run(data):
            record.write_bytes(data)
            check_promises(record, format_name)

        arguments = [program, "-timeout=20", "-max_len=12000", *flags, str(corpus)]
        atheris.Setup(arguments, run, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
