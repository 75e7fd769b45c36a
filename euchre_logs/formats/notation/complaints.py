"""Say what is wrong with a line, where, and what can no longer be judged because of it."""

import difflib
import re
from collections.abc import Iterator
from typing import Final

from euchre_logs.formats.notation.keys import (
    KEYS,
    SUIT_SIGNS,
    KeyedLine,
    first_word,
    key_text,
    nearest_key,
    written_key,
)
from euchre_logs.formats.notation.lexer import Lexeme
from euchre_logs.formats.notation.parse_cache import Misfit
from euchre_logs.formats.notation.titles import reworded_key
from euchre_logs.formats.notation.words import WordCache, fold, name_key, plain_meaning, split_words
from euchre_logs.model.events import Event, Trick, Unread, UnreadTopic
from euchre_logs.model.span import Span
from euchre_logs.model.wording import either

# In the order in which they are listed. Fillers such as "it" are not worth a mention.
_EXPECTED: Final = {
    "CARD": "a card",
    "NAME": "a player",
    "_PASS": "a bid",
    "SUIT": "a suit",
    "NUMBER": "a number",
    "TEXT": "some text",
    "REMARK_KIND": "void, has, follows, ruffs, throws-off, right-bower, left-bower, tally",
    "ALONE": '"alone"',
    **{f"_{word.upper()}": f'"{word}"' for word in ("gives", "takes")},
    **{word.upper(): f'"{word}"' for word in ("to", "from", "by", "of", "over", "down", "pepper", "partner")},
    **{word.upper(): f'"{word}"' for word in ("euchred", "march")},
    "_TRUMP": '"trump"',
    "_DASH": '"-"',
    "_AND": '"&"',
    "COLON": '":"',
    "_COMMA": '","',
    "_ARROW": '"->"',
    "_WINS": '"wins"',
    "$END": "the end of the line",
}
_IMPLIED: Final = {
    "_PASS": {"SUIT", "ALONE", "_TAKES", "COLON", "NUMBER"},
    "CARD": {"COLON", "_WINS", "_AND"},
    "ALONE": {"_AND"},
    "_DASH": {"TO"},
}
_UNCLOSED: Final = {"{": "a note has no closing }", **dict.fromkeys('"“”„«»', "a quote is not closed")}
_BID_WORDS: Final = frozenset(("_PASS", "_ORDER", "_CALL", "_BID", "BIDS", "ALONE", "_SHOOT"))
_OTHER_TEXT_HINT: Final = "Keep other text in a {note}, a # comment, or a line such as Tag place: home."
_SHOWN: Final = 40


class LineError(Exception):
    """`start` and `end` are columns. `stranger` is a name that is not on the Players line."""

    def __init__(
        self, reason: str, start: int, end: int, hint: str = "", stranger: str | None = None
    ) -> None:
        super().__init__(reason)
        self.reason, self.start, self.end, self.hint, self.stranger = reason, start, end, hint, stranger


def shown(text: str) -> str:
    return '"' + (text if len(text) <= _SHOWN else text[: _SHOWN - 1] + "…").strip('"') + '"'


def misfit_error(line: KeyedLine, tokens: list[Lexeme], misfit: Misfit, lexicon: WordCache) -> LineError:
    implied = {kind for main in misfit.expected for kind in _IMPLIED.get(main, ())}
    implied |= {"CARD"} if line.key == "bids" else set()
    names = [name for kind, name in _EXPECTED.items() if kind in misfit.expected - implied]
    expected = either(names)
    if misfit.position > len(tokens):
        end = tokens[-1].end if tokens else line.body + 1
        return LineError(f"expected {expected}, but the line ends", end, end + 1)
    token = tokens[misfit.position - 1]
    word = line.text[token.start - 1 : token.end - 1]
    if word in _UNCLOSED:
        return LineError(_UNCLOSED[word], token.start, len(line.text.rstrip()) + 1)
    if "NAME" in misfit.expected and (
        error := _stranger(line, tokens[misfit.position - 1 :], misfit, lexicon)
    ):
        return error
    # "0♣" is two tokens, but one word to whoever wrote it.
    word += (
        "".join(re.findall(f"^[{SUIT_SIGNS}]", line.text[token.end - 1 :])) if token.kind != "CARD" else ""
    )
    hint = ""
    if any(fold(word) == fold(name) for name in lexicon.players) and token.kind != "NAME":
        hint = f"If {word} is the player, put the name in quotes, as on the Players line."
    elif word in ("(", "[", "#", "/") or (token.kind == "WORD" and misfit.expected == {"$END"}):
        hint = "Write a remark as a {note} in braces, or after a # with a space on each side."
    elif "CARD" in misfit.expected - implied and token.kind not in ("NAME", "COLON", "_COMMA"):
        hint = "Write a card as 10♥, 10H or TH, and one that is not known as ?."
    return LineError(
        f"expected {expected}, but found {shown(word)}", token.start, token.start + len(word), hint
    )


def _stranger(line: KeyedLine, rest: list[Lexeme], misfit: Misfit, lexicon: WordCache) -> LineError | None:
    """Words that stand where a player may, and do not look like a miswritten card or bid."""
    length = next((i for i, token in enumerate(rest) if token.kind not in ("WORD", "QUOTED")), len(rest))
    if not length:
        return None
    start, end = rest[0].start, rest[length - 1].end
    name = line.text[start - 1 : end - 1]
    folded = {fold(player[:_SHOWN]): player for player in lexicon.players}
    nearest = difflib.get_close_matches(fold(name[:_SHOWN]), folded, 1, 0)[0]
    is_close = difflib.get_close_matches(fold(name[:_SHOWN]), [nearest])
    following = rest[length].kind if length < len(rest) else ""
    if line.key == "bids" and fold(name) in ("all", "everyone", "everybody"):
        return LineError(
            "expected each pass by itself", start, end, "Write one for each turn: pass, pass, pass."
        )
    if "CARD" in misfit.expected and line.key != "bids":
        card_like = re.match(r"\d|[tjqka]\w$|\w[shdc]$", name, re.IGNORECASE)
        fits = following in ("CARD", "UNKNOWN", "COLON") and not card_like
    else:
        fits = "_PASS" not in misfit.expected or following in _BID_WORDS | {"SUIT", "_DEFEND", "_TAKES"}
    if re.search(rf"[{SUIT_SIGNS}]|^[\W\d]*$", name) or not (fits or is_close):
        return None
    reason = f"unknown player {shown(name)}; the nearest is {shown(folded[nearest])}"
    hint = f"The players are {', '.join(lexicon.players)}. A Players line names them, clockwise."
    return LineError(reason, start, end, hint, fold(name))


def unknown_key_error(line: KeyedLine, lexicon: WordCache) -> LineError:
    start, end = line.key_column, len(line.text.rstrip()) + 1
    written = written_key(line.text[start - 1 :])
    if written:
        is_player = name_key(written) in lexicon.keys_of_names
        meant = "hand" if is_player else "trick" if re.fullmatch(r"[Tt]?\W*\d+", written) else line.key
        meant = meant or reworded_key(line)
        nearest = meant or nearest_key(written.casefold())
        hint = f"Write it like this: {KEYS[meant].example}" if meant else _OTHER_TEXT_HINT
        reason = f'unknown key {shown(written)}; the nearest is "{key_text(nearest)}"'
        return LineError(reason, start, start + len(written), hint)
    if meant := meant_key(line):
        return LineError(f'expected a statement such as "{KEYS[meant].example}"', start, end)
    hint = "Start the line with a key such as Bids: or Trick 1:, or with # for a comment."
    return LineError(f"expected a statement, but found {shown(line.text.strip())}", start, end, hint)


def meant_key(line: KeyedLine) -> str:
    key = line.key or reworded_key(line) or first_word(line.text)
    return key if key in KEYS else ""


def _topic(line: KeyedLine) -> UnreadTopic:
    key = meant_key(line)
    if key and (KEYS[key].about != "other" or (line.body and key != "deal")):
        return KEYS[key].about
    kinds = {plain_meaning(word)[0] for word in split_words(line.text)}
    if kinds & {"CARD", "BOWER"}:
        return "deal"
    return "bids" if kinds & _BID_WORDS else "other"


def unread_events(line: KeyedLine, error: LineError, *, syntax: bool = True) -> Iterator[Event]:
    """What stands for a bad line. A bad trick is still a trick, so that later ones keep their place."""
    if line.key == "trick":
        digits = re.match(rf"[^\d:]{{0,20}}([0-9]{{1,9}})(?![\w{SUIT_SIGNS}])", line.text.strip())
        span = Span(line.number, line.key_column, line.number, len(line.text.rstrip()) + 1)
        yield Trick(int(digits[1]) if digits else None, span)
    key = meant_key(line)
    hint = error.hint or (f"Write it like this: {KEYS[key].example}" if key else "")
    span = Span(line.number, error.start, line.number, error.end)
    yield Unread(line.text.strip(), error.reason, _topic(line), syntax, hint, span)
