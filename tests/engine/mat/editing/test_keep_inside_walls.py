import math

from engine.mat import Figure, Mat, make_piece
from engine.mat.editing.keep_inside_walls import gathered_in_a_room


def test_two_sides_in_one_room_begin_apart():
    mat = Mat(width=26, height=20).put(
        make_piece("wall", [(2, 2), (14, 2), (14, 11), (2, 11), (2, 2)])
    )
    for side, count in ((1, 5), (2, 4)):
        figures = [Figure(id=10 * side + n, name="", at=(0, 0), side=side) for n in range(count)]
        mat = mat.put(*gathered_in_a_room(mat, figures, None, on_cells=True))
    assert all(2 < x < 14 and 2 < y < 11 for x, y in (each.at for each in mat.figures))
    assert min(math.dist(a.at, b.at) for a in mat.figures for b in mat.enemies_of(a)) > 2
