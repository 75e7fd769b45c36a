import io
import random
import tracemalloc
from dataclasses import FrozenInstanceError, replace
from itertools import islice
from pathlib import Path

import pytest

import euchre_logs
from euchre_logs import Deal, Game, check, convert, events, read, validate, write
from tests.cli.records import LEGAL, OPENING, RENEGE
from tests.support.generate import generate_game
from tests.support.slips import miswrite, without

SAMPLES = sorted(path for path in Path("samples").rglob("*.*") if path.suffix not in (".md", ".toml"))
PLAYERS = ["Nora", "Ada", "Bo", "Cleo"]


def built(text=LEGAL):
    """The events of a record's first deal, as a program would make them."""
    return [replace(event, span=None) for event in next(read(text=text)).deals[0].events]


def found(result):
    return [(each.code, each.deal, each.trick, each.player) for each in result.findings]


def told(result):
    return [(each.message, [repair.message for repair in each.repairs]) for each in result.findings]


@pytest.mark.parametrize("path", SAMPLES, ids=str)
def test_check_finds_what_validate_finds(path):
    report, results = validate(path), [check(game) for game in read(path)]
    places = [(each.code, each.span) for result in results for each in result.findings]
    assert places == [(each.code, each.span) for each in report.findings]
    assert tuple(result.score for result in results) == report.scores
    assert report.verdict in [result.verdict for result in results]


@pytest.mark.filterwarnings("ignore:.*EGN has no place")
@pytest.mark.parametrize("to", ["notation", "json", "jsonl", "egn", "csv"])
def test_write_gives_what_convert_gives(to):
    assert write(read(text=RENEGE), to=to) == convert(text=RENEGE, to=to).replace("<text>", "<games>")


@pytest.mark.parametrize("to", ["notation", "json", "jsonl"])
def test_written_games_read_back(to):
    games = [generate_game(1), generate_game(2, "benny")]
    assert list(read(text=write(games, to))) == games


def test_no_games_give_no_text():
    assert write([]) == ""


def test_the_result_of_a_deal():
    result = check(next(read(text=OPENING + "Trick: AH JD 9H 10H\nTrick: AS KS QS 9S")))
    (deal,) = result.deals
    assert (deal.dealer, deal.up_card, deal.trump, deal.maker) == ("Cleo", "TH", "H", "Nora")
    assert deal.bids == (events.Bid("Nora", "order"),)
    assert [trick.winner for trick in deal.tricks] == ["Ada", "Ada"]
    assert deal.tricks[1].plays[:2] == (events.Play("Ada", "AS"), events.Play("Bo", "KS"))
    assert deal.hands["Ada"] == ("JD", "AS", "??", "??", "??")
    assert (result.verdict, deal.points, result.plays_missing) == ("incomplete", None, 12)
    assert result.unchecked == ("12 plays not recorded",)
    with pytest.raises(FrozenInstanceError):
        deal.trump = "S"


def test_rules_win_over_those_of_the_game():
    game = Game(PLAYERS, [Deal(built())], {"target": 1})
    assert check(game).winners == ("Nora", "Bo")
    assert check(game, rules="target=5").winners == check(game, rules={"target": 5}).winners == ()


def test_repairs_can_be_left_out():
    game = next(read(text=RENEGE))
    assert check(game).findings[0].repairs
    assert check(game, repairs=False).findings == (replace(check(game).findings[0], repairs=()),)


@pytest.mark.parametrize("seed", range(15))
def test_a_game_without_spans_is_checked_like_its_file(seed):
    game = miswrite(random.Random(seed), generate_game(seed, deals=1, hands=seed % 2), 0).game
    ours, filed = check(game), check(next(read(text=write(game))))
    assert (ours.verdict, told(ours)) == (filed.verdict, told(filed))
    assert {each.span for each in ours.findings} <= {None}


def test_findings_without_spans_come_in_the_order_of_play():
    deal = built(
        RENEGE.replace("Cleo Q♠", "Cleo 2♠").replace("-> Ada", "-> Bo").replace("Cleo J♣", "Cleo 9♠")
    )
    assert [each.trick for each in check(Game(PLAYERS, [Deal(deal)])).findings] == [1, 5]


def test_one_event_may_be_used_twice():
    deal = built()
    deal.insert(-2, deal[10])
    shared, apart = (Game(PLAYERS, [Deal(each)]) for each in (deal, map(replace, deal)))
    assert check(shared).verdict == "invalid"
    assert told(check(shared)) == told(check(apart))


@pytest.mark.parametrize("rules", ["standard", "cutthroat"])
def test_tricks_open_by_themselves(rules):
    games = [generate_game(seed, rules) for seed in range(4)]
    assert [check(without(game, events.Trick)) for game in games] == [check(game) for game in games]


def test_an_unknown_player_is_a_finding_and_the_rest_is_still_checked():
    deal = [
        events.Play("Nroa", "JH") if each == events.Play("Nora", "JH") else each for each in built(RENEGE)
    ]
    game = Game(PLAYERS, [Deal(deal)])
    result = check(game)
    assert found(result) == [("syntax", 1, None, None), ("renege", 1, 2, "Cleo")]
    complaint = """Play(player='Nroa', card='JH'): unknown player "Nroa"; the nearest is "Nora"."""
    assert result.findings[0].message == complaint
    with pytest.warns(euchre_logs.ConversionWarning, match="unknown player") as warned:
        assert validate(text=write(game)).verdict == "invalid"
    assert warned[0].filename == __file__


@pytest.mark.parametrize("players", [[], ["Nora"], PLAYERS[:3], [*PLAYERS[:3], "Bo"], [*PLAYERS, "Dev"]])
def test_players_who_do_not_fit_the_rules_are_a_finding(players):
    game = Game(players, [Deal(built())])
    assert check(game).findings[0].message.startswith("The rules are for 4 players")
    assert euchre_logs.standings(game).games == euchre_logs.stats(game).games == 1


def test_an_event_of_a_deal_is_refused_above_the_deals():
    (finding,) = check(Game(PLAYERS, [], events=[events.Dealer("Bo")])).findings
    assert finding.message == "Dealer(player='Bo'): this event belongs in a deal."


@pytest.mark.parametrize(
    ("rules", "message"), [({"taget": 7}, 'the nearest is "target"'), ({"benny": True}, 'value of "preset"')]
)
def test_unknown_rules_of_a_game_raise(rules, message):
    with pytest.raises(euchre_logs.RulesError, match=message):
        check(Game(PLAYERS, [], rules))


@pytest.mark.parametrize("to", ["notation", "jsonl"])
def test_the_start_of_a_large_file_is_read_without_the_rest(to, tmp_path):
    one, path = write(generate_game(1), to), tmp_path / "large"
    path.write_text(one * (8_000_000 // len(one)), encoding="utf-8")
    next(read(text=one))  # imports and grammars are no part of the measure
    tracemalloc.start()
    games = list(islice(read(path), 2))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert games == [generate_game(1)] * 2
    assert peak < 4_000_000


def test_games_before_a_break_are_yielded():
    games = read(text=write(generate_game(1)) * 20 + "x" * 200_000)
    assert next(games) == generate_game(1)
    with pytest.raises(euchre_logs.UnreadableError, match="past the limit"):
        list(games)


@pytest.mark.parametrize(("path", "message"), [("missing", "no such file"), (LEGAL, "given as text=")])
def test_a_missing_file_raises_before_the_first_game_is_asked_for(path, message):
    with pytest.raises(euchre_logs.UnreadableError, match=message):
        read(path)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("read(3)", "path must be a str or a Path, not int 3"),
        ("read(file)", "not StringIO; give the file's path, or its content as text="),
        ("read(text=b'x')", "text must be a str, not bytes"),
        ("read()", "either a path or text="),
        ("validate(game)", "not Game; a Game goes to check"),
        ("validate(text=LEGAL, rules=7)", "rules must be a str .*, not int 7"),
        ("validate(text=LEGAL, format=1)", "format must be a str"),
        ("annotate(text=LEGAL, lang=['en'])", "lang must be a str"),
        ("annotate(text=LEGAL, columns='a=b')", "columns must be a dict"),
        ("convert(text=LEGAL, to=None)", "to must be a str"),
        ("check('friday.euchre')", r"game must be one Game, such as read\(\) yields, not str"),
        ("check(read(text=LEGAL))", "not generator"),
        ("write('friday.euchre')", "games must be a Game, or an iterable of them, not str"),
        ("write([game, game.deals[0]])", r"games\[1\] must be a Game, not Deal"),
        ("stats(file)", "records must be a path, a Game, or an iterable of them, not StringIO"),
        ("stats([game, 3])", r"records\[1\] must be a path or a Game, not int 3"),
        ("stats(game, text=LEGAL)", "either paths or games, or text="),
        ("standings(game, by=1)", "by must be"),
        ("review(game, worlds='many')", "worlds must be an int"),
    ],
)
def test_an_argument_of_the_wrong_type(call, message):
    names = {name: getattr(euchre_logs, name) for name in euchre_logs.__all__}
    with pytest.raises(TypeError, match=message):
        eval(call, names | {"LEGAL": LEGAL, "game": generate_game(1), "file": io.StringIO(LEGAL)})


def test_rules_may_still_be_a_list_of_texts():
    assert validate(text=LEGAL, rules=["stick-the-dealer", "target=7"]).verdict == "valid"
