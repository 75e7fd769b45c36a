"""One legal deal, to be written in many manners, and what a log was read as."""

import json

import euchre_logs

NAMES = ("Nora", "Ada", "Bo", "Cleo")
# Cleo deals, and Nora orders up 10♥. Each trick is its leader's seat, its cards and its winner's seat.
TRICKS = (
    (0, "JH 9H QH TH", 0),
    (0, "AS TS QS KS", 0),
    (0, "QC AC 9C TC", 1),
    (1, "TD AD 9D QD", 2),
    (2, "KD JS AH JD", 1),
)


def turns(names=NAMES):
    """Each trick's number, its (player, card) pairs and its winner."""
    for number, (leader, cards, winner) in enumerate(TRICKS, 1):
        yield (
            number,
            [(names[(leader + at) % 4], card) for at, card in enumerate(cards.split())],
            names[winner],
        )


def tricks(line="T{n}: {plays}", play="{name} {card}", between=", ", card=str, names=NAMES):
    """Five tricks. A play has `name`, `initial`, `card` and `star`; a line `n`, `plays` and `winner`."""
    return "".join(
        line.format(
            n=number,
            winner=winner,
            plays=between.join(
                play.format(name=name, initial=name[0], card=card(code), star="*" * (name == winner))
                for name, code in plays
            ),
        )
        + "\n"
        for number, plays, winner in turns(names)
    )


def results(text):
    games = euchre_logs.convert(text=text, to="jsonl").splitlines()
    return [deal["result"] for game in games for deal in json.loads(game)["deals"]]


def reading(text):
    """The dealer, trump, maker and tricks of each deal."""
    return [
        (
            deal["dealer"],
            deal["trump"],
            deal["maker"],
            [[(play["player"], play["card"]) for play in trick["plays"]] for trick in deal["tricks"]],
        )
        for deal in results(text)
    ]


def the_deal(names=NAMES):
    return names[3], "H", names[0], [plays for _, plays, _ in turns(names)]


def findings(text):
    report = euchre_logs.validate(text=text)
    assert report.format == "lines"
    return report.verdict, [(each.code, *each.span[:2]) for each in report.findings]
