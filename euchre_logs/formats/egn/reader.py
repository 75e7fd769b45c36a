"""Read an EGN game, versions 1.0 to 1.4."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import Final

from euchre_logs.files.limits import check_game_size
from euchre_logs.files.source import Source
from euchre_logs.formats.egn.deal import read_deal
from euchre_logs.formats.egn.fields import Fields, broken, check_file_type, is_kind, place, quoted, refusal
from euchre_logs.formats.egn.line import GameSetup
from euchre_logs.formats.egn.ruleset import read_ruleset, table_size, warn_of_stray_rules
from euchre_logs.formats.json_positions import Node, parse_json
from euchre_logs.formats.options import ReadOptions
from euchre_logs.formats.seats import distinct_names
from euchre_logs.model.events import Bid, Dealer, Event, Exchange, Figure, Misdeal, Play, Score
from euchre_logs.model.records import Deal, Game
from euchre_logs.rules.stated import merge_rules

FILE_TYPE: Final = "Euchre Game Notation"
NEWEST: Final = (1, 4)
# A plain field of the metadata is a tag of the same name, but for these.
TAGS: Final = {"gameId": "id"}


def read(source: Source, options: ReadOptions) -> Iterator[Game]:
    root = parse_json(source.text())
    for node in root.items() or [root]:
        game = read_game(node, options)
        if not game.deals:
            raise refusal(node, 'the game has no deal: "deals" is empty')
        yield game


def read_game(node: Node, options: ReadOptions, seated: Sequence[str] | None = None) -> Game:
    """`seated` are the players as a match names them, which win over the game's own list."""
    if not is_kind(node, dict):
        raise refusal(node, f"a game of {FILE_TYPE} must be an object, not {quoted(node)}")
    check_game_size(node.opening.line, events=node.written.count(","))  # about as many as its values
    events: list[Event] = []
    top = Fields(node, "the game", events)
    check_file_type(top, FILE_TYPE, NEWEST)
    metadata = Fields(top.need("metadata", dict), "the metadata", events)
    rules = read_ruleset(metadata.get("ruleset", dict, "game"), events)
    warn_of_stray_rules(metadata, events)
    names = listed_names(metadata) if seated is None or metadata.raw("players") else []
    players = _seat(seated or names, table_size(rules), metadata.raw("players") or node)
    table = GameSetup(players, merge_rules(rules, options.rules))

    start = _score(metadata.get("initialScore", list, "score", required=True), players, events)
    if not start.figures or any(figure.value for figure in start.figures):
        events.append(start)
    final = _score(metadata.get("finalScore", list, "other"), players, events)
    tags = {TAGS.get(name, name): text for name, text in metadata.texts().items()}
    metadata.warn_of_unknown()

    listed = top.need("deals", list)
    top.warn_of_unknown()
    check_game_size(node.opening.line, deals=len(listed.value))
    deals = [(read_deal(each, table), each.span) for each in listed.items()]
    if table.rules.get("farmers-hand"):
        _mark_redeals([deal for deal, _ in deals])
    if rules.get("farmers-hand") and any(_swaps_with_kitty(deal) for deal, _ in deals):
        rules["go-under"] = True  # EGN's farmer may swap in place of a new deal
    if deals and final.figures:
        deals[-1][0].append(final)
    records = tuple(Deal(tuple(deal), span) for deal, span in deals)
    return Game(players, records, rules, tags, tuple(events), node.span)


def player_name(node: Node) -> str:
    name = node.members().get("name", node)
    if not is_kind(name, str):
        raise refusal(name, f'a player must be a name, or an object with a "name", not {quoted(name)}')
    return unicodedata.normalize("NFC", " ".join(name.value.split()))


def listed_names(metadata: Fields) -> list[str]:
    return [player_name(each) for each in metadata.need("players", list).items()]


def _seat(names: Sequence[str], seats: int, node: Node) -> tuple[str, ...]:
    """An incomplete log names only its first seats."""
    if len(names) > seats:
        reason = (
            f'the rules are for {seats} players, and the list has {len(names)}; "num_players" must match it'
        )
        raise refusal(node, reason)
    return distinct_names([*names, *[""] * (seats - len(names))])


def _score(node: Node | None, players: tuple[str, ...], events: list[Event]) -> Score:
    """A score that is not given, or cannot be read, has no figures."""
    if node is None:
        return Score(())
    sides = [players[0::2], players[1::2]] if len(players) > 3 else [(name,) for name in players]
    numbers = node.items()
    if wrong := next((each for each in numbers if not is_kind(each, int)), None):
        events.append(broken(wrong, f"a score must be a whole number, not {quoted(wrong)}", "other"))
    elif len(numbers) == len(sides) or (len(numbers) == 2 and not any(node.value)):
        values = [int(each.value) for each in numbers] + [0]
        return Score(tuple(map(Figure, sides, values)), place(node))
    elif numbers and len(numbers) != 2:
        events.append(broken(node, f"a score must have a number for each of {len(sides)} sides", "other"))
    return Score((), place(node))


def _swaps_with_kitty(deal: list[Event]) -> bool:
    return any(isinstance(each, Exchange) and each.giver is None for each in deal)


def _mark_redeals(deals: list[list[Event]]) -> None:
    """EGN cannot say that a farmer's hand was claimed: all it shows is the same dealer dealing again."""
    dealers = [next((each for each in deal if isinstance(each, Dealer)), None) for deal in deals]
    for deal, dealer, following in zip(deals, dealers, dealers[1:], strict=False):
        begun = any(
            isinstance(each, Play) or (isinstance(each, Bid) and each.action != "pass") for each in deal
        )
        if dealer and dealer == following and not begun:
            deal.append(Misdeal(dealer.span))
