"""Find who partners whom, and what labels such as "us", "Team 1" or "Reds" stand for."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from euchre_logs.formats.lines.cast import Roster
from euchre_logs.formats.lines.naming import named
from euchre_logs.formats.lines.tokens import Line, LineToken

ROLES = ("makers", "defenders")


def find_sides(lines: Sequence[Line], cast: Roster) -> set[tuple[str, ...]]:
    """Note the labels in the cast, and give the partnerships."""
    partners: set[tuple[str, ...]] = set()
    for line in lines:
        tokens = [token for token in named(line, cast) if token.kind not in ("SEP", "PLAYERS", "VERSUS")]
        # "Ada, Bo, Cleo and Dan" and "Ada and Bo pass" name no partners.
        if (
            not any(token.kind == "PASS" for token in tokens)
            and sum(token.kind == "NAME" for token in tokens) < 2
        ):
            partners.update(token.members for token in tokens if len(set(token.members)) == 2)
        for label, members in _definitions(tokens, line.text):
            if len(cast.sides.get(label, ())) < 2 and label not in ROLES:
                cast.sides[label] = tuple(dict.fromkeys((*cast.sides.get(label, ()), *members)))
    if "a" in cast.sides:
        cast.sides.setdefault("b", ())
    return partners | {
        members for label, members in cast.sides.items() if len(members) == 2 and label not in ROLES
    }


def _definitions(tokens: list[LineToken], text: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each label of a line, with the players that it is given there, if any."""
    only_names = all(token.kind in ("WORD", "SIDE", "NAME", "GAME") for token in tokens)
    names = tuple(token.value for token in tokens if token.kind == "NAME")
    labels = [token for token in tokens if token.kind == "SIDE" and not token.members]
    yield from ((label.value, ()) for label in labels if " " in label.text)
    if only_names and len(labels) == 1 and not any(token.members for token in tokens):
        yield labels[0].value, names[:2] if len(names) < 3 else ()
        return
    if only_names and tokens and tokens[0].members:
        pairs = pairwise(tokens)
        yield from ((label.value, side.members) for side, label in pairs if side.members and label in labels)
        return
    for at, (first, second) in enumerate(pairwise(tokens)):
        following = tuple(token.value for token in tokens[at + 1 : at + 3] if token.kind == "NAME")
        members = second.members or (following if len(following) == 2 else ())
        between = text[first.end : second.start]
        if (first in labels and members and (only_names or between.strip() in ("(", "["))) or (
            first.kind == "WORD"
            and members
            and only_names
            and between.strip() in (":", "=", "(")
            and len(names) != 4
        ):
            yield first.value, members
        elif first.members and second in labels and "(" in between:
            yield second.value, first.members
