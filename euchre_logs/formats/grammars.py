"""Where the Lark grammars are, in an installed package or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def grammar_path(name: str) -> Path:
    checkout = _PACKAGE.parent / "grammar"
    packaged = _PACKAGE / "_grammar"
    return (packaged if packaged.is_dir() else checkout) / name
