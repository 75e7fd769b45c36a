"""Learn the prose reader's weights from the labelled texts of `benchmarks/texts/work`."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.labelled import Labelled, load
from euchre_logs.prose.learnt.models import FOLDER, Classifier, Models, Ranker
from euchre_logs.prose.learnt.wording import weigh
from training import examples
from training.examples import Text
from training.fitting import SEED, Choice, Example, fit_classifiers, fit_rankers, rounded
from training.names import fit_names
from training.openings import holder_choices, maker_choices
from training.seats import SEAT_STRENGTH, seat_choices
from training.tricks import FIRST_WEIGHTS, fit_steps, suit_choices

FOLDS, PASSES = 4, 3
FRAME_STRENGTH = 5


def of_wording(told: Sequence[Labelled]) -> tuple[list[Example], list[Example], list[Choice], list[Choice]]:
    texts = list(map(Text, told))
    cards, clauses = examples.wordings(texts)
    actors = [choice for text in texts for choice in examples.actor_choices(text)]
    return cards, clauses, actors, [choice for text in texts for choice in suit_choices(text)]


def fit_frame(texts: Sequence[Text]) -> dict[str, Ranker]:
    kinds = {
        "seats": (seat_choices, SEAT_STRENGTH),
        "trumps": (examples.trump_choices, FRAME_STRENGTH),
        "makers": (maker_choices, FRAME_STRENGTH),
        "holders": (holder_choices, FRAME_STRENGTH),
    }
    return {
        name: fit_rankers([[choice for text in texts for choice in choices(text)]], strength)[0]
        for name, (choices, strength) in kinds.items()
    }


def fit_search(folds: Sequence[Sequence[Labelled]], blind: Sequence[Models]) -> dict[str, Ranker]:
    texts = [Text(each, models) for fold, models in zip(folds, blind, strict=True) for each in fold]
    for text in texts:
        weigh(text.document.clauses, text.scene.models)
    random = Random(SEED)
    passes = [text for _ in range(PASSES) for text in random.sample(texts, len(texts))]
    return {"steps": fit_steps(passes, FIRST_WEIGHTS), **fit_frame(texts)}


def mean(rankers: Sequence[Ranker]) -> Ranker:
    features = {feature for each in rankers for feature in each}
    return rounded((name, fmean(each.get(name, 0) for each in rankers)) for name in features)


def fit_wording(folds: Sequence[Sequence[Labelled]], pool: ProcessPoolExecutor) -> list[Models]:
    cards, clauses, actors, suits = zip(*pool.map(of_wording, folds), strict=True)
    fitting = [
        pool.submit(partial(fit_classifiers, clauses, examples.CLAUSE_LABELS, strength=0.7)),
        pool.submit(partial(fit_classifiers, cards, examples.CARD_LABELS, strength=0.5)),
        pool.submit(partial(fit_rankers, actors, strength=0.25)),
        pool.submit(partial(fit_rankers, suits, strength=0.5)),
    ]
    fitted = zip(*(each.result() for each in fitting), strict=True)
    return [
        examples.NO_MODELS._replace(cards=cards, clauses=clauses, actors=actors, suits=suits)
        for clauses, cards, actors, suits in fitted
    ]


def train(texts: Sequence[Labelled]) -> Models:
    """The later models learn how far to trust the wording on texts that its own have not seen."""
    folds = [texts[fold::FOLDS] for fold in range(FOLDS)]
    with ProcessPoolExecutor(2) as pool:
        *blind, whole = fit_wording(folds, pool)
        halves = list(pool.map(fit_search, (folds[::2], folds[1::2]), (blind[::2], blind[1::2])))
    return whole._replace(**{name: mean([half[name] for half in halves]) for name in halves[0]})


def write(name: str, model: Classifier | Ranker) -> None:
    rows = (
        [feature, *(f"{label}\t{each}" for label, each in weight.items())]
        if isinstance(weight, dict)
        else [feature, str(weight)]
        for feature, weight in sorted(model.items())
    )
    (FOLDER / f"{name}.tsv").write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")


def main() -> None:
    texts = load("work")
    write("names", fit_names(texts))  # the texts are read with these from here on
    for name, model in train(texts)._asdict().items():
        write(name, model)


if __name__ == "__main__":
    main()
