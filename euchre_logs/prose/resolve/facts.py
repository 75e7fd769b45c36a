"""Lines of the notation above or among the prose. They are facts, and win over the reading."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from euchre_logs.formats.notation.clauses import Listed
from euchre_logs.formats.notation.complaints import LineError
from euchre_logs.formats.notation.keys import KeyedLine, keyed_line
from euchre_logs.formats.notation.setup import Setup
from euchre_logs.formats.notation.statements import StatementReader
from euchre_logs.model.events import Event
from euchre_logs.model.records import StatedRules
from euchre_logs.model.span import Span
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.document import Document
from euchre_logs.prose.text.phrases import DEALER, Person

_OF_A_DEAL = ("dealer", "up", "contract", "hand", "discard")
# What such a line says in the labels of the corpus, by which a text is divided into deals.
_SAYS = {"dealer": "deals", "up": "up", "contract": "calls"}
_TABLE_SIZES = range(2, 7)


@dataclass
class Facts:
    """`players` are those of the Players line, clockwise, and `listing` is where it stands.

    `people` is whom each name in an event means. `lines` are all that were read.
    """

    rules: StatedRules = field(default_factory=dict)
    players: list[Person] = field(default_factory=list)
    listing: Clause | None = None
    people: dict[str, Person] = field(default_factory=dict)
    lines: list[Span] = field(default_factory=list)
    events: dict[Clause, Event] = field(default_factory=dict)


def read_facts(document: Document, given: StatedRules) -> Facts:
    """A line that the notation does not take whole is left to be read as prose."""
    facts, setup = Facts(), Setup(given)
    for line, clauses in _keyed_lines(document):
        people = {seat_name(0): DEALER} | dict(_people(clauses, document)) | facts.people
        try:
            items = _statements(line, people)
            if line.key in _OF_A_DEAL and items:
                facts.events[clauses[0]] = items[0]
                facts.people = people
            elif items and isinstance(items[0], Listed):
                _read_setup(facts, setup, line, items[0], people)
        except LineError:
            continue
        facts.listing = clauses[0] if line.key == "players" else facts.listing
        facts.lines.append(Span(line.number, 1, line.number + 1, 1))
        for each in (each for clause in clauses for each in (clause, *clause.namings)):
            each.says = {}
        clauses[0].says = {_SAYS[line.key]: 1} if line.key in _SAYS else {}
    return facts


def _statements(line: KeyedLine, people: dict[str, Person]) -> list[Any]:
    """A name that the prose does not know is added to `people`."""
    try:
        return StatementReader(tuple(people)).read(line)
    except LineError as error:
        name = line.text[error.start - 1 : error.end - 1]
        if not (error.stranger and name.isalpha() and name.istitle()):
            raise
    people[name] = Person("name", name)
    return StatementReader(tuple(people)).read(line)


def _read_setup(
    facts: Facts, setup: Setup, line: KeyedLine, listed: Listed, people: dict[str, Person]
) -> None:
    if line.key == "rules":
        setup.state_rules(listed)
        facts.rules = setup.rules
        return
    setup.seat_players(listed, line.text)
    is_plain = all(name in people or " " not in name for name in setup.players)
    if not is_plain or len(setup.players) not in _TABLE_SIZES or facts.players:
        raise LineError("expected the names of one table", listed.span.column, listed.span.end_column)
    facts.people = {name: Person("name", name) for name in setup.players} | people
    facts.players = [facts.people[name] for name in setup.players]


def seat_name(from_dealer: int) -> str:
    return f"Seat {from_dealer}" if from_dealer else "Dealer"


def _keyed_lines(document: Document) -> Iterator[tuple[KeyedLine, list[Clause]]]:
    locator = document.locator
    texts = locator.text.split("\n")
    for number, clauses in groupby(
        document.clauses, key=lambda each: locator.span(each.start, each.end).line
    ):
        line = keyed_line(number, texts[number - 1].rstrip())
        if line and line.body and line.key in ("players", "rules", *_OF_A_DEAL):
            yield line, list(clauses)


def _people(clauses: list[Clause], document: Document) -> Iterator[tuple[str, Person]]:
    """Each single player in these clauses, by the words that stand there."""
    for part in (part for clause in clauses for part in clause.parts):
        for person in part.people:
            if person.kind == "name":
                yield person.value, person
            elif person.kind == "compass":
                yield document.lexicon.compass[int(person.value)], person
            elif person.kind == "seat":
                yield seat_name(int(person.value)), person
            elif person.proper:
                yield getattr(document.lexicon, person.kind), person
