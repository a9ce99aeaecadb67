"""python -m tests.cases FILE.jsonl prints an answer, or an error, for each line."""

import json
import sys

from tests.cases import answer, lines_of


def main(paths):
    if not paths:
        sys.exit("usage: python -m tests.cases FILE.jsonl")
    for line in (line for path in paths for line in lines_of(path)):
        case_id = None
        try:
            case = json.loads(line)
            case_id = case["id"]
            result = {"answer": answer(case)}
        except Exception as error:  # One bad case must not stop the run.
            result = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps({"id": case_id, **result}))


main(sys.argv[1:])
