"""The labelled texts of `texts/`, each with the game that its labels tell. Run it to check labels."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from euchre_logs.model import events
from euchre_logs.model.records import Deal, Game
from euchre_logs.model.results import GameResult
from euchre_logs.replay.game import check_game

TEXTS = Path(__file__).parent / "texts"
HEADING = re.compile(
    r"^=== (\S+) (en|sv|fi) (people|full)\nseats: (.+)\nframe:(.*)\nslip: (\S+)(?: (\d))?\n", re.MULTILINE
)
LABEL = re.compile(r"\{([^{}|]+)\|([^{}|]+)\}")
CARD = r"(?:[2-9TJQKA?][SHDC?]|JK)"
# What may follow each kind of label. P stands for a player.
FORMS = {
    "play": rf"(?P<trick>[1-5])(?P<lead>\*?) (?P<players>P(?:\+P)*) (?P<values>{CARD})",
    "holds": rf"holds (?P<players>P)(?P<values>(?: {CARD})+)",
    "up": rf"up (?P<values>{CARD})",
    "discard": rf"discard (?P<values>{CARD})",
    "calls": r"calls (?P<players>P) (?P<values>[SHDC])",
    "trump": r"trump (?P<values>[SHDC])",
    "passes": r"passes (?:all|(?P<players>P(?:\+P)*))",
    "won": r"won (?P<trick>[1-5]) (?P<players>P)",
    **{kind: rf"{kind} (?P<players>P)" for kind in ("deals", "orders")},
    **{kind: rf"{kind} (?P<players>P) (?P<values>\d+)" for kind in ("tricks", "points")},
    **{kind: rf"{kind} (?P<players>P) (?P<values>\d+ \d+)" for kind in ("start", "score")},
    **{kind: kind for kind in ("again", "down", "takes", "alone", "euchred", "march")},
}


class Label(NamedTuple):
    """`start` and `end` are offsets in the plain text. `values` are cards, a suit or figures."""

    kind: str
    start: int
    end: int
    players: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    trick: int = 0
    leads: bool = False


@dataclass(frozen=True)
class Labelled:
    """`frame` has what the text settles of `dealer`, `trump`, `maker` and `alone`."""

    name: str
    language: str
    manner: str
    seats: tuple[str, ...]
    frame: dict[str, str]
    slip: str | None
    slip_trick: int | None
    text: str
    labels: tuple[Label, ...]

    def of_kind(self, *kinds: str) -> list[Label]:
        return [label for label in self.labels if label.kind in kinds]

    @property
    def active(self) -> list[str]:
        out = self.seats[self.seats.index(self.frame["maker"]) - 2] if "alone" in self.frame else None
        return [player for player in self.seats if player != out]

    def replayed(self) -> GameResult:
        """What a reader that made no mistake would report."""
        return check_game(_game(self), repairs=False)


def load(part: str) -> list[Labelled]:
    return [_parse(text) for path in sorted((TEXTS / part).glob("*.txt")) for text in _split(path)]


def _split(path: Path) -> list[str]:
    return re.split(r"(?m)^(?==== \S+ \w\w \w+$)", path.read_text(encoding="utf-8"))[1:]


def _parse(written: str) -> Labelled:
    heading = HEADING.match(written)
    if heading is None:
        raise ValueError("its heading, seats, frame or slip is not in the form")
    name, language, manner, listed, stated, slip, trick = heading.groups()
    seats = tuple(listed.split(", "))
    frame = dict(part.strip().partition(" ")[::2] for part in stated.split(",") if part.strip())
    pieces = LABEL.split(written[heading.end() :].strip("\n") + "\n")
    text, labels = pieces[0], []
    for words, meaning, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        labels.append(_label(meaning, len(text), len(text) + len(words), seats))
        text += words + after
    if re.search("[{}]", text):
        raise ValueError("a brace belongs to no label")
    slip, trick = None if slip == "none" else slip, int(trick) if trick else None
    return Labelled(name, language, manner, seats, frame, slip, trick, text, tuple(labels))


def _label(meaning: str, start: int, end: int, seats: tuple[str, ...]) -> Label:
    player = f"(?:{'|'.join(map(re.escape, seats))})"
    for kind, form in FORMS.items():
        if found := re.fullmatch(re.sub(r"(?<!\?)P", lambda _: player, form), meaning):
            parts = found.groupdict("")
            players = tuple(filter(None, parts.get("players", "").split("+")))
            values = tuple(parts.get("values", "").split())
            return Label(
                kind, start, end, players, values, int(parts.get("trick", 0)), bool(parts.get("lead"))
            )
    raise ValueError(f"the label {meaning!r} is not in the form, or names nobody in the seats")


def _game(told: Labelled) -> Game:
    frame = told.frame
    opening: list[events.Event] = [events.Dealer(frame["dealer"])] if "dealer" in frame else []
    opening += [events.UpCard(label.values[0]) for label in told.of_kind("up")]
    held = defaultdict(list)
    for label in told.of_kind("holds"):
        held[label.players[0]] += label.values
    whole = {player: tuple(dict.fromkeys(cards)) for player, cards in held.items()}
    opening += [events.Hand(player, (*cards, *["??"] * (5 - len(cards)))) for player, cards in whole.items()]
    opening.append(events.Contract(frame.get("trump"), frame.get("maker"), "alone" in frame))
    opening += [events.Discard(label.values[0]) for label in told.of_kind("discard")]
    last = max((label.trick for label in told.labels), default=0)
    play = [event for number in range(1, last + 1) for event in _trick(told, number)]
    start = [events.Score(_figures(told, label)) for label in told.of_kind("start")[:1]]
    deal = Deal((*opening, *play, *_results(told)))
    return Game(told.seats, (deal,), _rules(told), events=tuple(start or [events.Score(())]))


def _rules(told: Labelled) -> dict[str, int]:
    low = any(value[0] in "78" and len(value) == 2 for label in told.labels for value in label.values)
    return {"lowest": 7} if low else {}


def _trick(told: Labelled, number: int) -> Iterator[events.Event]:
    labels = [label for label in told.of_kind("play") if label.trick == number]
    plays = [(player, label.values[0]) for label in labels for player in label.players]
    claims = [label for label in told.of_kind("won") if label.trick == number]
    leader = next((label.players[0] for label in labels if label.leads), None) or _due(told, number)
    if not plays and not claims:
        return
    yield events.Trick(number)
    if told.slip_trick == number and told.slip in ("play-out-of-turn", "trick-size"):
        yield from (events.Play(player, card) for player, card in plays)
    elif leader:
        at, cards = told.active.index(leader), dict(plays)
        if len(cards) < len(plays) or not set(cards) <= set(told.active):
            raise ValueError(f"in trick {number} somebody plays twice, or while sitting out")
        for player in told.active[at:] + told.active[:at]:
            yield events.Play(player, cards.get(player, "??"))
    else:
        yield from (events.Play(None, "??") for _ in told.active)
    yield from (events.TrickWinner(label.players[0]) for label in claims[:1])
    for label in told.of_kind("tricks"):
        before = max((each.trick for each in told.labels if each.start < label.start), default=0)
        if before == number and int(label.values[0]) <= number:
            yield events.Remark("tally", label.players[0], count=int(label.values[0]))


def _due(told: Labelled, number: int) -> str | None:
    """Who leads a trick whose lead is not told: the winner of the one before."""
    if number == 1:
        first = told.seats.index(told.frame["dealer"]) + 1 if "dealer" in told.frame else None
        return first and next(each for each in (told.seats * 2)[first:] if each in told.active)
    earlier = [event for each in range(1, number) for event in _trick(told, each)]
    deal = Deal(
        (events.Contract(told.frame.get("trump"), told.frame.get("maker"), "alone" in told.frame), *earlier)
    )
    tricks = check_game(Game(told.seats, (deal,), _rules(told)), repairs=False).deals[0].tricks
    return tricks[-1].winner if tricks and tricks[-1].number == number - 1 else None


def _figures(told: Labelled, label: Label) -> tuple[events.Figure, ...]:
    seat = told.seats.index(label.players[0])
    return tuple(
        events.Figure((told.seats[(seat + step) % 4],), int(value)) for step, value in enumerate(label.values)
    )


def _results(told: Labelled) -> Iterator[events.Event]:
    yield from (events.Points(_figures(told, label)) for label in told.of_kind("points")[:1])
    yield from (events.Outcome(euchred=True) for _ in told.of_kind("euchred")[:1])
    yield from (events.Outcome(march=True) for _ in told.of_kind("march")[:1])
    yield from (events.Score(_figures(told, label)) for label in told.of_kind("score")[:1])


def _faults(told: Labelled) -> Iterator[str]:
    errors = [finding for finding in told.replayed().findings if finding.severity == "error"]
    if told.slip is None:
        yield from (f"{error.code}: {error.message}" for error in errors)
    elif not errors:
        yield "the labels do not prove the slip"


def main() -> None:
    failed = False
    for path in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(TEXTS.glob("*/*.txt")):
        for written in _split(path):
            try:
                faults = list(_faults(_parse(written)))
            except (ValueError, KeyError) as problem:
                faults = [str(problem)]
            for fault in faults:
                print(f"{path.name}: {written.split()[1]}: {fault}")
            failed = failed or bool(faults)
    sys.exit(failed)


if __name__ == "__main__":
    main()
