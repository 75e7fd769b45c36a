"""The full report of `validate`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from euchre_logs.model.wording import count
from euchre_logs.report.descriptions import omitted_text, score_text, skipped_text, verdict_text
from euchre_logs.report.facts import SHOWN_GAMES, facts_of
from euchre_logs.report.findings import finding_lines
from euchre_logs.report.layout import field, hanging, print_lines
from euchre_logs.report.styles import VERDICT_STYLES, styled
from euchre_logs.report.summary import VERDICTS, GameSummary, Tally, Totals


class FullReport:
    """How prose was read, and findings as they arrive; then each file's verdict, rules, score and gaps."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._scores: list[str] = []
        self._gap = False

    def game(self, file: Tally, game: GameSummary) -> None:
        if len(self._scores) < SHOWN_GAMES:
            self._scores.append(score_text(game))
        if game.frame and (game.number == 1 or game.findings):
            which = f", game {game.number}" if game.number > 1 else ""
            heading = styled(f"{file.path}{which}", "bold")
            self._print(heading, *field(self._console, "Read as", *game.frame), Text())
        for finding in game.findings:
            self._print(*finding_lines(self._console, file.path, finding, game.quotes))

    def end_file(self, file: Tally) -> None:
        # Past --max-errors, a file is worth no more than its verdict.
        brief = file.omitted > 0 and file.omitted == file.errors.total() + file.warnings.total()
        self._print(*verdict_lines(self._console, file, self._scores, brief=brief))
        self._scores, self._gap = [], True

    def end(self, totals: Totals) -> None:
        if totals.files.total() > 1:
            self._print(*_summary_lines(self._console, totals))
        if totals.skipped:
            self._print(*hanging(self._console, Text(), styled(skipped_text(totals)), indent=2))
        if totals.omitted:
            self._print(styled(omitted_text(totals)))

    def _print(self, *lines: Text) -> None:
        print_lines(self._console, [Text(), *lines] if self._gap else lines)
        self._gap = False


def verdict_lines(
    console: Console, file: Tally, scores: Sequence[str], brief: bool = False
) -> Iterator[Text]:
    """`scores` are those of the first games."""
    verdict = Text.assemble(
        styled(f"{file.path}: ", "bold"), (file.verdict, VERDICT_STYLES[file.verdict]), ": "
    )
    words = styled(verdict_text(file))
    # A problem stays on the line, however long, so that a search for the file's name finds the cause.
    if file.problem is not None or verdict.cell_len + words.cell_len <= console.width:
        yield Text.assemble(verdict, words)
    else:
        yield verdict[:-1]
        yield from hanging(console, Text("  "), words)
    if not brief:
        for heading, lines in facts_of(file, scores, "; see them with show --reading").items():
            yield from field(console, heading, *lines)


def _summary_lines(console: Console, totals: Totals) -> Iterator[Text]:
    counts = {
        "file": totals.files.total(),
        "game": totals.games,
        "deal": totals.deals,
        "play": totals.plays_checked,
    }
    yield Text(f"Summary: {', '.join(count(number, noun) for noun, number in counts.items())}", "bold")
    verdicts = (
        Text(f"{totals.files[each]:,} {each}", VERDICT_STYLES[each])
        for each in VERDICTS
        if totals.files[each]
    )
    yield from field(console, "Files", Text(", ").join(verdicts))
    yield from field(console, "Errors", *_code_rows(totals.errors) or ["none"])
    yield from field(console, "Warnings", *_code_rows(totals.warnings))


def _code_rows(counts: Counter[str]) -> list[str]:
    width = len(f"{max(counts.values(), default=0):,}")
    return [f"{times:{width},} {code}" for code, times in counts.most_common()]
