"""Tell a comma inside a list of players or cards from one between clauses."""

from itertools import takewhile

from euchre_logs.prose.text.boundaries import Item, imply_links
from euchre_logs.prose.text.phrases import Phrase

_EDGE = Phrase("LINK", 0, 0, "edge")
_LIST_LINKS = ("comma", "and", "slash")
_ASIDE_LINKS = ("comma", "open", "dash", "namely")
_TERMINALS = {"PERSON": "PLAYER", "CARDS": "CARDS", "LINK": "LINK"}
_FLAGS_OF_LINK: dict[str, set[str]] = {"and": {"added"}, "comma": set()}
_LONGEST_GROUP = 6


def type_phrases(phrases: list[Phrase]) -> list[Item]:
    """Give each phrase its terminal in the grammar of clauses."""
    return list(imply_links(_join_cards(_join_people(phrases))))


def _at(phrases: list[Phrase], at: int) -> Phrase:
    return phrases[at] if 0 <= at < len(phrases) else _EDGE


def _join_people(phrases: list[Phrase]) -> list[Item]:
    items: list[Item] = []
    acted = False  # whether the clause so far has a verb or a card
    closing = False
    for at, phrase in enumerate(phrases):
        after = _at(phrases, at + 1)
        terminal = _TERMINALS.get(phrase.kind, "OTHER")
        if closing and (phrase.value == "close" or (phrase.value == "comma" and after.kind != "PERSON")):
            closing = False
            continue
        if terminal == "PLAYER" and items and items[-1][0] == "PLAYER" and not phrase.prep:
            if _same_player(items[-1][1], phrase):
                items.append(("ALIAS", phrase))
            elif phrase.people[0].kind == items[-1][1].people[0].kind == "compass":
                items.append(("JOIN", phrase))
        if terminal == "LINK" and items and items[-1][0] == "PLAYER" and after.kind == "PERSON":
            terminal = _link_between_people(phrases, at, items[-1][1], acted)
            closing = terminal == "ALIAS" and (phrase.value == "open" or not acted)
        elif terminal != "PLAYER":
            closing = False
        acted = terminal != "LINK" and (acted or phrase.kind in ("VERB", "CARDS", "TRICK", "POINT"))
        items.append((terminal, phrase))
    return items


def _same_player(first: Phrase, second: Phrase) -> bool:
    one, other = first.people[0], second.people[0]
    if one.plural or other.plural or "he" in (one.kind, other.kind) or (one.proper and other.proper):
        return False
    return one.kind != other.kind and not {"owner", "object"} & (first.flags | second.flags)


def _link_between_people(phrases: list[Phrase], at: int, first: Phrase, acted: bool) -> str:
    link, second, after = phrases[at], phrases[at + 1], _at(phrases, at + 2)
    case_differs = first.prep in first.flags and first.prep != second.prep
    if case_differs or (second.prep and second.prep != first.prep):
        return "LINK"
    lists_on = link.value == "comma" and _group_end(phrases, at) > at + 2  # "Ada, my partner, Bo and I"
    enclosed = after.kind == "LINK" and after.value != "and" and not lists_on
    if link.value in _ASIDE_LINKS and enclosed and _same_player(first, second):
        return "ALIAS"
    if link.value not in _LIST_LINKS or (link.value == "slash" and first.people[0].plural):
        return "LINK"
    end = _group_end(phrases, at)
    following = _at(phrases, end)
    listed = link.value != "comma" or end > at + 2
    if not acted:
        return "JOIN" if listed or following.kind == "LINK" else "LINK"
    acts = following.kind in ("VERB", "CARDS", "PLACE", "SUIT")
    acts_later = "comma" in link.flags or _at(phrases, end + 1).kind in ("VERB", "CARDS")
    return "JOIN" if listed and not acts and not (following.kind == "WORD" and acts_later) else "LINK"


def _group_end(phrases: list[Phrase], at: int) -> int:
    end = at
    while _at(phrases, end).value in _LIST_LINKS and _at(phrases, end + 1).kind == "PERSON":
        end += 2
        if end - at > 2 * _LONGEST_GROUP or phrases[end - 2].value == "and":
            break
    return end


def _join_cards(items: list[Item]) -> list[Item]:
    phrases = [phrase for _, phrase in items]
    joined: list[Item] = []
    for at, (terminal, phrase) in enumerate(items):
        before, after = _at(phrases, at - 1), _at(phrases, at + 1)
        if terminal == "CARDS" and before.kind == "CARDS" and _stands_bare(items, at):
            joined.append(("JOIN", phrase))
        elif terminal == "LINK" and phrase.value in _LIST_LINKS + _ASIDE_LINKS and after.kind == "CARDS":
            describes = before.kind == "SUIT" and phrase.value != "and" and "plural" not in before.flags
            if (before.kind == "CARDS" or describes) and _stands_bare(items, at + 1):
                joined[-1] = ("CARDS", before)
                terminal = "JOIN"
                after.flags |= _FLAGS_OF_LINK.get(phrase.value, {"aside"})
        joined.append((terminal, phrase))
    return joined


def _stands_bare(items: list[Item], at: int) -> bool:
    """Whether a card has no verb or player of its own."""
    card = items[at][1]
    if card.prep or (card.owner and card.owner.kind != "he" and card.cards[0].rank):
        return False
    rest = takewhile(lambda item: item[0] not in ("LINK", "CARDS"), items[at + 1 : at + 3])
    return not any(phrase.kind in ("VERB", "PERSON") for _, phrase in rest)
