"""The Rules and Players lines, on which the reading of all other lines of a game depends."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Final

from euchre_logs.files.limits import check_names
from euchre_logs.formats.notation.clauses import Listed
from euchre_logs.formats.notation.complaints import LineError, shown
from euchre_logs.formats.notation.lexer import FreeText
from euchre_logs.formats.notation.words import name_key, plain_meaning
from euchre_logs.formats.seats import COMPASS
from euchre_logs.model.errors import RulesError
from euchre_logs.model.records import StatedRules
from euchre_logs.rules.ruleset import Value
from euchre_logs.rules.stated import build_ruleset, merge_rules, parse_rules

MOST_PLAYERS: Final = 20
_RULES_HINT: Final = 'The command "euchre-logs rules" lists the presets and options.'


@dataclass
class Setup:
    """Each method keeps what it can of a line, and then raises LineError for what is wrong with it."""

    overrides: StatedRules
    rules: dict[str, Value] = field(default_factory=dict)
    players: tuple[str, ...] = COMPASS
    quoted: tuple[str, ...] = ()

    def state_rules(self, listed: Listed) -> None:
        good, errors = [], []
        for item in _items(listed):
            if fault := _fault_of(item.text):
                errors.append(LineError(fault, item.start, item.end, _RULES_HINT))
            else:
                good.append(item.text)
        try:
            rules = merge_rules(self.rules, parse_rules(",".join(good)))
            try:
                build_ruleset(merge_rules(rules, self.overrides))
            except RulesError:
                build_ruleset(rules)  # if these stand alone, the fault is not this line's
            self.rules = rules
        except RulesError as error:
            errors.append(LineError(str(error), listed.span.column, listed.span.end_column, _RULES_HINT))
        if errors:
            raise errors[0]

    def seat_players(self, listed: Listed, written: str) -> None:
        texts = listed.texts[:MOST_PLAYERS]
        names = [
            text.text if text.quoted else " ".join(unicodedata.normalize("NFC", text.text).split())
            for text in texts
        ]
        check_names(listed.span.line, names)
        self.players = tuple(dict.fromkeys(names))
        self.quoted = tuple(name for name, text in zip(names, texts, strict=True) if text.quoted)
        for seat, (name, text) in enumerate(zip(names, texts, strict=True)):
            if name in names[:seat] or (not text.quoted and name_key(name) in map(name_key, names[:seat])):
                raise LineError(
                    f"two players are called {shown(name)}", text.start, text.end, "Tell them apart."
                )
            if not text.quoted:
                _check_unquoted(name, text)
        joins = [written[left.end - 1 : right.start - 1] for left, right in pairwise(texts)]
        if any(re.search("[&/+]|and", join, re.IGNORECASE) for join in joins[:-1]):
            reason = "expected the players one by one, clockwise, and not as pairs"
            raise LineError(reason, texts[0].start, texts[-1].end)

    def seats(self) -> int | None:
        """How many players the rules need; None if they cannot be played."""
        try:
            return build_ruleset(merge_rules(self.rules, self.overrides)).players
        except RulesError:
            return None


@lru_cache(maxsize=1024)
def _fault_of(rule: str) -> str | None:
    try:
        parse_rules(rule)
    except RulesError as error:
        return str(error)
    return None


def _items(listed: Listed) -> Iterator[FreeText]:
    for text in listed.texts:
        for item in re.finditer(r"[^,;\s](?:[^,;]*[^,;\s])?", text.text):
            yield FreeText(item[0].removesuffix("."), text.start + item.start(), text.start + item.end())


def _check_unquoted(name: str, text: FreeText) -> None:
    words = name_key(name)
    if len(words) == 1 and plain_meaning(name)[0] in ("CARD", "BOWER", "UNKNOWN", "NUMBER", "NEGATIVE"):
        hint = f"Write it as {shown(name)}, in quotes, here and in every line."
        raise LineError(f"the name {shown(name)} reads as a card or a number", text.start, text.end, hint)
    if stray := next((word for word in words if word in ("{", "}", '"', ":")), None):
        hint = "Close the note or quote, or put the whole name in quotes."
        raise LineError(f"expected a name, but found {stray} in it", text.start, text.end, hint)
