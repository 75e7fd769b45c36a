"""The ways in which one cue may go into the tricks told so far, each with the features that weigh it.

None of them asks whether a card follows suit, so no reading is preferred for being legal. Whose turn it is
settles what the words leave open.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from euchre_logs.model.cards import is_known
from euchre_logs.prose.learnt.models import log_odds, log_of
from euchre_logs.prose.learnt.wording import distance, subject_kind
from euchre_logs.prose.resolve.play.cues import Claim, Cue, Label, Mention
from euchre_logs.prose.resolve.play.rows import Due, Row, Taken, Turn, best_turn, next_due
from euchre_logs.prose.resolve.play.suits import Suits
from euchre_logs.prose.resolve.scene import Scene

Features: TypeAlias = list[tuple[str, float]]
Rows: TypeAlias = tuple[Row, ...]

_LEAST_SEAT, _LEAST_SUIT = 0.003, 0.12


# A gap in a trick may be filled on slight evidence, but no trick is led on it.
_LEAST_LEAD, _LEAST_UNNAMED_LEAD = 0.05, 0.25
_PLAIN_REPLY, _SUREST = 0.03, 0.995


class Step(NamedTuple):
    """`rows` are the tricks after it. It `adds` turns or a claim to the last, or else nothing."""

    rows: Rows
    features: Features
    adds: tuple[Turn | Taken, ...] = ()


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


class Steps:
    def __init__(self, cues: Sequence[Cue], scene: Scene) -> None:
        self._scene = scene
        self._active = scene.active
        self.suits = Suits(cues, scene)
        plays = [cue.wording for cue in cues if isinstance(cue, Mention)]
        leads = max(1, sum(each.odds("play") * each.odds("lead") for each in plays))
        self._fullness = min(
            4, round(sum(each.odds("play") for each in plays) / leads * 4 / len(self._active))
        )

    def after(self, rows: Rows, cue: Cue) -> list[Step]:
        """What the words say plainly is not passed over or given to another player, however odd it is."""
        if isinstance(cue, Label):
            return list(self._numbered(rows, cue))
        passing, *taking = self._claimed(rows, cue) if isinstance(cue, Claim) else self._played(rows, cue)
        if (seat := cue.plain_seat) is not None:
            taking = [step for step in taking if any(each.seat == seat for each in step.adds)]
        if isinstance(cue, Mention) and cue.is_plain_lead and "lead" in cue.clause.verbs:
            taking = [step for step in taking if step.rows[-1].lead is step.adds[0]] or taking
        return taking if taking and _binds(cue, rows[-1]) else [passing, *taking]

    def gone(self, rows: Rows) -> set[str]:
        played = {turn.card for row in rows for turn in row.turns if is_known(turn.card)}
        return played | {self._scene.discard} if self._scene.discard else played

    def _here_or_next(self, rows: Rows, cue: Mention | Claim) -> Iterator[tuple[Rows, Features]]:
        row = rows[-1]
        yield rows, []
        if row.is_begun and row.number < self._scene.rules.tricks and not self._belongs_to(row, cue):
            yield (*rows, Row(row.number + 1, next_due(row, self._scene))), self._closing(row, cue)

    def _belongs_to(self, row: Row, cue: Mention | Claim) -> bool:
        """A plain reply in the same breath, or a plain word on who took it, is of the trick being told."""
        if row.taken or not row.turns or not cue.is_plain:
            return False
        if isinstance(cue, Claim):
            return not (cue.clause.first("ORD") or any(each.ordinal for each in cue.clause.find("TRICK")))
        is_near = row.turns[-1].mention.clause.sentence is cue.clause.sentence
        return is_near and cue.wording.odds("lead") < _PLAIN_REPLY and bool(row.untold(self._scene))

    def _closing(self, row: Row, cue: Cue) -> Features:
        untold, last = len(row.untold(self._scene)), row.turns[-1].mention if row.turns else None
        apart = distance(last.clause, cue.clause) if last else "nothing"
        return _flags(
            f"close & untold {untold} & fullness {self._fullness}",
            f"close & untold {min(untold, 2)} & claimed {row.taken is not None}",
            f"close & told {min(len(row.turns), 2)} & all {not untold} & {apart}",
            *["close & same clause as its number"]
            * (row.label is not None and row.label.clause is cue.clause),
        )

    def _numbered(self, rows: Rows, label: Label) -> Iterator[Step]:
        row, clause = rows[-1], label.clause
        if label.number == row.number:
            yield Step((*rows[:-1], row._replace(label=row.label or label)), [])
            return
        yield Step(rows, [])
        if label.number > row.number:
            skipped = label.number - row.number - row.is_begun
            due = Due(None, "nothing") if skipped else next_due(row, self._scene)
            kinds = " ".join(part.kind for part in clause.find("TRICK", "ROUND", "ORD")[:1])
            features = _flags(
                f"number & skips {min(skipped, 2)} & heads {label.heads}",
                f"number & {kinds} & {clause.mood}",
                f"number & plays {clause.tells('play')} & won {clause.likely('won')}",
                f"number & untold {min(len(row.untold(self._scene)), 2)} & skips {skipped > 0}",
            )
            yield Step(
                (*(rows if row.is_begun else rows[:-1]), Row(label.number, due, label=label)), features
            )

    def _claimed(self, rows: Rows, claim: Claim) -> Iterator[Step]:
        yield Step(rows, [])
        for (*earlier, row), closing in self._here_or_next(rows, claim):
            best, is_last = best_turn(row, self._scene), row.number == self._scene.rules.tricks
            untold, last = row.untold(self._scene), row.turns[-1].mention if row.turns else None
            for seat in self._active:
                taken = Taken(seat, claim)
                standing = "untold" if seat in untold else "best" if best and seat == best.seat else "beaten"
                features = [
                    ("claim: wording", log_odds(claim.clause.odds("won"))),
                    ("claim: seat", log_of(claim.seats[seat])),
                    *closing,
                    *_flags(
                        f"claim & {standing} & all told {not untold}",
                        f"claim & {distance(last.clause, claim.clause) if last else 'no play'}",
                        f"claim & {_band(claim.clause.odds('won'))} & last {is_last}",
                        f"claim & again {row.taken and row.taken.seat == seat}",
                    ),
                ]
                yield Step((*earlier, row._replace(taken=taken)), features, (taken,))

    def _played(self, rows: Rows, mention: Mention) -> Iterator[Step]:
        gone = self.gone(rows)
        yield Step(rows, self._retold(rows[-1], mention, gone))
        may_lead = mention.wording.odds("play") > (_LEAST_LEAD if mention.naming else _LEAST_UNNAMED_LEAD)
        for opened, closing in self._here_or_next(rows, mention):
            row = opened[-1]
            is_last = row.number == self._scene.rules.tricks and mention.naming is not None
            for leads in (True, False) if row.lead is None and (may_lead or is_last) else (False,):
                role = [*closing, *self._in_words(mention, leads, is_last)]
                for seats, chosen in self._players(row, mention, leads):
                    place = self._as_lead(row, seats[0]) if leads else self._as_reply(row, seats[0], mention)
                    place += _flags(f"reply opens & {len(closing) > 0}") if not (leads or row.turns) else []
                    for card, of_card in self._cards(opened, mention, seats[0], leads, gone):
                        turns = tuple(Turn(seat, card[0], mention, card[1]) for seat in seats)
                        after = row._replace(turns=row.turns + turns, lead=turns[0] if leads else row.lead)
                        yield Step((*opened[:-1], after), [*role, *chosen, *place, *of_card], turns)

    def _in_words(self, mention: Mention, leads: bool, is_last: bool) -> Features:
        kind = "card" if mention.naming else "deed"
        play, lead = mention.wording.odds("play"), mention.wording.odds("lead")
        return [
            (f"{kind}: wording", log_odds(play)),
            (f"{kind}: lead", log_of(lead if leads else 1 - lead)),
            *_flags(kind, f"{kind} & leads {leads} & {_band(play)}"),
            *_flags(f"last {is_last} & {_band(play)} & {self._fullness}"),
        ]

    def _retold(self, row: Row, mention: Mention, gone: set[str]) -> Features:
        if mention.naming is None:
            seat = max(self._active, key=mention.seats.__getitem__)
            return _flags(f"pass deed & has played {seat not in row.untold(self._scene)}")
        in_trick = any(turn.card[0] == mention.card[0] for turn in row.turns)
        state = (
            "gone" if mention.card in gone else "rank in trick" if in_trick and "?" in mention.card else "new"
        )
        return [(f"pass {state}", 1), (f"pass {state}: again", mention.naming.odds("again"))]

    def _players(self, row: Row, mention: Mention, leads: bool) -> Iterator[tuple[list[int], Features]]:
        """One player; or, where no card is named, several who are named, or all the rest."""
        if len(row.turns) > len(self._active) - (not self._scene.sitting_out):
            return
        kind = "card" if mention.naming else "deed"
        subject = subject_kind(mention.clause)
        for seat, odds in enumerate(mention.seats):
            if odds > _LEAST_SEAT:
                alone = _flags(f"one & subject {subject}") if mention.naming is None else []
                yield (
                    [seat],
                    [
                        (f"{kind}: seat", log_of(odds)),
                        (f"seat & named {mention.plain_seat is not None}", log_of(odds)),
                        *alone,
                    ],
                )
        untold = [seat for seat in row.untold(self._scene) if seat != row.leader]
        if mention.naming or leads or len(untold) < 2:
            return
        clause = mention.clause
        yield untold, _flags(f"rest & subject {subject}", f"rest & all {'all' in clause.marks}")
        listed = {self._scene.seat(person) for person in clause.own_subjects}
        named = [seat for seat in untold if seat in listed or mention.seats[seat] * len(self._active) > 1]
        if 1 < len(named) < len(untold) and subject != "others":
            yield (
                named,
                [
                    ("several: seats", log_of(sum(mention.seats[seat] for seat in named))),
                    (f"several & {subject}", 1),
                ],
            )

    def _as_lead(self, row: Row, seat: int) -> Features:
        due = row.due
        standing = "due" if seat == due.seat else "unseen" if seat in due.unseen else "other"
        late = ["lead told late", *self._twice(row, seat)] if row.turns else []
        return _flags(f"lead & {standing} & by {due.proof}", *late, *self._out(seat))

    def _as_reply(self, row: Row, seat: int, mention: Mention) -> Features:
        odd = [*self._twice(row, seat), *self._out(seat)]
        if odd:
            return _flags(*odd)
        if not row.turns:
            return _flags(f"reply opens & due {seat == row.due.seat} & fullness {self._fullness}")
        last = row.turns[-1]
        order = self._scene.from_seat(last.seat if row.leader is None else row.leader)
        ahead = order.index(seat) - (order.index(last.seat) if last.seat in order else 0)
        return _flags(
            f"reply & ahead {max(ahead, -1)} & all told {self._fullness == 4}",
            f"reply & first untold {seat == row.untold(self._scene)[0]} & led {row.lead is not None}",
            f"reply & {distance(last.mention.clause, mention.clause)} & claimed {row.taken is not None}",
        )

    def _twice(self, row: Row, seat: int) -> list[str]:
        cards = [turn.card for turn in row.turns if turn.seat == seat]
        return (
            [f"twice & named {cards[0][0] != '?'} & last {len(row.turns) + 1 == len(self._active)}"]
            if cards
            else []
        )

    def _out(self, seat: int) -> list[str]:
        return ["sits out"] if seat in self._scene.sitting_out else []

    def _cards(
        self, rows: Rows, mention: Mention, seat: int, leads: bool, gone: set[str]
    ) -> Iterator[tuple[tuple[str, float], Features]]:
        scene = self._scene
        for card, odds in self.suits.cards(mention, seat, leads, rows, gone).items():
            if odds < _LEAST_SUIT:
                continue
            holder = next((each for each, hand in scene.hands.items() if card in hand), None)
            features = [("suit", log_of(odds))]
            if card in gone and scene.rules.copies == 1:
                same = any(turn[:2] == (seat, card) for row in rows for turn in row.turns)
                here = any(turn.card == card for turn in rows[-1].turns)
                features += _flags(f"gone & same player {same} & this trick {here}")
            elif holder is not None:
                features += _flags(f"listed & own {holder == seat}")
            elif card == scene.upcard:
                features += _flags(f"up-card & dealer's {scene.picked_up and seat == scene.dealer}")
            rests_on_lead = lead.suit_odds if (lead := rows[-1].lead) and mention.card != card else 1
            yield (card, min(odds, rests_on_lead)), features
