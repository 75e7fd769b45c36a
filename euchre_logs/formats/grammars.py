"""Load the Lark grammars, from an installed package or a checkout."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import lark
import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
_GRAMMARS = _PACKAGE / "_grammar" if (_PACKAGE / "_grammar").is_dir() else _PACKAGE.parent / "grammar"


@cache
def load_parser(name: str, parser: str = "lalr", **options: Any) -> lark.Lark:
    """The parser of a file such as "notation.lark". `options` are Lark's, with a tuple for a list."""
    if isinstance(options.get("start"), tuple):
        options["start"] = list(options["start"])
    if parser == "lalr":
        # Lark's default is the shared temporary folder, where another user could plant a pickle.
        with suppress(OSError):
            folder = platformdirs.user_cache_path("euchre-logs", ensure_exists=True)
            options["cache"] = str(folder / f"{name}.cache")
    return lark.Lark.open(str(_GRAMMARS / name), parser=parser, **options)
