"""Read sheets that go deal by deal: a row a deal, a row a trick or a row a play."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise
from typing import Final

from euchre_logs.files.limits import check_game_size, check_names
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.sheet.cards import cards_in, is_blank, says, trump_in, yes_or_no
from euchre_logs.formats.sheet.columns import Block
from euchre_logs.formats.sheet.deal_figures import (
    FigureReader,
    running,
    solo_figures,
    steps_that_fit,
    values,
    with_figures_settled,
)
from euchre_logs.formats.sheet.deal_layout import FIGURES, check_nothing_is_missed, laid_out, spot_of
from euchre_logs.formats.sheet.deal_rows import GameRows, deal_number, game_rows
from euchre_logs.formats.sheet.deal_seating import Lineup
from euchre_logs.formats.sheet.grid import Cell, Row
from euchre_logs.formats.sheet.own_plays import OwnPlays
from euchre_logs.formats.sheet.paired_figures import first_side, with_pairs_parted
from euchre_logs.formats.sheet.plays import TrickCells, TrickReader, last_filled, trick_events, unread
from euchre_logs.formats.sheet.results import covering, is_length_stated, titled_target
from euchre_logs.formats.sheet.sums import is_plain_total, misadded_totals
from euchre_logs.model import events as e
from euchre_logs.model.errors import UnreadableError
from euchre_logs.model.records import Deal, Game, StatedRules
from euchre_logs.model.span import Span
from euchre_logs.rules.ruleset import Ruleset
from euchre_logs.rules.stated import build_ruleset, merge_rules

_SAMPLE: Final = 200  # rows
_MOST_MISSING: Final = 5  # deals in a row; a longer jump is an id and no count
_MOST_PASSED: Final = 50  # deals in a row
_FEWEST_DEALS: Final = 3  # in which a side can reach 10


def fits(block: Block) -> bool:
    """Whether the block has cards that are played, or figures beside something that only a deal has."""
    is_tally, block = len(block.all("hand")) > 2, with_pairs_parted(laid_out(block))
    if block.all("card", "rank", "cards", "solo-points"):
        return True
    if is_tally:
        return False
    if block.all("trump", "maker") or (
        block.all(*FIGURES) and block.all("deal") and block.all("dealer", "scorer")
    ):
        return True
    scores, rows = block.all("total") or block.all("score", "points"), [[row] for row in block.rows[:_SAMPLE]]
    return len(scores) == 2 and 2 * max(steps_that_fit(scores, rows)) > min(len(rows), 12)


def games(block: Block, options: ReadOptions) -> Iterator[Game]:
    block = with_pairs_parted(laid_out(block))
    check_nothing_is_missed(block)
    if not TrickReader(block).has_rows:
        whole = [each for each in block.all("winner") if each.number is None]
        block = block.renamed(*(replace(each, field="scorer") for each in whole))
    tables = list(game_rows(block, TrickReader(block).has_rows))
    reader = _GameReader(with_figures_settled(block, [each.deals for each in tables]), tables, options)
    if not reader.has_only_dealers_to_place(tables[0]):
        return map(reader.game, tables)
    dealer = reader.block.all("dealer")[0]
    reader = _GameReader(reader.block.renamed(replace(dealer, field=None)), tables, options)
    reason = "the dealers are left out, since nothing says which side each is on"
    hint = f'Name a side above the header, as in "{reader.figures.labels[0]}: Ada & Bo".'
    first, *others = map(reader.game, tables)
    doubt = e.Unread(dealer.header.text, reason, hint=hint, span=dealer.header.span)
    return iter([replace(first, events=(*first.events, doubt)), *others])


class _GameReader:
    def __init__(self, block: Block, tables: Sequence[GameRows], options: ReadOptions) -> None:
        self.block, self.options, self.account = block, options, block.account()
        self.tricks, self.figures = TrickReader(block), FigureReader(block)
        self.column = {field: block.one(field) for field in ("dealer", "trump", "maker", "alone")}
        self.totals = [column for column, _ in self.figures.sided["total"]]
        self.lengths = Counter(len(each.deals) for each in tables)
        self.is_fixed = len(self.lengths) == 1 and not all(self._ends_on_target(each) for each in tables)
        self.last_table = tables[-1]
        self.last_deal: int | None = None
        self.own = OwnPlays(block)
        self._cells: dict[tuple[str, int], Cell | None] = {}

    def game(self, table: GameRows) -> Game:
        block, start = self.block, table.deals[0][0].span_at(0)
        check_game_size(start.line, deals=len(table.deals))
        lineup = Lineup(block, table.heading, self.figures.labels)
        self.own.require_rules(table.deals, self.options.rules)
        stated = self._table_size(table, lineup)
        ending, inferred = self._ending(table, merge_rules(stated, self.options.rules))
        stated = merge_rules(ending, stated, self.options.rules)
        rules = build_ruleset(stated)
        tricks = [self.tricks.read(rows, rules.players - self._is_alone(rows)) for rows in table.deals]
        self.own.seat(lineup, table.deals, rules)
        self._seat(lineup, table, tricks, rules)
        check_names(start.line, lineup.players)
        if self.figures.paired:
            lineup.first_figure = self._first_figure(table, lineup)
        makers = [cell.text for rows in table.deals if (cell := self._cell("maker", rows))]
        if any(lineup.side(text) and not lineup.player(text) for text in makers):
            inferred.append("one of its players as the maker, where the sheet gives only the side")
        totals = running(self.totals, table.deals)
        deals = [
            Deal(tuple(self._events(rows, played, lineup, rules, total)), _span(rows))
            for rows, played, total in zip(table.deals, tricks, totals, strict=True)
        ]
        deals[-1] = replace(deals[-1], events=(*deals[-1].events, *self._summed_up(table, lineup)))
        numbers = [deal_number(block, rows) for rows in table.deals]
        opening = [*self.figures.before(table.deals[0], lineup)]
        if not opening and (numbers[0] or 0) > 1 and self.last_deal is None and numbers[1:2] != [numbers[0]]:
            opening = [e.Score((), start)]
        self.last_deal = numbers[-1]
        title = last_filled(block.one("title"), table.deals[0])
        return Game(
            lineup.players,
            tuple(_with_gaps(deals, numbers, partial(self._passed, table, lineup, rules))),
            stated,
            {**({"title": title.text} if title else {}), **table.occasion.tags()},
            tuple(opening),
            _span([table.deals[0][0], table.deals[-1][-1]]),
            inferred=(*self.account, *inferred),
        )

    def has_only_dealers_to_place(self, table: GameRows) -> bool:
        """Whether the sides' players are not known, and no names but the dealers' depend on that."""
        named = self.block.all("maker", "player", "card", "rank", "cards", "dealt", "team", "seat", "listed")
        if named or not self.column["dealer"] or not self.figures.labels:
            return False
        lineup = Lineup(self.block, table.heading, self.figures.labels)
        rules = build_ruleset(merge_rules(self._table_size(table, lineup), self.options.rules))
        self._seat(lineup, table, [[] for _ in table.deals], rules)
        return not any(map(lineup.side, self.figures.labels))

    def _first_figure(self, table: GameRows, lineup: Lineup) -> int:
        """The side that a score in one cell has first, by who scored. Only makers score a single point."""
        paired, seats = self.figures.paired, []
        gains = [values(paired, rows[-1]) for rows in table.deals]
        if paired[0].field != "points":
            totals = pairwise([[0, 0], *running(paired, table.deals)])
            gains = [[new[0] - old[0], new[1] - old[1]] for old, new in totals]
        for rows, gain in zip(table.deals, gains, strict=True):
            maker = self._cell("maker", rows) if max(gain) == 1 else None
            scorer = self.figures.scorer(rows, lineup) or (maker and self._maker(maker, lineup, ()))
            if scorer and gain.count(0) == 1:
                seats.append(lineup.players.index(scorer) + (not gain[0]))
        is_nameless = not (
            lineup.named or self.column["dealer"] or self.column["maker"] or self.figures.labels
        )
        # Where one figure never trails, it may be that of whoever leads.
        leads = {one > other for one, other in running(paired, table.deals) if one != other}
        side = 0 if is_nameless and not seats else first_side(seats, unanimous=len(leads) < 2)
        if side is None:
            raise self.block.refusal(
                f"nothing says whose figure is first in the game at row {table.heading.number}; "
                'name the sides in the header, as in "Score (Ada & Bo - Cleo & Dan)"'
            )
        return side

    def _maker(self, cell: Cell, lineup: Lineup, tricks: Sequence[TrickCells]) -> str | None:
        """Where a side is named, one who plays stands for it, since the other may sit out."""
        playing = {lineup.player(each.name) for trick in tricks for each in trick.cards}
        return lineup.player(cell.text) or max(lineup.side(cell.text), key=playing.__contains__, default=None)

    def _summed_up(self, table: GameRows, lineup: Lineup) -> Iterator[e.Event]:
        """A totals row under the only game is its final score. Those of several games are just sums."""
        if self.lengths.total() > 1:
            if table is self.last_table:
                yield from misadded_totals(self.block, [each for each, _ in self.figures.sided["points"]])
        else:
            plain = [*filter(is_plain_total, self.block.totals)]
            if len(plain) == 1 and plain[0].number > table.deals[-1][-1].number:
                yield from self.figures.final(plain[0], table.deals, lineup)

    def _passed(self, table: GameRows, lineup: Lineup, rules: Ruleset, at: int, count: int) -> list[e.Bid]:
        """The passes of each of `count` deals missing before this one, if score and dealer bear them out."""
        around = table.deals[at - 1 : at + 1]
        dealers = [lineup.player(cell.text) for rows in around if (cell := self._cell("dealer", rows))]
        seats = [lineup.players.index(dealer) for dealer in dealers if dealer]
        has_turned = len(seats) == 2 and (seats[0] + count + 1) % rules.players == seats[1]
        if rules.stick_the_dealer or not has_turned or not self.own.is_score_carried(*around):
            return []
        return [e.Bid(None, "pass", span=_span(around[1][:1]))] * (1 if rules.auction else 2) * rules.players

    def _cell(self, field: str, rows: Sequence[Row]) -> Cell | None:
        """The first that is filled in a deal's rows. Each is asked for several times."""
        if (key := (field, rows[0].number)) not in self._cells:
            self._cells[key] = last_filled(self.column[field], rows[::-1])
        return self._cells[key]

    def _is_alone(self, rows: Sequence[Row]) -> bool:
        cell = self._cell("alone", rows)
        return bool(cell and yes_or_no(cell.text) is not False)

    def _table_size(self, table: GameRows, lineup: Lineup) -> StatedRules:
        solo = [each.text(table.heading) for each in self.block.all("solo-points", "solo-totals")]
        if names := [name for name, _ in solo_figures(max(solo, default=""))]:
            lineup.seats = names
            return {"players": len(names), "partners": False}
        return {"preset": "six-hand"} if list(map(len, lineup.teams)) == [3, 3] else {}

    def _leads(self, table: GameRows) -> list[int]:
        """The higher score after each deal, as written; nothing if the sheet has no figures."""
        if self.totals:
            return [max(each) for each in running(self.totals, table.deals)]
        points = [
            column
            for column, label in self.figures.sided["points"]
            if label in self.figures.labels or column.role
        ]
        by_side = zip(*(values(points, rows[-1]) for rows in table.deals), strict=True)
        return [max(each) for each in zip(*map(accumulate, by_side), strict=True)]

    def _ends_on_target(self, table: GameRows) -> bool:
        leads = self._leads(table)
        return not leads or max(leads[:-1], default=0) < Ruleset.target <= leads[-1]

    def _ending(self, table: GameRows, stated: StatedRules) -> tuple[StatedRules, list[str]]:
        """How the game ends, where the sheet plainly is not of games to 10 and nobody says."""
        count, leads = len(table.deals), self._leads(table)
        if is_length_stated(stated) or "preset" in stated:
            return {}, []
        if target := titled_target(self.block):
            return {"target": target}, []
        if self.is_fixed and self.lengths.total() > 1 and self.block.all("round", "table"):
            return {"deals": count}, [f"rounds of {count} deals, since every table played that many"]
        unparted = not leads and not self.block.all("game", "before") and self.lengths.total() == 1
        if (unparted and count > _FEWEST_DEALS) or max(leads[:-2], default=0) >= Ruleset.target:
            return {"target": 0}, ["no target score, since the deals are not parted into games to 10"]
        return {}, []

    def _seat(self, lineup: Lineup, table: GameRows, tricks: list[list[TrickCells]], rules: Ruleset) -> None:
        dealers, makers = (
            [cell.text for rows in table.deals if (cell := self._cell(field, rows)) and not _is_void(cell)]
            for field in ("dealer", "maker")
        )
        played = [trick for deal in tricks for trick in deal]
        by = [each.name for trick in played for each in trick.cards if each.name]
        hands = [spot_of(column).seat for column in self.block.all("dealt")]
        mentions = Counter([*by, *dealers, *makers, *filter(None, hands)])
        turns = Counter(pairwise(dealers))
        turns.update(turn for trick in played for turn in trick.turns(rules.players))
        if not turns.total() > len(dealers):
            for dealer, deal in zip(dealers, tricks, strict=False):
                names = [each.name for trick in deal[:1] if not trick.by_seat for each in trick.cards]
                turns.update(pairwise([dealer, *names] if dealer in names else names))
        spare = lineup.seat(mentions, turns, rules)
        line = table.heading.number
        if sum(mentions[name] for name in spare) > max(1, mentions.total() // 10):
            everybody = ", ".join([*lineup.players, *spare][:8])
            raise UnreadableError(
                f"the game at row {line} has more than {rules.players} players ({everybody}); spell "
                "each name in one way, or say how many play, as in --rules players=6, or part the games "
                'with --column "game=HEADER"'
            )
        short = [
            len(deal) > 1 and not self._is_alone(rows) for rows, deal in zip(table.deals, tricks, strict=True)
        ]
        if (
            by
            and not rules.defend_alone
            and len(set(map(lineup.player, by))) < rules.players
            and sum(short) > (not self.column["alone"])
        ):
            raise UnreadableError(
                f"fewer than {rules.players} play in the game at row {line}; "
                "say how many, as in --rules players=3"
            )
        if not lineup.settled and not by and (self.figures.labels or self.figures.paired or played):
            raise self.block.refusal(f"nothing says who are partners in the game at row {line}", "team1")

    def _events(
        self, rows: Sequence[Row], tricks: list[TrickCells], lineup: Lineup, rules: Ruleset, totals: list[int]
    ) -> Iterator[e.Event]:
        dealer = None
        if tricks or not self.totals:  # where nothing follows it, a score counts as the one after the deal
            yield from self.figures.before(rows, lineup)
        if cell := self._cell("dealer", rows):
            dealer = lineup.player(cell.text)
            yield e.Dealer(dealer, cell.span) if dealer else unread(cell, "one of the players", "dealer")
        yield from self._dealt(rows, lineup)
        *doubts, contract = self._contract(rows, tricks, lineup, rules)
        yield from doubts
        assert isinstance(contract, e.Contract)
        if contract != e.Contract():
            yield contract
        if rules.defend_alone:
            yield from _lone_defence(tricks, lineup, contract.maker)
        yield from self._cards(rows, "discard")
        yield from trick_events(tricks, lineup, rules, dealer, contract)
        if penalty := self.own.penalty(rows, lineup, rules):
            yield penalty
        yield from self.figures.after(rows, lineup, contract.maker, totals)

    def _dealt(self, rows: Sequence[Row], lineup: Lineup) -> Iterator[e.Event]:
        yield from self._cards(rows, "up-card")
        yield from self._cards(rows, "kitty")
        for column in self.block.all("dealt"):
            if cell := last_filled(column, rows[::-1]):
                spot, cards = spot_of(column), tuple(each.card for each in cards_in(cell.text))
                player = lineup.player(spot.seat or str(spot.turn))
                yield (
                    e.Hand(player, cards, cell.span)
                    if player and cards
                    else unread(cell, "a player's hand", "cards")
                )

    def _cards(self, rows: Sequence[Row], field: str) -> Iterator[e.Event]:
        if cell := last_filled(self.block.one(field), rows[::-1]):
            cards = tuple(each.card for each in cards_in(cell.text))
            if field == "kitty" and cards[1:]:
                up = last_filled(self.block.one("up-card"), rows)
                turned = [each.card for each in cards_in(up.text)] if up else []
                yield e.Kitty(tuple(card for card in cards if card not in turned), cell.span)
            elif len(cards) == 1:
                yield (e.Discard if field == "discard" else e.UpCard)(cards[0], cell.span)
            else:
                yield unread(cell, "a card", "cards")

    def _contract(
        self, rows: Sequence[Row], tricks: Sequence[TrickCells], lineup: Lineup, rules: Ruleset
    ) -> Iterator[e.Event]:
        """What else the cells of the contract say, and last the contract, which may be empty."""
        suit, who, lone = (self._cell(field, rows) for field in ("trump", "maker", "alone"))
        said = [last_filled(each, rows) for each in self.block.all("outcome")]
        if void := next((cell for cell in (suit, who, *said) if cell and _is_void(cell)), None):
            passes = [e.Bid(None, "pass", span=void.span)] * 2 * rules.players
            yield from [e.Misdeal(void.span)] if says(void.text, "misdeal") else passes
            yield e.Contract()
            return
        trump = trump_in(suit.text) if suit else None
        maker = self._maker(who, lineup, tricks) if who else None
        alone = yes_or_no(lone.text) if lone else False if self.column["alone"] else None
        if lone and alone is None and (loner := lineup.player(lone.text)) and maker in (None, loner):
            maker, alone = loner, True
        if any(cell and says(cell.text, "alone") for cell in (suit, *said)):
            alone = True
        for cell, value, expected in (
            (suit, trump, "a suit"),
            (who, maker, "a player"),
            (lone, alone, "yes or no"),
        ):
            if cell and value is None:
                yield unread(cell, expected, "bids")
        for field in ("dealer", "trump", "maker") if rows[1:] else ():
            first, last = self._cell(field, rows), last_filled(self.column[field], rows)
            if first and last and first.text.casefold() != last.text.casefold():
                yield unread(last, f"the {field} that the deal began with", "deal")
        place = suit or who
        yield e.Contract(trump, maker, alone, place.span) if place else e.Contract(alone=alone or None)


def _lone_defence(tricks: Sequence[TrickCells], lineup: Lineup, maker: str | None) -> Iterator[e.Bid]:
    """Where only one of the defenders plays in all of several tricks."""
    if maker and tricks[1:] and len(lineup.players) > 3:
        others = lineup.players[1 - lineup.players.index(maker) % 2 :: 2]
        played = {lineup.player(each.name): each.cell for trick in tricks for each in trick.cards}
        defenders = [name for name in others if name in played]
        if len(defenders) == 1 and None not in played:
            yield e.Bid(defenders[0], "defend-alone", span=played[defenders[0]].span)


def _is_void(cell: Cell) -> bool:
    return is_blank(cell.text) or says(cell.text, "passed") or says(cell.text, "misdeal")


def _span(rows: Sequence[Row]) -> Span:
    return covering((rows[0].span, rows[-1].span))


def _with_gaps(
    deals: Sequence[Deal], numbers: Sequence[int | None], passes: Callable[[int, int], list[e.Bid]]
) -> Iterator[Deal]:
    """The deals, and a stand-in for each that the numbering skips. One wrong number skips none."""
    for at, deal in enumerate(deals):
        last, number, following = numbers[at - 1] if at else None, numbers[at], numbers[at + 1 : at + 2]
        if (
            last is not None
            and number
            and 1 < number - last <= _MOST_PASSED
            and (following or [number + 1])[0] != number
        ):
            is_skip = all(each is None or each > number for each in following) and numbers[: at - 1][-1:] != [
                last
            ]
            passed = passes(at, number - last - 1)
            is_count = passed or number - last <= _MOST_MISSING
            for missing in range(last + 1, number) if is_skip and is_count else ():
                unknown = e.Unread("", f"deal {missing} has no row", "deal", span=deal.span)
                yield Deal(tuple(passed or [unknown]), deal.span)
        yield deal
