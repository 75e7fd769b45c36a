import json

import pytest

from tests.support.cli import run
from tests.support.logs import FAULTY, faulty_egn, findings_of, saved

# The renege is the tenth card played.
ANNOTATIONS = {
    "none": {},
    "an empty field": {"playAnnotations": {}},
    "a null field": {"playAnnotations": None},
    "an empty list": {"playAnnotations": {"9": []}},
    "an empty list elsewhere": {"playAnnotations": {"2": []}},
    "the user's own": {"playAnnotations": {"9": ["[??] Oops, see [euchre-logs]"], "12": ["Fine."]}},
    "a full list": {"playAnnotations": {"9": ["Hm."] * 50}},
}
LAYOUTS = {
    "compact": lambda value: json.dumps(value, separators=(",", ":")),
    "indented": lambda value: json.dumps(value, indent=2) + "\n",
    "tabs, crlf, sorted": lambda value: json.dumps(value, indent="\t", sort_keys=True).replace("\n", "\r\n"),
}


def annotated(folder, text):
    """The annotated text, once it has been held to every promise."""
    plain = saved(folder, text)
    ran = run("annotate", plain)
    noted = saved(folder, ran.raw, "noted.json")
    assert (ran.status, ran.err) == (0, "")
    assert "[euchre-logs] " in ran.out
    assert findings_of(noted) == findings_of(plain)
    assert run("annotate", noted).out == ran.out
    assert run("annotate", "--strip", noted).out == text
    return ran.out


def play_notes(game):
    return game["deals"][0]["phases"][1]["playAnnotations"]


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("fields", ANNOTATIONS.values(), ids=ANNOTATIONS)
def test_egn_comes_back_as_it_was(tmp_path, fields, layout):
    noted = json.loads(annotated(tmp_path, layout(faulty_egn(**fields))))
    assert max(map(len, play_notes(noted).values())) <= 50
    saved_anew = saved(tmp_path, json.dumps(noted, indent=1, sort_keys=True))
    assert json.loads(run("annotate", "--strip", saved_anew).out) == faulty_egn(**fields)


def test_an_egn_note_is_on_its_card_after_the_users_own(tmp_path):
    notes = play_notes(
        json.loads(annotated(tmp_path, json.dumps(faulty_egn(playAnnotations={"9": ["Hm."]}))))
    )
    assert list(notes) == ["9"]
    assert notes["9"][0] == "Hm."
    assert notes["9"][1].startswith("[euchre-logs] error[renege]: ")


def test_a_field_is_used_as_an_old_file_spells_it(tmp_path):
    noted = annotated(tmp_path, json.dumps(faulty_egn(play_annotations={"0": ["Hm."]})))
    assert "playAnnotations" not in noted


def test_a_wrong_call_is_noted_on_the_call(tmp_path):
    game = faulty_egn()
    game["deals"][0]["phases"][0]["calls"] = ["Pass"] * 4 + ["h"]
    notes = json.loads(annotated(tmp_path, json.dumps(game)))["deals"][0]["phases"][0]["callAnnotations"]
    assert notes["4"][0].startswith("[euchre-logs] error[illegal-bid]: ")


def test_a_wrong_final_score_is_noted_on_the_last_card(tmp_path):
    game = faulty_egn()
    game["metadata"]["finalScore"] = [7, 0]
    notes = play_notes(json.loads(annotated(tmp_path, json.dumps(game))))
    assert notes["19"][0].startswith("[euchre-logs] error[wrong-score]: ")


def test_a_remark_added_beside_our_notes_outlives_them(tmp_path):
    game = json.loads(annotated(tmp_path, json.dumps(faulty_egn())))
    play_notes(game)["9"].insert(1, "Yes, a typo.")
    stripped = run("annotate", "--strip", saved(tmp_path, json.dumps(game))).out
    assert json.loads(stripped) == faulty_egn(playAnnotations={"9": ["Yes, a typo."]})


def test_each_game_of_a_match_gets_its_own_notes(tmp_path):
    names = ["Nora", "Ada", "Bo", "Cleo"]
    match = {
        "fileType": "Euchre Match Notation",
        "version": "1.0",
        "metadata": {"players": [{"id": name, "name": name} for name in names]},
        "games": [{"gameIndex": index, "players": names, "gameData": faulty_egn()} for index in range(2)],
    }
    games = json.loads(annotated(tmp_path, json.dumps(match, indent=2)))["games"]
    assert [list(play_notes(game["gameData"])) for game in games] == [["9"], ["9"]]


def test_findings_with_no_place_to_go_are_not_passed_over(tmp_path):
    game = faulty_egn()
    game["deals"][0] |= {"phases": [], "initialState": {"dealer": 3, "upCard": "2h"}}
    ran = run("annotate", saved(tmp_path, json.dumps(game)))
    assert (ran.status, ran.out) == (2, "")
    assert "no deal in it has a place for notes" in ran.err


@pytest.mark.parametrize("kind", ["json", "jsonl"])
def test_our_json_gets_a_note_event_after_the_cause(tmp_path, kind):
    text = run("convert", "--to", kind, saved(tmp_path, FAULTY + "Game: again\n" + FAULTY)).out
    noted = annotated(tmp_path, text)
    games = (
        json.loads(noted)["games"] if kind == "json" else [json.loads(line) for line in noted.splitlines()]
    )
    assert len(games) == 2
    for game in games:
        events = game["deals"][0]["events"]
        note = events[events.index({"type": "play", "player": "Ada", "card": "9D"}) + 1]
        assert note["type"] == "note"
        assert note["text"].startswith("[euchre-logs] error[renege]: ")


def test_a_broken_line_of_json_lines_is_left_as_it_is(tmp_path):
    line = run("convert", "--to", "jsonl", saved(tmp_path, FAULTY)).out
    noted = annotated(tmp_path, f"{line}{line[:80]}\n{line}")
    assert noted.splitlines()[1] == line[:80]
    assert noted.count("error[renege]") == 2
