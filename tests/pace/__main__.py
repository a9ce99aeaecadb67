"""python -m tests.pace [--json] [--inputs] prints the table of inputs in docs/speed.md."""

import argparse
import json
import os
import sys
import tempfile

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"

from myst_desktop.app import application
from myst_desktop.i18n.language import use_language
from tests.pace.scenes import SCENES


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.pace", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the counts by key")
    parser.add_argument("--inputs", action="store_true", help="list what was counted")
    asked, counts = parser.parse_args(), {}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MYST_DESKTOP_HOME"] = folder
        application()
        use_language("en")
        for scene in SCENES:
            inputs = scene.inputs()
            count = counts[scene.key] = len(inputs)
            verdict = "ok" if count <= scene.limit else "OVER"
            print(f"{scene.key:24} {count:3} (at most {scene.limit:2}) {verdict:4}  {scene.what}")
            if asked.inputs:
                print("    " + "; ".join(inputs))
    if asked.json:
        print(json.dumps(counts))
    return int(any(counts[scene.key] > scene.limit for scene in SCENES))


if __name__ == "__main__":
    sys.exit(main())
