from tests.support.cli import run

TEXT = """\
Clockwise: Ada, Bo, Cleo, Dan. Dan deals and turns up the 10♥.
Ada orders it up. Ada leads the A♠, though the K♣ would do.
Bo zonks the [bold]9♠ \x1b[2J.
"""
READING = r"""Game 1: clockwise Ada, Bo, Cleo, Dan; rules: standard

1 │ Clockwise: Ada, Bo, Cleo, Dan. [Dan deals]1 and turns up [the 10♥]2.
      1 Dan deals
      2 10♥ is turned up
2 │ [Ada orders it up]1. [Ada leads [the A♠]2]3, though [the K♣]4 would do.
      1 Ada orders it up
      2 trick 1: Ada leads A♠
      3 trick 1: Cleo plays a card that is not told; trick 1: Dan plays a card
        that is not told
      4 a what-if, so not a play
3 │ Bo zonks [the [bold]9♠]1 \x1b[2J.
      1 trick 1: Bo plays 9♠
"""


def test_each_part_is_marked_and_explained(tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(TEXT, encoding="utf-8")
    assert run("show", "--reading", path).out == READING
