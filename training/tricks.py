"""Follow a text's labels through the trick search, and learn from the choices on the way."""

from collections import Counter
from collections.abc import Iterator, Sequence

from euchre_logs.prose.resolve.play import suits
from euchre_logs.prose.resolve.play.cues import Claim, Cue, Label, Mention, read_cues
from euchre_logs.prose.resolve.play.rows import Due, Row, Taken, Turn, next_due
from euchre_logs.prose.resolve.play.steps import Rows, Step, Steps
from euchre_logs.prose.resolve.play.trick_search import first_row
from training.examples import Text
from training.fitting import Choice


def true_path(text: Text, cues: Sequence[Cue]) -> Iterator[tuple[Cue, Rows, Rows]]:
    """Each cue, with the tricks before and after it as the labels have them."""
    rows: Rows = (first_row(text.scene),)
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
    if label is None or label.trick < rows[-1].number:
        return rows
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
        if not isinstance(cue, Mention) or after is before or cue.card[1] != "?":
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


def shape(rows: Rows) -> tuple[object, ...]:
    row = rows[-1]
    return (
        row.number,
        row.lead and row.lead.seat,
        sorted(turn.seat for turn in row.turns),
        row.taken and row.taken[:2],
    )


def _features(step: Step) -> Counter[str]:
    features: Counter[str] = Counter()
    for name, value in step.features:
        features[name] += value
    return features


def step_choices(text: Text) -> Iterator[Choice]:
    cues = list(read_cues(text.document.clauses, text.scene))
    steps = Steps(cues, text.scene)
    for cue, before, after in true_path(text, cues):
        options = list(steps.after(before, cue))
        right = [step for step in options if shape(step.rows) == shape(after)]
        right.sort(
            key=lambda step: (
                [turn.card for turn in step.rows[-1].turns] != [each.card for each in after[-1].turns]
            )
        )
        wrong = [_features(step) for step in options if shape(step.rows) != shape(after)]
        if right and wrong:
            yield Choice(_features(right[0]), wrong)
