"""What each finding's code means, with a record that fails and one that passes."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from rich.console import Console
from rich.text import Text

from euchre_logs.report.layout import field, hanging
from euchre_logs.report.styles import styled


@dataclass(frozen=True)
class Explanation:
    summary: str
    detail: str
    example: str

    def lines(self, sign: str) -> list[tuple[bool, str]]:
        """The record that fails ("-") or passes ("+"), each line with whether the other record lacks it."""
        return [
            (line[0] == sign, line.removeprefix(f"{sign} "))
            for line in self.example.splitlines()
            if line[0] == sign or line[0] not in "-+"
        ]


@cache
def explanations() -> dict[str, Explanation]:
    table = tomllib.loads(files(__package__).joinpath("codes.toml").read_text(encoding="utf-8"))
    return {code: Explanation(**entry) for code, entry in table.items()}


def index_lines(console: Console) -> Iterator[Text]:
    width = max(map(len, explanations())) + 2
    for code, explanation in explanations().items():
        yield from field(console, code, explanation.summary, width=width)
    yield Text("\nFor examples: euchre-logs explain CODE")


def explanation_lines(console: Console, code: str) -> Iterator[Text]:
    explanation = explanations()[code]
    yield from hanging(console, Text(f"{code}: ", "bold"), explanation.summary, indent=2)
    yield Text()
    yield from hanging(console, Text(), explanation.detail)
    for title, sign, style in (("This fails:", "-", "bold red"), ("This passes:", "+", "bold green")):
        yield Text(f"\n{title}", style)
        for differs, line in explanation.lines(sign):
            yield from hanging(console, Text.assemble(("  > " if differs else "    ", style)), styled(line))
