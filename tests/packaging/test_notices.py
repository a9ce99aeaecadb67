import runpy
from pathlib import Path

import charset_normalizer
import msgspec

notices = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "notices.py"))["notices"]


def test_it_gives_the_licences_of_what_is_bundled_and_names_what_it_cannot_trace(tmp_path):
    text = notices(
        [Path(msgspec.__file__), Path(charset_normalizer.__file__)], [tmp_path / "libmystery.so.1"]
    )
    lines = text.splitlines()
    assert f"msgspec {msgspec.__version__}" in lines and "Jim Crist-Harif" in text
    assert f"charset-normalizer {charset_normalizer.__version__}" in lines
    assert {"Qt", "LGPL-3", "fonts", "lucide", "libmystery.so.1"} <= set(lines)
    assert not any(line.startswith("pytest ") for line in lines)
