"""From a public function's arguments to a source and settings. A wrong type raises TypeError."""

import os
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from euchre_logs.api.settings import Settings, make_settings
from euchre_logs.files.source import Source, open_source, source_from_text
from euchre_logs.model.arguments import expect, tuple_of, wrong_type
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.records import Game, StatedRules
from euchre_logs.rules.stated import rules_from_table, rules_text

FilePath: TypeAlias = str | os.PathLike[str]
# As `--rules` takes them, or as `Game.rules` holds them.
Rules: TypeAlias = str | StatedRules


def source_of(path: FilePath | None, text: str | None) -> Source:
    """Raises UnreadableError for a file that is missing or is no text."""
    if (path is None) == (text is None):
        raise TypeError("give either a path or text=")
    if isinstance(path, str) and "\n" in path and not os.path.exists(path):
        raise UnreadableError("no such file; a record itself is given as text=")
    if path is not None:
        return open_source(path_of(path))
    if not isinstance(text, str):
        raise wrong_type("text", text, "a str")
    return source_from_text(text)


def mark_of(text: str | None) -> str:
    """The byte order mark that a given text starts with, if any. A rewritten text keeps it."""
    return "\ufeff" if text and text.startswith("\ufeff") else ""


def path_of(path: object) -> str:
    if isinstance(path, str | os.PathLike):
        return os.fsdecode(path)
    refusal = wrong_type("path", path, "a str or a Path")
    if isinstance(path, Game):
        raise TypeError(f"{refusal}; a Game goes to check() or write()")
    if hasattr(path, "read"):
        raise TypeError(f"{refusal}; give the file's path, or its content as text=")
    raise refusal


def settings_of(
    rules: Rules | None = None,
    format: str | None = None,
    lang: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> Settings:
    expect("format", format, str | None, 'a str such as "notation"')
    expect("lang", lang, str | None, 'a str such as "en"')
    # Lists of what the flags take have always been accepted too.
    if not isinstance(columns, list | tuple):
        expect("columns", columns, Mapping | None, 'a dict such as {"player": "Card of"}')
    tuple_of("the fields of columns", list(columns or ()), str, "a str")
    return make_settings(_rule_texts(rules), None, format, lang, columns)


def _rule_texts(rules: object) -> tuple[str, ...]:
    if isinstance(rules, Mapping):
        tuple_of("the names of rules", list(rules), str, "a str")
        return (rules_text(rules_from_table(rules)),) if rules else ()
    if isinstance(rules, Iterable) and not isinstance(rules, str | bytes):
        return tuple_of("rules", list(rules), str, "a str")
    expect("rules", rules, str | None, 'a str such as "stick-the-dealer, target=7"')
    return () if rules is None else (str(rules),)
