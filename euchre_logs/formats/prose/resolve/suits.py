"""Give a suit to a card that is told by its rank alone, or by what it does."""

from euchre_logs.formats.prose.resolve.scene import Scene
from euchre_logs.formats.prose.resolve.turns import Doubt, Turn
from euchre_logs.model.cards import SUITS, UNKNOWN, is_known
from euchre_logs.rules.ranking import left_bower, suit_in_play, winning_index


def led_suit(turns: list[Turn], scene: Scene) -> str | None:
    return suit_in_play(turns[0].card, scene.trump) if turns else None


def complete_cards(turns: list[Turn], earlier: list[list[Turn]], scene: Scene) -> list[Doubt]:
    doubts: list[Doubt] = []
    gone = {turn.card for trick in earlier for turn in trick}
    for at, turn in enumerate(turns):
        if turn.mention is None or turn.card[1] != "?":
            continue
        how = turn.mention.how
        led = led_suit(turns, scene) if at else None
        if turn.card == UNKNOWN:
            if at and (suit := scene.trump if "ruff" in how else led if "follow" in how else None) in SUITS:
                turn.card = f"?{suit}"
            continue
        held = _held(turn, scene, gone)
        if "bower" in how:
            bowers = [card for card in (f"J{scene.trump}", left_bower(scene.trump)) if card and card not in gone]
            turn.card = bowers[0] if len(bowers) == 1 and scene.trump in SUITS else turn.card
        elif at == 0:
            turn.card = held[0] if len(held) == 1 else _continued(turn, earlier, scene, gone)
            turn.inferred = True
        else:
            doubts += _reply(turn, turns[:at], led, held, scene)
    return doubts


def _held(turn: Turn, scene: Scene, gone: set[str]) -> list[str]:
    """The cards of this rank that the player is known still to have."""
    hand = list(scene.hands.get(turn.seat, ())) if turn.seat is not None else []
    owned = turn.mention is not None and "owned" in turn.mention.how
    if turn.seat == scene.dealer and scene.picked_up and scene.upcard and (owned or hand):
        hand.append(scene.upcard)
    return [card for card in dict.fromkeys(hand) if card[0] == turn.card[0] and card not in gone]


def _continued(turn: Turn, earlier: list[list[Turn]], scene: Scene, gone: set[str]) -> str:
    """ "Goes on with the king" is of the suit that the same player led before."""
    if earlier and earlier[-1][0].seat == turn.seat and (suit := led_suit(earlier[-1], scene)) in SUITS:
        card = f"{turn.card[0]}{suit}"
        if card not in gone and suit_in_play(card, scene.trump) == suit:
            return card
    return turn.card


def _reply(turn: Turn, before: list[Turn], led: str | None, held: list[str], scene: Scene) -> list[Doubt]:
    assert turn.mention
    how, rank = turn.mention.how, turn.card[0]
    trumped = led != scene.trump and any(suit_in_play(each.card, scene.trump) == scene.trump for each in before)
    if "ruff" in how or (trumped and "wins" in how):
        suit: str | None = scene.trump
    elif "off" in how and "sure" in how:
        suit = None
    else:
        suit = led
    usual = f"{rank}{suit}" if suit in SUITS else None
    turn.inferred = not how & {"ruff", "follow"} or rank == "J"
    if len(held) == 1 and usual not in held and not ("sure" in how and usual):
        turn.card, turn.inferred = held[0], True
    elif usual and (suit_in_play(usual, scene.trump) == suit):
        turn.card = usual
        cards = [each.card for each in (*before, turn)]
        known = [card for card in cards if is_known(card)]
        overtakes = bool(how & {"wins", "beat"}) and "ruff" not in how and scene.trump and is_known(cards[0])
        if overtakes and scene.trump and winning_index(known, scene.trump) != len(known) - 1 and "wins" in how:
            turn.card = f"{rank}?"
            return [Doubt(turn.mention, "the suit of this card is not told")]
    elif usual:
        return [Doubt(turn.mention, "the suit of this card is not told")]
    return []


def withdraw_clashes(tricks: list[list[Turn]], scene: Scene) -> list[tuple[int, Doubt]]:
    """A suit that was only inferred must accuse nobody: where it clashes with the rest, it is unknown."""
    doubts: list[tuple[int, Doubt]] = []
    played = [turn.card for trick in tricks for turn in trick]
    void: set[tuple[int | None, str | None]] = set()
    for number, trick in enumerate(tricks):
        led = led_suit(trick, scene)
        for turn in trick:
            suit = suit_in_play(turn.card, scene.trump)
            elsewhere = any(turn.card in hand for seat, hand in scene.hands.items() if seat != turn.seat)
            buried = turn.card == scene.upcard and not (scene.picked_up and turn.seat == scene.dealer)
            clashes = played.count(turn.card) > scene.rules.copies or elsewhere or buried or (turn.seat, suit) in void
            if turn.inferred and turn.mention and is_known(turn.card) and clashes:
                played.remove(turn.card)
                turn.card = f"{turn.card[0]}?"
                doubts.append((number, Doubt(turn.mention, "the suit of this card is not told")))
            elif suit and led and suit != led:
                void.add((turn.seat, led))
    return doubts
