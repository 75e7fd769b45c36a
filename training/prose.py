"""Learn the prose reader's weights from the labelled texts of `benchmarks/texts/work`."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from random import Random

from benchmarks.labelled import Labelled, load
from euchre_logs.prose.learnt.models import FOLDER, Classifier, Models, Ranker
from euchre_logs.prose.learnt.wording import weigh
from training import examples
from training.examples import Text
from training.fitting import SEED, Choice, Example, fit_classifiers, fit_rankers
from training.names import fit_names
from training.openings import holder_choices, maker_choices
from training.seats import SEAT_STRENGTH, seat_choices
from training.tricks import STRENGTH, step_choices, suit_choices

FOLDS = 2


def of_wording(told: Sequence[Labelled]) -> tuple[list[Example], list[Example], list[Choice], list[Choice]]:
    texts = list(map(Text, told))
    cards, clauses = examples.wordings(texts)
    actors = [choice for text in texts for choice in examples.actor_choices(text)]
    return cards, clauses, actors, [choice for text in texts for choice in suit_choices(text)]


def of_search(told: Sequence[Labelled], models: Models) -> tuple[list[Choice], ...]:
    texts = [Text(each, models) for each in told]
    for text in texts:
        weigh(text.document.clauses, models)
    Random(SEED).shuffle(texts)
    trumps, steps = list(map(examples.trump_choice, texts)), step_choices(texts)
    kinds = (seat_choices, maker_choices, holder_choices)
    return trumps, steps, *([choice for text in texts for choice in choices(text)] for choices in kinds)


def fit_wording(folds: Sequence[Sequence[Labelled]], pool: ProcessPoolExecutor) -> list[Models]:
    cards, clauses, actors, suits = zip(*pool.map(of_wording, folds), strict=True)
    fitting = [
        pool.submit(partial(fit_classifiers, clauses, examples.CLAUSE_LABELS, strength=0.7)),
        pool.submit(partial(fit_classifiers, cards, examples.CARD_LABELS, strength=0.5)),
        pool.submit(partial(fit_rankers, actors, strength=0.3)),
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
    with ProcessPoolExecutor(FOLDS) as pool:
        *blind, whole = fit_wording(folds, pool)
        trumps, steps, seats, makers, holders = (
            [*chain(*each)] for each in zip(*pool.map(of_search, folds, blind), strict=True)
        )
    return whole._replace(
        trumps=fit_rankers([trumps], strength=5)[0],
        steps=fit_rankers([steps], STRENGTH)[0],
        seats=fit_rankers([seats], SEAT_STRENGTH)[0],
        makers=fit_rankers([makers], strength=5)[0],
        holders=fit_rankers([holders], strength=5)[0],
    )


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
