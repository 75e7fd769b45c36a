"""Which columns of a row a game hold each side's players and score."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final

from euchre_logs.formats.sheet.columns import Block, Column, header_words, vocabulary
from euchre_logs.formats.sheet.names import name_key, split_pair
from euchre_logs.formats.sheet.results import NAME_FIELDS

VERSUS: Final = re.compile(r"(?i)\s(?:vs?\.?|versus|against|mot|vastaan)\s")
_LINE_UP: Final = ("player", "partner", "opponent", "team", "seat", "and")
_SCORE_FIELDS: Final = {"winner-score": 0, "loser-score": 1, "against": 1}


def with_sides(block: Block) -> Block | None:
    """The block with a "team" and a "score" field for each side; None if its rows do not name two sides.

    Raises UnreadableError where they do, but who plays with whom, or whose a score is, is not settled.
    """
    block = _with_pairs(block)
    if block.all("match"):
        return _with_scores(block, [[], []])
    names = block.all(*_LINE_UP)
    if _people(block, names) < 4 and block.all("winner") and (block.all("loser") or block.all("opponent")):
        names = [
            replace(each, role=each.field)
            for each in block.all("winner", "loser", "opponent", "partner", "and")
        ]
    else:
        block = block.renamed(*(replace(each, field=None) for each in block.all("loser")))
    if _people(block, names) < 4 and len(block.all("team", "opponent")) < 2:
        return None
    if _people(block, sided := [each for each in names if each.side is not None]) == 4:
        names = sided
    teams = _two_sides(block, names)
    block = block.renamed(
        *(replace(each, field="team", side=side) for side in (0, 1) for each in teams[side])
    )
    return _with_scores(block, teams)


def _with_pairs(block: Block) -> Block:
    """Name the columns that complete the four: pairs, numbered names, or those under a merged header."""
    block = block.renamed(
        *(
            replace(
                left,
                index=right.index,
                header=right.header,
                number=left.number if left.field != "score" else None,
            )
            for left, right in pairwise(block.columns)
            if not right.header.text and left.field in (*NAME_FIELDS, "score")
            if block.holds(right, "number" if left.field == "score" else "name")
        )
    )
    missing = 4 - _people(block, block.all(*_LINE_UP)) - 2 * _people(block, block.all("loser"))
    unnamed = block.unnamed("name")
    pairs = [column for column in unnamed if _people(block, [column]) == 2]
    numbered = [column for column in unnamed if header_words(column.header.text)[-1:] in (["1"], ["2"])]
    found = next((each for each in (pairs, numbered) if _people(block, each) == missing), [])
    block = block.renamed(*(replace(each, field="team") for each in found))
    # A team's name beside its players is left out.
    labels = [each for each in block.all("team") if _people(block, [each]) == 1]
    if _people(block, block.all(*_LINE_UP)) - len(labels) == 4:
        return block.renamed(*(replace(each, field=None) for each in labels))
    return block


def _people(block: Block, columns: Sequence[Column]) -> int:
    """How many names these columns hold in a row."""
    counts = (sorted(len(split_pair(text)) for text in block.sample(column)) for column in columns)
    return sum(each[len(each) // 2] for each in counts if each)


def _two_sides(block: Block, names: list[Column]) -> list[list[Column]]:
    """By the first kind of evidence that parts the columns into two sides of equal size."""
    scores = [column.index for column in block.all("score", *_SCORE_FIELDS)]
    half = len(names) // 2
    counts_twice = [each.number for each in names] == [1, 2, 1, 2] and names[2].field != "partner"
    stems = [re.sub(r"\d", "", each.header.text) for each in names]
    by_field: list[int | None] = []
    for each in names:
        follows = each.field in ("and", "partner") and by_field
        by_field.append(by_field[-1] if follows else int(each.field in ("opponent", "loser")))
    ways: list[Sequence[int | None]] = [
        [int(each.field != "team" or each.number != 1) for each in names] if "team1" in block.chosen else [],
        [each.side for each in names],
        by_field,
        # Where 1 and 2 come twice over, they count the players of a pair, unless the partners come last.
        [0, 0, 1, 1] if counts_twice else [(each.number or 0) - 1 for each in names],
        [((each.number or 1) - 1) % 2 if each.field == "seat" else None for each in names],
        # Two pairs, or twice a name and its partner.
        [0] * half + [1] * half if half == 1 or names[1].field in ("and", "partner") else [],
        # Headers that are alike but for their numbers.
        [int(stem != stems[0]) for stem in stems] if len(set(stems)) == 2 else [],
        # A score between the pairs.
        [sum(index < each.index for index in scores) for each in names],
        _by_winners(block, names),
    ]
    for way in ways:
        if len(way) == len(names) and way.count(0) == way.count(1) == len(names) / 2:
            return [[each for each, at in zip(names, way, strict=True) if at == side] for side in (0, 1)]
    headers = [each.header.text for each in names]
    cause = f"it is not plain who plays with whom among {', '.join(headers)}"
    raise block.refusal(
        cause, "team1", replace(names[0], header=names[0].header._replace(text=",".join(headers[:half])))
    )


def _by_winners(block: Block, names: list[Column]) -> list[int]:
    """The sides that the pairs named as winners show, or that a header such as "Score 1 & 3" does."""
    seen: list[list[bool]] = []
    for row in block.rows:
        won = {name_key(name) for each in block.all("winner") for name in split_pair(each.text(row))}
        seen.append([name_key(column.text(row)) in won for column in names])
    for column in block.unnamed("number"):
        digits = re.findall(r"\d", column.header.text)
        seen.append([str(each.number) in digits for each in names])
    ways = {tuple(int(each != flags[0]) for each in flags) for flags in seen if sum(flags) == 2}
    return [*ways.pop()] if len(ways) == 1 else []


def _with_scores(block: Block, teams: list[list[Column]]) -> Block | None:
    scores = block.all("score", *_SCORE_FIELDS)
    scores = [each for each in scores if each.field == "score" or block.sample(each)]
    if len(scores) < 2 and not block.all("result"):
        loose = [each for each in block.unnamed("number") + block.all("hand") if _names_a_score(each, teams)]
        scores = sorted(scores + loose, key=lambda column: column.index)
    if len(scores) > 2:
        scores = [
            each for each in scores if each.field != "score" or _owner(each, teams) is not None
        ] or scores
    if len(scores) == 2:
        sides = [_SCORE_FIELDS.get(each.field or "", _owner(each, teams)) for each in scores]
        in_order = int(bool(teams[0]) and teams[0][0].index > teams[1][0].index)
        first = sides[0] if sides[0] is not None else 1 - sides[1] if sides[1] is not None else in_order
        if sides[1] != first:
            by_rank = scores[0].field in ("winner-score", "loser-score") and not any(
                each.role for each in teams[0]
            )
            if by_rank and not block.all("winner", "verdict"):
                raise block.refusal("it gives the winners' score, but not who won", "winner")
            role = "winner" if by_rank else None
            left_out = (replace(each, field=None) for each in block.all("score", "result", *_SCORE_FIELDS))
            kept = (
                replace(each, field="score", side=first ^ at, role=role) for at, each in enumerate(scores)
            )
            return block.renamed(*left_out, *kept)
    if block.one("result"):
        return block.renamed(*(replace(each, field=None) for each in scores))
    if len(scores) == 1 and block.all("round", "game", "table") and block.all("score"):
        return None  # a card with its own side's total
    unsettled = scores or block.unnamed("number", "result")
    if unsettled or not (block.all("winner", "verdict") or any(each.role for each in teams[0])):
        raise block.refusal(
            "it is not plain which columns hold each side's score", "score1", next(iter(unsettled), None)
        )
    return block


def _names_a_score(column: Column, teams: list[list[Column]]) -> bool:
    """Whether a header is words of one side's header, with at most a word for points: not "Home loners"."""
    known = {word for team in teams for each in team for word in header_words(each.header.text)}
    known |= {word for meaning in vocabulary().fields if meaning.name == "score" for word in meaning.words}
    words = [word for word in header_words(column.header.text) if not word.isdecimal()]
    return set(words) <= known and _owner(column, teams) is not None


def _owner(score: Column, teams: list[list[Column]]) -> int | None:
    """The side that a score's header names, or with whose header it shares a word or a player's number."""
    said = set(header_words(score.header.text))
    said |= {digit for word in said if word.isdecimal() for digit in word}
    words = [{word for each in team for word in header_words(each.header.text)} for team in teams]
    shared = [side for side in (0, 1) if said & (words[side] - words[1 - side])]
    counted = score.number - 1 if score.number in (1, 2) and score.field == "score" else None
    if score.side is not None or (counted is not None and len(teams[0]) != 1):
        return score.side if score.side is not None else counted
    return shared[0] if len(shared) == 1 else counted
