"""Rolling copies of scenarios, thinned by age and capped in size."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from engine.files.disk import make_folder, read_bytes, write_safely
from engine.files.errors import FileProblem
from engine.files.names import composed, real_path
from engine.files.scenario import SUFFIX, Scenario, open_scenario

MOST_BYTES = 500 * 2**20
ALWAYS_KEPT = 10
_HOUR, _DAY = 3600, 24 * 3600
_LAST_COPY_SECONDS = 30 * _DAY
# Of those older than each age, one is kept for each span.
_THINNING = ((30 * _DAY, 30 * _DAY), (2 * _DAY, _DAY), (0, _HOUR))
_NAME = re.compile(rf"(\d{{1,13}}){re.escape(SUFFIX)}")


class Backup(Struct, frozen=True):
    path: Path
    made: float
    """Seconds since 1970."""
    size: int

    @property
    def series(self) -> str:
        return self.path.parent.name

    @property
    def name(self) -> str:
        """Of the scenario that it is a copy of."""
        return self.series.rpartition("-")[0]


def series_name(name: str, identity: str) -> str:
    """The folder for one scenario's backups: readable, and unique to `identity`."""
    readable = re.sub(r"[^\w -]", "_", composed(name))[:40].strip()
    return f"{readable}-{hashlib.sha256(identity.encode(errors='replace')).hexdigest()[:12]}"


def series_of(path: Path) -> str:
    return series_name(path.stem, composed(str(real_path(path))))


class Backups:
    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self.folder = folder
        self._most_bytes = most_bytes

    def listed(self, series: str | None = None) -> list[Backup]:
        """Newest first."""
        found = []
        with suppress(OSError):
            for path in (self.folder / series).iterdir() if series else self.folder.glob("*/*"):
                if match := _NAME.fullmatch(path.name):
                    with suppress(OSError):
                        found.append(Backup(path, int(match[1]) / 1000, path.stat().st_size))
        return sorted(found, key=lambda backup: backup.made, reverse=True)

    def keep(self, series: str, data: bytes, now: float, *, whole: bool = True) -> None:
        """Unless the newest is the same. Raises FileProblem.

        Only a copy that is known to be `whole` pushes older ones out.
        """
        earlier = self.listed(series)
        # One that cannot be read is all the more reason for another.
        with suppress(FileProblem):
            if earlier and earlier[0].size == len(data) and read_bytes(earlier[0].path) == data:
                return
        # Later than all before it, even if the clock has been put back.
        stamp = max([round(now * 1000), *(round(each.made * 1000) + 1 for each in earlier[:1])])
        make_folder(self.folder / series)
        write_safely(self.folder / series / f"{stamp}{SUFFIX}", data)
        if whole:
            self._remove(_thinned_out(self.listed(series), now))
            self._remove(_beyond(self.listed(), self._most_bytes, series, now))

    def newest_good(self, series: str) -> tuple[Backup, Scenario] | None:
        for backup in self.listed(series):
            with suppress(FileProblem):
                scenario = open_scenario(backup.path)
                scenario.games()
                return backup, scenario
        return None

    def _remove(self, backups: Iterable[Backup]) -> None:
        for backup in backups:
            with suppress(OSError):
                backup.path.unlink()
                backup.path.parent.rmdir()


def _thinned_out(backups: list[Backup], now: float) -> list[Backup]:
    """Each span keeps its oldest, so that what is kept does not creep towards the present."""
    spans, surplus = set(), []
    for backup in reversed(backups[ALWAYS_KEPT:]):
        length = next((span for age, span in _THINNING if now - backup.made >= age), _HOUR)
        if (span := (length, backup.made // length)) in spans:
            surplus.append(backup)
        spans.add(span)
    return surplus


def _beyond(backups: list[Backup], most_bytes: int, in_use: str, now: float) -> list[Backup]:
    """The oldest go first, and two of the scenario in use stay.

    Each scenario's newest may be the only copy of discarded work: it goes last, and not young.
    """
    ranks: dict[Backup, int] = {}
    counts: dict[str, int] = {}
    for backup in backups:
        ranks[backup] = counts[backup.series] = counts.get(backup.series, 0) + 1
    total, surplus = sum(backup.size for backup in backups), []
    for backup in sorted(backups, key=lambda each: (ranks[each] == 1, each.made)):
        spared = 2 if backup.series == in_use else int(now - backup.made < _LAST_COPY_SECONDS)
        if total > most_bytes and ranks[backup] > spared:
            surplus.append(backup)
            total -= backup.size
    return surplus
