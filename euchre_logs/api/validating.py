"""What a validation keeps of each game."""

from euchre_logs.files.source import Source
from euchre_logs.model.results import GameResult
from euchre_logs.report.summary import GameSummary, summarise


def summary(source: Source, result: GameResult) -> GameSummary:
    return summarise(result)


def quoted_summary(source: Source, result: GameResult) -> GameSummary:
    return summarise(result, source.line)
