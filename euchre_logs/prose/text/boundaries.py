"""See where a clause begins without any comma or conjunction."""

from collections.abc import Iterator
from itertools import takewhile

from euchre_logs.prose.text.phrases import Phrase

Item = tuple[str, Phrase]
_NEAR = 5  # phrases


def imply_links(items: list[Item]) -> Iterator[Item]:
    """Open a clause at a second subject, or at a second verb that has its subject after it."""
    has_subject = has_cards = has_verb = False
    for at, (terminal, phrase) in enumerate(items):
        link = _implied(items, at, has_cards, has_verb) if has_subject else ""
        if link:
            yield "LINK", Phrase("LINK", phrase.start, phrase.start, link)
        if link or terminal == "LINK":
            has_subject = has_cards = has_verb = False
        has_subject = has_subject or phrase.is_plain_person
        has_cards = has_cards or terminal == "CARDS"
        if phrase.kind == "VERB" and not phrase.flags & {"be", "has", "get"}:
            has_verb = not phrase.flags & {"order", "call", "want"}  # these govern the next verb
        yield terminal, phrase


def _implied(items: list[Item], at: int, has_cards: bool, has_verb: bool) -> str:
    phrase = items[at][1]
    rest = [each for _, each in takewhile(lambda item: item[0] != "LINK", items[at + 1 : at + _NEAR])]
    if phrase.kind == "VERB":  # "när alla passat väljer du"
        opens = has_verb and "meanwhile" not in phrase.flags and any(each.is_plain_person for each in rest)
        return "main" if opens else ""
    acts = bool(rest) and (rest[0].kind == "VERB" or (rest[0].kind == "CARDS" and has_cards))
    is_listed = items[at - 1][0] in ("JOIN", "ALIAS")
    return "implied" if phrase.is_plain_person and acts and not is_listed else ""  # "Ada 9♥ Bo K♥"
