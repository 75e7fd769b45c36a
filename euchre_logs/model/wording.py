"""The parts that messages are built from. A narrator may be named I or You, and verbs must agree."""

from collections.abc import Iterable
from typing import Final

_IRREGULAR: Final = {"be": "is", "was": "was", "have": "has", "do": "does", "go": "goes", "pass": "passes"}
_NARRATOR_IS: Final = {("I", "be"): "am", ("You", "be"): "are", ("You", "was"): "were"}
_NARRATOR_OWNS: Final = {"I": "my", "You": "your"}
_NARRATOR_AS_OBJECT: Final = {"I": "me", "You": "you"}


def verb_for(player: str | None, phrase: str) -> str:
    """The phrase with its first word, a plain verb, agreeing with the player: "goes alone", "go alone"."""
    verb = phrase.partition(" ")[0].removesuffix(",")
    rest = phrase.removeprefix(verb)
    if player in _NARRATOR_OWNS:
        return _NARRATOR_IS.get((player or "", verb), verb) + rest
    return _IRREGULAR.get(verb, f"{verb}s") + rest


def does(player: str, phrase: str) -> str:
    """A player and what the player does: "Ada plays 9♣", "I play 9♣"."""
    return f"{player} {verb_for(player, phrase)}"


def whose(player: str) -> str:
    """The possessive: "Ada's", "my"."""
    return _NARRATOR_OWNS.get(player, f"{player}'s")


def whom(player: str) -> str:
    """The player as an object: "Ada", "me"."""
    return _NARRATOR_AS_OBJECT.get(player, player)


def plural(number: int, noun: str) -> str:
    return noun if abs(number) == 1 else f"{noun}s"


def count(number: int, noun: str) -> str:
    return f"{number:,} {plural(number, noun)}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """The items in a row: "a, b and c"."""
    words = list(map(str, items))
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def either(options: Iterable[object]) -> str:
    return listed(options, "or")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
