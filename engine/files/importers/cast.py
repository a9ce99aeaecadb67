"""A Myst cast list: one character a row, however a spreadsheet has saved it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from engine.files.errors import FileProblem
from engine.files.importers.found import Found, at_most, check_figure_count, company
from engine.files.importers.plain import folded, line
from engine.mat import Figure, Side
from engine.myst import Character, MystRules, Weapon, ability_key
from engine.myst.sheet import MAX_MODIFIER, MAX_PRIMARY, MAX_SECONDARY
from engine.play import Message, Value, msg

MAX_COLUMNS = 200
_SEPARATORS = ";,\t|"
_ROWS_SEARCHED = 100
_HEADERS = {
    spelling: meaning
    for meaning, spellings in {
        "name": "name nome character personaggio charactername nomepersonaggio",
        "side": "side fazione faction",
        # The last two are "agilità" in the old Mac and DOS encodings.
        "agility": "agility agilita agilit agilitˆ",
        "athletics": "athletics atletica",
        "melee": "attack attacco melee",
        "defence": "defence defense difesa",
        "reach": "reach",
    }.items()
    for spelling in spellings.split()
}
_LIMITS = {"agility": (1, MAX_PRIMARY), "reach": (-MAX_MODIFIER, MAX_MODIFIER)}
_PLAYERS = {"pg", "pc", "pcs", "player", "players", "giocatori", "party", "heroes", "eroi"}
_TOTALS = {"total", "totals", "totale", "totali"}


@dataclass
class _Cast:
    figures: list[Figure] = field(default_factory=list)
    sides: dict[str, Side] = field(default_factory=dict)
    left_out: list[Message] = field(default_factory=list)


def read_cast(text: str) -> Found:
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise FileProblem("import.unknown")
    separator, above = _layout(text)
    # A quotation mark left open would swallow the rows below it without a word.
    cast, odd_quotes = _Cast(), text.count('"') % 2
    try:
        rows = enumerate(islice(_rows(text, separator), above, None), start=above + 1)
        headers = [line(cell) for cell in next(rows)[1]]
        if len(list(filter(None, headers))) > MAX_COLUMNS:
            raise FileProblem("import.too_many_columns", most=MAX_COLUMNS)
        meanings = [_meaning(header) for header in headers]
        columns: dict[str, int] = {}
        for place, meaning in enumerate(meanings):
            if meaning and columns.setdefault(meaning, place) != place:
                cast.left_out.append(msg("import.column_twice", column=headers[place]))
        for number, row in rows:
            if odd_quotes and any("\n" in cell for cell in row):
                raise csv.Error
            if any(row) and [_meaning(line(cell)) for cell in row] != meanings:
                cells = {m: (headers[n], line(row[n])) for m, n in columns.items() if n < len(row)}
                _add_row(cast, number, cells)
    except csv.Error:
        raise FileProblem.damaged(msg("import.open_quote")) from None
    if not cast.figures:
        raise FileProblem("import.no_characters")
    mat, assumed = company(cast.figures, cast.sides.values())
    others = [headers[n] for meaning, n in columns.items() if meaning not in _HEADERS.values()]
    if others:
        assumed.append(msg("import.other_columns", names=", ".join(others)))
    return Found(
        msg("import.source.cast"),
        mat,
        rules=MystRules(),
        read=(msg("import.count.characters", count=len(cast.figures)),),
        assumed=tuple(assumed),
        left_out=at_most(cast.left_out),
    )


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _meaning(header: str) -> str:
    """One of our own columns, or else the ability that it names."""
    bare = folded(re.sub(r"[(\[].*", "", header))
    return _HEADERS.get(bare) or ability_key(header)


def _layout(text: str) -> tuple[str, int]:
    """The separator, and how many rows lie above the headers: whatever finds most headers."""
    stated = re.match(r'"?sep=(.)', text, re.IGNORECASE)
    best, layout = (0, 0), None
    for separator in dict.fromkeys((stated[1] if stated else "") + _SEPARATORS):
        try:
            for above, row in enumerate(islice(_rows(text, separator), _ROWS_SEARCHED)):
                known = {_meaning(line(cell)) for cell in row[:1000]} & set(_HEADERS.values())
                score = (len(known), len(list(filter(None, row))))
                if "name" in known and (score[0] > best[0] or (score > best and best[0] == 1)):
                    best, layout = score, (separator, above)
        except (csv.Error, ValueError):
            continue
    if layout is None:
        raise FileProblem("import.no_name_column")
    return layout


def _whole_number(text: str) -> int | None:
    """Spreadsheets also write 12 as 12,0 or 1.2E+01, and keep it as text with '12 or ="12"."""
    bare = text.lstrip("=").strip("'\"").replace("−", "-").replace(",", ".")
    try:
        value = float(re.sub(r"^([+-]) ", r"\1", bare))
    except ValueError:
        return None
    return int(value) if value.is_integer() else None


def _add_row(cast: _Cast, number: int, cells: dict[str, tuple[str, str]]) -> None:
    """`cells` holds each column's header and this row's text."""
    filled = any(text for _, text in cells.values())
    name, side = (cells.pop(key, ("", ""))[1] for key in ("name", "side"))
    alone = not side and not any(text for _, text in cells.values())
    remark = alone and (name.startswith("#") or not name.strip("`-=_*"))
    if not name or remark or (folded(name) in _TOTALS and not side):
        if filled and len(cast.left_out) < 1000:
            cast.left_out.append(msg("import.row_skipped", row=number))
        return
    check_figure_count(len(cast.figures) + 1)
    numbers, notes = {}, []
    for meaning, (header, text) in cells.items():
        whole = _whole_number(text)
        low, high = _LIMITS.get(meaning, (0, MAX_SECONDARY))
        if whole is not None and low <= whole <= high:
            numbers[meaning] = whole
        elif folded(text) in ("", "na", "nd", "null"):
            continue
        elif meaning in _HEADERS.values():
            where: dict[str, Value] = {
                "row": number,
                "name": name,
                "column": header,
                "written": text,
            }
            cast.left_out.append(msg("import.bad_cell", low=low, high=high, **where))
        else:
            notes.append(f"{header}: {text}")
    agility, reach = numbers.pop("agility", None), numbers.pop("reach", None)
    sheet = Character(
        primaries={} if agility is None else {"agility": agility},
        secondaries=numbers,
        weapons=() if reach is None else (Weapon(reach=reach),),
    )
    own = Side(
        id=len(cast.sides) + 1, name=side, colour="#808080", players=folded(side) in _PLAYERS
    )
    side_id = cast.sides.setdefault(folded(side), own).id
    cast.figures.append(
        Figure(name=name, at=(0.0, 0.0), side=side_id, notes="\n".join(notes), sheet=sheet)
    )
