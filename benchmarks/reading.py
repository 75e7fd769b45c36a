"""Score the reading of records against their truth. Target: 80% read exactly, and no false verdict."""

import argparse
import json
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import euchre_logs

Json = dict[str, Any]
RECORDS = Path(__file__).parent / "records"
COUNTS = (
    "records",
    "read exactly",
    "legal ones called invalid",
    "faulty ones called valid",
    "slips reported as errors",
    "refused",
    "misread",
)


def choices(wanted: Any) -> list[Any]:
    return wanted if isinstance(wanted, list) else [wanted]


def errors_in(report: euchre_logs.Report) -> list[Json]:
    return [
        {key: getattr(finding, key) for key in ("code", "deal", "trick", "player")}
        for finding in report.findings
        if finding.severity == "error"
    ]


def missed_slips(truth: Json, errors: list[Json]) -> list[Json]:
    return [
        slip
        for slip in truth.get("errors", []) + truth.get("some_errors", [])
        if not any(all(error[key] in choices(value) for key, value in slip.items()) for error in errors)
    ]


def deals_in(path: Path) -> list[Json]:
    """Each deal's result, with its tricks and winners written as a truth writes them."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", euchre_logs.ConversionWarning)
        games = [json.loads(line) for line in euchre_logs.convert(path, to="jsonl").split("\n") if line]
    return [
        result
        | {
            "tricks": [", ".join(f"{p['player']} {p['card']}" for p in t["plays"]) for t in result["tricks"]],
            "winners": [trick["winner"] for trick in result["tricks"] if trick["winner"]],
        }
        for result in (deal["result"] for game in games for deal in game["deals"])
    ]


def differences(path: Path, truth: Json, report: euchre_logs.Report) -> Iterator[str]:
    """How the reading departs from the truth, in the keys that the truth has."""
    if report.verdict not in choices(truth["verdict"]):
        yield f"verdict {report.verdict}, not {truth['verdict']}"
    if report.verdict == "unreadable":
        yield str(report.problem)
        return
    errors = errors_in(report)
    yield from (f"missed {slip}" for slip in missed_slips(truth, errors))
    if "errors" in truth and errors and (len(errors) > len(truth["errors"]) or missed_slips(truth, errors)):
        yield f"reported {errors}"
    if "games" in truth and len(report.scores) != truth["games"]:
        yield f"{len(report.scores)} games, not {truth['games']}"
    if "score" in truth and report.scores[-1:] != (truth["score"],):
        yield f"scores {report.scores}, not {truth['score']}"
    if "deals" in truth:
        deals = deals_in(path)
        if len(deals) != len(truth["deals"]):
            yield f"{len(deals)} deals, not {len(truth['deals'])}"
        for number, (wanted, got) in enumerate(zip(truth["deals"], deals, strict=False), 1):
            yield from (f"deal {number}: {k} {got[k]}, not {v}" for k, v in wanted.items() if got[k] != v)


def judge(path: Path, truth: Json) -> tuple[dict[str, bool], list[str]]:
    """Which counts a record adds to, and why it was not read exactly."""
    report = euchre_logs.validate(path)
    misses = list(differences(path, truth, report))
    unread = [f"unread: {finding.message}" for finding in report.findings if finding.code == "unread"]
    faulty, refused = truth["verdict"] == "invalid", report.verdict == "unreadable"
    caught = report.verdict == "invalid" and not missed_slips(truth, errors_in(report))
    counts = {
        "records": True,
        "faulty": faulty,
        "read exactly": not misses,
        "legal ones called invalid": not faulty and report.verdict == "invalid",
        "faulty ones called valid": faulty and report.verdict == "valid",
        "slips reported as errors": faulty and caught,
        "refused": refused,
        "misread": bool(misses) and not refused and not unread,
    }
    return counts, misses + unread if misses else []


def score(folder: Path, verbose: bool) -> None:
    truths = json.loads((folder / "truth.json").read_text(encoding="utf-8"))
    judged = {name: judge(folder / name, truth) for name, truth in truths.items()}
    totals = Counter(label for counts, _ in judged.values() for label, holds in counts.items() if holds)
    print(folder.name)
    for label in COUNTS:
        out_of = f" of {totals['faulty']}" if label == "slips reported as errors" else ""
        print(f"  {label:<26}{totals[label]:>4}{out_of}")
    for name, (counts, misses) in judged.items():
        if verbose and misses:
            print(f"  {name}: {', '.join(label for label in COUNTS[2:] if counts[label]) or 'read in part'}")
            print("\n".join(f"    {miss}" for miss in misses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-v", "--verbose", action="store_true", help="show each miss, and why")
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER", help="records and a truth.json")
    args = parser.parse_args()
    for folder in args.folders or sorted(path.parent for path in RECORDS.glob("*/truth.json")):
        if not (folder / "truth.json").is_file():
            parser.error(f"{folder} has no truth.json")
        score(folder, args.verbose)


if __name__ == "__main__":
    main()
