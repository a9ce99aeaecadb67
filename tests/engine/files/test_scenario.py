import io
import json
import zipfile

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import resources
from engine.files import FileProblem, Scenario, decode_scenario, encode_scenario, save_scenario
from engine.files.codec import from_plain
from engine.files.migrations import upgraded
from engine.mat import Stroke
from engine.play import Edit, Game, Refused
from tests.scenes import figure, scene
from tests.strategies import mutated_json, states

EXAMPLES = [path.read_bytes() for path in resources.examples()]


def zipped(text, **members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {"scenario.json": text, **members}.items():
            archive.writestr(name, data)
    return packed.getvalue()


def document_in(data):
    return json.loads(zipfile.ZipFile(io.BytesIO(data)).read("scenario.json"))


def small(**mat):
    document = document_in(encode_scenario(Scenario(Game(state=scene(figure("Ada", 1.5, 1.5))))))
    document["game"]["state"]["mat"].update(mat)
    return document


def refusal(data):
    with pytest.raises(FileProblem) as caught:
        decode_scenario(data)
    return msgspec.json.encode(caught.value.message).decode()


@given(states())
def test_any_state_survives_saving_and_opening(state):
    assert decode_scenario(encode_scenario(Scenario(Game(state=state)))).game.state == state


@settings(max_examples=150)
@given(st.sampled_from(EXAMPLES), st.data())
def test_a_file_cut_short_or_corrupted_loads_or_is_refused(data, draw):
    place = draw.draw(st.integers(0, len(data)))
    damaged = data[:place] + draw.draw(st.sampled_from([b"", b"\xff" + data[place + 1 :]]))
    try:
        assert decode_scenario(damaged) == decode_scenario(data)
    except FileProblem as problem:
        assert problem.message.key.startswith("file.")


@settings(max_examples=150)
@given(st.sampled_from(EXAMPLES).map(document_in).flatmap(mutated_json))
def test_a_mutated_document_is_refused_or_loads_as_something_that_saves_again(document):
    try:
        scenario = decode_scenario(zipped(json.dumps(document)))
    except FileProblem:
        return
    assert decode_scenario(encode_scenario(scenario)).game == scenario.game


ADA = {"id": 1, "name": "Ada", "at": [1, 1]}


@pytest.mark.parametrize(
    ("mat", "cause"),
    [
        ({"width": 301}, "width"),
        ({"scale": float("nan")}, "damaged"),
        ({"figures": [{**ADA, "at": [1e999, 0]}]}, "damaged"),
        ({"figures": [{**ADA, "side": 9}]}, "dangling_id"),
        ({"figures": [{**ADA, "layer": 9}]}, "dangling_id"),
        ({"figures": [ADA, ADA]}, "id_repeated"),
        ({"figures": [{**ADA, "portrait": "../../secret"}]}, "picture_missing"),
        ({"figures": [{**ADA, "sheet": {"type": "chess"}}]}, "chess"),
        ({"figures": [{**ADA, "id": n} for n in range(1, 2002)]}, "limit.figures"),
        (
            {"counters": [{"id": 2, "label": "", "rounds": 1, "on": 77}], "next_id": 3},
            "dangling_id",
        ),
    ],
)
def test_a_bad_mat_is_refused_with_its_cause(mat, cause):
    assert cause in refusal(zipped(json.dumps(small(**mat))))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "file.empty"),
        (lambda: b"Dear diary", "not_a_scenario"),
        (lambda: zipped("[]"), "not_a_scenario"),
        (lambda: zipped(json.dumps({**small(), "version": 99})), "file.newer"),
        (lambda: zipped("[" * 100_000), "too_deep"),
        (lambda: zipped("[" + "[]," * 4_000_000), "too_many_values"),
        (lambda: zipped(" " * 70 * 2**20), "unpacks_too_large"),
        (lambda: zipped(json.dumps(small()), **{"../evil": "x"}), "path_in_archive"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(make, cause):
    assert cause in refusal(make())


def test_brackets_and_quotes_in_a_name_do_not_count_as_nesting():
    state = scene(figure('\\"' + "[" * 200 + "\\", 1.5, 1.5))
    assert decode_scenario(encode_scenario(Scenario(Game(state=state)))).game.state == state


def test_a_file_edited_by_hand_still_opens():
    text = "\ufeff" + json.dumps({**small(), "comment": "mine"}, indent=2).replace("\n", "\r\n")
    assert (
        decode_scenario(zipped(text, **{"__MACOSX/x": ""})).game.state.mat.figures[0].name == "Ada"
    )


def test_half_an_emoji_does_not_stop_a_save():
    data = encode_scenario(Scenario(Game(state=scene(figure("Ada \ud83d", 1.5, 1.5)))))
    assert decode_scenario(data).game.state.mat.figures[0].name == "Ada ?"


def test_what_would_not_read_back_is_never_written(tmp_path):
    path = tmp_path / "inn.mystmat"
    path.write_bytes(b"old")
    with pytest.raises(FileProblem, match="would_not_read_back"):
        save_scenario(path, Scenario(Game(state=scene(figure("Ada", float("nan"), 1)))))
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize("x", [float("nan"), 1e6])
def test_no_edit_can_make_a_scenario_unsaveable(x):
    with pytest.raises(Refused, match="out_of_range"):
        Game(state=scene()).do(Edit((Stroke(paths=(((x, 0.0),),)),)))


def test_migrations_run_in_turn_from_the_files_own_version():
    steps = [lambda d: {**d, "seen": [*d["seen"], 2]}, lambda d: {**d, "seen": [*d["seen"], 3]}]
    assert upgraded({"version": 1, "seen": []}, steps) == {"version": 3, "seen": [2, 3]}
    assert upgraded({"version": 2, "seen": []}, steps) == {"version": 3, "seen": [3]}


def test_a_game_that_names_a_missing_figure_is_refused_in_a_file_and_mended_on_saving():
    document = small()
    document["game"]["state"]["rules"]["statuses"] = {"77": {}}
    assert "dangling_id" in refusal(zipped(json.dumps(document)))
    slipped = from_plain(document["game"], Game)
    assert decode_scenario(encode_scenario(Scenario(slipped))).game.state.rules.statuses == {}


def outcome_of(text):
    try:
        return decode_scenario(zipped(text)).game
    except FileProblem as problem:
        return problem.message.key


@given(st.sampled_from(EXAMPLES).map(document_in).flatmap(mutated_json))
def test_a_file_reads_the_same_however_its_json_is_spaced(document):
    if isinstance(document, dict):
        document = {key: value for key, value in document.items() if key != "scenes"}
    as_saved = json.dumps(document, separators=(",", ":"))
    assert outcome_of(as_saved) == outcome_of(json.dumps(document, indent=1))
