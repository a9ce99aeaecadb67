import json

import pytest

from engine.files.errors import FileProblem
from engine.files.importers import read_foreign

NAMES = [f"Gun {number}" for number in range(200)]


def companion(count):
    guns = [{"equipment-name": name, "equipment-type": "ranged"} for name in NAMES]
    model = {"model-name": "Porter", "stat-move": "6", "equipment": guns}
    return {"warband-name": "Arsenal", "models": [model] * count}


def newrecruit(count):
    guns = [{"name": name, "typeName": "Weapon"} for name in NAMES]
    model = {"name": "Porter", "type": "model", "number": count, "profiles": guns}
    return {"roster": {"gameSystemName": "Trench Crusade", "forces": [{"selections": [model]}]}}


@pytest.mark.parametrize("roster", [companion, newrecruit])
def test_a_roster_with_too_much_in_all_is_refused(roster):
    assert len(read_foreign(json.dumps(roster(2)).encode()).mat.figures) == 2
    with pytest.raises(FileProblem, match="too_much_kit_in_all"):
        read_foreign(json.dumps(roster(76)).encode())
