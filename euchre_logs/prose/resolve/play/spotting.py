"""Find the mentions in a clause, each with its player, manner and force."""

from euchre_logs.prose.resolve import clause_kinds
from euchre_logs.prose.resolve.play.cardless import plays_without_card
from euchre_logs.prose.resolve.play.holders import Held, find_holders
from euchre_logs.prose.resolve.play.mentions import MANNERS, Mention
from euchre_logs.prose.resolve.play.namings import read_namings
from euchre_logs.prose.resolve.play.play_confidence import most_force, told_force
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.lexicon import NO_FLAGS, Flags
from euchre_logs.prose.text.phrases import TRUMP

_MOST_CARDS = 16


def read_mentions(clause: Clause, scene: Scene, earlier: Mention | None) -> list[Mention]:
    """`earlier` is the latest mention before this clause."""
    if clause.sentence.heading and not clause_kinds.exact_cards(clause):
        return []
    in_sentence = earlier if earlier and earlier.clause.sentence is clause.sentence else None
    how = _manner(clause, in_sentence)
    namings = read_namings(clause, scene)[:_MOST_CARDS]
    cards = find_holders(namings, clause) if namings else []
    mentions = [_mention(card, cards, clause, scene, how, in_sentence) for card in cards]
    if clause.mood == "fact" and not any(card.role == "main" for card in cards):
        cardless = list(plays_without_card(clause, scene, how, earlier))
        it = clause.first("IT")
        comes_first = it is not None and all(it.start < each.where.start for each in mentions)
        mentions = cardless + mentions if comes_first else mentions + cardless
    return mentions


def _manner(clause: Clause, earlier: Mention | None) -> Flags:
    how = set(clause.verbs & MANNERS)
    if {"lead", "reply"} <= how:
        how -= {"reply", "follow", "sure"} if "follow" in how else {"lead"}
    if "fall" in clause.verbs and not any(
        not part.prep and "owner" not in part.flags for part in clause.find("PERSON")
    ):
        how -= {"lead"} if earlier or clause.first("PERSON") else set()
    card_alone = [part.kind for part in clause.parts] == ["CARDS", "VERB"] and not clause.parts[0].owner
    if card_alone and clause.previous is None:
        how -= {"follow", "reply"}  # "The ace of trumps followed" may be the next lead
    if "lead" not in how and any(
        part.value == TRUMP and part.prep in ("", "with") for part in clause.find("SUIT")
    ):
        how.add("trump")
    if earlier and not clause.verbs and not clause.unknown:
        how |= _gapped_manner(clause, earlier)
    with_card = any(part.prep == "with" for part in clause.find("CARDS"))
    if clause.verbs & {"win", "take"} and (
        "draw" not in clause.verbs or clause.first("TRICK", "IT", "ORD") or with_card
    ):
        how |= {"wins", "loose"}
    aside = clause.dependent or "but" in clause.links or len(clause.subjects) > 1
    if (
        aside
        or clause.verbs & {"perfect", "has", "keep"}
        or ("passive" in clause.verbs and not clause.names_card)
    ):
        how.add("loose")
    return frozenset(how)


def _gapped_manner(clause: Clause, earlier: Mention) -> set[str]:
    """The manner of play that carries over: "Ada follows suit with the nine and Bo with the ten"."""
    if not clause.own_subjects and not any(part.owner for part in clause.find("CARDS")):
        return set(earlier.how & {"drawn"})
    how = {*(earlier.how & {"drawn", "loose"}), "reply"}
    if "follow" in earlier.how and any(part.prep == "with" for part in clause.find("CARDS")):
        how |= earlier.how & {"follow", "sure"}
    return how | {"maybe-off"} if earlier.how & {"off", "maybe-off"} else how


def _mention(
    card: Held, cards: list[Held], clause: Clause, scene: Scene, how: Flags, earlier: Mention | None
) -> Mention:
    naming = card.naming
    if card.role == "target":
        how = frozenset({"target", "loose"})
    elif card.role == "beside":
        how = (how & {"reply", "loose", "drawn", "follow"}) | (
            NO_FLAGS if card is cards[0] and not earlier else {"reply"}
        )
        how |= {"drawn"} if clause.verbs & {"draw", "get"} else NO_FLAGS
    elif any(other.naming.first.prep == "to" for other in cards) and not clause.own_subjects:
        how -= {"reply"}
    if sum(other.naming.row == naming.row for other in cards) > 1 and card.person is None:
        how |= {"listed"}
    if card.inherited:
        how |= {"carried"}
    seat = None if card.inherited else scene.seat(card.person)
    force = min(told_force(card, clause, earlier), most_force(card, clause, scene))
    return Mention(
        seat,
        naming.card,
        how | naming.tags,
        force,
        naming.part,
        clause,
        scene.likely_seat(card.person, clause),
    )
