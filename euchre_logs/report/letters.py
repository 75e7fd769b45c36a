"""Write the cards in findings with the record's own rank letters: `D♣` and `Kn♠` for `Q♣` and `J♠`."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Final

from euchre_logs.formats.ledger import all_events
from euchre_logs.model.findings import Finding
from euchre_logs.model.records import Game
from euchre_logs.model.results import GameResult

_BESIDE_A_SUIT: Final = re.compile(r"\b([^\W\d]{1,2})[♠♥♦♣]|(?<!\w)[♠♥♦♣]\ufe0f?([^\W\d]{1,2})\b")
_RANK_IN_A_MESSAGE: Final = re.compile(r"\b[AQJ](?=[♠♥♦♣?])")
_VARYING_RANKS: Final = ("A", "Q", "J")


def in_own_letters(result: GameResult, line_at: Callable[[int], str]) -> GameResult:
    """Only the words change: `Repair.card` stays as programs read it. `line_at` gives the record's lines."""
    if not result.findings:
        return result
    letters = _letters_of(result.game, line_at)
    respelt = {id(finding): _respelt(finding, letters) for finding in result.findings}
    deals = [replace(deal, findings=[respelt[id(each)] for each in deal.findings]) for deal in result.deals]
    return replace(result, deals=deals, findings=[respelt[id(each)] for each in result.findings])


def _letters_of(game: Game, line_at: Callable[[int], str]) -> Mapping[str, str]:
    """By rank, the letter written most; else that of the language, unless the record's are all English."""
    from euchre_logs.formats.lines.tokens import rank_of  # other formats never load this reader

    spans = [event.span for event in all_events(game) if event.span]
    lines = sorted({line for span in spans for line in range(span.line, span.end_line + 1)})
    seen = Counter(
        (first or last).capitalize()
        for line in lines
        for first, last in _BESIDE_A_SUIT.findall(line_at(line))
    )
    rarest_first = sorted(seen, key=seen.__getitem__)
    written = {rank: letter for letter in rarest_first if (rank := rank_of(letter)) in _VARYING_RANKS}
    if written and all(rank == letter for rank, letter in written.items()):
        return written
    return {**game.rank_letters, **written}


def _respelt(finding: Finding, letters: Mapping[str, str]) -> Finding:
    def spell(text: str) -> str:
        return _RANK_IN_A_MESSAGE.sub(lambda rank: letters.get(rank[0], rank[0]), text)

    return replace(
        finding,
        message=spell(finding.message),
        help=spell(finding.help),
        written=finding.written and spell(finding.written),
        actual=finding.actual and spell(finding.actual),
        related=tuple(replace(each, message=spell(each.message)) for each in finding.related),
        repairs=tuple(replace(each, message=spell(each.message)) for each in finding.repairs),
    )
