"""See where a clause begins without any comma or conjunction."""

from itertools import takewhile

from euchre_logs.prose.text.phrases import Phrase

Item = tuple[str, Phrase]
EDGE = Phrase("LINK", 0, 0, "edge")


def part_verbs(items: list[Item]) -> list[Item]:
    """Open a clause after one that no comma ends: "after three passes Bo calls"."""
    parted: list[Item] = []
    subject: Phrase | None = None
    verb: Phrase | None = None
    for at, (terminal, phrase) in enumerate(items):
        if terminal == "LINK":
            subject = verb = None
        elif (
            verb
            and subject
            and terminal in ("PLAYER", "OTHER")
            and _opens_main_clause(subject, verb, items[at : at + 5])
        ):
            parted.append(("LINK", Phrase("LINK", phrase.start, phrase.start, "main")))
            subject = verb = None
        if terminal == "PLAYER" or (terminal == "OTHER" and phrase.kind == "NUM" and not verb):
            subject = subject or phrase
        elif phrase.kind == "VERB" and not phrase.flags & {"be", "has", "get"}:
            verb = phrase
        parted.append((terminal, phrase))
    return parted


def _opens_main_clause(subject: Phrase, verb: Phrase, ahead: list[Item]) -> bool:
    phrase, *rest = (phrase for _, phrase in takewhile(lambda item: item[0] != "LINK", ahead))
    if phrase.kind == "VERB" and "aim" in phrase.flags:
        return True  # "pelaa ysin ajaakseen valtit ulos"
    genitive = "owner" in subject.flags
    if "pass" in verb.flags and (subject.kind == "NUM" or genitive):
        return (phrase.kind in ("PERSON", "SUIT", "VERB") and not phrase.prep) or phrase.prep == "as"
    has_verb = phrase.kind in ("TRICK", "IT", "PERSON") and any(each.kind == "VERB" for each in rest[:1])
    if genitive and "meanwhile" in verb.flags and not phrase.prep and (phrase.kind == "VERB" or has_verb):
        return True  # "Bon tunnustettua tikki voitettiin"
    if phrase.kind != "VERB" or "meanwhile" in phrase.flags or verb.flags & {"order", "call", "want"}:
        return False
    people = (each for each in rest if each.kind == "PERSON" and not each.flags & {"owner", "object"})
    return any(each.prep in ("", "by") for each in people)  # "när alla passat väljer du"


def _is_participle(items: list[Item]) -> bool:
    return any(
        phrase.kind == "VERB" and "meanwhile" in phrase.flags and "by" not in phrase.flags
        for _, phrase in items
    )


def imply_links(items: list[Item]) -> list[Item]:
    """Open a clause at a second subject: "Ada 9♥ Bo K♥", "was glad to see Bo take it"."""
    linked: list[Item] = []
    subject = done = False
    for at, (terminal, phrase) in enumerate(items):
        if terminal == "LINK":
            subject = done = False
        elif terminal == "PLAYER" and not phrase.prep and not phrase.flags & {"owner", "object"}:
            continues = at > 0 and items[at - 1][0] in ("JOIN", "ALIAS")
            following = items[at + 1][1] if at + 1 < len(items) else EDGE
            acts = following.kind == "VERB" or (following.kind == "CARDS" and done)
            if subject and acts and not continues:
                linked.append(("LINK", Phrase("LINK", phrase.start, phrase.start, "implied")))
                done = False
            subject = True
        elif (
            terminal == "PLAYER"
            and "owner" in phrase.flags
            and (subject or done)
            and _is_participle(items[at + 1 : at + 2])
        ):
            linked.append(("LINK", Phrase("LINK", phrase.start, phrase.start, "while")))
            done = False
        elif terminal == "CARDS":
            done = True
        linked.append((terminal, phrase))
    return linked
