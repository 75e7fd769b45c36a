"""The labelled texts become examples, and examples become weights."""

import pytest

from benchmarks.labelled import load
from training.fitting import Choice, fit_rankers
from training.prose import of_wording


@pytest.fixture(scope="module")
def told():
    return next(each for each in load("work") if each.name == "mixed-001")


def test_labels_are_laid_on_their_cards(told):
    cards, _, actors, _ = of_wording([told])
    roles = [sorted(label for label, holds in each.truth.items() if holds) for each in cards]
    assert roles == [["up"], ["lead", "play"], [], ["lead", "play"], ["play"], [], ["play"]]
    assert len(actors) == 9


def test_no_text_is_both_trained_and_measured_on():
    assert {each.text for each in load("work")}.isdisjoint(each.text for each in load("measure"))


def test_a_feature_of_the_right_option_weighs_more_than_nothing():
    (weights,) = fit_rankers([[Choice({"subject": 1}, [{"object": 1}])] * 20], strength=1)
    assert weights["subject"] > 0 > weights["object"]
