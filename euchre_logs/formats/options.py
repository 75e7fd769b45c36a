"""What the user tells a reader."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from euchre_logs.model.records import StatedRules


@dataclass(frozen=True)
class ReadOptions:
    """`rules` win over the record's, option by option. `lang` is the language of prose.
    `columns` gives the header of a sheet's column for a field.
    """

    rules: StatedRules = field(default_factory=dict)
    lang: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
