"""The house rules that a log states, on a line of their own or in passing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from euchre_logs.formats.lines.account import Account
from euchre_logs.formats.lines.statements import Statement
from euchre_logs.formats.lines.tokens import Line, LineToken
from euchre_logs.model.errors import RulesError
from euchre_logs.model.records import StatedRules
from euchre_logs.rules.stated import merge_rules, parse_rules

_OFF = ("false", "no", "off", "0")


def stated_rules(lines: Sequence[Line], account: Account) -> tuple[StatedRules, set[int]]:
    """The rules, and the numbers of the lines of rules. One that is not understood is left to the ledger."""
    stated: StatedRules = {}
    numbers = set()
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
            try:
                stated = merge_rules(stated, parse_rules(line.text[tokens[1].start :].strip(" .")))
            except RulesError:
                unknown = [each for each in tokens if each.kind == "WORD" and each.value not in (*_OFF, "on")]
                if len(unknown) > len(in_passing):
                    continue
            account.use_line(line.number)
    return stated, numbers


def is_a_new_rule(each: Statement, stated: StatedRules) -> bool:
    """Whether a statement gives a rule that the start of the log did not."""
    if each.kind not in ("rule", "target"):
        return False
    return any(parse_rules(rule).keys() - stated.keys() for rule in _named_rules(each.tokens))


def _named_rules(tokens: list[LineToken]) -> Iterator[str]:
    for at, (token, following) in enumerate(pairwise([*tokens, *tokens[-1:]])):
        if token.kind == "RULE":
            denied = following.text.casefold() in _OFF or (
                at and tokens[at - 1].text.casefold() in ("no", "without")
            )
            yield f"no-{token.value}" if denied and not token.value.startswith("no-") else token.value
        elif token.kind == "TARGET" and following.kind == "NUM" and int(following.value) > 4:
            yield f"target={following.value}" if following.value != "10" else ""
