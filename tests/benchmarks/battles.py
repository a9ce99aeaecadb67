"""python -m tests.benchmarks.battles [GAMES] plays Trench Crusade battles in one process.

It prints how the computer's players fare on tables whose result is known, and the time taken.
"""

import sys
import time
from collections import Counter
from pathlib import Path

from engine.files import open_scenario
from engine.simulation.contests import prepared_start
from engine.trench.editions import EDITIONS
from tests.engine.trench.computer.tables import ELITE, RIFLES, even_table, played, winner

EXAMPLES = Path(__file__).parents[2] / "resources" / "examples"


def report(title, start, skills, games):
    began = time.process_time()
    wins = Counter([winner(played(start, skills, 0))])
    first = time.process_time()
    wins.update(winner(played(start, skills, seed)) for seed in range(1, games))
    each = (time.process_time() - first) / max(1, games - 1)
    score = f"{wins[1]} : {wins[2]}, {wins[None]} drawn"
    times = f"first {first - began:.1f} s, then {each:.2f} s each"
    print(f"{title}, {' against '.join(skills)}: {score}; {times}", flush=True)


def main(games):
    for name in ("vesper-cross", "pump-house-nine"):
        start = prepared_start(open_scenario(EXAMPLES / f"{name}.mystmat").game.state)
        report(name, start, ("best", "best"), games)
    for seed in range(3):
        start = even_table(seed)
        for skills in (("best", "best"), ("best", "plain"), ("plain", "best")):
            report(f"even table {seed}", start, skills, games)
        report(
            f"table {seed}, elite first", even_table(seed, (ELITE, RIFLES)), ("best",) * 2, games
        )
    for edition in EDITIONS:
        start = even_table(flags=0, edition=edition)
        for skills in (("best", "plain"), ("plain", "best")):
            report(f"nothing to score, {edition} edition", start, skills, games)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
