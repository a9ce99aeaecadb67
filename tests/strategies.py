"""Hypothesis strategies for states, and for damage to JSON."""

import copy

from hypothesis import strategies as st
from msgspec import inspect
from msgspec.structs import replace

from engine.files import GAMES
from engine.mat import Counter, Figure, Mat, Piece, Sheet, Stroke, Template, Token, Writing, Zone
from engine.play import State

RULES = list(GAMES.values())
ODD_VALUES = [None, True, -1, 0, 2, 10**9, 0.5, -1e308, "", "<b>x</b>", [], [[]], {}, {"type": "x"}]


def values_of(kind):
    """Any value that a msgspec type allows."""
    match kind:
        case inspect.IntType():
            return st.integers(
                kind.ge if kind.ge is not None else 0, kind.le if kind.le is not None else 99
            )
        case inspect.FloatType():
            low = next((each for each in (kind.ge, kind.gt) if each is not None), -99)
            return st.floats(
                low, 99 if kind.le is None else kind.le, exclude_min=kind.gt is not None
            )
        case inspect.StrType():
            return (
                st.from_regex(kind.pattern.strip("^$"), fullmatch=True)
                if kind.pattern
                else st.text(max_size=8)
            )
        case inspect.BoolType():
            return st.booleans()
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.UnionType():
            return st.one_of(*map(values_of, kind.types))
        case inspect.TupleType():
            return st.tuples(*map(values_of, kind.item_types))
        case inspect.VarTupleType():
            least, items = kind.min_length or 0, values_of(kind.item_type)
            most = least if items.is_empty else least + 3
            return st.lists(items, min_size=least, max_size=most).map(tuple)
        case inspect.DictType():
            return st.dictionaries(values_of(kind.key_type), values_of(kind.value_type), max_size=2)
        case inspect.StructType():
            fields = st.fixed_dictionaries({f.name: values_of(f.type) for f in kind.fields})
            return fields.map(lambda given: _built(kind.cls, given)).filter(
                lambda made: made is not None
            )
        case inspect.CustomType() if kind.cls is Sheet:
            return st.one_of(
                *(values_of(inspect.type_info(each)) for each in Sheet.__subclasses__())
            )
        case inspect.CustomType():
            return st.nothing()
    return st.none()


def _built(kind, fields):
    if kind is Stroke and [len(path) for path in fields["paths"]] != [len(fields["pressures"])]:
        fields["pressures"] = ()
    try:
        return kind(**fields)
    except ValueError:
        return None


@st.composite
def states(draw):
    kinds = (Piece, Stroke, Writing, Zone, Template, Token, Figure, Counter)
    things = draw(
        st.lists(st.one_of(*(values_of(inspect.type_info(k)) for k in kinds)), max_size=6)
    )
    links = {"id": 0, "layer": 1, "side": 2, "follows": None, "on": None, "portrait": None}
    linked = (replace(t, **{k: v for k, v in links.items() if hasattr(t, k)}) for t in things)
    size = st.integers(1, 300)
    mat = Mat(width=draw(size), height=draw(size)).put(*linked)
    rules = draw(st.sampled_from(RULES))()
    return State(mat=mat, rules=rules, title=draw(st.text()), playing=draw(st.booleans()))


def mutate(document, pick):
    """Replaces or removes one value. `pick` chooses from a list."""
    parent = document
    while True:
        keys = list(parent) if isinstance(parent, dict) else list(range(len(parent)))
        inner = [key for key in keys if isinstance(parent[key], dict | list) and parent[key]]
        # Mostly downwards, or nearly every change would be to the few keys at the top.
        key = pick(keys + 4 * inner)
        if key not in inner or pick(range(20)) == 19:
            break
        parent = parent[key]
    value = pick([*ODD_VALUES, Ellipsis])
    if value is Ellipsis:
        del parent[key]
    else:
        parent[key] = copy.deepcopy(value)


@st.composite
def mutated_json(draw, document):
    document = copy.deepcopy(document)
    mutate(document, lambda options: draw(st.sampled_from(options)))
    return document
