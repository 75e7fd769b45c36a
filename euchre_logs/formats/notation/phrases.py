"""Each event in the notation's canonical words."""

import re
from collections.abc import Iterable
from typing import Final

from euchre_logs.formats.notation.clauses import REMARKS, figures_by_seat
from euchre_logs.formats.notation.escapes import code_escape, escape, quote
from euchre_logs.formats.notation.words import name_key, plain_meaning, split_words
from euchre_logs.model import events as e
from euchre_logs.model.cards import TRUMP_NAMES, card_text

# With a name before it, and without.
_VERBS: Final = {
    "pass": ("passes", "pass"),
    "order": ("orders", "order"),
    "call": ("calls", "call"),
    "bid": ("bids", "bid"),
    "shoot": ("shoots", "shoot"),
    "big-pepper": ("bids big pepper", "big pepper"),
    "defend-alone": ("defends alone", "defend alone"),
    "take-over": ("takes over", "take over"),
}
_REMARK_WORDS: Final = {kind: word for word, kind in REMARKS.items()}
_PLAIN_NAME: Final = re.compile(r"[^\W\d_][\w'’-]*( [\w'’-]+)*")
_PLAIN_OFFENCE: Final = re.compile(r"(?!(points?|pts?)\b)[^\W\d_][\w'’-]*( [\w'’-]+)*", re.IGNORECASE)


def words(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part not in (None, ""))


def cards(listed: Iterable[str]) -> str:
    return " ".join(map(card_text, listed)) or "none"


def note(event: e.Note) -> str:
    text = escape(event.text, "{}")
    text = re.sub(r"^ | $", lambda space: code_escape(space[0]), text)
    text = re.sub(r"^\[(?=[?!]{1,2}\])", r"\\[", text)
    return "{" + words(event.mark and f"[{event.mark}]", text) + "}"


class Phrases:
    """Words for the events of a game with these players."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self._players = players
        self._names = {name: name if self._is_plain(name) else quote(name) for name in players}

    def _is_plain(self, name: str) -> bool:
        key = name_key(name)
        kinds = [plain_meaning(word)[0] for word in split_words(name)]
        others = (name_key(other) for other in self._players if other != name)
        return bool(
            _PLAIN_NAME.fullmatch(name)
            and quote(name) == f'"{name}"'
            and kinds[0] == "WORD"
            and set(kinds) <= {"WORD", "NUMBER"}
            and len(kinds) == len(name.split())
            and all(other[: len(key)] != key for other in others)
        )

    def name(self, player: str | None) -> str:
        return "" if player is None else self._names.get(player, quote(player))

    def side(self, players: Iterable[str]) -> str:
        return " & ".join(map(self.name, players)) or "nobody"

    def figures(self, figures: tuple[e.Figure, ...]) -> str:
        return ", ".join(f"{self.side(figure.side)} {figure.value}" for figure in figures) or "none"

    def score(self, figures: tuple[e.Figure, ...]) -> str:
        values = [figure.value for figure in figures]
        is_short = len(values) == 2 and min(values) >= 0 and len(self._players) % 2 == 0
        if is_short and figures == figures_by_seat(self._players, *values):
            return f"{values[0]}-{values[1]}"
        return self.figures(figures) if figures else "?"

    def bid(self, bid: e.Bid) -> str:
        verb, trump = _VERBS[bid.action][bid.player is None], TRUMP_NAMES.get(bid.trump or "")
        name, alone = self.name(bid.player), "alone" if bid.alone else None
        if bid.action == "pass":
            return words(name, verb)
        if bid.action == "call" and bid.tricks is None:
            return words(name, verb if name or not trump else None, trump or "?", alone)
        if bid.action == "bid" and bid.tricks is None:
            return words(name, verb, alone, trump)
        return words(name, verb, bid.tricks, trump, alone)

    def play(self, play: e.Play) -> str:
        return words(self.name(play.player), card_text(play.card))

    def winner(self, claim: e.TrickWinner) -> str:
        return words("->", "side of" if claim.side else None, self.name(claim.player))

    def action(self, event: e.Event) -> str | None:
        """The line of an action that has one to itself."""
        match event:
            case e.Dealer(player):
                return f"Dealer: {self.name(player)}"
            case e.UpCard(card) | e.Discard(card):
                return f"{'Up' if isinstance(event, e.UpCard) else 'Discard'}: {card_text(card)}"
            case e.Kitty(listed):
                return f"Kitty: {cards(listed)}"
            case e.Hand(player, listed):
                return f"Hand {self.name(player)}: {cards(listed)}"
            case e.Exchange(giver, taker, listed):
                source, target = (self.name(each) or "kitty" for each in (giver, taker))
                return f"Exchange: {source} gives {cards(listed)} to {target}"
            case e.Penalty(side, points, offence):
                plain = not offence or (_PLAIN_OFFENCE.fullmatch(offence) and not self._holds_name(offence))
                return words("Penalty:", self.side(side), points, offence if plain else quote(offence))
            case e.Misdeal():
                return "Misdeal"
            case e.FarmersHand(player):
                return f"Farmer's hand: {self.name(player)}"
        return None

    def _holds_name(self, text: str) -> bool:
        """The points and the offence's first word could read as a name, such as "2 renege"."""
        return any(name_key(text)[0] in name_key(name) for name in self._players)

    def claim(self, event: e.Event) -> str | None:
        match event:
            case e.TrickCount(figures):
                return f"Tricks: {self.figures(figures)}"
            case e.Points(figures):
                return f"Points: {self.figures(figures)}"
            case e.Score(figures):
                return f"Score: {self.score(figures)}"
            case e.GameWinner(side):
                return f"Winner: {self.side(side)}"
            case e.Holding(player, listed):
                return f"Holding {self.name(player)}: {cards(listed)}"
            case e.Contract(trump, maker, alone):
                by = None if maker is None else f"by {self.name(maker)}"
                return words(
                    "Contract:", TRUMP_NAMES.get(trump or ""), by, _either(alone, "alone", "with partner")
                )
            case e.Outcome(side, euchred, march):
                won = f"{self.side(side)} {'win' if len(side) > 1 else 'wins'}" if side else None
                said = (won, _either(euchred, "euchred", "not euchred"), _either(march, "march", "no march"))
                return words("Outcome:", ", ".join(filter(None, said)))
            case e.Remark(kind, player, suit, card, count):
                word = "void in" if kind == "void" and suit else _REMARK_WORDS[kind]
                details = (count, TRUMP_NAMES.get(suit or ""), card and card_text(card))
                return words("Remark:", self.name(player), word, *details)
        return None


def unread(event: e.Unread) -> str:
    texts = (event.text, event.reason, *filter(None, [event.hint]))
    return words(
        "Unread", "syntax" if event.syntax else None, f"{event.about}:", ", ".join(map(quote, texts))
    )


def _either(flag: bool | None, true: str, false: str) -> str | None:
    return None if flag is None else true if flag else false
