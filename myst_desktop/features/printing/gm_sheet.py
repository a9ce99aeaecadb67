"""A scene's pages for behind the screen: the map, notes, figures, rules and copy guide."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from engine.mat import Figure, Point, Thing
from engine.mat.geometry.fit_on_real_mat import own_fit, parts
from engine.mat.geometry.laid_flat import plot_of
from engine.mat.geometry.outlines import line_or_point, path_of
from engine.play import Message, State, msg, name_of, place_name
from engine.play.on_vinyl import flat_state, real_plots, settled, to_be_fitted, with_storey
from engine.play.players_view import without_fog
from engine.play.scenes.exits import Exit
from engine.play.sentences.clauses import NamedRule
from myst_desktop.canvas.snapshot import MARGIN, snapshot
from myst_desktop.canvas.sprite_factory import figure_status
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import progress
from myst_desktop.features.copy_guide.make_guide import built_guide
from myst_desktop.features.printing.columns import Section, in_columns, text_area
from myst_desktop.features.printing.pages import Page
from myst_desktop.i18n.prose import rule_prose
from myst_desktop.i18n.wording import isolated, noop, tr, word

_EDGES = {
    "top": noop("the top edge"),
    "right": noop("the right edge"),
    "bottom": noop("the bottom edge"),
    "left": noop("the left edge"),
}
_NUMBERS = {
    "agility": noop("Agility {n}"),
    "athletics": noop("Athletics {n}"),
    "move": noop("Move {n}″"),
    "ranged": noop("Ranged {n:+}"),
    "melee": noop("Melee {n:+}"),
    "armour": noop("Armour {n}"),
}


def scene_pages(
    state: State,
    pictures: Pictures,
    paper: str,
    *,
    title: str,
    names: Mapping[int, Message],
    change: Sequence[str] = (),
    stand_ins: Collection[int] = (),
) -> list[Page]:
    """`names` are of the scenes that it may lead to. Raises Cancelled.

    `change` says what becomes of the scenes that are on the real mat before it.
    """
    width, height = text_area(paper)
    flat = flat_state(state, state, word)
    mat = flat.mat
    zoom = min((width - 2 * MARGIN) / mat.width, (0.48 * height - 2 * MARGIN) / mat.height)
    with progress(tr("Drawing the mat…")) as report:
        picture = snapshot(flat, pictures, zoom, sharpness=3, on_paper=True, report=report)
    sections = [*_sections(state, flat, names, stand_ins), *_rules(state), *_guide(state, change)]
    # Rules can be long, and must not push the copy guide off the sheet.
    return in_columns(title, picture, sections, paper, 3 if any(_rules(state)) else 2)


def _place(state: State, flat: State, thing: Thing, at: Point) -> Message:
    """Where the map above shows it. Among models, where it is on the table."""
    plots = real_plots(state)
    plot = plot_of(state.mat, plots, thing)
    place = place_name(flat.mat, plot.how.point(at) if plot else at)
    return with_storey(state.mat, plots, thing, place)


def _sections(
    state: State, flat: State, names: Mapping[int, Message], stand_ins: Collection[int]
) -> Iterator[Section]:
    mat, place = state.mat, partial(_place, state, flat)
    notes = [
        tr(
            "{place}: {text}",
            place=place(t, t.at),
            text=" – ".join(isolated(part) for part in (t.label, t.text) if part),
        )
        for t in mat.tokens
        if t.kind == "note"
    ]
    notes += [
        tr("{place}: a secret door", place=place(p, path_of(line_or_point(p.points).centroid)[0]))
        for p in mat.terrain
        if p.secret
    ]
    yield tr("Briefing"), [state.briefing]
    yield tr("Scoring"), list(game_ui(state.rules.key).scoring_lines(state))
    yield tr("Notes"), notes
    yield tr("Ways on"), ways_on(state, flat, names)
    for side in mat.sides:
        figures = (each for each in mat.figures if each.side == side.id)
        yield side.name, [_figure(state, f, place(f, f.at), f.id in stand_ins) for f in figures]


def ways_on(state: State, flat: State, names: Mapping[int, Message]) -> list[str]:
    def way(each: Exit) -> str:
        if isinstance(each.way, str):
            return tr(_EDGES[each.way])
        piece, middle = each.piece(state.mat), path_of(each.shape(state.mat).centroid)
        if piece is None or not middle:
            return ""
        place = _place(state, flat, piece, middle[0])
        return tr("{what} at {place}", what=name_of(piece), place=place)

    ways = ((way(each), names[each.scene]) for each in state.exits if each.scene in names)
    return [tr("To “{scene}”: {way}.", way=text, scene=name) for text, name in ways if text]


def _rules(state: State) -> Iterator[Section]:
    """An ability that several share is told once."""
    mat = state.mat
    everyone = replace(mat, layers=tuple(replace(each, in_play=True) for each in mat.layers))
    own: list[str] = []
    owners: dict[str, list[Message]] = defaultdict(list)
    for figure, rule in state.rules.named_rules(everyone):
        if figure is None:
            # A trigger's note may be its own text.
            own += [_rule(state, rule), rule.text if rule.sentences else ""]
        else:
            owners[_rule(state, rule)].append(name_of(figure))
    shared = [tr("{rule} ({names})", rule=text, names=tuple(who)) for text, who in owners.items()]
    yield from (
        each for each in ((tr("Rules of the scene"), own), (tr("Abilities"), shared)) if each[1]
    )


def _rule(state: State, rule: NamedRule) -> str:
    text = rule_prose(state.mat, rule) or rule.text
    return (
        tr("{name}: {text}", name=rule.name, text=text) if text and rule.name else text or rule.name
    )


def _figure(state: State, figure: Figure, place: Message, stands_in: bool) -> str:
    numbers = state.rules.numbers(figure)
    marks = figure_status(state, game_ui(state.rules.key), figure).marks
    facts = [
        word(place) if figure.on_mat else tr("off the mat"),
        *([tr("a stand-in")] if stands_in else []),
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


def _guide(state: State, change: Sequence[str]) -> Iterator[Section]:
    clean = replace(settled(state), drawn=(), others=(), unplaced=False)
    bare = replace(without_fog(state), real_mat=clean)
    guide = built_guide(bare)
    unit = game_ui(state.rules.key).unit(state.mat)
    pieces = (unit.applied(guide.directions.piece(each)) for each in guide.pieces(bare))
    yield tr("Terrain to put down"), [*map(word, pieces)]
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
    yield title, [*change, *map(word, guide.cautions()), *texts]
