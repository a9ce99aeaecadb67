"""What a reader makes of a file, and the limits that all readers keep to."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from engine.files.catalogue import Book
from engine.files.errors import FileProblem
from engine.mat import MAT_SIZES, MAX_MAT_SIDE, Figure, Mat, Sheet, Side, unused_name
from engine.myst.state import OrderKind
from engine.play import Message, Rules, msg
from engine.play.sentences.clauses import NamedRule

MAX_FIGURES = 500
MAX_KIT = 200
MAX_KIT_IN_ALL = 15_000
MAX_POINTS = 200_000
MAX_PIECES = 10_000
MAX_TEXT_BYTES = 16 * 2**20
"""For everything but a map, whose picture makes it large."""
_MOST_REMARKS = 20


@dataclass(frozen=True)
class Choices:
    """What the GM knows and the file does not say."""

    windows: bool = True
    """Whether a portal that is not closed is a window, rather than an open door."""
    turned: bool = False
    """A dungeon is turned by a quarter."""
    shaded: bool = True
    """A dungeon's rock is shaded, by a background picture."""
    armoury: tuple[Sheet, ...] = ()
    """Sheets whose weapons give their numbers to weapons of the same name. The last one wins."""
    wide_doors: bool = False
    """A door is widened for a round base too, and not only for a step from cell to cell."""
    halved: bool = False
    """A square of ten feet becomes one cell of the mat, and not two each way."""
    books: tuple[Book, ...] = ()
    """The catalogue, for what a roster only names."""
    abilities: Mapping[str, NamedRule] = field(default_factory=dict, hash=False)
    """Those that the library keeps, by `name_key`."""


@dataclass(frozen=True)
class Found:
    source: Message
    """The kind of file."""
    mat: Mat
    """A map at its own size, or figures that have no places yet."""
    title: str = ""
    briefing: str = ""
    rules: Rules | None = None
    """None for a map, which suits any game."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    read: tuple[Message, ...] = ()
    assumed: tuple[Message, ...] = ()
    left_out: tuple[Message, ...] = ()
    offers: frozenset[str] = frozenset()
    """What the GM can choose: the fields of `Choices` that would change the result."""
    guessed: Sheet | None = None
    """A sheet of the weapons whose numbers are only a guess."""
    edition: str | None = None
    """The edition that a roster's wording shows. Where it shows none, "edition" is on offer."""
    faced: frozenset[int] = frozenset()
    """The figures whose facing the file gives. The others turn to the middle of the mat."""
    orders: Mapping[int, OrderKind] = field(default_factory=dict)
    """The standing orders of those that have one."""
    given: Mapping[int, Collection[str]] = field(default_factory=dict)
    """For each figure, those of its fields with a default that the file really gives."""

    @property
    def is_map(self) -> bool:
        return self.rules is None

    @property
    def is_warband(self) -> bool:
        return self.rules is not None and not self.rules.on_cells

    @property
    def warnings(self) -> tuple[Message, ...]:
        return (*self.assumed, *(msg("import.left_out", what=each) for each in self.left_out))


def at_most(remarks: Iterable[Message]) -> tuple[Message, ...]:
    """Without repeats, and cut short where nobody would read on."""
    distinct = tuple({repr(remark): remark for remark in remarks}.values())
    if len(distinct) <= _MOST_REMARKS:
        return distinct
    return (*distinct[:_MOST_REMARKS], msg("import.more", count=len(distinct) - _MOST_REMARKS))


def counted(
    *, walls: int, doors: int, pillars: int, windows: int = 0, pools: int = 0, notes: int = 0
) -> list[Message]:
    """A remark for each kind of thing that there is any of."""
    remarks = (
        msg("import.count.walls", count=walls),
        msg("import.count.doors", count=doors),
        msg("import.count.windows", count=windows),
        msg("import.count.pillars", count=pillars),
        msg("import.count.pools", count=pools),
        msg("import.count.notes", count=notes),
    )
    return [remark for remark in remarks if remark.values["count"]]


def check_figure_count(count: int) -> None:
    if count > MAX_FIGURES:
        raise FileProblem("import.too_many_figures", most=MAX_FIGURES)


def check_kit_count(count: int) -> None:
    """Of a whole roster. Each weapon, keyword and ability is looked up by name."""
    if count > MAX_KIT_IN_ALL:
        raise FileProblem("import.too_much_kit_in_all", most=MAX_KIT_IN_ALL)


def check_mat_size(width: float, height: float) -> None:
    if max(width, height) > MAX_MAT_SIDE:
        raise FileProblem("import.map_too_large", width=width, height=height, most=MAX_MAT_SIDE)


def size_remarks(width: int, height: int) -> list[Message]:
    long, short = MAT_SIZES["megamat"]
    if width <= long and height <= short:
        return []
    if height <= long and width <= short:
        return [msg("import.fits_turned", width=width, height=height)]
    return [msg("import.beyond_megamat", width=width, height=height)]


def mat_of_figures(figures: Iterable[Figure], sides: Iterable[Side]) -> tuple[Mat, list[Message]]:
    """The figures with repeated names numbered, and a remark if there were any."""
    figures = list(figures)
    written = {figure.name for figure in figures}
    seen: set[str] = set()
    named, repeated = [], set()
    for figure in figures:
        if figure.name in seen:
            repeated.add(figure.name)
            figure = replace(figure, name=unused_name(figure.name, seen | written))
        seen.add(figure.name)
        named.append(figure)
    remarks = [msg("import.numbered", names=", ".join(sorted(repeated)))] if repeated else []
    return Mat(sides=tuple(sides)).put(*named), remarks
