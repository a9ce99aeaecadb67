"""One or two pages for behind the screen: the map, notes, figures and copy guide."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from engine.mat import Figure, Point, Thing
from engine.mat.geometry.fit_on_real_mat import own_fit, parts
from engine.mat.geometry.laid_flat import plot_of
from engine.mat.geometry.outlines import line_or_point, path_of
from engine.play import Message, State, msg, name_of, place_name
from engine.play.on_vinyl import flat_state, real_plots, settled, to_be_fitted, with_storey
from engine.play.players_view import without_fog
from myst_desktop.canvas.snapshot import MARGIN, snapshot
from myst_desktop.canvas.sprite_factory import figure_status
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import progress
from myst_desktop.features.copy_guide.make_guide import built_guide
from myst_desktop.features.printing.pages import INCH, Booklet, paper_size, write
from myst_desktop.i18n.wording import isolated, noop, tr, word
from myst_desktop.painting.text import font

_MARGIN, _GUTTER = 48, 18
_SIZES = (11, 10, 9, 8)
_NUMBERS = {
    "agility": noop("Agility {n}"),
    "athletics": noop("Athletics {n}"),
    "move": noop("Move {n}″"),
    "ranged": noop("Ranged {n:+}"),
    "melee": noop("Melee {n:+}"),
    "armour": noop("Armour {n}"),
}


class _Line(NamedTuple):
    text: str
    heading: bool = False


_Set = list[tuple[int, QRectF, _Line]]


def gm_sheet(state: State, pictures: Pictures, paper: str) -> Booklet:
    """Raises Cancelled."""
    width, height = (side * INCH - 2 * _MARGIN for side in paper_size(paper))
    flat = flat_state(state, state, word)
    mat = flat.mat
    zoom = min((width - 2 * MARGIN) / mat.width, (0.48 * height - 2 * MARGIN) / mat.height)
    with progress(tr("Drawing the mat…")) as report:
        picture = snapshot(flat, pictures, zoom, sharpness=3, on_paper=True, report=report)
    below = 44 + picture.deviceIndependentSize().height()
    narrow = (width - _GUTTER) / 2
    columns = [
        (page, QRectF(_MARGIN + n * (narrow + _GUTTER), _MARGIN + top, narrow, height - top - 14))
        for page, top in enumerate((below, 0))
        for n in (0, 1)
    ]
    lines = list(_lines(state, flat))
    size = next((s for s in _SIZES if len(_flowed(lines, columns, s)) == len(lines)), _SIZES[-1])
    flowed = _flowed(lines, columns, size)
    if (left := len(lines) - len(flowed)) > 0:
        foot = QRectF(_MARGIN, _MARGIN + height - 12, width, 20)
        more = tr("{count} more {count:line is|lines are} in the app.", count=left)
        flowed.append((1, foot, _Line(more)))
    page = partial(_paint, title=state.title or tr("GM sheet"), picture=picture, size=size)
    count = 1 + max((number for number, _, _ in flowed), default=0)
    return Booklet([partial(page, number=number, flowed=flowed) for number in range(count)])


def _paint(
    painter: QPainter, title: str, picture: QImage, size: int, number: int, flowed: _Set
) -> None:
    if number == 0:
        write(painter, QRectF(_MARGIN, _MARGIN - 4, 7 * INCH, 28), title, 20, bold=True)
        box = QRectF(_MARGIN, _MARGIN + 32, 0, 0)
        box.setSize(picture.deviceIndependentSize())
        painter.drawImage(box, picture)
    for page, box, line in flowed:
        if page == number:
            write(painter, box, line.text, size + 2 * line.heading, bold=line.heading)


def _flowed(lines: list[_Line], columns: list[tuple[int, QRectF]], size: int) -> _Set:
    """As many of the lines as fit."""
    flowed: _Set = []
    waiting = lines[::-1]
    for page, column in columns:
        y = column.top()
        while waiting:
            line = waiting[-1]
            metrics = QFontMetricsF(font(size + 2 * line.heading, bold=line.heading))
            room = column.adjusted(0, 0, -6, 0)
            tall = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, line.text).height()
            y += size * 0.7 if line.heading and y > column.top() else 0
            if y + tall + 3 * size * line.heading > column.bottom():
                break
            flowed.append((page, QRectF(column.left(), y, column.width(), tall + 2 * size), line))
            y += tall + size * 0.3
            waiting.pop()
    return flowed


def _place(state: State, flat: State, thing: Thing, at: Point) -> Message:
    """Where the map above shows it. Among models, where it is on the table."""
    plots = real_plots(state)
    plot = plot_of(state.mat, plots, thing)
    place = place_name(flat.mat, plot.how.point(at) if plot else at)
    return with_storey(state.mat, plots, thing, place)


def _lines(state: State, flat: State) -> Iterator[_Line]:
    mat, place = state.mat, partial(_place, state, flat)
    notes = [
        tr(
            "{place}: {text}",
            place=place(t, t.at),
            text=f"{isolated(t.label)} {isolated(t.text)}".strip(),
        )
        for t in mat.tokens
        if t.kind == "note"
    ]
    notes += [
        tr("{place}: a secret door", place=place(p, path_of(line_or_point(p.points).centroid)[0]))
        for p in mat.terrain
        if p.secret
    ]
    sections = [(tr("Briefing"), [state.briefing]), (tr("Notes"), notes)]
    for side in mat.sides:
        sections.append(
            (
                side.name,
                [_figure(state, f, place(f, f.at)) for f in mat.figures if f.side == side.id],
            )
        )
    for title, texts in (*sections, *_guide(state)):
        paragraphs = [each for text in texts for each in text.splitlines() if each.strip()]
        if paragraphs:
            yield _Line(title, heading=True)
            # A paragraph must fit a column.
            yield from (_Line(p[n : n + 2000]) for p in paragraphs for n in range(0, len(p), 2000))


def _figure(state: State, figure: Figure, place: Message) -> str:
    numbers = state.rules.numbers(figure)
    marks = figure_status(state, game_ui(state.rules.key), figure).marks
    facts = [
        word(place) if figure.on_mat else tr("off the mat"),
        *([tr("hidden")] if figure.hidden else []),
        *([] if state.mat.layer(figure.layer).in_play else [tr("comes later")]),
        *(
            tr(text, n=numbers[key])
            for key, text in _NUMBERS.items()
            if numbers.get(key) is not None
        ),
        *(mark.text.rstrip(".") for mark in marks),
    ]
    return tr("{name}: {facts}. {notes}", name=name_of(figure), facts=facts, notes=figure.notes)


def _guide(state: State) -> Iterator[tuple[str, list[str]]]:
    bare = replace(without_fog(state), real_mat=replace(settled(state), drawn=()))
    guide = built_guide(bare)
    yield tr("Terrain to put down"), [word(guide.directions.piece(p)) for p in guide.pieces(bare)]
    sketches: dict[str, list[Message]] = defaultdict(list)
    texts = []
    for step in guide.steps:
        if step.legs[0].form == "sketch":
            sketches[step.dashes[0].pen].append(guide.directions.area(step.legs[0].points))
        else:
            texts.append(word(guide.directions.step(step)))
    texts += (
        tr(
            "{pen}. Copy by eye the marks that the map above shows in {areas}.",
            pen=msg(f"guide.pen.{pen}"),
            areas=tuple(areas),
        )
        for pen, areas in sketches.items()
    )
    texts = [f"{number}. {text}" for number, text in enumerate(texts, 1)]
    title, all_parts = tr("Copy guide"), parts(to_be_fitted(bare), guide.fit)
    if len(all_parts) > 1 and guide.fit.part in all_parts:
        title = tr("Copy guide, part {number}", number=all_parts.index(guide.fit.part) + 1)
    if guide.fit != own_fit(state.mat) and texts:
        texts.insert(0, tr("These are the cells of your own mat."))
    yield title, [*map(word, guide.cautions()), *texts]
