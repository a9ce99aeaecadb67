import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QToolButton

from engine.mat import Mat
from engine.myst import MystRules
from engine.play import State
from myst_desktop.app import application
from myst_desktop.features.manual.pages import anchor_of, manual_folder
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
    (tmp_path / "speed.md").write_text("# Speed\n\nA pip a second. See [apples](a.md).\n")
    (tmp_path / "it").mkdir()
    (tmp_path / "it" / "a.md").write_text("# Mele\n\nL’unità è la mela.\n", encoding="utf-8")
    use_language("en")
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
    assert manual.page.title == "Bananas"
    assert manual.contents.currentItem().text(0) == "When it's ripe"
    assert 0 <= pixel_of(manual, "When it's ripe").y() < 80
    back = next(b for b in manual.findChildren(QToolButton) if b.accessibleName() == "Back")
    QTest.mouseClick(back, Qt.MouseButton.LeftButton)
    assert manual.contents.currentItem().text(0) == "Apples"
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


def test_an_open_manual_changes_language_with_the_app_and_keeps_its_page(open_app):
    gm = open_app(State(mat=Mat(), rules=MystRules()))
    gm.key("Shift+F1")
    gm.window.findChild(Manual).follow(QUrl("myst.md"))
    for language, title in (("it", "Condurre Myst"), ("en", "Running Myst")):
        gm.menu(f"language:{language}")
        (manual,) = gm.window.findChildren(Manual)
        assert manual.isVisible() and manual.page.title == title
    manual.close()
    gm.menu("theme:light")
    assert not gm.window.findChildren(Manual)
    gm.menu("theme:")


def rows(manual):
    """Those that are not folded away."""
    row = manual.contents.topLevelItem(0)
    while row is not None:
        yield row
        row = manual.contents.itemBelow(row)


def click_row(manual, text):
    row = next(row for row in rows(manual) if row.text(0) == text)
    middle = manual.contents.visualItemRect(row).center()
    QTest.mouseClick(manual.contents.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def test_the_open_page_alone_lists_its_sections(manual):
    folded = ["Apples", "Bananas", "For developers (in English)"]
    assert [row.text(0) for row in rows(manual)] == folded
    click_row(manual, "Bananas")
    for _ in range(2):
        click_row(manual, "When it's ripe")
        assert 0 <= pixel_of(manual, "When it's ripe").y() < 80
        manual.browser.verticalScrollBar().setValue(0)
    click_row(manual, "For developers (in English)")
    assert [row.text(0) for row in rows(manual)] == [*folded, "Speed"]
    assert manual.page.title == "Speed"
    click_row(manual, "Apples")
    assert [row.text(0) for row in rows(manual)] == folded


def test_an_unsteady_click_opens_the_page_that_was_pressed_though_the_rows_move(in_language):
    manual = in_language("en")
    row = next(row for row in rows(manual) if row.text(0) == "Drawing")
    at, viewport = manual.contents.visualItemRect(row).center(), manual.contents.viewport()
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=at)
    QTest.mouseMove(viewport, at + QPoint(3, 1))
    QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=at + QPoint(3, 1))
    assert manual.contents.currentItem() is row and manual.page.title == "Drawing"


def test_the_arrow_keys_walk_down_every_row_and_up_again(manual):
    walked = []
    for key in [Qt.Key.Key_Down] * 3 + [Qt.Key.Key_Up] * 2:
        QTest.keyClick(manual.contents, key)
        walked.append(manual.page.title)
    assert walked == ["Bananas", "Bananas", "Speed", "Bananas", "Apples"]


@pytest.fixture
def in_language(qtbot):
    opened = []

    def opener(language, folder=None):
        application()
        use_language(language)
        opened.append(Manual(None, folder or manual_folder()))
        opened[-1].show()
        qtbot.waitExposed(opened[-1])
        return opened[-1]

    yield opener
    for each in opened:
        each.close()
    use_language("en")


def test_in_italian_search_forgives_accents_and_links_keep_to_italian(
    manual, in_language, tmp_path
):
    italian = in_language("it", tmp_path)
    assert [page.title for page in italian.pages] == ["Mele", "Bananas", "Speed"]
    QTest.keyClicks(italian.findChild(QLineEdit), "l'unita e")
    assert italian.browser.textCursor().selectedText() == "L’unità è"
    italian.turn_to(italian.pages[-1])
    click_link(italian, "apples")
    assert italian.page.title == "Mele"


@pytest.mark.parametrize(("language", "first"), [("en", "Quick start"), ("it", "Avvio rapido")])
def test_every_real_section_can_be_reached_and_found(in_language, language, first):
    manual = in_language(language)
    assert manual.page.title == first
    bar = manual.browser.verticalScrollBar()
    for page in (page for page in manual.pages if not page.for_developers):
        manual.turn_to(page)
        for _, heading in page.headings[1:]:
            manual.turn_to(page, anchor_of(heading))
            assert manual.contents.currentItem().text(0) == heading
            top = manual.browser.cursorForPosition(QPoint(40, 12)).block().text()
            assert top == heading or bar.value() == bar.maximum()
        shown = manual.browser.toPlainText()
        assert "[stamp]" not in shown and "**" not in shown
        assert page.find(shown[-60:]) == len(shown) - 60
