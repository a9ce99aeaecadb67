import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from engine.mat import Background, Mat, Stroke
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS
from myst_desktop.tools.fit_picture_tool import fitted
from tests.scenes import figure, plain_picture, scene, wall


def change_mat(gm, **fields):
    def fill_in(dialog):
        for name, value in fields.items():
            name = name.replace("_", " ")
            gm.choose(name, value) if isinstance(value, str) else gm.fill(name, value)
        gm.push("Apply")

    gm.in_dialogs(lambda: gm.key("Ctrl+M"), fill_in)


def drop(gm, path, place):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    event = QDropEvent(QPointF(gm._pixel(place)), Qt.DropAction.CopyAction, data, LEFT, NO_KEYS)
    gm.window.dropEvent(event)
    gm.settle()


@pytest.mark.parametrize(
    ("game", "grid", "kind"),
    [("Myst", "Hexes, flat top", "hex_flat"), ("Trench Crusade", "No grid", "none")],
)
def test_a_new_scenario_has_its_game_size_and_grid(open_app, game, grid, kind):
    gm = open_app(scene())

    def fill_in(dialog):
        gm.choose("Game", game)
        gm.choose("Mat", "BattleMat")
        gm.choose("Grid", grid)
        gm.choose("Surface", "Sea green")
        gm.push("Create")

    gm.in_dialogs(lambda: gm.key("Ctrl+N"), fill_in)
    assert gm.session.state.rules.key == game.split()[0].lower()
    assert (gm.mat.width, gm.mat.height, gm.mat.grid_kind, gm.mat.surface) == (26, 23, kind, "sea")
    gm.in_dialogs(lambda: gm.key("Ctrl+N"), lambda _: gm.push("Create"))
    assert (gm.mat.width, gm.mat.height) == (26, 23)


def test_changing_the_grid_keeps_sizes_ink_and_terrain_and_puts_figures_in_free_cells(open_app):
    crowd = [figure(f"Rat {n}", 4.5 + n % 3, 4.5 + n // 3) for n in range(9)]
    ink = Stroke(paths=(((1.0, 1.0), (3.0, 2.0)),))
    gm = open_app(scene(figure("Ogre", 9, 5, base_mm=50), *crowd, ink, wall((12, 0), (12, 9))))
    before = gm.mat
    for grid in ("Hexes, pointy top", "Hexes, flat top", "Squares"):
        change_mat(gm, Grid=grid)
        cells = [cell for each in gm.mat.figures for cell in each.cells(gm.mat.grid)]
        assert len(cells) == len(set(cells))
        assert all(f.at == gm.mat.grid.stand(f.anchor(gm.mat.grid), f.span) for f in gm.mat.figures)
    assert [each.base_mm for each in gm.mat.figures] == [each.base_mm for each in before.figures]
    assert (gm.mat.strokes, gm.mat.terrain) == (before.strokes, before.terrain)
    gm.menu("turn_over")
    assert gm.mat.grid_kind == "hex_pointy"


def test_shrinking_the_mat_loses_nothing(open_app):
    gm = open_app(scene(figure("Ada", 18.5, 12.5), wall((12, 0), (19, 9))))
    before = list(gm.mat.things())
    change_mat(gm, Width_in_cells=5, Height_in_cells=5)
    change_mat(gm, Width_in_cells=22, Height_in_cells=14)
    assert list(gm.mat.things()) == before
    change_mat(gm, Cells_to_the_right=2)
    assert gm.cell_of("Ada") == "U13"


def test_a_new_scale_changes_distances_and_says_that_movement_stays(open_app):
    gm = open_app(scene())
    change_mat(gm, Metres_a_cell=3)
    assert "movement points do not" in gm.notice()
    gm.key("U")
    gm.drag("A1", "E1")
    assert "12 m" in gm.window.hint.text()


def test_sides_are_named_and_added_but_not_removed_while_in_use(open_app):
    gm = open_app(scene(figure("Ada", 2.5, 2.5)))

    def edit(dialog):
        gm.push("Add a side")
        gm.fill("Name of side 3", "Wolves")
        gm.push("Remove side 1")
        assert "still has figures" in gm.text_of(dialog)
        gm.push("Close")

    gm.in_dialogs(lambda: gm.menu("sides"), edit)
    assert [side.name for side in gm.mat.sides] == ["A", "B", "Wolves"]


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp"])
def test_a_dropped_picture_is_the_background_or_a_portrait_and_is_saved(open_app, tmp_path, suffix):
    gm = open_app(scene(figure("Ada", 2.5, 2.5)))
    assert plain_picture().save(str(tmp_path / f"map.{suffix}"))
    assert plain_picture("#00ff00").save(str(tmp_path / f"ada.{suffix}"))
    drop(gm, tmp_path / f"map.{suffix}", (9, 9))
    drop(gm, tmp_path / f"ada.{suffix}", "Ada")
    gm.reopen(tmp_path / "with pictures.mystmat")
    assert gm.colour_at((9.5, 9.5)).green() < 20
    assert gm.colour_at("Ada").green() > 235


def test_a_picture_is_chosen_from_the_menu_and_a_bad_one_is_refused(open_app, tmp_path):
    gm = open_app(scene())
    (tmp_path / "bad.png").write_text("not a picture")
    plain_picture().save(str(tmp_path / "good.png"))
    gm.in_dialogs(lambda: gm.menu("picture"), gm.picks(tmp_path / "bad.png"), gm.reads("not a PNG"))
    assert gm.mat.background is None
    gm.in_dialogs(lambda: gm.menu("picture"), gm.picks(tmp_path / "good.png"))
    assert gm.mat.background.size == (20, 14)


def test_a_pasted_picture_is_fitted_by_two_crossings(open_app):
    gm = open_app(scene())
    QApplication.clipboard().setImage(plain_picture())
    gm.key("Ctrl+V")
    gm.click((2, 2))
    gm.click((18, 10))
    gm.roll("8")
    assert gm.mat.background.size == pytest.approx((10, 7), abs=0.05)


def test_a_grid_of_69_and_a_half_pixels_does_not_drift():
    width, pixels = 48 * 69.5 + 30, 69.5
    laid = 48 / width
    background = Background(picture="map", at=(0, 0), size=(48, 34))
    crossings = [((12 + n * pixels) * laid, 5) for n in (1, 47)]
    result = fitted(background, crossings, (46, 0), Mat().grid)
    last_line = result.at[0] + (12 + 48 * pixels) / width * result.size[0]
    assert last_line == pytest.approx(48, abs=0.02)
