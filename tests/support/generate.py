"""Random legal games under any rules, played without the replay engine."""

import random

from euchre_logs.model import events as e
from euchre_logs.model.cards import JOKER, SUITS, TRUMP_NAMES
from euchre_logs.model.errors import RulesError
from euchre_logs.model.records import Deal, Game
from euchre_logs.rules import ranking, scoring
from euchre_logs.rules.presets import PRESETS
from euchre_logs.rules.ruleset import OPTIONS
from euchre_logs.rules.stated import build_ruleset, parse_rules, rules_text

NAMES = ("Nora", "Ada", "Bo", "Cleo", "Dev", "Elsa")
_SUIT_BY_NAME = {name: suit for suit, name in TRUMP_NAMES.items()}
_MOST_DEALS = 40


def random_rules(seed):
    """A preset, and as many of eight random options as go together."""
    rng = random.Random(seed)
    stated = {"preset": rng.choice(["standard"] * 6 + list(PRESETS))}
    for option in rng.sample(list(OPTIONS.values()), 8):
        values = option.values
        trial = stated | {option.name: rng.choice(values[2:9] if len(values) > 9 else values)}
        try:
            build_ruleset(trial)
        except RulesError:
            continue
        stated = trial
    return rules_text(stated)


def generate_game(seed, rules="standard", *, hands=True, names=True, claims=True, deals=None, players=NAMES):
    """A game played to its end, or for at most `deals` deals. The flags say what the record writes down."""
    stated = {} if rules == "standard" else parse_rules(rules)
    ruleset = build_ruleset(stated)
    rng = random.Random(seed)
    players = tuple(players[: ruleset.players])
    sides = [players[side :: ruleset.sides] for side in range(ruleset.sides)]
    score, tokens = [0] * ruleset.sides, [0] * ruleset.sides
    dealer = rng.randrange(ruleset.players)
    played = []
    for _ in range(min(deals or _MOST_DEALS, ruleset.deals or deals or _MOST_DEALS)):
        table = _Table(rng, ruleset, players, dealer, hands, names, claims)
        points, deal_winners = table.play(tokens)
        score = [before + gained for before, gained in zip(score, points, strict=True)]
        winner = scoring.side_at_target(ruleset, score, deal_winners)
        if claims:
            table.events.append(e.Points(_figures(sides, points)))
            table.events.append(e.Score(_figures(sides, score)))
            if winner is not None:
                table.events.append(e.GameWinner(sides[winner]))
        played.append(Deal(tuple(table.events)))
        if winner is not None:
            break
        dealer = (dealer + 1) % ruleset.players
    return Game(players, tuple(played), stated)


def _figures(sides, values):
    return tuple(e.Figure(side, value) for side, value in zip(sides, values, strict=True))


class _Table:
    """One deal."""

    def __init__(self, rng, rules, players, dealer, hands, names, claims):
        self.rng, self.rules, self.players, self.dealer = rng, rules, players, dealer
        self.listed, self.named, self.claims = hands, names, claims
        self.kitty = list(rules.deck)
        rng.shuffle(self.kitty)
        self.hands = [[self.kitty.pop() for _ in range(rules.tricks)] for _ in players]
        self.order = [(dealer + step) % len(players) for step in range(1, len(players) + 1)]
        self.events = [e.Dealer(players[dealer])]
        self.up = None if rules.auction else self.kitty.pop()
        if self.up:
            self.events.append(e.UpCard(self.up))
        if hands:
            self.events += [e.Hand(players[seat], tuple(self.hands[seat])) for seat in self.order]
        self.trump = self.stake = self.lone_defender = None
        self.out = set()

    def play(self, tokens):
        """The points by side, and the sides that won the deal."""
        rules = self.rules
        if rules.auction:
            self._auction()
        else:
            self._go_under()
            self._call()
        if self.stake is None:
            return [0] * rules.sides, []
        winners = [rules.side_of(seat) for seat in self._tricks()]
        taken = [winners.count(side) for side in range(rules.sides)]
        makers = rules.side_of(self.stake.maker)
        if self.claims:
            side = self.players[makers :: rules.sides]
            self.events.append(e.TrickCount((e.Figure(side, taken[makers]),)))
        points = list(scoring.deal_points(rules, self.stake, taken, makers not in winners[:2]))
        if scoring.earns_token(rules, self.stake, taken[makers]):
            bonus, tokens[makers] = divmod(tokens[makers] + 1, scoring.TOKENS_PER_POINT)
            points[makers] += bonus
        made = taken[makers] >= scoring.tricks_needed(rules, self.stake)
        return points, [side for side in range(rules.sides) if (side == makers) == made]

    def _chance(self, probability):
        return self.rng.random() < probability

    def _name(self, seat):
        return self.players[seat] if self.named else None

    def _bid(self, seat, action, **details):
        self.events.append(e.Bid(self._name(seat), action, **details))

    def _give(self, giver, taker, cards):
        for card in cards:
            (self.kitty if giver is None else self.hands[giver]).remove(card)
            (self.kitty if taker is None else self.hands[taker]).append(card)
        names = [None if seat is None else self.players[seat] for seat in (giver, taker)]
        self.events.append(e.Exchange(*names, tuple(cards)))

    def _trumps(self):
        return [*SUITS, *["NT"] * self.rules.notrump, *["NT-low"] * self.rules.notrump_low]

    def _go_under(self):
        for seat in self.order if self.rules.go_under else ():
            low = [card for card in self.hands[seat] if card[0] in "9T"]
            if len(low) >= 3:
                under = self.kitty[:3]
                self._give(seat, None, low[:3])
                self._give(None, seat, under)
                return

    def _may_call(self, seat, trump):
        holds = any(card[1] == trump for card in self.hands[seat])
        return holds or trump not in SUITS or not self.rules.must_hold_trump

    def _call(self):
        rules = self.rules
        turned = _SUIT_BY_NAME.get(rules.joker_suit) if self.up == JOKER else self.up[1]
        if turned is None:
            self._make(self.dealer, "call", self.rng.choice(SUITS), takes=True)
            return
        for seat in self.order:
            if self._may_call(seat, turned) and self._chance(0.2):
                self._make(seat, "order", turned, takes=True)
                return
            self._bid(seat, "pass")
        for seat in self.order:
            others = [trump for trump in self._trumps() if trump != turned]
            choices = [trump for trump in others if self._may_call(seat, trump)]
            if seat == self.dealer and rules.stick_the_dealer:
                self._make(seat, "call", self.rng.choice(choices or others), takes=False)
                return
            if choices and self._chance(0.35):
                self._make(seat, "call", self.rng.choice(choices), takes=False)
                return
            self._bid(seat, "pass")

    def _make(self, maker, action, trump, takes):
        rules = self.rules
        self.trump = trump
        partners = rules.partners_of(maker)
        forced = rules.canadian_loner and action == "order" and self.dealer in partners
        alone = forced or (rules.loners and self._chance(0.15))
        self._bid(maker, action, trump=None if action == "order" else trump, alone=alone)
        if rules.take_over and not alone and self._chance(0.1):
            maker, alone = partners[0], True
            self.events.append(e.Bid(self.players[maker], "take-over"))
        if alone:
            self.out.update(rules.partners_of(maker))
        if (rules.defend_alone == "any" or (rules.defend_alone and alone)) and self._chance(0.25):
            self.lone_defender = (maker + self.rng.choice((1, -1))) % rules.players
            self.out.update(rules.partners_of(self.lone_defender))
            self.events.append(e.Bid(self.players[self.lone_defender], "defend-alone"))
        self.stake = scoring.Stake(maker, alone, self.lone_defender is not None)
        if takes and self.dealer not in self.out:
            hand = self.hands[self.dealer]
            discard = hand.pop(self.rng.randrange(len(hand)))
            hand.append(self.up)
            if self.listed:
                self.events.append(e.Discard(discard))
        if alone and rules.partners_best:
            partner = rules.partners_of(maker)[0]
            self._give(partner, maker, self.hands[partner][:1])
            self._give(maker, partner, self.hands[maker][:1])

    def _auction(self):
        rules = self.rules
        height, passed, turns = rules.min_bid - 1, set(), 0
        specials = [name for name in ("big-pepper", "shoot", "lone-bid") if rules.value_of(name)]
        while turns < rules.players or (rules.auction == "open" and len(passed) < rules.players - 1):
            seat = self.order[turns % rules.players]
            turns += 1
            if seat in passed:
                continue
            stuck = rules.stick_the_dealer and seat == self.dealer and self.stake is None
            if not stuck and (height >= rules.tricks or self._chance(0.55)):
                passed.add(seat)
                self._bid(seat, "pass")
                continue
            trump = None if rules.trump_after_auction else self.rng.choice(self._trumps())
            self.trump = trump
            if specials and self._chance(0.1):
                special, height = self.rng.choice(specials), rules.tricks
                kind = None if special == "lone-bid" else special
                self._bid(seat, kind or "bid", trump=trump, alone=kind is None)
                self.stake = scoring.Stake(seat, special != "big-pepper", special=kind)
            else:
                height += 1
                self._bid(seat, "bid", trump=trump, tricks=height)
                self.stake = scoring.Stake(seat, bid=height)
        if self.stake:
            self._after_auction(self.stake.maker)

    def _after_auction(self, maker):
        rules = self.rules
        if self.trump is None:
            self.trump = self.rng.choice(self._trumps())
            self._bid(maker, "call", trump=self.trump)
        if rules.kitty:
            self._give(None, maker, self.kitty[: rules.kitty])
            self._give(maker, None, self.hands[maker][: rules.kitty])
        if self.stake.alone:
            self.out.update(rules.partners_of(maker))
        if self.stake.special == "shoot" and rules.shoot_cards:
            for partner in rules.partners_of(maker):
                self._give(partner, maker, self.hands[partner][: rules.shoot_cards])
                self._give(maker, partner, self.hands[maker][: rules.shoot_cards])

    def _from(self, seat):
        seats = ((seat + step) % self.rules.players for step in range(self.rules.players))
        return [seat for seat in seats if seat not in self.out]

    def _first_leader(self):
        if self.rules.auction and self.rules.first_lead == "high-bidder":
            return self.stake.maker
        if self.rules.loner_lead == "left-of-loner":
            if self.lone_defender is not None:
                return self.lone_defender if self.stake.alone else self._from(self.lone_defender + 1)[0]
            if self.stake.alone:
                return self._from(self.stake.maker + 1)[0]
        return self._from(self.dealer + 1)[0]

    def _tricks(self):
        suits = ranking.suits_under(self.trump)
        leader = self._first_leader()
        for number in range(1, self.rules.tricks + 1):
            self.events.append(e.Trick(number))
            seats, cards = self._from(leader), []
            for seat in seats:
                hand = self.hands[seat]
                following = [card for card in hand if cards and suits[card] == suits[cards[0]]]
                cards.append(self.rng.choice(following or hand))
                hand.remove(cards[-1])
                self.events.append(e.Play(self._name(seat), cards[-1]))
            leader = seats[ranking.winning_index(cards, self.trump)]
            if self.claims:
                self.events.append(e.TrickWinner(self.players[leader]))
            yield leader
