"""python -m tests.soak.fuzz READER [SECONDS] feeds a reader damaged files. See `SEEDS`."""

import gzip
import io
import json
import random
import sys
import time
import traceback
import zipfile
from collections import Counter
from pathlib import Path

from engine.files import FileProblem, decode_scenario, encode_scenario, summary
from engine.files.importers import opened_alone, read_foreign
from engine.files.importers.rosters.catalogue_files import catalogue_summary, read_catalogue
from engine.files.importers.rosters.completion import Completion
from engine.files.library import Library, decode_library, encode_library
from myst_desktop.i18n.wording import word
from tests.catalogues import BAND, MUDLARKS, SYSTEM
from tests.engine.files.importers.maps.test_donjon import donjon
from tests.foreign import CAST, ROOM, ROSTER, WARBAND, as_json, as_xml, dungeon, dwelling, zipped
from tests.strategies import mutate

SAMPLES = Path(__file__).parents[1] / "engine" / "files" / "samples"
SEEDS = {
    "scenario": [path.read_bytes() for path in sorted(SAMPLES.iterdir())],
    "library": [path.read_bytes() for path in sorted(SAMPLES.parent.glob("*.mystlib"))],
    "catalogue": [SYSTEM, MUDLARKS, zipped(MUDLARKS, "mudlarks.cat")],
    "map": [ROOM, dungeon(), dwelling(), donjon()],
    "roster": [WARBAND, as_json(ROSTER), as_xml(ROSTER), zipped(as_xml(ROSTER))],
    "cast": [CAST, CAST.decode("cp1252", "replace").encode("utf-16")],
}


def spliced(data, rng):
    start, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
    put = rng.choice([rng.randbytes(2), data[other : other + 30], b"9" * 30, b"-", b'"', b";", b""])
    return data[:start] + put + data[start + rng.choice((0, 1, 2, 30, len(data))) :]


def damaged(data, rng):
    """Mostly below the zip and the syntax, where the readers' own code is."""
    if data.startswith(b"\x1f\x8b") and rng.random() < 0.9:
        return gzip.compress(damaged(gzip.decompress(data), rng))
    if rng.random() < 0.1 or not data.startswith((b"PK", b"{")):
        return spliced(data, rng)
    if data.startswith(b"{"):
        document = json.loads(data)
        for _ in range(rng.randint(1, 3)):
            mutate(document, rng.choice) if document else None
        return json.dumps(document, separators=rng.choice([(",", ":"), (", ", ": ")])).encode()
    packed, source = io.BytesIO(), zipfile.ZipFile(io.BytesIO(data))
    with zipfile.ZipFile(packed, "w") as archive:
        names = source.namelist()
        victim = rng.choice([names[0], *(each for each in names if each.endswith(".gz"))])
        for name in names:
            archive.writestr(
                name, damaged(source.read(name), rng) if name == victim else source.read(name)
            )
    return packed.getvalue()


def read(reader, data):
    if reader == "library":
        return decode_library(data)
    if reader == "catalogue":
        return Library().with_books(read_catalogue(data))
    scenario = decode_scenario(data) if reader == "scenario" else opened_alone(read_foreign(data))
    scenario.games()
    return scenario


def outcome(reader, data):
    """A file that loads must also be fit to describe, to use, and to save again."""
    try:
        loaded = read(reader, data)
    except FileProblem as problem:
        word(problem.message)
        return "refused"
    if isinstance(loaded, Library):
        json.dumps(catalogue_summary(loaded.books()), allow_nan=False)
        completion = Completion(loaded.books(), loaded.abilities())
        [completion.mended(model) for model in read_foreign(BAND).mat.figures]
        [word(remark) for remark in completion.remarks]
        decode_library(encode_library(loaded))
    else:
        json.dumps(summary(loaded.game.now), allow_nan=False)
        [word(entry.message) for entry in loaded.game.entries]
        decode_scenario(encode_scenario(loaded))
    return "loaded"


def main(reader, seconds="600"):
    rng, counts, faults = random.Random(1), Counter(), set()
    end = time.monotonic() + float(seconds)
    while time.monotonic() < end:
        data = damaged(rng.choice(SEEDS[reader]), rng)
        try:
            counts[outcome(reader, data)] += 1
        except Exception as error:
            counts["failed"] += 1
            if (place := traceback.extract_tb(error.__traceback__)[-1][:2]) not in faults:
                faults.add(place)
                traceback.print_exc(limit=-3)
    print(reader, dict(counts))
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
