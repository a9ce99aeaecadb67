"""Several scenes on one vinyl."""

import pytest
from msgspec.structs import replace

from engine.copy_guide.guide import SetRealMat, after_steps
from engine.files import Scenario, decode_scenario, encode_scenario
from engine.mat import Figure, Mat
from engine.mat.geometry.outlines import closed, rectangle
from engine.mat.model.real_mat import Fit, RealMat
from engine.play import BackToTheStart, SetPlaying
from engine.play.messages import place_name
from engine.play.miniatures import real_place
from engine.play.one_vinyl import handed_on, washed, with_real_mat
from myst_desktop.i18n.wording import word
from tests.engine.copy_guide.test_guide import copied, game_on, guide_of, said, wall


def room(title, width, height, kind="square"):
    mat = Mat(width=width + 2, height=height + 2, grid_kind=kind).put(
        wall(*closed(rectangle((1, 1), (width + 1, height + 1)))), Figure(name="Ada", at=(2.5, 2.5))
    )
    return game_on(mat, title=title)


class Evening:
    def __init__(self, *games, vinyl=(26, 23)):
        self.games, self.now = list(games), 0
        self.do(SetRealMat(RealMat(fit=vinyl and Fit(width=vinyl[0], height=vinyl[1]))))

    @property
    def game(self):
        return self.games[self.now]

    def do(self, command):
        self.games[self.now] = self.game.do(command)

    def go(self, to):
        reals = handed_on(self.game.state, self.now, self.games[to].state, to)
        for number, real in zip((self.now, to), reals, strict=True):
            game = self.games[number]
            self.games[number] = replace(game, state=with_real_mat(game.state, real))
        self.now = to
        self.do(SetRealMat(guide_of(self.game).placed().real))

    def draw(self):
        self.games[self.now] = copied(self.game)

    def notice(self):
        return word(guide_of(self.game).among_others())


def test_a_scene_goes_on_a_free_part_and_going_back_needs_nothing():
    evening = Evening(room("Inn", 8, 6), room("Crypt", 5, 4))
    evening.draw()
    evening.go(1)
    assert evening.notice() == "This scene fits on a free part of the mat, L2–P5. Wipe nothing."
    assert said(evening.game) == [
        "Black. From the top-left corner of L2: 5 right, 4 down, 5 left, 4 up."
    ]
    evening.draw()
    for scene in (0, 1, 0):
        evening.go(scene)
        assert said(evening.game) == []


@pytest.mark.parametrize("kind", ["square", "hex_pointy", "hex_flat"])
@pytest.mark.parametrize("vinyl", [(26, 12), (12, 23)])
def test_the_log_the_errands_and_the_guide_name_the_same_real_cell(kind, vinyl):
    evening = Evening(room("Inn", 8, 6, kind), room("Crypt", 5, 4, kind), vinyl=vinyl)
    evening.draw()
    own = word(place_name(evening.games[1].state.mat, (2.5, 2.5)))
    evening.games[1] = evening.games[1].do(SetPlaying(True))
    evening.go(1)
    evening.do(BackToTheStart())
    state = decode_scenario(encode_scenario(Scenario(evening.game))).game.state
    ada = state.mat.figures[0]
    real = word(real_place(state, ada))
    assert real != own
    assert word(place_name(state.mat, ada.at)) == real
    assert word(guide_of(evening.game).to_put_down(state)[0]).startswith(f"Ada: {real},")
    assert state.mat.grid.named(real) == state.mat.grid.cell_at(ada.at)


def test_cells_that_hang_over_the_edge_of_the_vinyl_keep_a_name():
    grid = Mat(first_cell=(-2, -2)).grid
    assert [grid.name((n, n)) for n in range(3)] == ["-B-1", "-A0", "A1"]
    assert [grid.named(grid.name((n, n))) for n in range(3)] == [(0, 0), (1, 1), (2, 2)]


def test_with_no_room_only_what_is_in_the_way_is_wiped_and_later_drawn_again():
    evening = Evening(room("Inn", 8, 6), room("Road", 12, 18), room("Crypt", 7, 17))
    evening.draw()
    evening.go(1)
    evening.draw()
    evening.go(2)
    assert "in the way" in evening.notice()
    wipe, draw = said(evening.game)
    assert wipe == "Wipe B2–I7 clean of “Inn”, and let it dry."
    assert draw.startswith("Black. From the top-left corner of B2")
    evening.draw()
    evening.go(1)
    assert said(evening.game) == []
    evening.go(0)
    assert said(evening.game)[0].startswith("Wipe")
    evening.draw()
    assert guide_of(evening.game).wanted.dashes <= guide_of(evening.game).ink(
        evening.game.state.real_mat
    )


def test_a_scene_that_fills_the_mat_begins_with_a_wash():
    evening = Evening(room("Inn", 8, 6), room("Road", 23, 20))
    evening.draw()
    evening.go(1)
    assert said(evening.game)[0] == "Wash the whole mat, and let it dry."
    evening.draw()
    assert evening.game.state.real_mat.others == ()


def test_a_copy_of_a_scene_lies_on_it_and_takes_only_its_differences():
    day = room("Day", 8, 6)
    night = game_on(day.state.mat.put(wall((3, 1), (3, 4))), title="Night")
    evening = Evening(day, night)
    evening.draw()
    evening.go(1)
    assert said(evening.game) == ["Black. From the top-left corner of D2: 3 down."]
    evening.draw()
    evening.go(0)
    assert said(evening.game) == ["Wipe. From the top-left corner of D2: 3 down."]


def test_hexes_are_on_the_other_face():
    evening = Evening(room("Inn", 22, 20), room("Sea", 22, 20, "hex_pointy"))
    evening.draw()
    evening.go(1)
    assert "other face" in evening.notice()
    assert not any(step.wipe for step in guide_of(evening.game).steps)
    evening.draw()
    evening.go(0)
    assert said(evening.game) == []


def test_washing_takes_every_scene_off():
    evening = Evening(room("Inn", 8, 6), room("Crypt", 5, 4))
    evening.draw()
    evening.go(1)
    evening.do(SetRealMat(washed(evening.game.state)))
    assert evening.game.state.mat.first_cell == (0, 0)
    evening.go(0)
    assert len(said(evening.game)) == 1


def test_a_scene_that_is_half_drawn_keeps_its_place_and_its_progress():
    crypt = room("Crypt", 5, 4)
    crypt = game_on(crypt.state.mat.put(wall((3, 3), (4, 3))), title="Crypt")
    evening = Evening(room("Inn", 8, 6), crypt)
    evening.draw()
    evening.go(1)
    rest = said(evening.game)[1:]
    first = guide_of(evening.game).steps[:1]
    evening.do(SetRealMat(after_steps(evening.game.state.real_mat, first)))
    evening.go(0)
    evening.go(1)
    assert said(evening.game) == rest != []


def test_a_scene_keeps_its_rows_while_there_is_room_lower_down():
    hut = game_on(Mat(width=26, height=23).put(wall(*closed(rectangle((3, 9), (8, 13))))))
    evening = Evening(room("Inn", 8, 20), hut)
    evening.draw()
    evening.go(1)
    assert evening.notice() == "This scene fits on a free part of the mat, K10–O13. Wipe nothing."
    assert evening.game.state.mat.first_cell == (7, 0)
