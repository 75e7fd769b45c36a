"""How records are to be read: what the user says beside the files."""

import difflib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from euchre_logs.model.errors import EuchreLogsError, RulesError

# Help and shell completion import this module, so the model is imported only where it is used.
if TYPE_CHECKING:
    from euchre_logs.model.records import StatedRules

LANGUAGES = ("en", "sv", "fi")


@dataclass(frozen=True)
class Settings:
    """`rules` win over a record's own. `format` and `lang` are told from the content where None.

    `rules_file` is remembered as an input, which no output may overwrite.
    `columns` gives the header of a sheet's column for a field.
    """

    rules: "StatedRules" = field(default_factory=dict)
    format: str | None = None
    lang: str | None = None
    rules_file: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)

    @property
    def wants_sheets(self) -> bool:
        """Whether the .csv and .tsv files in a folder are read."""
        return self.format == "sheet"


def make_settings(
    rules: str | Sequence[str] | None = None,
    rules_file: str | None = None,
    format_name: str | None = None,
    lang: str | None = None,
    columns: Sequence[str] | Mapping[str, str] | None = None,
) -> Settings:
    """Check what the user gave. Option by option, `rules` win over `rules_file`, and later over earlier."""
    from euchre_logs.formats.registry import FORMATS
    from euchre_logs.rules.stated import merge_rules, parse_rules

    texts = [rules] if isinstance(rules, str) else rules or []
    filed_rules, filed_columns = _load_rules_file(rules_file) if rules_file else ({}, {})
    stated = merge_rules(filed_rules, *map(parse_rules, texts))
    _refuse_contradictions(stated)
    format_name = "json" if format_name == "jsonl" else format_name  # one reader takes both
    return Settings(
        stated,
        None if format_name is None else one_of(format_name, FORMATS, "format"),
        None if lang is None else one_of(lang, LANGUAGES, "language"),
        rules_file,
        filed_columns | _columns(columns or {}),
    )


def one_of(name: str, known: Collection[str], kind: str) -> str:
    """The name in lower case. An unknown one is refused with the nearest, or else with all."""
    if name.lower() in known:
        return name.lower()
    nearest = difflib.get_close_matches(name.lower()[:60], known, n=1, cutoff=0.7)
    advice = f'the nearest is "{nearest[0]}"' if nearest else f"choose from {', '.join(known)}"
    raise EuchreLogsError(f'unknown {kind} "{name[:60]}"; {advice}')


def _columns(given: Sequence[str] | Mapping[str, object]) -> dict[str, str]:
    """Headers by field, from a mapping or from texts of the form FIELD=HEADER."""
    pairs = given.items() if isinstance(given, Mapping) else (text.partition("=")[::2] for text in given)
    columns = {}
    for name, header in pairs:
        if not (isinstance(header, str) and name.strip() and header.strip()):
            raise EuchreLogsError(
                f'the column "{name[:60]}" needs a field and the text of a header, as in "player=Card of"'
            )
        columns[name.strip().lower()] = header.strip()
    return columns


def _refuse_contradictions(stated: "StatedRules") -> None:
    """Options that fit some preset pass, since a record may name that one."""
    from euchre_logs.rules.presets import PRESETS
    from euchre_logs.rules.stated import build_ruleset

    refusals = []
    for preset in PRESETS:
        try:
            build_ruleset({"preset": preset, **stated})
        except RulesError as refusal:
            refusals.append(refusal)
        else:
            return
    raise refusals[0]


def _load_rules_file(path: str) -> "tuple[StatedRules, dict[str, str]]":
    """The rules, and the headers under `[columns]`."""
    import tomllib

    from euchre_logs.files.source import open_source

    try:
        table = tomllib.loads(open_source(path).text())
        columns = table.pop("columns") if isinstance(table.get("columns"), dict) else {}
        return _rules_in(table), _columns(columns)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise RulesError(f"{path}: not TOML: {error}") from None
    except EuchreLogsError as error:
        raise RulesError(f"{path}: {error}") from None


def _rules_in(table: dict[str, Any]) -> "StatedRules":
    """Options stand at the top of the file, or under `rules`, as a table or as the text of `--rules`."""
    from euchre_logs.rules.stated import merge_rules, parse_rules, rules_from_table

    if isinstance(table.get("rules"), str):
        return merge_rules(parse_rules(table.pop("rules")), rules_from_table(table))
    if isinstance(table.get("rules"), dict):
        table.update(table.pop("rules"))
    return rules_from_table(table)
