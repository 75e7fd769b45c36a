"""Show an error with its numbered repairs on the terminal, and take a choice."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from euchre_logs.api.commands.output import make_console
from euchre_logs.api.fixing import Question, first_repair
from euchre_logs.model.findings import Repair
from euchre_logs.report.excerpts import quotes_for
from euchre_logs.report.findings import finding_lines
from euchre_logs.report.fixing import choice_lines

_SKIPPED: Final = "skipped"


class Asking:
    """It talks on standard error, so that the mended log can be redirected."""

    def __init__(self) -> None:
        self._console = make_console(sys.stderr)
        self._has_quit = False

    def __call__(self, question: Question) -> Repair | str:
        if self._has_quit:
            return _SKIPPED
        finding, source = question.finding, question.source
        repairs = [question.written(repair) for repair in finding.repairs]
        offered = [repair for repair in repairs if repair.edits]
        bare = replace(finding, repairs=())
        *shown, _gap = finding_lines(self._console, source.name, bare, quotes_for([finding], source.line))
        for line in (*shown, *choice_lines(self._console, repairs, source.line)):
            self._console.print(line, soft_wrap=True)
        choice = self._ask(offered) if offered else first_repair(question)
        self._console.print()
        return choice

    def _ask(self, offered: Sequence[Repair]) -> Repair | str:
        by_number = {str(number): repair for number, repair in enumerate(offered, 1)}
        numbers = "1" if len(offered) == 1 else f"1-{len(offered)}"
        while True:
            print(f"Take repair {numbers}, [s]kip, or [q]uit asking: ", end="", file=sys.stderr, flush=True)
            typed = sys.stdin.buffer.readline().decode(errors="replace")
            answer = typed.strip().lower()
            if answer in by_number:
                return by_number[answer]
            self._has_quit = not typed or answer in ("q", "quit")
            if self._has_quit or answer in ("s", "skip"):
                return _SKIPPED
