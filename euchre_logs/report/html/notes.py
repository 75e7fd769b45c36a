"""Findings and advice, as they are told under the card table."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from euchre_logs.analysis.decisions import GRADE_NAMES, Decision
from euchre_logs.model.findings import Finding, Related
from euchre_logs.report.descriptions import best_repairs

_PROOF_SIGN: Final = "†"


class StepNote(NamedTuple):
    """`tone` is the note's class in the styles, and `lines` are what it says under its heading."""

    tone: str
    sign: str
    title: str
    subject: str
    lines: Sequence[str]


def proofs_of(finding: Finding) -> list[Related]:
    return [related for related in finding.related if related.card]


def finding_note(finding: Finding) -> StepNote:
    proofs = [f"{_PROOF_SIGN} {proof.message}" for proof in proofs_of(finding)]
    repairs = [f"{label.capitalize()}: {repair.message}" for label, repair in best_repairs(finding)]
    sign = "✗" if finding.severity == "error" else "!"
    lines = [finding.message, *proofs, *repairs[:1]]
    return StepNote(finding.severity, sign, finding.severity.capitalize(), finding.code, lines)


def proof_note(finding: Finding) -> StepNote:
    where = f" in trick {finding.trick}" if finding.trick else ""
    return StepNote("proof", _PROOF_SIGN, "Proof", f"of the {finding.code}{where}", [finding.message])


def advice_note(decision: Decision) -> StepNote:
    subject = f"{decision.player}: {decision.action_text(decision.chosen)}"
    lines = [decision.advice or "", f"Gives up {decision.loss:.1%} of the chance of winning the game."]
    if decision.mark is None:
        return StepNote("tip", "", "Tip", subject, lines)
    return StepNote("marked", decision.mark, GRADE_NAMES[decision.mark].capitalize(), subject, lines)
