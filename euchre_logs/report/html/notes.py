"""Findings and advice, as they are told under the card table."""

from typing import NamedTuple

from euchre_logs.analysis.decisions import GRADE_NAMES, Decision
from euchre_logs.model.findings import Finding
from euchre_logs.report.descriptions import best_repairs


class StepNote(NamedTuple):
    """`tone` is the note's class in the styles, and `hint` a last line, such as the likeliest repair."""

    tone: str
    sign: str
    title: str
    subject: str
    text: str
    hint: str = ""


def finding_note(finding: Finding) -> StepNote:
    repairs = (f"{label.capitalize()}: {repair.message}" for label, repair in best_repairs(finding))
    sign = "✗" if finding.severity == "error" else "!"
    title = finding.severity.capitalize()
    return StepNote(finding.severity, sign, title, finding.code, finding.message, next(repairs, ""))


def advice_note(decision: Decision) -> StepNote:
    subject = f"{decision.player}: {decision.action_text(decision.chosen)}"
    if decision.mark is None:
        return StepNote("tip", "", "Tip", subject, decision.advice or "")
    title = GRADE_NAMES[decision.mark].capitalize()
    return StepNote("marked", decision.mark, title, subject, decision.advice or "")
