from tests.scenes import figure, scene, wall


def test_the_ruler_counts_myst_diagonals_through_a_waypoint(open_app):
    gm = open_app(scene())
    gm.key("U")
    gm.press("A1")
    gm.move("B2")
    gm.key("W")
    gm.release("E5")
    assert "9 m" in gm.window.hint.text()


def test_the_ruler_measures_inches_in_free_measure(open_app):
    gm = open_app(scene(game="trench", grid_kind="none"))
    gm.key("U")
    gm.click((2, 2))
    gm.click((5, 6))
    gm.double_click((10, 6))
    assert gm.window.hint.text().startswith(("10″", '10"', "10.0"))


def test_line_of_fire_names_what_is_in_the_way_and_draws_the_silhouette(open_app):
    things = (
        figure("Ada", 5.5, 8.5),
        figure("Orc", 15.5, 8.5),
        wall((9, 8.5), (9, 12), name="Old wall"),
    )
    gm = open_app(scene(*things))
    gm.key("I")
    gm.drag("Ada", "Orc")
    assert gm.window.hint.text() == "obstructed · 15 m · 50% seen · In the way: Old wall"
    picture = gm.view.viewport().grab().toImage()
    assert picture.pixelColor(130, 130).lightness() < 60 < picture.pixelColor(90, 130).lightness()


def test_line_of_fire_works_between_bare_points(open_app):
    gm = open_app(scene(wall((9, 0), (9, 12))))
    gm.key("I")
    gm.click("B2")
    gm.click("P2")
    assert gm.window.hint.text().startswith("blocked · 21 m")
