"""Follow a text's labels through the trick search, and learn from the choices on the way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt

from euchre_logs.prose.learnt.models import Ranker
from euchre_logs.prose.resolve.play import suits
from euchre_logs.prose.resolve.play.cues import Claim, Cue, Label, Mention, read_cues
from euchre_logs.prose.resolve.play.rows import Due, Row, Taken, Turn, next_due
from euchre_logs.prose.resolve.play.steps import Rows, Step, Steps
from euchre_logs.prose.resolve.play.trick_search import Reading, best_of, first_reading, likely_steps, read_on
from training.examples import Text
from training.fitting import Choice

RATE = 0.3
# Before any learning, the search believes the models of the wording.
FIRST_WEIGHTS = {
    **{f"{kind}: {cue}": 1.0 for kind in ("card", "deed", "claim") for cue in ("wording", "seat")},
    **{f"{kind}: {act}": 1.0 for kind in ("card", "deed") for act in ("lead", "reply")},
    "suit": 1.0,
}


def true_path(text: Text, cues: Sequence[Cue]) -> Iterator[tuple[Cue, Rows, Rows]]:
    """Each cue, with the tricks before and after it as the labels have them."""
    rows = first_reading(text.scene).rows
    for cue in cues:
        after = _true_step(text, rows, cue)
        yield cue, rows, after
        rows = after


def _true_step(text: Text, rows: Rows, cue: Cue) -> Rows:
    if isinstance(cue, Label):
        start = cue.clause.words[0][0].start if cue.clause.words else cue.clause.start
        coming = next((each.trick for each in text.told.labels if each.trick and each.end > start), 0)
        if cue.number == rows[-1].number or coming == cue.number > rows[-1].number:
            *earlier, row = _at_trick(text, rows, cue.number)
            return (*earlier, row._replace(label=row.label or cue))
        return rows
    label = text.label(cue.clause, "won") if isinstance(cue, Claim) else text.label(cue.wording, "play")
    if label is None:
        return rows
    if label.trick < rows[-1].number:
        is_reply = isinstance(cue, Mention) and len(rows) > 1 and label.trick == rows[-2].number
        return (*_true_step(text, rows[:-1], cue), rows[-1]) if is_reply else rows
    *earlier, row = _at_trick(text, rows, label.trick)
    seats = [text.told.seats.index(player) for player in label.players]
    if isinstance(cue, Claim):
        return (*earlier, row._replace(taken=Taken(seats[0], cue)))
    card = label.values[0] if cue.naming else f"?{label.values[0][1]}"
    turns = tuple(Turn(seat, card, cue) for seat in seats)
    return (*earlier, row._replace(turns=row.turns + turns, lead=turns[0] if label.leads else row.lead))


def _at_trick(text: Text, rows: Rows, number: int) -> Rows:
    row = rows[-1]
    if number == row.number:
        return rows
    due = next_due(row, text.scene) if number == row.number + 1 and row.is_begun else Due(None, "nothing")
    return (*(rows if row.is_begun else rows[:-1]), Row(number, due))


def suit_choices(text: Text) -> Iterator[Choice]:
    cues = list(read_cues(text.document.clauses, text.scene))
    steps = Steps(cues, text.scene)
    for cue, before, after in true_path(text, cues):
        if not isinstance(cue, Mention) or after[-1] is before[-1] or cue.card[1] != "?":
            continue
        row, turn = after[-1], after[-1].turns[-1]
        leads = row.lead is turn
        open_row = before[-1] if before[-1].number == row.number else Row(row.number, row.due)
        found = steps.suits.options(cue, turn.seat, leads, (*after[:-1], open_row), steps.gone(before))
        options = {
            card: Counter(feature for each in relations for feature in suits.features(cue, leads, each))
            for card, relations in found.items()
        }
        if right := options.pop(turn.card, None):
            yield Choice(right, list(options.values()))


def _shape(rows: Rows) -> list[object]:
    return [
        (row.number, row.lead and row.lead.seat, sorted(turn.seat for turn in row.turns), row.taken)
        for row in rows[-2:]
    ]


def _cards(rows: Rows) -> list[str]:
    return [turn.card for row in rows[-2:] for turn in row.turns]


def gradient(text: Text, weights: Ranker) -> Counter[str]:
    """The features of the true reading, less those that the weights expect.

    Where the search has no step for what the labels say, it starts afresh after that cue.
    """
    cues = list(read_cues(text.document.clauses, text.scene))
    steps, true = Steps(cues, text.scene), first_reading(text.scene)
    readings, slope = [true], Counter[str]()
    for cue in cues:
        truth, later = _true_step(text, true.rows, cue), read_on(readings, cue, steps, weights)
        ways = [(way.step, each) for each in later for way in each.ways if way.earlier is true]
        alike = [each for each in ways if _shape(each[0].rows) == _shape(truth)]
        if not alike:
            _subtract_expected(slope, readings)
            readings = [true := Reading(truth)]
            continue
        step, true = max(alike, key=lambda each: _cards(each[0].rows) == _cards(truth))
        _add(slope, step, 1)
        true.rows = step.rows
        readings = list(dict.fromkeys([*best_of(later), true]))
    _subtract_expected(slope, readings)
    return slope


def _subtract_expected(slope: Counter[str], readings: Sequence[Reading]) -> None:
    for options in likely_steps(readings):
        for step, odds in options:
            if odds > 1e-4:
                _add(slope, step, -odds)


def _add(slope: Counter[str], step: Step, share: float) -> None:
    for name, value in step.features:
        slope[name] += share * value


def fit_steps(texts: Sequence[Text], first: Ranker) -> dict[str, float]:
    """AdaGrad, which gives the mean of the weights over the second half of the texts."""
    weights, squares, mean = dict(first), Counter[str](), Counter[str]()
    for at, text in enumerate(texts):
        for name, slope in gradient(text, weights).items():
            squares[name] += slope**2
            change = RATE * slope / sqrt(1 + squares[name])
            weights[name] = weights.get(name, 0) + change
            mean[name] += change * min(1, 2 - 2 * at / len(texts))
    return {name: first.get(name, 0) + mean[name] for name in weights}
