"""Tell a comma inside a list of players or cards from one between clauses."""

from dataclasses import replace

from euchre_logs.prose.text.boundaries import EDGE, Item, imply_links, part_verbs
from euchre_logs.prose.text.phrases import Phrase

_LIST_LINKS = ("comma", "and", "slash")
_ASIDE_LINKS = ("comma", "open", "dash", "namely")
_LONGEST_GROUP = 6


def type_phrases(phrases: list[Phrase]) -> list[Item]:
    """Give each phrase its terminal in the grammar of clauses."""
    return part_verbs(imply_links(_join_cards(_join_people(_give_suits(_drop_serial_commas(phrases))))))


def _give_suits(phrases: list[Phrase]) -> list[Phrase]:
    """Give a rank the suit that is told after it: "The other king, clubs", "an ace (spades)"."""
    kept: list[Phrase] = []
    for at, phrase in enumerate(phrases):
        card, link = _at(kept, len(kept) - 2), _at(kept, len(kept) - 1)
        ranked = (
            card.kind == "CARDS" and len(card.cards) == 1 and card.cards[0].rank and not card.cards[0].suit
        )
        bare = (
            phrase.kind == "SUIT"
            and len(phrase.value) == 1
            and not (phrase.prep or phrase.number or phrase.owner or phrase.flags - {"plural"})
        )
        if (
            ranked
            and bare
            and link.value in ("comma", "open")
            and _at(phrases, at + 1).value in ("comma", "close", "but", "edge")
        ):
            card.cards, card.end = (card.cards[0]._replace(suit=phrase.value),), phrase.end
            card.flags |= {"apart"}
            kept.pop()
        else:
            kept.append(phrase)
    return kept


def _drop_serial_commas(phrases: list[Phrase]) -> list[Phrase]:
    """Make ", and" one link that remembers its comma."""
    kept: list[Phrase] = []
    for phrase in phrases:
        if phrase.kind == "LINK" and phrase.value in ("and", "namely") and kept and kept[-1].value == "comma":
            kept[-1] = replace(phrase, flags=phrase.flags | {"comma"})
        else:
            kept.append(phrase)
    return kept


def _terminal(phrase: Phrase) -> str:
    return {"PERSON": "PLAYER", "CARDS": "CARDS", "LINK": "LINK"}.get(phrase.kind, "OTHER")


def _at(phrases: list[Phrase], at: int) -> Phrase:
    return phrases[at] if 0 <= at < len(phrases) else EDGE


def _join_people(phrases: list[Phrase]) -> list[Item]:
    items: list[Item] = []
    acted = False  # whether the clause so far has a verb or a card
    closing = False
    for at, phrase in enumerate(phrases):
        before, after = _at(phrases, at - 1), _at(phrases, at + 1)
        terminal = _terminal(phrase)
        if (
            terminal == "LINK"
            and closing
            and phrase.value in ("close", "comma")
            and not _lists_on(phrases, at)
        ):
            closing = False
            continue
        if terminal == "PLAYER" and items and items[-1][0] == "PLAYER" and not phrase.prep:
            if _same_player(items[-1][1], phrase):
                items.append(("ALIAS", phrase))
            elif phrase.people[0].kind == items[-1][1].people[0].kind == "compass" or _initials(
                before, phrase
            ):
                items.append(("JOIN", phrase))
        if terminal == "LINK" and items and items[-1][0] == "PLAYER" and after.kind == "PERSON":
            terminal = _link_between_people(phrases, at, items[-1][1], acted)
            closing = terminal == "ALIAS" and (phrase.value == "open" or not acted)
        elif terminal != "PLAYER":
            closing = False
        acted = terminal != "LINK" and (acted or phrase.kind in ("VERB", "CARDS", "TRICK", "POINT"))
        items.append((terminal, phrase))
    return items


def _initials(first: Phrase, second: Phrase) -> bool:
    return all(
        each.people and each.people[0].kind == "name" and each.end - each.start == 1
        for each in (first, second)
    )


def _lists_on(phrases: list[Phrase], at: int) -> bool:
    return phrases[at].value == "comma" and _at(phrases, at + 1).kind == "PERSON"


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
    enclosed = after.kind == "LINK" and after.value != "and"
    if (
        link.value in _ASIDE_LINKS
        and enclosed
        and _same_player(first, second)
        and not _list_ends(phrases, at)
    ):
        return "ALIAS"
    if link.value not in _LIST_LINKS or (link.value == "slash" and first.people[0].plural):
        return "LINK"
    if _at(phrases, at - 2).value == "same" and "comma" in link.flags:
        return "LINK"
    end = _group_end(phrases, at)
    following = _at(phrases, end)
    if first.prep == "from" and "comma" in link.flags and end == at + 2 and following.kind == "VERB":
        return "LINK"  # "another pass from Ada, and Bo called"
    if not acted:
        return "JOIN" if link.value != "comma" or end > at + 2 or following.kind == "LINK" else "LINK"
    if (
        following.kind == "VERB"
        and not any(each.kind == "VERB" and "pass" not in each.flags for each in phrases[max(0, at - 4) : at])
        and first.prep
    ):
        return (
            "JOIN"
            if link.value == "and" and "comma" not in link.flags and _at(phrases, end + 1).kind == "PERSON"
            else "LINK"
        )
    if following.kind in ("VERB", "CARDS", "PLACE", "SUIT") or (
        following.kind == "WORD" and "comma" in link.flags
    ):
        return "LINK"
    if following.kind == "WORD" and _at(phrases, end + 1).kind in ("VERB", "CARDS"):
        return "LINK"
    return "JOIN" if link.value != "comma" or end > at + 2 else "LINK"


def _group_end(phrases: list[Phrase], at: int) -> int:
    end = at
    while _at(phrases, end).value in _LIST_LINKS and _at(phrases, end + 1).kind == "PERSON":
        if end > at and phrases[end + 1].prep not in ("", phrases[end - 1].prep):
            break
        end += 2
        if end - at > 2 * _LONGEST_GROUP or phrases[end - 2].value == "and":
            break
    return end


def _list_ends(phrases: list[Phrase], at: int) -> bool:
    """Whether "Ada, my partner, Bo and I" goes on as a list."""
    return phrases[at].value == "comma" and _group_end(phrases, at) > at + 2


def _join_cards(items: list[Item]) -> list[Item]:
    phrases = [phrase for _, phrase in items]
    joined: list[Item] = []
    for at, (terminal, phrase) in enumerate(items):
        before, after = _at(phrases, at - 1), _at(phrases, at + 1)
        if terminal == "CARDS" and before.kind == "CARDS" and _stands_bare(items, at):
            joined.append(("JOIN", phrase))
        elif terminal == "LINK" and phrase.value in _LIST_LINKS + _ASIDE_LINKS and after.kind == "CARDS":
            describes = before.kind == "SUIT" and phrase.value != "and" and "plural" not in before.flags
            subject_list = (
                _only_cards_so_far(joined)
                and phrase.value in _LIST_LINKS
                and not after.owner
                and not after.prep
            )
            if (before.kind == "CARDS" or describes) and (subject_list or _stands_bare(items, at + 1)):
                joined[-1] = ("CARDS", before)
                terminal = "JOIN"
                after.flags |= (
                    {"added"} if phrase.value == "and" else {"aside"} if phrase.value != "comma" else set()
                )
        elif (
            terminal == "LINK"
            and before.kind == "CARDS"
            and _describes_card(phrase, after, _at(phrases, at + 2))
        ):
            terminal, items[at + 1] = "JOIN", ("CARDS", after)
        joined.append((terminal, phrase))
    return joined


def _only_cards_so_far(joined: list[Item]) -> bool:
    """Whether the clause opens with two cards or more, as in "the king, the ten and the ace fall"."""
    terminals = [terminal for terminal, _ in joined[-4:]]
    return terminals == ["LINK", "CARDS", "JOIN", "CARDS"] and joined[-4][1].value not in _LIST_LINKS


def _describes_card(link: Phrase, suit: Phrase, after: Phrase) -> bool:
    """As in "the ten, her last trump"."""
    return link.value in _ASIDE_LINKS and suit.kind == "SUIT" and bool(suit.owner) and after.kind == "LINK"


def _stands_bare(items: list[Item], at: int) -> bool:
    """Whether a card has no verb or player of its own."""
    card = items[at][1]
    if card.prep or (card.owner and card.owner.kind != "he" and card.cards[0].rank):
        return False
    rest = items[at + 1 : at + 4]
    if not rest or rest[0][0] in ("LINK", "CARDS"):
        return True
    if rest[0][0] == "PLAYER":
        return len(rest) > 1 and rest[1][0] == "JOIN"
    ahead = [phrase.kind for terminal, phrase in rest[:2] if terminal != "LINK"]
    return rest[0][1].kind != "VERB" and not (len(ahead) == 2 and ahead[1] in ("VERB", "PERSON"))
