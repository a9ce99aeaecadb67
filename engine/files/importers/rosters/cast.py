"""A Myst cast list: one character a row, however a spreadsheet has saved it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, zip_longest

from msgspec.structs import replace

from engine.files.errors import FileProblem
from engine.files.importers.result import Found, at_most, check_figure_count, mat_of_figures
from engine.files.importers.rosters.cast_columns import Cell, character_of
from engine.files.importers.rosters.cast_headers import Column, column_of, columns_of
from engine.files.importers.text import folded, line
from engine.mat import Figure, Side
from engine.mat.model.limits import MAX_SIDES
from engine.myst import MystRules, sheet_of
from engine.myst.sheet import condition_label
from engine.myst.sheet_summaries import armour_summary, spell_summary, weapon_summary
from engine.myst.state import OrderKind
from engine.play import Message, msg, verbatim

MAX_COLUMNS = 200
_SEPARATORS = ";,\t|"
_ROWS_SEARCHED = 100
_MOST_PREVIEWED = 12
_PLAYERS = {
    *("pg", "giocatori", "gruppo", "eroi"),
    *("pc", "pcs", "player", "players", "party", "heroes"),
}
_NAMES = {"name", "nome"}
_TOTALS = {"total", "totals", "totale", "totali"}


@dataclass
class _Cast:
    figures: list[Figure] = field(default_factory=list)
    sides: dict[str, Side] = field(default_factory=dict)
    left_out: list[Message] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    columns: dict[int, Column] = field(default_factory=dict)
    every_column: dict[Column, None] = field(default_factory=dict)
    """Of all the file's tables."""
    side_above: str = ""
    followers: list[str] = field(default_factory=list)
    """Those whose side is blank, and is taken from the row above."""
    given: list[set[str]] = field(default_factory=list)
    """What the row of each figure gives."""
    orders: dict[int, OrderKind] = field(default_factory=dict)
    """By their place in `figures`."""

    def start_table(self, row: list[str]) -> None:
        self.headers, self.side_above = [line(cell) for cell in row], ""
        if len(list(filter(None, self.headers))) > MAX_COLUMNS:
            raise FileProblem("import.too_many_columns", most=MAX_COLUMNS)
        self.columns = columns_of(self.headers, self.omit)
        self.every_column |= dict.fromkeys(self.columns.values())

    def omit(self, remark: Message) -> None:
        if len(self.left_out) < 1000:
            self.left_out.append(remark)


def read_cast(text: str) -> Found:
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise FileProblem("import.not_text")
    separator, above = _layout(text)
    # A quotation mark left open would swallow the rows below it without a word.
    cast, odd_quotes = _Cast(), text.count('"') % 2
    try:
        table = partial(_rows, text, separator)
        if turned := _is_turned(list(islice(table(), above, above + _ROWS_SEARCHED))):
            rows = enumerate(_turned(islice(table(), above, None)), start=1)
        else:
            rows = enumerate(islice(table(), above, None), start=above + 1)
        cast.start_table(next(rows)[1])
        for number, row in rows:
            if odd_quotes and any("\n" in cell for cell in row):
                raise csv.Error
            if any(row):
                _read_row(cast, number, row)
    except csv.Error:
        raise FileProblem.damaged(msg("import.open_quote")) from None
    if not cast.figures:
        raise FileProblem("import.no_characters")
    mat, assumed = mat_of_figures(cast.figures, cast.sides.values())
    given = {figure.id: keys for figure, keys in zip(mat.figures, cast.given, strict=True)}
    return Found(
        msg("import.source.cast"),
        mat,
        rules=MystRules(),
        read=(msg("import.count.characters", count=len(cast.figures)), *_equipment(cast)),
        assumed=(*[msg("import.turned_table")] * turned, *assumed, *_assumptions(cast)),
        left_out=at_most(cast.left_out),
        faced=frozenset(key for key in given if "facing" in given[key]),
        given=given,
        orders={mat.figures[number].id: kind for number, kind in cast.orders.items()},
    )


def _read_row(cast: _Cast, number: int, row: list[str]) -> None:
    headers, columns = cast.headers, cast.columns
    cells = [Cell(columns[n], headers[n], row[n]) for n in columns if n < len(row)]
    if cells and all(map(_repeats_header, cells)):
        return
    # Another table below the first, with headers of its own.
    if not _NAMES.isdisjoint(map(folded, row[:MAX_COLUMNS])) and len(_known_columns(row)) > 1:
        cast.start_table(row)
        return
    _add_row(cast, number, cells)
    for place, cell in enumerate(row):
        if cell and (place >= len(headers) or not headers[place]) and line(cell):
            cast.omit(msg("import.no_header", row=number, written=line(cell)))


def _known_columns(cells: list[str]) -> set[Column]:
    found = (column_of(line(cell)) for cell in cells[:1000] if cell)
    return {column for column in found if column.meaning != "other"}


def _is_turned(rows: list[list[str]]) -> bool:
    """Whether the headers run down the first column, as on a character sheet."""
    down = [row[0] for row in rows if row and row[0]]
    known = len(_known_columns(down))
    across = _known_columns(rows[0]) == {Column("name")} and len(list(filter(None, rows[0]))) > 1
    return across and folded(rows[0][0]) in _NAMES and known > max(1, len(down) * 2 / 3)


def _turned(rows: Iterator[list[str]]) -> Iterator[list[str]]:
    filled = list(islice(filter(any, rows), MAX_COLUMNS + 1))
    return map(list, zip_longest(*filled, fillvalue=""))


def _repeats_header(cell: Cell) -> bool:
    return column_of(line(cell.text)) == column_of(cell.header)


def _equipment(cast: _Cast) -> Iterator[Message]:
    """As it was read, so that the preview shows a misreading."""
    sheets = [sheet_of(figure) for figure in cast.figures]
    weapons = [weapon_summary(each) for s in sheets for each in s.weapons if each.damage]
    for key, lines in (
        ("import.weapons_read", weapons),
        (
            "import.conditions_read",
            [condition_label(each) for figure in cast.figures for each in figure.conditions],
        ),
        ("import.armour_read", [armour_summary(each) for s in sheets for each in s.armour]),
        ("import.limits_read", [each.effect for s in sheets for each in s.wound_limits]),
        ("import.spells_read", [spell_summary(each) for s in sheets for each in s.spells]),
    ):
        if distinct := list({repr(each): each for each in lines}.values()):
            more = [verbatim("…")] if len(distinct) > _MOST_PREVIEWED else []
            yield msg(key, lines=(*distinct[:_MOST_PREVIEWED], *more))


def _assumptions(cast: _Cast) -> Iterator[Message]:
    if "" in cast.sides and len(cast.sides) > 1:
        alone = (each.name for each in cast.figures if each.side == cast.sides[""].id)
        yield msg("import.no_side", names=", ".join(alone))
    if cast.followers:
        yield msg("import.side_above", names=", ".join(cast.followers))
    if others := [each.ability for each in cast.every_column if each.meaning == "other"]:
        yield msg("import.other_columns", names=", ".join(others))
    if Column("weapon") in cast.every_column:
        weapons = [each for figure in cast.figures for each in sheet_of(figure).weapons]
        for ranged, key in ((False, "import.melee_weapons"), (True, "import.ranged_weapons")):
            if names := dict.fromkeys(w.name for w in weapons if w.name and w.ranged == ranged):
                yield msg(key, names=", ".join(names))


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _layout(text: str) -> tuple[str, int]:
    """The separator, and how many rows lie above the headers: whatever finds most headers."""
    stated = re.match(r'"?sep=(.)', text, re.IGNORECASE)
    best, layout = (0, 0), None
    for separator in dict.fromkeys((stated[1] if stated else "") + _SEPARATORS):
        try:
            for above, row in enumerate(islice(_rows(text, separator), _ROWS_SEARCHED)):
                known = _known_columns(row)
                score = (len(known), len(list(filter(None, row))))
                if Column("name") in known and (
                    score[0] > best[0] or (score > best and best[0] == 1)
                ):
                    best, layout = score, (separator, above)
        except (csv.Error, ValueError):
            continue
    if layout is None:
        raise FileProblem("import.no_name_column")
    return layout


def _add_row(cast: _Cast, number: int, cells: list[Cell]) -> None:
    texts = {cell.column.meaning: line(cell.text) for cell in cells}
    name, side = texts.get("name", ""), texts.get("side", "")
    rest = [cell for cell in cells if cell.column.meaning not in ("name", "side")]
    alone = not side and not any(line(cell.text) for cell in rest)
    remark = alone and (name.startswith("#") or not name.strip("`-=_*"))
    # A spreadsheet saves merged cells with the text in the first row alone.
    cast.side_above = side or cast.side_above
    if not name or remark or (folded(name) in _TOTALS and not side):
        if name or not alone:
            cast.omit(msg("import.row_skipped", row=number))
        return
    check_figure_count(len(cast.figures) + 1)
    if not side and (side := cast.side_above):
        cast.followers.append(f"{name} ({side})")
    new = Side(
        id=len(cast.sides) + 1, name=side, colour="#808080", players=folded(side) in _PLAYERS
    )
    side_id = cast.sides.setdefault(folded(side) or side, new).id
    if len(cast.sides) > MAX_SIDES:
        raise FileProblem("import.too_many_sides", most=MAX_SIDES)
    figure, given, order = character_of(name, number, rest, cast.omit)
    if order:
        cast.orders[len(cast.figures)] = order
    cast.given.append(given)
    cast.figures.append(replace(figure, side=side_id))
