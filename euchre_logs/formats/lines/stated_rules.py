"""The house rules that a log states, on a line of their own or in passing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from euchre_logs.formats.lines.tokens import Line, LineToken
from euchre_logs.model.errors import RulesError
from euchre_logs.model.records import StatedRules
from euchre_logs.rules.stated import merge_rules, parse_rules

_OFF = ("false", "no", "off", "0")


def stated_rules(lines: Sequence[Line]) -> tuple[StatedRules, list[Line], set[int]]:
    """The rules, the lines of rules that were not understood, and the numbers of all lines of rules."""
    stated: StatedRules = {}
    doubts, numbers = [], set()
    for line in lines:
        tokens = [token for token in line.tokens if token.kind not in ("FILLER", "EQUALS", "OPEN", "CLOSE")]
        in_passing = list(_named_rules(tokens))
        stated = merge_rules(stated, *map(parse_rules, in_passing))
        if (
            tokens[1:]
            and tokens[0].kind == "RULES"
            and tokens[0].text.casefold() not in ("config", "settings")
        ):
            numbers.add(line.number)
            with suppress(RulesError):
                stated = merge_rules(stated, parse_rules(line.text[tokens[1].start :].strip(" .")))
                continue
            if sum(token.kind == "WORD" and token.value not in (*_OFF, "on") for token in tokens) > len(
                in_passing
            ):
                doubts.append(line)
    return stated, doubts, numbers


def _named_rules(tokens: list[LineToken]) -> Iterator[str]:
    for at, (token, following) in enumerate(pairwise([*tokens, *tokens[-1:]])):
        if token.kind == "RULE":
            denied = following.text.casefold() in _OFF or (
                at and tokens[at - 1].text.casefold() in ("no", "without")
            )
            yield f"no-{token.value}" if denied and not token.value.startswith("no-") else token.value
        elif token.kind == "TARGET" and following.kind == "NUM" and int(following.value) > 4:
            yield f"target={following.value}" if following.value != "10" else ""
