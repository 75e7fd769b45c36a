"""Lay a text's labels on its clauses and cards, and make examples of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from benchmarks.labelled import Label, Labelled
from euchre_logs.prose.learnt.actors import Deed, actor_features
from euchre_logs.prose.learnt.models import Models
from euchre_logs.prose.learnt.wording import in_telling_order
from euchre_logs.prose.resolve.opening.trump import trump_features
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.resolve.seats.table import SeatPlan
from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.document import Document, read_document
from euchre_logs.prose.text.phrases import Person
from euchre_logs.prose.text.pronouns import NARRATOR
from euchre_logs.rules.ruleset import Ruleset
from training.fitting import Choice, Example

CARD_LABELS = ("play", "lead", "again", "up", "discard", "holds")
CLAUSE_LABELS = (
    *("play", "lead", "won", "deals", "passes", "down", "orders", "takes", "calls", "trump", "alone"),
    *("tricks", "points", "start", "score", "euchred", "march"),
)
DEEDS: dict[str, Deed] = {
    **{kind: kind for kind in ("play", "holds", "deals", "passes", "calls", "won")},
    "orders": "calls",
    **dict.fromkeys(("tricks", "points", "start", "score"), "scores"),
}
NO_MODELS = Models._make({} for _ in Models._fields)


class Text:
    """`scene` is the true frame, and `labels` has those of each clause and card."""

    def __init__(self, told: Labelled, models: Models = NO_MODELS) -> None:
        self.told = told
        self.document = read_document(told.text, told.language)
        self.scene = _true_scene(told, self.document, models)
        self.labels: dict[Clause | Naming, list[Label]] = defaultdict(list)
        for label in told.labels:
            for target in _targets(label, self.document.clauses):
                self.labels[target].append(label)

    def label(self, target: Clause | Naming, kind: str) -> Label | None:
        return next((label for label in self.labels.get(target, ()) if label.kind == kind), None)

    def truth(self, target: Clause | Naming) -> dict[str, bool]:
        kinds = CLAUSE_LABELS if isinstance(target, Clause) else CARD_LABELS
        truth = {kind: self.label(target, kind) is not None for kind in kinds if kind != "lead"}
        play = self.label(target, "play")
        return truth | {"lead": play.leads} if play else truth


def _targets(label: Label, clauses: Sequence[Clause]) -> list[Clause | Naming]:
    """The cards that a label is about, or else the clause that has most of its words."""
    overlaps = {
        clause: overlap
        for clause in clauses
        if clause.sentence.start < label.end and label.start < clause.sentence.end
        if (overlap := sum(label.start <= word.start < label.end for word, _ in clause.words))
    }
    if label.kind in CARD_LABELS and not (label.kind == "play" and label.values[0][0] == "?"):
        namings = [
            naming
            for clause in overlaps
            for naming in clause.namings
            if any(part.start < label.end and label.start < part.end for part in naming.parts)
        ]
        if len(namings) > 1 and label.kind in ("play", "up", "discard"):
            namings = [each for each in namings if each.name.rank in ("", label.values[0][0])][:1]
        if namings or label.kind != "play":
            return [*namings]
    return [max(overlaps, key=overlaps.__getitem__)] if overlaps else []


def _true_scene(told: Labelled, document: Document, models: Models) -> Scene:
    seats, frame, lexicon = told.seats, told.frame, document.lexicon
    anchors = {Person("name", name): seat for seat, name in enumerate(seats)}
    for kind, name in (("speaker", lexicon.speaker), ("listener", lexicon.listener)):
        if name in seats:
            anchors[Person(kind)] = anchors[NARRATOR] = seats.index(name)
    for point, name in enumerate(lexicon.compass):
        if name in seats:
            anchors[Person("compass", "0")] = (seats.index(name) - point) % len(seats)
    scene = Scene(document, SeatPlan(seats, anchors, None, False, False, False), Ruleset(), models)
    scene.dealer, scene.maker = (
        seats.index(frame[key]) if key in frame else None for key in ("dealer", "maker")
    )
    scene.trump, scene.alone = frame.get("trump"), "alone" in frame
    scene.sitting_out = {seat for seat, name in enumerate(seats) if name not in told.active}
    scene.upcard, scene.discard = (
        next((each.values[0] for each in told.of_kind(kind)), None) for kind in ("up", "discard")
    )
    scene.picked_up = bool(told.of_kind("orders"))
    for label in told.of_kind("holds"):
        scene.hands.setdefault(seats.index(label.players[0]), []).extend(label.values)
    return scene


def wordings(texts: Sequence[Text]) -> tuple[list[Example], list[Example]]:
    """Of cards, and of clauses. Each text is left weighed by its labels."""
    cards, clauses = [], []
    # Two texts are run together, so that a deal may follow another.
    for pair in (texts[at : at + 2] for at in range(0, len(texts), 2)):
        truths = {
            each: text.truth(each)
            for text in pair
            for clause in text.document.clauses
            for each in (clause, *clause.namings)
        }
        for _, target, features in in_telling_order(
            [clause for text in pair for clause in text.document.clauses]
        ):
            truth = truths[target]
            (clauses if isinstance(target, Clause) else cards).append(Example(features, truth))
            target.says = {label: float(holds) for label, holds in truth.items()}
    return cards, clauses


def trump_choices(text: Text) -> Iterator[Choice]:
    options = trump_features(text.document.clauses, text.scene.upcard)
    yield Choice(options.pop(text.scene.trump), list(options.values()))


def actor_choices(text: Text) -> Iterator[Choice]:
    seats = text.told.seats
    for clause in text.document.clauses:
        for naming in (None, *clause.namings):
            for label in text.labels.get(naming or clause, ()):
                if label.kind not in DEEDS or not label.players:
                    continue
                options: list[Counter[str]] = [Counter() for _ in seats]
                for person, features in actor_features(DEEDS[label.kind], clause, naming).items():
                    for seat in text.scene.seats_of(person):
                        options[seat].update(features)
                right = [seats.index(player) for player in label.players]
                also = (
                    {seat - 2 for seat in right} | {seat + 2 for seat in right}
                    if DEEDS[label.kind] == "scores"
                    else ()
                )
                wrong = [each for seat, each in enumerate(options) if seat not in right and seat not in also]
                yield from (Choice(options[seat], wrong) for seat in right)
