import numpy as np
import pytest
from PySide6.QtGui import QPainter, QTransform

from myst_desktop.i18n.wording import isolated
from myst_desktop.painting.colours import DARK
from myst_desktop.painting.label_layout import Place, Placed, paint_labels
from myst_desktop.painting.paint import in_mat_units
from myst_desktop.painting.running_text import set_line
from myst_desktop.painting.tags import DistanceTag, PointerTag, Tag
from myst_desktop.painting.text import WIDEST, blank_image

pytestmark = pytest.mark.usefixtures("open_app")


def letters(tag, ratio):
    """How much of its picture is light, and how wide and high that part is."""
    image = blank_image(*tag.size(), ratio)
    with QPainter(image) as painter:
        tag.paint(painter, 0, 0, ratio)
    green = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., 1]
    rows, columns = np.nonzero(green > 140)
    return np.clip(green.astype(int) - 70, 0, None).sum(), np.ptp(columns), np.ptp(rows)


@pytest.mark.parametrize("ratio", [1.0, 2.0])
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (PointerTag, "10.7″ to AB23\nRISKY: Dash, climb · 41.7%"),
        (PointerTag, "Ingaggia Goblin 12: 4 + 3 PM"),
        (DistanceTag, "obstructed · 28.6″"),
    ],
)
def test_text_from_pieces_looks_as_it_does_written_whole(kind, text, ratio):
    ink, width, height = letters(Tag(text, DARK, 12), ratio)
    assert letters(kind(text, DARK, 12), ratio) == (
        pytest.approx(ink, rel=0.12),
        pytest.approx(width, rel=0.05),
        pytest.approx(height, abs=2 * ratio),
    )


def test_a_name_that_runs_from_right_to_left_is_not_cut_at_its_figures():
    text = f"Engage {isolated('שומר 12 בשער')}: 4 PM"
    assert set_line(text, 12).pieces == [text]


def test_a_long_line_wraps():
    (width, height), (_, one_line) = PointerTag("far 12 " * 40).size(), PointerTag("far").size()
    assert width < WIDEST + 20 and height > 2 * one_line


@pytest.mark.parametrize("ratio", [1.0, 1.25, 1.5, 1.75])
@pytest.mark.parametrize("text", ["clear · 13.5 m", "clear · 21 m", "blocked · 7.0″"])
def test_no_seam_shows_between_the_halves_of_a_distance(text, ratio):
    tag = DistanceTag(text, DARK)
    for x in range(4):
        image = blank_image(120, 30, ratio)
        with QPainter(image) as painter:
            in_mat_units(painter, QTransform.fromTranslate(0.3 / ratio, 0))
            paint_labels(painter, [Placed(Place((x, 0, x + tag.size()[0], 20)), (tag,))])
        along = range(round((x + 6) * ratio), round((x + tag.size()[0] - 6) * ratio))
        backing = {image.pixelColor(n, round((tag.size()[1] - 2) * ratio)).alpha() for n in along}
        assert len(backing) == 1 and min(backing) > 200
