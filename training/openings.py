"""Examples of the choices before the first lead: the maker, and the holder of listed cards."""

from collections.abc import Iterator
from dataclasses import replace

from euchre_logs.prose.resolve.episodes import Episode
from euchre_logs.prose.resolve.facts import Facts
from euchre_logs.prose.resolve.opening.hands import holder_features
from euchre_logs.prose.resolve.opening.makers import Making, count_plays, maker_features
from euchre_logs.prose.text.pronouns import settled
from training.examples import Text
from training.fitting import Choice


def maker_choices(text: Text) -> Iterator[Choice]:
    """None where the call names a player whom the labels know by another name."""
    calls = (
        each for each in text.document.clauses if text.label(each, "orders") or text.label(each, "calls")
    )
    if any(not text.scene.seats_of(settled(one, each)) for each in calls for one in each.subjects):
        return
    episode, scene = Episode(text.document.clauses, Facts()), replace(text.scene, maker=None)
    scene.picked_up = scene.trump == scene.turned_suit if scene.upcard else scene.picked_up
    options = maker_features(episode, scene, count_plays(episode, scene))
    yield Choice(options.pop(Making(text.scene.maker, text.scene.alone)), list(options.values()))


def holder_choices(text: Text) -> Iterator[Choice]:
    episode = Episode(text.document.clauses, Facts())
    for clause in episode.before:
        held = next((each for each in clause.namings if each.likely("holds")), None)
        if held and (label := text.label(held, "holds")):
            options = holder_features(clause, episode, text.scene)
            yield Choice(options.pop(text.told.seats.index(label.players[0])), list(options.values()))
