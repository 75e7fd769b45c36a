"""Learn the prose reader's weights from the labelled texts of `benchmarks/texts/work`."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from benchmarks.labelled import load
from euchre_logs.prose.learnt.models import FOLDER, Classifier, Models, Ranker
from euchre_logs.prose.learnt.wording import weigh
from training import examples
from training.examples import Text
from training.fitting import fit_classifier, fit_ranker
from training.tricks import fit_steps, suit_choices

FOLDS = 3


def fit_wording(texts: Sequence[Text]) -> Models:
    cards, clauses = examples.wordings(texts)
    return Models(
        fit_classifier(cards, examples.CARD_LABELS, strength=0.5),
        fit_classifier(clauses, examples.CLAUSE_LABELS, strength=0.7),
        fit_ranker([choice for text in texts for choice in examples.actor_choices(text)], strength=0.3),
        fit_ranker([choice for text in texts for choice in suit_choices(text)], strength=0.5),
        {},
        {},
    )


def fit_without(fold: int) -> Models:
    return fit_wording([Text(told) for at, told in enumerate(load("work")) if at % FOLDS != fold])


def train() -> Models:
    """The search learns how far to trust the wording on texts that the wording's models have not seen."""
    with ProcessPoolExecutor(2) as pool:
        *folds, whole = pool.map(fit_without, range(FOLDS + 1))
    texts = [Text(told, folds[at % FOLDS]) for at, told in enumerate(load("work"))]
    for text in texts:
        weigh(text.document.clauses, text.scene.models)
    trumps = fit_ranker(list(map(examples.trump_choice, texts)), strength=5)
    return whole._replace(trumps=trumps, steps=fit_steps(texts))


def write(name: str, model: Classifier | Ranker) -> None:
    rows = (
        [feature, *(f"{label}\t{each}" for label, each in weight.items())]
        if isinstance(weight, dict)
        else [feature, str(weight)]
        for feature, weight in sorted(model.items())
    )
    (FOLDER / f"{name}.tsv").write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")


def main() -> None:
    for name, model in train()._asdict().items():
        write(name, model)


if __name__ == "__main__":
    main()
