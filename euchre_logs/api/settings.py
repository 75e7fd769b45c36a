"""How records are to be read: what the user says beside the files."""

import difflib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from euchre_logs.model.errors import EuchreLogsError, RulesError

# Help and shell completion import this module, so the model is imported only where it is used.
if TYPE_CHECKING:
    from euchre_logs.model.records import StatedRules

LANGUAGES = ("en", "sv", "fi")


@dataclass(frozen=True)
class Settings:
    """`rules` win over a record's own. `format` and `lang` are told from the content where None.

    `rules_file` is remembered as an input, which no output may overwrite.
    """

    rules: "StatedRules" = field(default_factory=dict)
    format: str | None = None
    lang: str | None = None
    rules_file: str | None = None


def make_settings(
    rules: str | Sequence[str] | None = None,
    rules_file: str | None = None,
    format_name: str | None = None,
    lang: str | None = None,
) -> Settings:
    """Check what the user gave. Option by option, `rules` win over `rules_file`, and later over earlier."""
    from euchre_logs.formats.registry import FORMATS
    from euchre_logs.rules.stated import merge_rules, parse_rules

    texts = [rules] if isinstance(rules, str) else rules or []
    stated = merge_rules(_load_rules_file(rules_file) if rules_file else {}, *map(parse_rules, texts))
    _refuse_contradictions(stated)
    format_name = "json" if format_name == "jsonl" else format_name  # one reader takes both
    return Settings(
        stated,
        None if format_name is None else one_of(format_name, FORMATS, "format"),
        None if lang is None else one_of(lang, LANGUAGES, "language"),
        rules_file,
    )


def one_of(name: str, known: Collection[str], kind: str) -> str:
    """The name in lower case. An unknown one is refused with the nearest, or else with all."""
    if name.lower() in known:
        return name.lower()
    nearest = difflib.get_close_matches(name.lower()[:60], known, n=1, cutoff=0.7)
    advice = f'the nearest is "{nearest[0]}"' if nearest else f"choose from {', '.join(known)}"
    raise EuchreLogsError(f'unknown {kind} "{name[:60]}"; {advice}')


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


def _load_rules_file(path: str) -> "StatedRules":
    """Options stand at the top of the file, or under `rules`, as a table or as the text of `--rules`."""
    import tomllib

    from euchre_logs.files.source import open_source
    from euchre_logs.rules.stated import merge_rules, parse_rules, rules_from_table

    try:
        table = tomllib.loads(open_source(path).text())
        if isinstance(table.get("rules"), str):
            return merge_rules(parse_rules(table.pop("rules")), rules_from_table(table))
        if isinstance(table.get("rules"), dict):
            table.update(table.pop("rules"))
        return rules_from_table(table)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise RulesError(f"{path}: not TOML: {error}") from None
    except EuchreLogsError as error:
        raise RulesError(f"{path}: {error}") from None
