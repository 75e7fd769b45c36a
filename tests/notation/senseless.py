"""Any game that the model can hold, however senseless, with awkward text in its names and notes."""

import random
from typing import get_args

from euchre_logs.model import events as e
from euchre_logs.model.cards import JOKER, RANKS, SUITS, Trump
from euchre_logs.model.records import Deal, Game

_WORDS = "Bo|bo|Bo 2|Bo Peep|2|JD|R|kitty|pass|and|alone|points|A|title|again|none|side|[euchre-logs]"
_PIECES = (
    *_WORDS.split("|"),
    *"-♥#{}\"“\\$:,;|.?&/’' \t\n\r\0\xa0\xad\x85é\u2028\ufeff\ufe0f😀İß",
    *(" # ", "\\n", "\\u0041", "->", "[!]", "\x1b[31m", "e\u0308", "=1+1"),
)
_CARDS = (JOKER, *(rank + suit for rank in RANKS + "?" for suit in (*SUITS, "?")))
_CALLS = [action for action in get_args(e.BidAction) if action != "pass"]


def senseless_game(seed):
    return _Maker(seed).game()


class _Maker(random.Random):
    def game(self):
        self.players = ()
        while len(self.players) < 4:
            self.players = tuple(dict.fromkeys((*self.players, self.text())))
        deals = [Deal(self.some(self.deal_event, 12)) for _ in range(self.randint(1, 2))]
        tags = dict(self.some(lambda: (self.text(), self.text()), 2))
        return Game(self.players, tuple(deals), {}, tags, self.some(self.game_event, 2))

    def some(self, make, most=4):
        return tuple(make() for _ in range(self.randint(0, most)))

    def maybe(self, value):
        return self.choice((None, value, value))

    def one_of(self, literal):
        return self.choice(get_args(literal))

    def text(self):
        return "".join(self.some(lambda: self.choice((*_PIECES, *3 * chr(self.randrange(0x3000))))))

    def card(self):
        return self.choice(_CARDS)

    def player(self):
        return self.choice(self.players)

    def anyone(self):
        return self.maybe(self.player())

    def side(self):
        return self.some(self.player, 3)

    def count(self):
        return self.maybe(self.randint(0, 12))

    def flag(self):
        return self.random() < 0.5

    def trump(self):
        return self.maybe(self.one_of(Trump))

    def figures(self):
        return self.some(lambda: e.Figure(self.side(), self.randint(-30, 30)), 3)

    def note(self):
        # A note that starts with the mark of `annotate` is ours, and no part of the record.
        return e.Note(self.text().replace("[euchre-logs]", ""), self.maybe(self.one_of(e.Mark)))

    def game_event(self):
        return self.choice(
            (
                self.note,
                lambda: e.Score(self.figures()),
                lambda: e.GameWinner(self.side()),
                lambda: e.Unread(
                    self.text(), self.text(), self.one_of(e.UnreadTopic), self.flag(), self.text()
                ),
            )
        )()

    def step(self):
        return self.choice(
            (
                self.note,
                lambda: e.Bid(self.anyone(), "pass"),
                lambda: e.Bid(self.anyone(), self.choice(_CALLS), self.trump(), self.count(), self.flag()),
                lambda: e.Discard(self.card()),
                lambda: e.Exchange(self.anyone(), self.anyone(), self.some(self.card)),
                lambda: e.Trick(self.count()),
                lambda: e.Play(self.anyone(), self.card()),
            )
        )()

    def remark(self):
        suit, card = self.maybe(self.choice(SUITS)), self.maybe(self.card())
        return e.Remark(self.one_of(e.RemarkKind), self.anyone(), suit, card, self.count())

    def deal_event(self):
        return self.choice(
            (
                *[self.game_event] * 3,
                *[self.step] * 8,
                self.remark,
                e.Misdeal,
                lambda: self.choice((e.Dealer, e.FarmersHand))(self.player()),
                lambda: self.choice((e.Hand, e.Holding))(self.player(), self.some(self.card)),
                lambda: self.choice((e.TrickCount, e.Points))(self.figures()),
                lambda: e.UpCard(self.card()),
                lambda: e.Kitty(self.some(self.card)),
                lambda: e.Penalty(self.side(), self.randint(-30, 30), self.text()),
                lambda: e.TrickWinner(self.player(), self.flag()),
                lambda: e.Outcome(self.side(), self.maybe(self.flag()), self.maybe(self.flag())),
                lambda: e.Contract(self.trump(), self.anyone(), self.maybe(self.flag())),
                lambda: e.WhatIf(self.count(), self.some(self.step)),
            )
        )()
