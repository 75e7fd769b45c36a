"""What a clause is about, so far as that can be told without knowing the table."""

from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import LED, TRUMP, CardName, Person, Phrase

DEALER = Person("seat", "0")
_HAND = 5


def exact_cards(clause: Clause) -> list[tuple[CardName, Phrase]]:
    return [(card, part) for part in clause.find("CARDS") for card in part.cards if card.rank and card.suit]


def is_told(clause: Clause) -> bool:
    if clause.mood != "fact":
        return False
    figures = (
        any(part.number or part.kind == "SCORE" for part in clause.find("POINT", "SCORE"))
        and clause.sentence.paragraph > 0
    )
    return not clause.sentence.heading or bool(exact_cards(clause)) or _labelled(clause) or figures


def _labelled(clause: Clause) -> bool:
    """A line such as "Dealer: Ada" is no heading, though it looks like one."""
    return (
        "colon" in clause.links
        and clause.previous is not None
        and not clause.previous.first("TRICK")
        and (clause.unknown + clause.previous.unknown == 0)
    )


def dealer_of(clause: Clause) -> Person | None:
    """Who the clause says deals."""
    if not is_told(clause):
        return None
    people = clause.find("PERSON")
    if named := next((name for part in people for name, alias in part.aliases if alias == DEALER), None):
        return named
    if appoints_dealer(clause):
        return next((part.people[0] for part in people if part.people != (DEALER,)), None) or _sole_subject(
            clause
        )
    if "order" in clause.verbs:
        return _ordered(clause)
    subject = _sole_subject(clause)
    if "deal" in clause.verbs and not clause.first("TRICK", "POINT", "SCORE") and not _is_dealt_cards(clause):
        return _deals(clause, subject)
    others = [part.people[0] for part in people if part.people != (DEALER,) and len(part.people) == 1]
    if any(part.people == (DEALER,) and "owner" not in part.flags for part in people):
        return _named_as_dealer(clause, others)
    if _follows_dealer_label(clause):
        return others[0] if others and clause.links & {"colon", "dash"} else None
    return _has_the_deal(clause, subject)


def _sole_subject(clause: Clause) -> Person | None:
    return clause.subjects[0] if len(clause.subjects) == 1 and not clause.subjects[0].plural else None


def appoints_dealer(clause: Clause) -> bool:
    """Whether the clause makes somebody the dealer, as in "Jakajaksi määrättiin Bo" (Bo was made dealer).

    Its verb might otherwise order the card up.
    """
    as_dealer = any(part.people == (DEALER,) and part.prep == "as" for part in clause.find("PERSON"))
    return as_dealer and not clause.first("SUIT", "CARDS") and "pickup" not in clause.verbs


def _deals(clause: Clause, subject: Person | None) -> Person | None:
    """A verb that also means "gives" must have little else beside it."""
    people = clause.find("PERSON")
    if "play" in clause.verbs and (clause.unknown > 1 or clause.first("IT", "CARDS") or len(people) > 1):
        return None
    named = next((part.people[0] for part in people if len(part.people) == 1 and part.prep != "with"), None)
    return subject if clause.own_subjects and subject else named or subject


def _follows_dealer_label(clause: Clause) -> bool:
    """Whether a label before the clause says who deals: "Dealer: Ada", "Deal: Ada"."""
    label = clause.previous
    if label is None or len(label.parts) > 1:
        return False
    deal = label.first("DEAL")
    return label.subjects == (DEALER,) or bool(
        deal and not deal.ordinal and not deal.flags and len(clause.parts) == 1
    )


def _ordered(clause: Clause) -> Person | None:
    """The player into whose hand the card is ordered: "Ordered the nine into Bo's hand"."""
    hand = next((part for part in clause.find("DEAL") if "hand" in part.flags and part.prep == "to"), None)
    return hand.owner if hand and hand.owner and hand.owner.kind == "name" else None


def _is_dealt_cards(clause: Clause) -> bool:
    return clause.names_card and ("passive" in clause.verbs or "turn" not in clause.verbs)


def _named_as_dealer(clause: Clause, others: list[Person]) -> Person | None:
    """The player who is said to be the dealer: "Ada is the dealer", "Ada sits north and is the dealer"."""
    if clause.verbs - {"be", "speaker", "listener", "sit"} or clause.first("PLACE"):
        return None
    if others:
        return others[0] if "be" in clause.verbs or not clause.unknown else None
    if clause.subjects != (DEALER,):
        return clause.subjects[0] if len(clause.subjects) == 1 else None
    before = clause.previous
    if before is None or len(before.subjects) != 1 or before.cards or before.verbs - {"be", "sit"}:
        return None
    continues = len(clause.parts) == 1 or ("be" in clause.verbs and clause.parts[0].kind == "VERB")
    return before.subjects[0] if continues else None


def _has_the_deal(clause: Clause, subject: Person | None) -> Person | None:
    """The player whose deal it is: "Ada's deal", "passes to Ada", "Ada has the deal"."""
    deal = next((part for part in clause.find("DEAL") if "hand" not in part.flags), None)
    if deal and deal.owner and not deal.owner.plural:
        return deal.owner
    if clause.first("POINT"):
        return None
    singles = [part for part in clause.find("PERSON") if not part.people[0].plural]
    for part in singles if deal else ():
        made_by = part.prep == "by" and deal is clause.parts[0] and not clause.verbs & {"win", "take"}
        if made_by or (part.prep == "to" and clause.verbs & {"pass", "fall"}):
            return part.people[0]
    if clause.inherits or not clause.verbs & {"has", "get"} or clause.first("CARDS", "TRICK"):
        return None
    has_it = not deal.prep if deal else "fresh" in clause.marks and not clause.unknown
    return subject if has_it else None


def turned_card(clause: Clause) -> tuple[CardName, Phrase] | None:
    """The card that the clause shows as turned up."""
    cards = exact_cards(clause) or [
        (card, part) for part in clause.find("CARDS") for card in part.cards if card.title == "joker"
    ]
    if not cards or clause.mood in ("what-if", "talk") or len(cards) > 2:
        return None
    after = clause.following
    if after and "open" in after.links and len(after.parts) == 1 and _turns(after):
        return cards[-1]  # "queen of spades (turn-up)"
    before = clause.previous
    labelled = before is not None and not clause.verbs - {"be"} and not exact_cards(before) and _turns(before)
    return cards[0] if _turns(clause) or labelled else None


def _turns(clause: Clause) -> bool:
    titled = any(card.title == "upcard" for part in clause.find("CARDS") for card in part.cards)
    if clause.verbs & {"bury", "has"} and not clause.verbs & {"turn"}:
        return False
    return (
        titled
        or "turn" in clause.verbs
        or "up" in clause.marks
        or (clause.has_noun("kitty") and "play" not in clause.verbs)
    )


def named_suit(clause: Clause) -> Phrase | None:
    """A suit that could be a call: not counted, owned or denied."""
    return next(
        (
            part
            for part in clause.find("SUIT")
            if part.value not in (TRUMP, LED)
            and part.number is None
            and (not part.owner or part.unknown)
            and not part.flags & {"no", "indefinite", "small"}
        ),
        None,
    )


def is_pass(clause: Clause) -> bool:
    nobody = any("nobody" in part.flags for part in clause.parts)
    refuses = clause.mood == "denied" and bool(clause.verbs & {"want", "order", "pickup"}) and nobody
    return refuses or (is_told(clause) and bool(clause.verbs & {"pass", "down"}) and not clause.first("DEAL"))


def is_call(clause: Clause) -> bool:
    if not is_told(clause) or clause.first("TRICK", "POINT"):
        return False
    return bool(clause.verbs & {"order", "pickup", "bid"}) or (
        "call" in clause.verbs and named_suit(clause) is not None
    )


def is_play(clause: Clause) -> bool:
    if not is_told(clause) or clause.first("SCORE", "POINT"):
        return False
    if sum(len(part.cards) for part in clause.find("CARDS")) >= _HAND and (
        "lead" not in clause.verbs or "has" in clause.verbs
    ):
        return False
    if "draw" in clause.verbs and len(clause.cards) > 1 and clause.parts[0].kind == "CARDS":
        return True
    if "play" not in clause.verbs or "perfect" in clause.verbs:
        return _is_bare_play(clause)
    return clause.names_card or (
        "lead" in clause.verbs and bool(clause.first("SUIT")) and bool(clause.own_subjects)
    )


def _is_bare_play(clause: Clause) -> bool:
    """Whether two players in a row have one card each: "Ada 9♥, Bo K♥"."""

    def bare(each: Clause | None) -> bool:
        if each is None or each.verbs - {"play", "reply", "follow", "sure", "off", "bury", "ruff"}:
            return False
        cards = [card for part in each.find("CARDS") for card in part.cards]
        return len(cards) == len(each.own_subjects) == 1 and not cards[0].vague

    return not clause.verbs and bare(clause) and bare(clause.following)
