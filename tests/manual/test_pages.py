import re

import pytest

from myst_desktop.features.manual.pages import FOR_DEVELOPERS
from tests.manual import reading
from tests.manual.reading import DOCS, ENGLISH, ITALIAN, ROOT, page_at, page_id

EVERY_PAGE = [page_at(path) for path in (ROOT / "README.md", *sorted(DOCS.rglob("*.md")))]


def broken_links(page):
    broken = []
    for link in reading.links(page.text):
        try:
            reading.destination(page, link)
        except (FileNotFoundError, ValueError):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", EVERY_PAGE, ids=page_id)
def test_every_link_and_picture_leads_somewhere(page):
    assert broken_links(page) == []


def test_a_missing_page_heading_or_picture_is_found(tmp_path):
    path = tmp_path / "a.md"
    path.write_text(
        "# L’unità\n\n[a](#lunità) [b](a.md#gone) [c](b.md) ![d](d.webp)", encoding="utf-8"
    )
    assert broken_links(page_at(path)) == ["a.md#gone", "b.md", "d.webp"]


def test_every_picture_is_used():
    used = {
        reading.destination(page, link)[0]
        for page in EVERY_PAGE
        for link in reading.links(page.text)
    }
    assert {path.resolve() for path in DOCS.glob("**/pictures/*")} <= used


@pytest.mark.parametrize("page", ENGLISH + ITALIAN, ids=page_id)
def test_a_gms_page_keeps_to_its_language_and_out_of_the_developers(page):
    for link in reading.links(page.text):
        path, _ = reading.destination(page, link)
        assert path.parent in (page.path.parent, page.path.parent / "pictures")
        assert path.stem not in FOR_DEVELOPERS
    assert not re.findall(r"pytest|\btests[./]\w|benchmark", page.text)
    assert len(set(reading.anchors(page))) == len(page.headings), "two headings are the same"


def outline(page, section):
    targets = (reading.destination(page, link) for link in reading.links(section))
    return {
        "level": section.index(" "),
        "rows": len(re.findall(r"^\|", section, re.MULTILINE)),
        "items": len(re.findall(r"^(-|\d+\.) ", section, re.MULTILINE)),
        "links": {(path.name, heading) for path, heading in targets},
        "keys": reading.keys(section),
    }


@pytest.mark.parametrize(
    ("english", "italian"), list(zip(ENGLISH, ITALIAN, strict=True)), ids=page_id
)
def test_each_section_has_the_same_parts_in_both_languages(english, italian):
    for ours, theirs in zip(reading.sections(english), reading.sections(italian), strict=True):
        assert outline(italian, theirs) == outline(english, ours), ours.partition("\n")[0]
