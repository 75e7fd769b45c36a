"""Makes a sentence agree with a player who is named I or You, as the narrator of a text is."""

import re
from typing import Final

_SUBJECT: Final = re.compile(r"(?<!& )\b(I|You) ([a-z]+s)\b")
_OWNER: Final = re.compile(r"\b(I|You)'s\b")
_IRREGULAR: Final = {"has": "have", "does": "do", "goes": "go", "passes": "pass", "pass": "pass"}
_TO_BE: Final = {("I", "is"): "am", ("I", "was"): "was", ("You", "is"): "are", ("You", "was"): "were"}


def agreeing(message: str) -> str:
    return _OWNER.sub(_possessive, _SUBJECT.sub(_conjugated, message))


def _conjugated(match: re.Match[str]) -> str:
    person, verb = match[1], match[2]
    return f"{person} {_TO_BE.get((person, verb)) or _IRREGULAR.get(verb, verb[:-1])}"


def _possessive(match: re.Match[str]) -> str:
    word = "my" if match[1] == "I" else "your"
    return word if match.start() else word.capitalize()
