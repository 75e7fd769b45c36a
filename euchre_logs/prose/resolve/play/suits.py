"""Give a suit to a card that is told by its rank alone, or by what it does."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from functools import cache
from itertools import islice

from euchre_logs.model.cards import SUITS, is_known
from euchre_logs.prose.learnt.models import score, shares
from euchre_logs.prose.learnt.wording import senses, words_of
from euchre_logs.prose.resolve.play.cues import Cue, Mention
from euchre_logs.prose.resolve.play.rows import Row, Turn, best_turn
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause, Naming
from euchre_logs.prose.text.phrases import LED, TRUMP
from euchre_logs.rules.ranking import SAME_COLOUR, left_bower, suit_in_play

_BY_WORDS = ("led", "trump", "untold")
_NEAR, _SPOKEN = 3, 8  # clauses or cards
_REACH = 30  # clauses


class Suits:
    """Weighs how each suit stands to the trick and the text against the words around the card."""

    def __init__(self, cues: Sequence[Cue], scene: Scene) -> None:
        self._scene = scene
        self._mentions = [cue for cue in cues if isinstance(cue, Mention)]
        self._places = {mention: at for at, mention in enumerate(self._mentions)}
        self._named = Counter(each.card for each in self._mentions if each.wording.likely("play"))
        self._in_text = cache(lambda mention, suit: tuple(self._text_relations(mention, suit)))
        self._score = cache(lambda *relation: score(scene.models.suits, features(*relation)))

    def cards(
        self, mention: Mention, seat: int, leads: bool, rows: Sequence[Row], gone: Set[str]
    ) -> dict[str, float]:
        """Each card that may be meant, with its probability."""
        if mention.card[1] != "?":
            return {mention.card: 1}
        ruffs = {"ruff", "sure"} <= mention.clause.verbs and not mention.clause.tells("play")
        if mention.naming is None and ruffs and self._scene.suit(TRUMP):
            return {f"?{self._scene.trump}": 1}
        options = self.options(mention, seat, leads, rows, gone)
        scores = [sum(self._score(mention, leads, each) for each in found) for found in options.values()]
        return dict(zip(options, shares(scores), strict=True))

    def options(
        self, mention: Mention, seat: int, leads: bool, rows: Sequence[Row], gone: Set[str]
    ) -> dict[str, list[str]]:
        rank = mention.card[0]
        options = {f"{rank}?": ["untold"]}
        for suit in SUITS:
            relations = [*self._in_text(mention, suit), *self._in_play(suit, seat, leads, rows)]
            options[rank + suit] = relations + list(self._of_card(rank + suit, seat, gone))
            if rank != "?" and rows[-1].lead and not leads:
                turn = Turn(seat, rank + suit, mention)
                best = best_turn(rows[-1]._replace(turns=(*rows[-1].turns, turn)), self._scene)
                options[rank + suit] += ["is the best"] * (best is turn)
        return options

    def _text_relations(self, mention: Mention, suit: str) -> Iterator[str]:
        scene, clause = self._scene, mention.clause
        if suit == scene.trump:
            yield "trump"
        if SAME_COLOUR[suit] == scene.trump and mention.naming and mention.naming.name.title:
            yield "other bower"
        if mention.naming and scene.suit(mention.naming.shared_suit) == suit:
            yield "shared"
        near = {"here": [clause], "before": clause.earlier(_NEAR), "after": filter(None, [clause.following])}
        if clause.previous is None and clause.before:
            near["last sentence"] = [clause.before, *clause.before.earlier(1)]
        for where, clauses in near.items():
            for part in (part for each in clauses for part in each.find("SUIT")):
                if scene.suit(part.value) == suit:
                    yield f"named {where} {'no' if 'no' in part.flags else part.prep}"
        for back, spoken in enumerate(islice(_spoken_of(mention), _SPOKEN)):
            if (spoken.name.rank, scene.suit(spoken.shared_suit)) == (mention.card[0], suit):
                yield f"spoken of {'lately' if back < _NEAR else 'earlier'}"
        at = self._places[mention] + 1
        for step, later in enumerate(self._mentions[at : at + _NEAR]):
            if suit_in_play(later.card, scene.trump) == suit and not later.wording.likely("lead"):
                yield f"told {step} later & {'follow' in later.clause.verbs}"

    def _in_play(self, suit: str, seat: int, leads: bool, rows: Sequence[Row]) -> Iterator[str]:
        scene, row = self._scene, rows[-1]
        if not leads and suit == row.led(scene):
            yield "led"
        if row.turns and suit == row.turns[-1].card[1]:
            yield "as the card before"
        if suit == scene.trump != row.led(scene) and any(turn.card[1] == suit for turn in row.turns):
            yield "trumped already"
        if leads and len(rows) > 1 and suit == rows[-2].led(scene):
            yield f"led before & {rows[-2].leader == seat}"

    def _of_card(self, card: str, seat: int, gone: Set[str]) -> Iterator[str]:
        scene = self._scene
        if not is_known(card):
            return
        holder = next((each for each, hand in scene.hands.items() if card in hand), None)
        facts = {
            "gone": card in gone,
            "told in full": card in self._named,
            "left bower": card == left_bower(scene.trump),
            "in hand": holder == seat,
            "in another hand": holder not in (None, seat),
            "not in hand": holder is None and len(scene.hands.get(seat, ())) >= scene.rules.tricks,
            f"up-card {scene.picked_up and seat == scene.dealer}": card == scene.upcard,
        }
        yield from (fact for fact, holds in facts.items() if holds)


def _spoken_of(mention: Mention) -> Iterator[Naming]:
    """The cards that were named before it and not as played, the latest first."""
    clause: Clause | None = mention.clause
    for _ in range(_REACH):
        if clause := clause and clause.before:
            yield from (
                each for each in reversed(clause.namings) if not each.likely("play", "again", "up", "discard")
            )


def features(mention: Mention, leads: bool, relation: str) -> list[str]:
    clause = mention.clause
    kind = f"{'lead' if leads else 'reply'} {'rank' if mention.naming else 'unnamed'}"
    wording = [kind, f"{kind} won {clause.likely('won')}", *(f"{kind} {sense}" for sense in senses(clause))]
    if relation in _BY_WORDS:
        wording += words_of(clause)
        wording += (f"{kind} suit {part.value == LED}" for part in clause.find("SUIT"))
        wording += (
            f"before {sense}" for each in clause.earlier(1) if not each.namings for sense in senses(each)
        )
    return [relation, *(f"{relation} & {each}" for each in dict.fromkeys(wording))]
