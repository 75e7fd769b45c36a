"""A mention: anything in the play that may be a card played."""

from dataclasses import dataclass
from enum import IntEnum

from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.lexicon import Flags
from euchre_logs.prose.text.phrases import Phrase

MANNERS = frozenset({"lead", "reply", "follow", "ruff", "off", "sure", "beat"})


class Force(IntEnum):
    """How strongly the wording says that a card is played here."""

    NEVER = 0  # in a what-if
    DOUBTFUL = 1  # denied, intended, asked about
    FAINT = 2  # only said to be held
    VAGUE = 3  # a verb that may mean a play, with no card
    OPEN = 4  # told as fact, but with no verb that is known
    LIKELY = 5
    FIRM = 6


@dataclass(frozen=True, slots=True)
class Mention:
    """`seat` is None where the clause names nobody; `guess` may then be a pronoun's or an earlier subject.

    `how` holds the verb's manner, the tags of its naming, and: `loose` (its place in the sentence says
    nothing of its turn), `wins`, `listed` (one of a bare row of cards), `drawn` (falls under the card just
    mentioned), `target` (is played on), `carried` (the guess is an earlier subject), `others` (all the rest),
    `two` (or only two of them).
    """

    seat: int | None
    card: str
    how: Flags
    force: Force
    where: Phrase | Clause
    clause: Clause
    guess: int | None = None
