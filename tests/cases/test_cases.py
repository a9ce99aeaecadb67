import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cases import answer, lines_of

HERE = Path(__file__).parent
CASES = [json.loads(line) for path in sorted(HERE.glob("*.jsonl")) for line in lines_of(path)]
TOLERANCE = {
    "sight": 0.02,
    "floors.sight": 0.02,
    "floors.path": 0.1,
    "trench.path": 0.1,
    "trench.shot": 0.01,
}


def within(expected, tolerance):
    if isinstance(expected, dict):
        return {key: within(value, tolerance) for key, value in expected.items()}
    if isinstance(expected, float):
        return pytest.approx(expected, abs=tolerance)
    return expected


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_case(case):
    assert answer(case) == within(case["expect"], TOLERANCE.get(case["ask"], 1e-9))


def test_the_command_answers_each_line_and_goes_on_after_an_unknown_kind(tmp_path):
    open_ground = {"shooter": {"at": [0, 0]}, "target": {"at": [5, 0]}}
    questions = tmp_path / "questions.jsonl"
    questions.write_text(
        json.dumps({"id": "a", "ask": "chess.mate", "given": {}})
        + "\n\n"
        + json.dumps({"id": "b", "ask": "sight", "given": open_ground})
    )
    command = [sys.executable, "-m", "tests.cases", str(questions)]
    printed = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, check=True).stdout
    first, second = map(json.loads, printed.splitlines())
    assert first["id"] == "a" and "chess.mate" in first["error"]
    assert second == {"id": "b", "answer": 1.0}
