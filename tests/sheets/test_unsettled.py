import euchre_logs

DEALS = """\
Hand,Caller,Suit,Ada & Bo scored,Cy & Di scored,Score
1,Ada,clubs,1,,1-0
2,Cy,hearts,,2,1-2
3,Bo,spades,1,,2-2
"""
CARDS = """\
Your name,Round,Table,Who was your partner?,Hand 1,Hand 2,Hand 3,Hand 4,Total
Alma,1,1,Boris,2,1,0,0,3
Boris,1,1,alma,2,1,0,0,3
Cleo,1,1,Dennis,0,0,1,1,2
Dennis,1,1,CLEO,0,0,1,1,2
"""


def test_two_figures_in_a_cell_are_refused_unless_ignored():
    assert '--column "ignore=Score"' in euchre_logs.validate(text=DEALS).problem
    report = euchre_logs.validate(text=DEALS, columns={"ignore": "Score"})
    assert (report.findings, report.scores) == ((), ({"Ada": 2, "Cy": 2, "Bo": 2, "Di": 2},))


def test_letter_case_parts_no_player_under_a_header_that_is_a_question():
    report = euchre_logs.validate(text=CARDS)
    assert (report.findings, report.scores) == ((), ({"Alma": 3, "Cleo": 2, "Boris": 3, "Dennis": 2},))
