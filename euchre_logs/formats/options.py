"""What the user tells a reader."""

from dataclasses import dataclass, field

from euchre_logs.model.records import StatedRules


@dataclass(frozen=True)
class ReadOptions:
    """`rules` win over the record's, option by option. `lang` is the language of prose."""

    rules: StatedRules = field(default_factory=dict)
    lang: str | None = None
