"""Follow a text's labels through the trick search, and learn from the choices on the way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from euchre_logs.prose.learnt.models import Ranker
from euchre_logs.prose.resolve.play import suits
from euchre_logs.prose.resolve.play.cues import Claim, Cue, Label, Mention, read_cues
from euchre_logs.prose.resolve.play.rows import Due, Row, Taken, Turn, next_due
from euchre_logs.prose.resolve.play.steps import Rows, Steps
from euchre_logs.prose.resolve.play.trick_search import Reading, best_of, first_reading, read_on
from training.examples import Text
from training.fitting import Choice, fit_rankers

BATCH = 40
STRENGTH = 0.5


def true_path(text: Text, cues: Sequence[Cue]) -> Iterator[tuple[Cue, Rows, Rows]]:
    """Each cue, with the tricks before and after it as the labels have them."""
    rows = first_reading(text.scene).step.rows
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


def _choice(right: Reading, wrong: Sequence[Reading]) -> Choice:
    """Each reading by its features since it parted from the right one."""
    options = []
    for other in wrong:
        features: Counter[str] = Counter()
        for mine, theirs in takewhile(
            lambda pair: pair[0] is not pair[1], zip(right.chain(), other.chain(), strict=True)
        ):
            for sign, reading in ((-1, mine), (1, theirs)):
                for name, value in reading.step.features:
                    features[name] += sign * value
        options.append(features)
    return Choice({}, options)


def _truest(text: Text, options: Sequence[Reading], rows: Rows, cue: Cue) -> Reading:
    """Where the search has no step for what the labels say, the cue is passed over."""
    truth = _true_step(text, rows, cue)
    alike = [each for each in options if shape(each.step.rows) == shape(truth)]
    cards = [turn.card for turn in truth[-1].turns]
    return max(
        alike, key=lambda each: [turn.card for turn in each.step.rows[-1].turns] == cards, default=options[0]
    )


def search_choices(text: Text, weights: Ranker) -> Iterator[Choice]:
    """The true reading against those that meet it, or that push it out. The search then goes on from it."""
    cues = list(read_cues(text.document.clauses, text.scene))
    steps, true = Steps(cues, text.scene), first_reading(text.scene)
    readings = [true]
    for cue in cues:
        options = read_on(readings, cue, steps, weights)
        true = _truest(text, [each for each in options if each.earlier is true], true.step.rows, cue)
        readings = best_of(options)
        met = next((each for each in readings if each.point == true.point), None)
        if met is None:
            yield _choice(true, readings)
            readings = [true]
        else:
            yield _choice(true, [each for each in (met, *met.rivals) if each is not true])
            readings[readings.index(met)] = true
    yield _choice(true, [each for each in readings if each is not true])


def step_choices(texts: Sequence[Text]) -> list[Choice]:
    """The search is run with the weights learnt so far, so that it learns from the mistakes that it makes."""
    weights: Ranker = {
        f"{kind}: {cue}": 1 for kind in ("card", "deed", "claim") for cue in ("wording", "seat")
    }
    choices: list[Choice] = []
    for start in range(0, len(texts), BATCH):
        choices += [
            choice for text in texts[start : start + BATCH] for choice in search_choices(text, weights)
        ]
        weights = fit_rankers([choices], STRENGTH)[0]
    return choices
