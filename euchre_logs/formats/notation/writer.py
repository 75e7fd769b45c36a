"""Write the notation in one tidy form, which reads back as the same events."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from euchre_logs.files import limits
from euchre_logs.formats.notation import phrases
from euchre_logs.formats.notation.escapes import free_text, quote
from euchre_logs.formats.notation.keys import TAG_KEYS, first_word
from euchre_logs.formats.notation.layout import needs_new_deal
from euchre_logs.formats.writing import GameByGame, Warn
from euchre_logs.model import events as e
from euchre_logs.model.records import Game
from euchre_logs.model.results import GameResult
from euchre_logs.rules.stated import rules_text

_KEY_OF_TAG: Final = {tag: key.capitalize() for key, tag in TAG_KEYS.items()}
_PLAIN_TAG_NAME: Final = re.compile(r"[\w.-]+( [\w.-]+)*")
# Once a line is this long, further notes, bids and plays go on a new one.
_FULL_LINE: Final = 2000
_phrases_for: Final = lru_cache(maxsize=16)(phrases.Phrases)


def notation_text(game: Game) -> str:
    say = _phrases_for(game.players)
    title = game.tags.get("title")
    lines = ["Game:" if title is None else f"Game: {free_text(title)}"]
    lines += (f"{_tag_key(name)}: {free_text(text)}" for name, text in game.tags.items() if name != "title")
    lines += (f"Rules: {rules_text(game.rules)}", f"Players: {', '.join(map(say.name, game.players))}")
    lines += _Lines(say).of(game.events)
    for number, deal in enumerate(game.deals, 1):
        lines += ("", f"Deal {number}", *_Lines(say).of(deal.events))
    return "\n".join(lines) + "\n"


def _tag_key(name: str) -> str:
    return _KEY_OF_TAG.get(name) or f"Tag {name if _PLAIN_TAG_NAME.fullmatch(name) else quote(name)}"


class _Lines:
    """Bids share a line, and so do the plays of a trick."""

    def __init__(self, say: phrases.Phrases) -> None:
        self._say = say
        self._lines: list[str] = []
        # The kind of event that may go on with the last line, and what goes before it.
        self._open: tuple[type[e.Bid | e.Play] | None, str] = (None, "")
        self._takes_note = False

    def of(self, events: Iterable[e.Event]) -> list[str]:
        for event in events:
            if self._lines and len(self._lines[-1]) > _FULL_LINE:
                self._open, self._takes_note = (None, ""), False
            self._add(event)
        return list(_marked_again(self._lines))

    def _add(self, event: e.Event) -> None:
        say = self._say
        match event:
            case e.Play():
                self._go_on(e.Play, "Plays:", say.play(event), " " if event.player is None else ", ")
            case e.Bid():
                self._go_on(e.Bid, "Bids:", say.bid(event), ", ")
            case e.TrickWinner():
                self._open = (self._open[0], " ")
                self._go_on(e.Play, "Plays:", say.winner(event), "")
                self._open = (None, "")
            case e.Trick():
                self._start(phrases.words("Trick", event.number) + ":")
                self._open = (e.Play, " ")
            case e.Note() if self._takes_note:
                self._lines[-1] += " " + phrases.note(event)
            case e.Note():
                self._start(phrases.note(event))
            case e.WhatIf():
                after = "" if event.branch is None else f" after {event.branch}"
                self._start(phrases.words(f"What-if{after}:", " | ".join(_Lines(say).of(event.events))))
                self._takes_note = False
            case e.Unread():
                self._start(phrases.unread(event))
            case _:
                self._start(say.action(event) or say.claim(event) or "")

    def _start(self, line: str) -> None:
        self._lines.append(line)
        self._open, self._takes_note = (None, ""), True

    def _go_on(self, kind: type[e.Bid | e.Play], key: str, phrase: str, separator: str) -> None:
        if self._open[0] is kind:
            self._lines[-1] += self._open[1] + phrase
        else:
            self._start(f"{key} {phrase}")
        self._open = (kind, separator)


def _marked_again(lines: Iterable[str]) -> Iterator[str]:
    """A Dealer or Up line that would start another deal says that it does not."""
    keys: set[str] = set()
    for line in lines:
        key = first_word(line)
        yield (
            line.replace(":", " again:", 1) if key in ("dealer", "up") and needs_new_deal(key, keys) else line
        )
        keys.add(key)


def _render(name: str, result: GameResult, warn: Warn) -> str:
    text = notation_text(result.game)
    if len(text) > limits.MAX_NOTATION_LINE and max(map(len, text.split("\n"))) > limits.MAX_NOTATION_LINE:
        warn(
            f"{name}: game {result.number} has a text too long for one line of the notation; "
            f"shorten it to {limits.MAX_NOTATION_LINE:,} characters before reading it back"
        )
    return text


write: Final = GameByGame(_render, separator="\n")
