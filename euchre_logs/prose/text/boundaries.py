"""See where a clause begins without any comma or conjunction."""

from collections.abc import Iterator
from itertools import takewhile

from euchre_logs.prose.text.phrases import Phrase

Item = tuple[str, Phrase]


def part_verbs(items: list[Item]) -> Iterator[Item]:
    """Open a clause at a second verb that has its subject after it: "när alla passat väljer du"."""
    subject = False
    verb: Phrase | None = None
    for at, (terminal, phrase) in enumerate(items):
        if terminal == "LINK":
            subject, verb = False, None
        elif verb and subject and _opens_main_clause(verb, items[at : at + 5]):
            yield "LINK", Phrase("LINK", phrase.start, phrase.start, "main")
            subject, verb = False, None
        subject = subject or terminal == "PLAYER"
        if phrase.kind == "VERB" and not phrase.flags & {"be", "has", "get"}:
            verb = phrase
        yield terminal, phrase


def _opens_main_clause(verb: Phrase, ahead: list[Item]) -> bool:
    phrase, *rest = (phrase for _, phrase in takewhile(lambda item: item[0] != "LINK", ahead))
    if phrase.kind != "VERB" or "meanwhile" in phrase.flags or verb.flags & {"order", "call", "want"}:
        return False
    return any(_may_be_subject(each) for each in rest)


def _may_be_subject(phrase: Phrase) -> bool:
    return phrase.kind == "PERSON" and not phrase.prep and not phrase.flags & {"owner", "object"}


def imply_links(items: list[Item]) -> Iterator[Item]:
    """Open a clause at a second subject: "Ada 9♥ Bo K♥", "was glad to see Bo take it"."""
    subject = done = False
    for at, (terminal, phrase) in enumerate(items):
        if terminal == "LINK":
            subject = done = False
        elif terminal == "PLAYER" and _may_be_subject(phrase):
            following = items[at + 1][1].kind if at + 1 < len(items) else ""
            acts = following == "VERB" or (following == "CARDS" and done)
            if subject and acts and items[at - 1][0] not in ("JOIN", "ALIAS"):
                yield "LINK", Phrase("LINK", phrase.start, phrase.start, "implied")
                done = False
            subject = True
        done = done or terminal == "CARDS"
        yield terminal, phrase
