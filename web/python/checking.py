"""Check a record for the page. `src/record/report.ts` has the types of the answers."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, Final, TypeAlias

from positions import Positions
from records import Record, settings_for, source_of

from euchre_logs.api.batch import FileRun, Job, noting_problem, run_source, whole_result
from euchre_logs.api.checking import check_source, format_of, read_options
from euchre_logs.model.cards import is_known
from euchre_logs.model.findings import Finding, Related, Repair
from euchre_logs.model.results import GameResult
from euchre_logs.model.span import Span
from euchre_logs.report.descriptions import (
    best_repairs,
    cell_text,
    moment_text,
    score_text,
    verdict_text,
)
from euchre_logs.report.excerpts import quotes_for
from euchre_logs.report.facts import SHOWN_GAMES, facts_of
from euchre_logs.report.rulebook import value_text
from euchre_logs.report.summary import Tally, summarise
from euchre_logs.report.text import safe
from euchre_logs.rules.stated import merge_rules, parse_rules

Json: TypeAlias = dict[str, Any]

# What the page lists, so that drawing it never takes long.
MOST_FINDINGS: Final = 100
MOST_PARTS: Final = 1000
_MOST_RELATED: Final = 6
_EXCERPT_WIDTH: Final = 72


def check(record: Record) -> Json:
    """The verdict and the findings. What takes longer, such as repairs, is asked for apart."""
    run, positions = _run(record, repairs=False), Positions(record["text"])
    file, scores, findings = Tally(run.path, run.format), list[str](), list[Json]()
    with_cards: list[int] = []
    for result in run.games:
        game = summarise(result)
        file.add(game)
        if has_cards := _has_cards(result):
            with_cards.append(game.number)
        scores.append(score_text(game))
        for index, finding in enumerate(game.findings[: MOST_FINDINGS - len(findings)]):
            on_table = {"game": game.number, "finding": index} if has_cards and finding.deal else None
            findings.append({**_finding(finding, positions), "onTable": on_table})
    file.problem = run.problem
    facts = facts_of(file, scores[:SHOWN_GAMES])
    if file.frames:
        facts["Read as"] = [*_frame_lines(file.frames[:SHOWN_GAMES]), *file.inferred]
    games = file.games.total()
    return {
        "verdict": file.verdict,
        "summary": safe(verdict_text(file)),
        "format": file.format,
        "games": games,
        "gameWithCards": min(with_cards, default=None),
        "facts": {heading: [safe(line) for line in lines] for heading, lines in facts.items()},
        "findings": findings,
        "omitted": file.errors.total() + file.warnings.total() - len(findings),
        "hasStandings": file.problem is None and (games > 1 or file.format == "sheet"),
    }


def repairs(record: Record) -> list[list[Json]]:
    """The best repairs of each finding that `check` lists."""
    findings = (finding for result in _run(record, repairs=True).games for finding in result.findings)
    positions = Positions(record["text"])
    return [
        [_repair(each, record, positions) for each in _best(finding)]
        for finding in islice(findings, MOST_FINDINGS)
    ]


def table(record: Record, game: int) -> Json:
    """One game for the card table."""
    from euchre_logs.report.html.table_data import table_data

    results = check_source(source_of(record), settings_for(record), repairs=False)
    return table_data(list(islice(results, game - 1, game)))


def reading(record: Record) -> Json:
    """Each part of the text that was read, with what it was taken to mean."""
    from euchre_logs.report.reading import reading_of

    source, settings, positions = source_of(record), settings_for(record), Positions(record["text"])
    games, meanings = reading_of(source, format_of(source, settings), read_options(settings))
    parts = [
        {**_place(span, positions), "meaning": safe("; ".join(each.text for each in meanings[span]))}
        for span in sorted(meanings)[:MOST_PARTS]
    ]
    shown = [safe(game) for game in games[:SHOWN_GAMES]]
    return {"games": shown, "parts": parts, "omitted": len(meanings) - len(parts)}


def _run(record: Record, *, repairs: bool) -> FileRun[GameResult]:
    failed: FileRun[GameResult] = FileRun(record["name"])
    with noting_problem(failed):
        job = Job(settings_for(record), whole_result, repairs=repairs, edits=repairs)
        return run_source(source_of(record), job)
    return failed


def _has_cards(result: GameResult) -> bool:
    held = (card for deal in result.deals for hand in deal.hands.values() for card in hand)
    return (
        bool(result.plays_checked) or any(deal.up_card for deal in result.deals) or any(map(is_known, held))
    )


def _frame_lines(frames: Sequence[Sequence[str]]) -> Iterable[str]:
    for number, frame in enumerate(frames, 1):
        yield from (f"game {number}, {phrase}" if frames[1:] else phrase for phrase in frame)


def _place(span: Span, positions: Positions) -> Json:
    return {"line": span.line, **positions.range_of(span)}


def _finding(finding: Finding, positions: Positions) -> Json:
    span = finding.span
    excerpts = quotes_for([finding], positions.line)[span] if span else ()
    figures = {"Written": finding.written, "True": finding.actual}
    return {
        "code": finding.code,
        "severity": finding.severity,
        "message": safe(finding.message),
        "help": safe(finding.help),
        "moment": moment_text(finding),
        "cell": safe(cell_text(finding)),
        "place": _place(span, positions) if span else None,
        "excerpt": excerpts[0].fitted(_EXCERPT_WIDTH)._asdict() if excerpts else None,
        "figures": {name: [safe(figure)] for name, figure in figures.items() if figure is not None},
        "related": [_related(each, positions) for each in finding.related[:_MOST_RELATED]],
    }


def _related(related: Related, positions: Positions) -> Json:
    place = _place(related.span, positions) if related.span else None
    return {"message": safe(related.message), "place": place}


def _best(finding: Finding) -> list[Repair]:
    """Edits and house rules in one list, the likeliest first."""
    shown = [repair for _, repair in best_repairs(finding)]
    return [repair for repair in finding.repairs if repair in shown]


def _repair(repair: Repair, record: Record, positions: Positions) -> Json:
    rules = merge_rules(settings_for(record).rules, parse_rules(repair.rules)) if repair.rules else {}
    return {
        "message": safe(repair.message.replace("legal with --rules", "Legal with the rule")),
        "edits": [{**positions.range_of(edit.span), "insert": edit.text} for edit in repair.edits],
        "rules": {name: value_text(value) for name, value in rules.items()},
    }
