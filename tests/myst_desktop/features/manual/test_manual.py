import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QToolButton

from engine.mat import Mat
from engine.myst import MystRules
from engine.play import State
from myst_desktop.app import application
from myst_desktop.features.manual.pages import manual_folder, read_pages
from myst_desktop.features.manual.window import Manual
from myst_desktop.i18n.language import use_language

FILLER = "Filler.\n\n" * 80


@pytest.fixture
def manual(qtbot, tmp_path):
    application()
    (tmp_path / "pictures").mkdir()
    picture = QImage(2000, 500, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.magenta)
    picture.save(str(tmp_path / "pictures" / "wide.png"))
    (tmp_path / "a.md").write_text(
        "# Apples\n\nSee [ripening](b.md#when-its-ripe) and [the code](../code.py).\n\n"
        "![Wide](pictures/wide.png)\n\nA pip.\n"
    )
    (tmp_path / "b.md").write_text(f"# Bananas\n\n{FILLER}## When it's ripe\n\nNo pip.\n\n{FILLER}")
    shown = Manual(None, tmp_path)
    shown.show()
    qtbot.waitExposed(shown)
    yield shown
    shown.close()


def pixel_of(manual, text):
    cursor = manual.browser.document().find(text)
    cursor.setPosition(cursor.selectionStart() + 2)
    return manual.browser.cursorRect(cursor).center()


def click_link(manual, text):
    QTest.mouseClick(
        manual.browser.viewport(), Qt.MouseButton.LeftButton, pos=pixel_of(manual, text)
    )


def shows_the_picture_whole(manual):
    viewport = manual.browser.viewport()
    inside = QPoint(300, pixel_of(manual, "A pip").y() - 60)
    painted = viewport.grab().toImage().pixelColor(inside * viewport.devicePixelRatio())
    return painted.name() == "#ff00ff" and manual.browser.horizontalScrollBar().maximum() == 0


def test_a_link_goes_to_a_heading_on_another_page_and_back_returns(manual):
    assert shows_the_picture_whole(manual)
    click_link(manual, "ripening")
    assert manual.contents.currentItem().text() == "Bananas"
    assert 0 <= pixel_of(manual, "When it's ripe").y() < 80
    back = next(b for b in manual.findChildren(QToolButton) if b.accessibleName() == "Back")
    QTest.mouseClick(back, Qt.MouseButton.LeftButton)
    assert manual.contents.currentItem().text() == "Apples"
    assert shows_the_picture_whole(manual)


def test_a_link_out_of_the_manual_keeps_the_page(manual):
    click_link(manual, "the code")
    assert manual.browser.toPlainText().startswith("Apples")
    assert "code.py comes with the source code." in [n.text() for n in manual.findChildren(QLabel)]


def test_search_goes_through_every_page_and_round_again(manual):
    search = manual.findChild(QLineEdit)
    QTest.keyClicks(search, "PIP")
    found = []
    for _ in range(3):
        found.append(manual.browser.textCursor().block().text())
        QTest.keyClick(search, Qt.Key.Key_Return)
    assert found == ["A pip.", "No pip.", "A pip."]
    QTest.keyClicks(search, "z")
    assert "The manual does not mention that." in [n.text() for n in manual.findChildren(QLabel)]


def test_help_opens_one_manual_with_the_real_pages(open_app):
    gm = open_app(State(mat=Mat(), rules=MystRules()))
    gm.key("Shift+F1")
    gm.menu("manual")
    (manual,) = gm.window.findChildren(Manual)
    titles = [page.title for page in manual.pages]
    assert manual.isVisible() and not manual.isModal()
    assert titles.index("Running Myst") < titles.index("Architecture")


def test_in_italian_it_begins_with_the_italian_page(qtbot):
    first = []
    for language in ("it", "en"):
        use_language(language)
        first.append(read_pages(manual_folder())[0].path.stem)
    assert first == ["avvio-rapido", "examples"]


@pytest.mark.parametrize("page", read_pages(manual_folder()), ids=lambda page: page.path.name)
def test_the_pictures_of_a_real_page_ship_with_it(page):
    pictures = [page.path.parent / name for name in re.findall(r"!\[.*?\]\((.+?)\)", page.text)]
    shipped = set(manual_folder().resolve().rglob("*"))
    assert {picture.resolve() for picture in pictures} <= shipped
