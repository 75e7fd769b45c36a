"""Give a suit to a card that is told by its rank alone, or by what it does."""

from euchre_logs.model.cards import SUITS, UNKNOWN, is_known
from euchre_logs.prose.resolve.play.turns import Doubt, PlayTurn
from euchre_logs.prose.resolve.scene import Scene
from euchre_logs.prose.text.clauses import Clause
from euchre_logs.prose.text.phrases import LED, Phrase
from euchre_logs.rules.ranking import left_bower, may_be, right_bower, suit_in_play, winning_index

UNTOLD_SUIT = "the suit of this card is not told"


def complete_cards(turns: list[PlayTurn], earlier: list[list[PlayTurn]], scene: Scene) -> list[Doubt]:
    doubts: list[Doubt] = []
    gone = {turn.card for trick in (*earlier, turns) for turn in trick}
    for at, turn in enumerate(turns):
        if turn.mention is None or turn.card[1] != "?":
            continue
        led = suit_in_play(turns[0].card, scene.trump) if at else None
        if turn.card == UNKNOWN:
            suit = scene.trump if "ruff" in turn.how else led if "follow" in turn.how else None
            turn.card = f"?{suit}" if at and suit in SUITS else UNKNOWN
        elif "bower" in turn.how:
            bowers = [
                card
                for card in (right_bower(scene.trump), left_bower(scene.trump))
                if card and card not in gone
            ]
            held = [card for card in bowers if card in _held(turn, scene, gone)] or bowers
            turn.card, turn.guessed_suit = held[0] if len(held) == 1 else turn.card, True
        elif at == 0:
            held = _held(turn, scene, gone, leads=True)
            turn.card = held[0] if len(held) == 1 else _lead(turns, earlier, scene, gone)
            sure = "owned" in turn.how or (
                _listed(turn, scene) and len(turn.mention.clause.find("CARDS")) == 1
            )
            turn.guessed_suit = len(held) != 1 or not sure
        elif not _complete_reply(turn, turns[:at], gone, scene):
            doubts.append(Doubt(turn.mention, UNTOLD_SUIT))
        elif is_known(turn.card) and turn.card in gone and "follow" not in turn.how:
            turn.guessed_suit = True
    return doubts


def complete_from_hands(tricks: list[list[PlayTurn]], scene: Scene) -> None:
    """Name a half-told card, such as "her low spade", if her listed hand has just one left that fits."""
    played = {turn.card for turns in tricks for turn in turns}
    for turn in (turn for turns in tricks for turn in turns):
        if turn.mention and turn.mention.card[0] == "?" != turn.mention.card[1] and "owned" in turn.how:
            left = [
                card
                for card in _listed(turn, scene)
                if card not in played and may_be(card, turn.card, scene.trump)
            ]
            turn.card = left[0] if len(left) == 1 else turn.card


def _listed(turn: PlayTurn, scene: Scene) -> list[str]:
    """The player's cards, if the text lists them all."""
    hand = list(scene.hands.get(turn.seat, ())) if turn.seat is not None else []
    if turn.seat == scene.dealer and scene.picked_up and scene.upcard:
        hand.append(scene.upcard)
    return list(dict.fromkeys(hand)) if len(set(hand)) >= scene.rules.tricks else []


def _held(turn: PlayTurn, scene: Scene, gone: set[str], leads: bool = False) -> list[str]:
    """The cards of this rank that the player still has. For a lead, a hand need not be listed in full."""
    hand = _listed(turn, scene)
    if leads and not hand and turn.seat is not None:
        taken_up = turn.seat == scene.dealer and scene.picked_up and "owned" in turn.how
        hand = [*scene.hands.get(turn.seat, ()), *([scene.upcard] if taken_up and scene.upcard else [])]
    if not _listed(turn, scene) and turn.seat is not None:
        hand = hand + scene.shown.get(turn.seat, [])
    return [card for card in dict.fromkeys(hand) if card[0] == turn.card[0] and card not in gone]


def _lead(turns: list[PlayTurn], earlier: list[list[PlayTurn]], scene: Scene, gone: set[str]) -> str:
    """By a suit named beside it, by those who follow, or by the same player's last lead."""
    lead = turns[0]
    followed = [suit_in_play(turn.card, scene.trump) for turn in turns[1:] if "follow" in turn.how]
    again = earlier and earlier[-1][0].seat == lead.seat
    same_suit = (
        earlier and lead.mention and any(part.value == LED for part in lead.mention.clause.find("SUIT"))
    )
    continued = suit_in_play(earlier[-1][0].card, scene.trump) if again or same_suit else None
    plain = [suit_in_play(turn.card, scene.trump) for turn in turns[1:] if not turn.how & {"ruff", "off"}]
    shared = [suit for suit in plain if plain.count(suit) > 1]
    for suit in (_suit_beside(lead, scene), *followed, *shared, continued):
        card = f"{lead.card[0]}{suit}"
        if suit in SUITS and card not in gone and suit_in_play(card, scene.trump) == suit:
            return card
    return lead.card


def _suit_beside(turn: PlayTurn, scene: Scene) -> str | None:
    """The suit named near a bare rank: "switches to hearts with the king"."""
    if turn.mention is None:
        return None
    clause = later = turn.mention.clause
    for near in (clause, *clause.earlier(4)):
        suits = [part for part in near.find("SUIT") if "no" not in part.flags and part.value != LED]
        if suits and near.mood == "fact" and (near is clause or _introduces(near, later, suits[-1], clause)):
            return scene.card(suits[-1].cards[0])[1]
        if near is not clause and near.verbs and (near.names_card or near.subjects != clause.subjects):
            break
        later = near
    return None


def _introduces(near: Clause, later: Clause, suit: Phrase, clause: Clause) -> bool:
    """Whether a suit in an earlier clause is that of the ranks after it."""
    if later.links & {"colon", "so", "dash"} or ("play" in near.verbs and not near.names_card):
        return True
    if near.verbs & {"has", "be"} and (near.subjects == clause.subjects or not near.subjects):
        return True
    return (suit.number or 0) > 1 and not later.verbs


def _gapped_suit(turn: PlayTurn, before: list[PlayTurn]) -> str | None:
    """The suit that may carry over from the card before: "Ada throws the nine of clubs, Bo the king"."""
    last = before[-1]
    if not (turn.mention and last.mention) or len(before) < 2 or turn.mention.clause.verbs:
        return None
    return last.card[1] if last.mention.clause.sentence is turn.mention.clause.sentence else None


def _says_same_suit(turn: PlayTurn) -> bool:
    """Whether the card is "of the same suit", which may be that of the lead or of the card before."""
    parts = turn.mention.clause.find("CARDS") if turn.mention else ()
    return any(card.suit == LED for part in parts for card in part.cards)


def _complete_reply(turn: PlayTurn, before: list[PlayTurn], gone: set[str], scene: Scene) -> bool:
    """A rank alone is of the suit led, or a trump where it ruffs. False if that makes no sense."""
    how, rank, held = turn.how, turn.card[0], _held(turn, scene, gone)
    led = suit_in_play(before[0].card, scene.trump)
    trumped = led != scene.trump and any(
        suit_in_play(each.card, scene.trump) == scene.trump for each in before
    )
    beside = _suit_beside(turn, scene)
    if "follow" in how:
        suit = led
    elif how & {"ruff", "trump"} or (trumped and how & {"wins", "beat"}):
        suit = scene.trump
    else:
        suit = beside if beside in SUITS else None if {"off", "sure"} <= how else led
        gapped = _gapped_suit(turn, before)
        if (
            suit == led
            and gapped in SUITS
            and (f"{rank}{led}" in gone or (f"{rank}{gapped}" in held and f"{rank}{led}" not in held))
        ):
            suit = gapped if f"{rank}{gapped}" not in gone else suit
    usual = f"{rank}{suit}" if suit in SUITS else None
    told = bool(how & {"ruff", "follow"}) and "sure" in how
    turn.guessed_suit = not how & {"ruff", "follow"} and (
        trumped or bool(how & {"off", "maybe-off", "owned"}) or suit != led
    )
    turn.guessed_suit |= _says_same_suit(turn) and suit_in_play(before[-1].card, scene.trump) != led
    open_to_hand = bool(_listed(turn, scene)) or usual is None or usual in gone
    if len(held) == 1 and usual not in held and open_to_hand and not (told and usual):
        turn.card, turn.guessed_suit = held[0], True
        return True
    if usual is None:
        return True
    if suit_in_play(usual, scene.trump) != suit:
        if usual in gone or "follow" in how:
            return False
        turn.guessed_suit = True
    turn.card = usual
    known = [each.card for each in (*before, turn) if is_known(each.card)]
    if "wins" in how and scene.trump and winning_index(known, scene.trump) != len(known) - 1:
        turn.guessed_suit = not told
    return True
