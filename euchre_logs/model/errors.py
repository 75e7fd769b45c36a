"""Failures that are the input's fault, and are told to the user in one line."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from euchre_logs.model.findings import Finding


class EuchreLogsError(Exception):
    """Base of every error that this package raises on purpose."""


class UnreadableError(EuchreLogsError):
    """A file is missing, binary, foreign, past a limit, or holds no game."""


class RulesError(EuchreLogsError):
    """Rules name an unknown option, give one a bad value, or contradict each other."""


class ConversionWarning(UserWarning):
    """Part of a record was not understood, or does not fit the format that it is written in."""


class IllegalActionError(EuchreLogsError):
    """The referee refused an event. `finding` says why."""

    def __init__(self, finding: "Finding") -> None:
        super().__init__(finding)
        self.finding = finding

    def __str__(self) -> str:
        return self.finding.message
