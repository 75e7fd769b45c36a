"""The ways in which one cue may go into the tricks told so far, each with the features that weigh it.

None of them asks whether a card follows suit, so no reading is preferred for being legal. Whose turn it is
settles what the words leave open.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from euchre_logs.model.cards import is_known
from euchre_logs.prose.learnt.models import log_odds, log_of
from euchre_logs.prose.learnt.wording import distance, senses, subject_kind
from euchre_logs.prose.resolve.play.cues import Claim, Cue, Label, Mention
from euchre_logs.prose.resolve.play.rows import Due, Row, Taken, Turn, best_turn, next_due
from euchre_logs.prose.resolve.play.suits import Suits
from euchre_logs.prose.resolve.scene import Scene

Features: TypeAlias = list[tuple[str, float]]
Rows: TypeAlias = tuple[Row, ...]

_LEAST_SEAT, _LEAST_SUIT, _LEAST_LEAD = 0.002, 0.08, 0.004
_LEAST_WINNER = 0.05  # of the likeliest one's probability
_SUREST = 0.98


class Step(NamedTuple):
    """`rows` are the tricks after it. It gives a lead, a reply or a claim to `seats` in trick `number`."""

    rows: Rows
    features: Features
    act: str = ""
    number: int = 0
    seats: tuple[int, ...] = ()

    @property
    def outcome(self) -> tuple[object, ...]:
        return self[2:]


def _band(odds: float) -> str:
    return "faint" if odds < 0.05 else "unlikely" if odds < 0.4 else "likely" if odds < 0.9 else "plain"


def _flags(*names: str) -> Features:
    return [(name, 1) for name in names]


def _binds(cue: Mention | Claim, row: Row) -> bool:
    """Whether the cue is too plain to be passed over, and is not just told again."""
    if isinstance(cue, Claim):
        return cue.is_plain and cue.plain_seat is not None and row.taken is None
    # A rank alone may be that of another card, so only the wording shows that it is told again.
    known = cue.card.rstrip("?") if cue.wording.odds("play") < _SUREST else cue.card
    is_again = any(turn.card.startswith(known) and cue.plain_seat in (None, turn.seat) for turn in row.turns)
    return cue.is_plain and not is_again and (cue.plain_seat is not None or cue.is_plain_lead)


def _manner(cue: Mention | Claim) -> list[str]:
    """What of the wording may bear on how the cue stands to the cards before it."""
    clause = cue.clause
    words = [*senses(clause), *sorted(clause.links), f"subject {subject_kind(clause)}"]
    words += (f"{part.kind} {part.ordinal}" for part in clause.find("TRICK", "ORD", "IT")[:2])
    if isinstance(cue, Mention) and cue.naming:
        first = cue.naming.parts[0]
        words += [f"card {first.prep} {bool(first.owner)}", f"added {'added' in first.flags}"]
        words += [f"suited {cue.card[1] != '?'}", *(f"{sense} {first.prep}" for sense in senses(clause))]
    return [*words, f"then {clause.says_then}", clause.mood]


def _apart(row: Row, cue: Cue) -> str:
    return distance(row.turns[-1].mention.clause, cue.clause) if row.turns else "no play"


class Steps:
    def __init__(self, cues: Sequence[Cue], scene: Scene) -> None:
        self._scene = scene
        self._active = scene.active
        self.suits = Suits(cues, scene)
        plays = [cue.wording.odds("play") if isinstance(cue, Mention) else 0 for cue in cues]
        leads = [cue.odds_of_lead if isinstance(cue, Mention) else 0 for cue in cues]
        self._leads_ahead = dict(zip(cues[::-1], accumulate(leads[::-1], initial=0), strict=False))
        # How many of a trick's four cards this writer tends to tell.
        self._fullness = min(4, round(sum(plays) / max(1, sum(leads)) * 4 / len(self._active)))
        self._worded = cache(lambda cue, act: _flags(*(f"{act} & {each}" for each in _manner(cue))))

    def after(self, rows: Rows, cue: Cue) -> list[Step]:
        """What the words say plainly is not passed over or given to another player, however odd it is."""
        if isinstance(cue, Label):
            return list(self._numbered(rows, cue))
        passing, *taking = self._claimed(rows, cue) if isinstance(cue, Claim) else self._played(rows, cue)
        taking = [step for step in taking if cue.plain_seat in (None, *step.seats)]
        if isinstance(cue, Mention) and cue.is_plain_lead and "lead" in cue.clause.verbs:
            taking = [step for step in taking if step.act == "lead"] or taking
        return taking if taking and _binds(cue, rows[-1]) else [passing, *taking]

    def gone(self, rows: Rows) -> set[str]:
        played = {turn.card for row in rows for turn in row.turns if is_known(turn.card)}
        return played | {self._scene.discard} if self._scene.discard else played

    def _here_or_next(self, rows: Rows, cue: Mention | Claim) -> Iterator[tuple[Rows, Features]]:
        row, tricks = rows[-1], self._scene.rules.tricks
        yield rows, []
        if row.is_begun and row.number < tricks:
            untold, kind = len(row.untold(self._scene)), type(cue).__name__
            spare = max(-2, min(2, round(tricks - row.number - 1 - self._leads_ahead[cue])))
            closing = _flags(
                f"close & untold {untold} & fullness {self._fullness}",
                f"close & untold {min(untold, 2)} & claimed {row.taken is not None} & {kind}",
                f"close & told {min(len(row.turns), 2)} & all {not untold} & {_apart(row, cue)} & {kind}",
                f"close & numbered here {row.label is not None and row.label.clause is cue.clause}",
                f"close & tricks to spare {spare}",
                f"close & trick {row.number}",
            )
            yield (*rows, Row(row.number + 1, next_due(row, self._scene))), closing

    def _numbered(self, rows: Rows, label: Label) -> Iterator[Step]:
        row, clause = rows[-1], label.clause
        kinds = " ".join(part.kind for part in clause.find("TRICK", "ROUND", "ORD")[:1])
        manner = [f"{kinds} & {clause.mood}", f"heads {label.heads}", f"opens {clause.previous is None}"]
        manner.append(f"plays {clause.tells('play')} & won {clause.likely('won')}")
        if label.number == row.number:
            fitting = _flags(*(f"number fits & {each}" for each in manner))
            yield Step((*rows[:-1], row._replace(label=row.label or label)), fitting, "label")
            return
        yield Step(
            rows, _flags(*(f"number passed & ahead {label.number > row.number} & {it}" for it in manner))
        )
        if label.number > row.number:
            skipped = min(label.number - row.number - row.is_begun, 2)
            due = Due(None, "nothing") if skipped else next_due(row, self._scene)
            state = f"untold {min(len(row.untold(self._scene)), 2)} & claimed {row.taken is not None}"
            features = _flags(*(f"number skips {skipped} & {each}" for each in (*manner, state)))
            yield Step(
                (*rows[: None if row.is_begun else -1], Row(label.number, due, label=label)),
                features,
                "label",
            )

    def _claimed(self, rows: Rows, claim: Claim) -> Iterator[Step]:
        yield Step(rows, [])
        odds = claim.clause.odds("won")
        meant = [seat for seat in self._active if claim.seats[seat] > max(claim.seats) * _LEAST_WINNER]
        for (*earlier, row), closing in self._here_or_next(rows, claim):
            best, untold = best_turn(row, self._scene), row.untold(self._scene)
            worded = [
                ("claim: wording", log_odds(odds)),
                *closing,
                *self._worded(claim, f"claim {not closing}"),
            ]
            for seat in meant:
                standing = "untold" if seat in untold else "best" if best and seat == best.seat else "beaten"
                shape = _flags(
                    f"claim & {standing} & all told {not untold} & seat {_band(claim.seats[seat])}",
                    f"claim & {standing} & due {seat == row.leader} & {_apart(row, claim)}",
                    f"claim & {_band(odds)} & last {row.number == self._scene.rules.tricks}",
                    f"claim & again {row.taken and row.taken.seat == seat}",
                )
                features = [*worded, ("claim: seat", log_of(claim.seats[seat])), *shape]
                after = (*earlier, row._replace(taken=Taken(seat, claim)))
                yield Step(after, features, "claim", row.number, (seat,))

    def _played(self, rows: Rows, mention: Mention) -> Iterator[Step]:
        gone = self.gone(rows)
        yield Step(rows, self._retold(rows[-1], mention, gone))
        for opened, closing in self._here_or_next(rows, mention):
            may_lead = opened[-1].lead is None and mention.wording.odds("lead") > _LEAST_LEAD
            for leads in (True, False) if may_lead else (False,):
                yield from self._turns(opened, mention, leads, closing, gone)
        if len(rows) > 1 and len(rows[-1].turns) == 1 and rows[-1].leader == rows[-2].leader:
            # "On the right and the left, Bo throws the nine and the ten."
            back = _flags(
                f"back & {_apart(rows[-2], mention)}", f"back & cards {min(len(mention.clause.namings), 2)}"
            )
            for step in self._turns(rows[:-1], mention, False, back, gone):
                if set(step.seats) <= set(rows[-2].untold(self._scene)):
                    yield step._replace(rows=(*step.rows, rows[-1]))

    def _turns(
        self, rows: Rows, mention: Mention, leads: bool, opening: Features, gone: set[str]
    ) -> Iterator[Step]:
        row, act = rows[-1], "lead" if leads else "reply"
        kind = "card" if mention.naming else "deed"
        play, lead = mention.wording.odds("play"), mention.wording.odds("lead")
        is_last = row.number == self._scene.rules.tricks
        leads_ahead = min(2, round(self._leads_ahead[mention]))
        role = [
            (f"{kind}: wording", log_odds(play)),
            (f"{kind}: {act}", log_of(lead if leads else 1 - lead)),
            (f"{kind}: {act} & verbs {bool(mention.clause.verbs)}", log_of(lead if leads else 1 - lead)),
            *_flags(
                f"{kind} {act} & {_band(play)} & last {is_last}",
                f"{kind} {act} & as lead {_band(lead)} & first {not row.turns}",
                f"{kind} & {_band(play)} & fullness {self._fullness}",
                f"{kind} & is fact {mention.is_fact} & plays ahead {leads_ahead}",
            ),
            *self._worded(mention, f"{kind} {act} first {not row.turns}"),
            *opening,
        ]
        for seats, chosen in self._players(row, mention, leads):
            place = _flags(*self._place(row, seats[0], mention, leads))
            for card, odds, of_card in self._cards(rows, mention, seats[0], leads, gone):
                turns = tuple(Turn(seat, card, mention, odds) for seat in seats)
                after = row._replace(turns=row.turns + turns, lead=turns[0] if leads else row.lead)
                yield Step((*rows[:-1], after), [*role, *chosen, *place, *of_card], act, row.number, seats)

    def _retold(self, row: Row, mention: Mention, gone: set[str]) -> Features:
        has_played = max(self._active, key=mention.seats.__getitem__) not in row.untold(self._scene)
        if mention.naming is None:
            return _flags(f"pass deed & has played {has_played} & {_apart(row, mention)}")
        in_trick = "?" in mention.card and any(turn.card[0] == mention.card[0] for turn in row.turns)
        state = "gone" if mention.card in gone else "rank in trick" if in_trick else "new"
        return [
            (f"pass {state} & has played {has_played}", 1),
            (f"pass {state}: again", mention.naming.odds("again")),
        ]

    def _players(self, row: Row, mention: Mention, leads: bool) -> Iterator[tuple[tuple[int, ...], Features]]:
        """One player; or, where no card is named, several who are named, or all the rest."""
        if len(row.turns) > len(self._active) - (not self._scene.sitting_out):
            return
        clause, kind = mention.clause, "card" if mention.naming else "deed"
        owner = mention.naming and mention.naming.parts[0].owner
        subject = f"owner {owner.kind == 'he'}" if owner else subject_kind(clause)
        for seat, odds in enumerate(mention.seats):
            if odds > _LEAST_SEAT:
                chosen = [(f"{kind}: seat", log_of(odds)), (f"seat & subject {subject}", log_of(odds))]
                yield (seat,), chosen + _flags(f"{kind} of one & subject {subject}")
        untold = tuple(seat for seat in row.untold(self._scene) if seat != row.leader)
        if mention.naming or leads or len(untold) < 2:
            return
        yield untold, _flags(f"rest & subject {subject}", f"rest & all {'all' in clause.marks}")
        listed = {self._scene.seat(person) for person in clause.own_subjects}
        named = tuple(
            seat for seat in untold if seat in listed or mention.seats[seat] * len(self._active) > 1
        )
        if 1 < len(named) < len(untold) and subject != "others":
            odds = sum(mention.seats[seat] for seat in named)
            yield named, [("several: seats", log_of(odds)), (f"several & {subject}", 1)]

    def _place(self, row: Row, seat: int, mention: Mention, leads: bool) -> Iterator[str]:
        """How the player stands to the order of play, and how plainly the words mean that player."""
        meant, apart = _band(mention.seats[seat]), _apart(row, mention)
        if seat in self._scene.sitting_out:
            yield f"sits out & seat {meant}"
        if own := [turn.card for turn in row.turns if turn.seat == seat]:
            is_last = len(row.turns) + 1 == len(self._active)
            yield f"twice & named {own[0][0] != '?'} {mention.naming is not None} & last {is_last}"
            yield f"twice & seat {meant} & fullness {self._fullness}"
        elif leads:
            standing = "due" if seat == row.due.seat else "unseen" if seat in row.due.unseen else "other"
            yield f"lead & {standing} & by {row.due.proof}"
            yield f"lead & {standing} & seat {meant}"
            yield f"lead & {apart} & claimed {row.taken is not None}"
        elif not row.turns:
            yield f"reply opens & due {seat == row.due.seat} & fullness {self._fullness}"
        else:
            last = row.turns[-1]
            order = self._scene.from_seat(last.seat if row.leader is None else row.leader)
            ahead = (
                max(-1, order.index(seat) - order.index(last.seat)) if {seat, last.seat} <= set(order) else 0
            )
            is_next = seat in row.untold(self._scene)[:1]
            yield f"reply & ahead {ahead} & all told {self._fullness == 4}"
            is_led, is_leader = row.lead is not None, seat == row.leader
            yield f"reply & first untold {is_next} & led {is_led} & is leader {is_leader}"
            yield f"reply & first untold {is_next} & seat {meant}"
            yield f"reply & {apart} & claimed {row.taken and row.taken.seat == seat}"

    def _cards(
        self, rows: Rows, mention: Mention, seat: int, leads: bool, gone: set[str]
    ) -> Iterator[tuple[str, float, Features]]:
        scene, row, before = self._scene, rows[-1], rows[-2].turns if len(rows) > 1 else ()
        for card, odds in self.suits.cards(mention, seat, leads, rows, gone).items():
            if odds < _LEAST_SUIT:
                continue
            holder = next((each for each, hand in scene.hands.items() if card in hand), None)
            features = [("suit", log_of(odds))]
            if card in gone and scene.rules.copies == 1:
                same = any(turn[:2] == (seat, card) for each in rows for turn in each.turns)
                here = any(turn.card == card for turn in row.turns)
                features += _flags(
                    f"gone & same player {same} & this trick {here} & told {card == mention.card}"
                )
            elif not row.turns and any(
                (turn.seat, turn.card[0]) == (seat, mention.card[0]) for turn in before
            ):
                features += _flags(
                    f"same rank again & suited {card == mention.card} & won {mention.clause.likely('won')}"
                )
            elif holder is not None:
                features += _flags(f"listed & own {holder == seat}")
            elif card == scene.upcard:
                features += _flags(f"up-card & dealer's {scene.picked_up and seat == scene.dealer}")
            rests_on_lead = row.lead.suit_odds if row.lead and mention.card != card else 1
            yield card, min(odds, rests_on_lead), features
