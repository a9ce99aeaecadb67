"""A hand with a marker. It knows only the guide's English, and the grid in front of it."""

import math
import re

from engine.mat import Mat, make_piece

# Where "right" points on the mat from each seat. "Down" is a quarter turn on, towards the GM.
RIGHT = {"bottom": 0, "left": 90, "top": 180, "right": 270}
WAYS = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")
ASIDE = {"right of": "right", "left of": "left", "below": "down", "above": "up"}


class Hand:
    def __init__(self, width, height, grid_kind, seat):
        self.mat = Mat(width=width, height=height, grid_kind=grid_kind)
        self.seat = seat

    def angle(self, way):
        return math.radians(RIGHT[self.seat] + 45 * WAYS.index(way))

    def go(self, at, way, far):
        x, y = at[0] + far * math.cos(self.angle(way)), at[1] + far * math.sin(self.angle(way))
        return (round(x, 9), round(y, 9))

    def place(self, text):
        side, cell = re.search(r"the ([a-z-]+) corner of ([A-Z]+\d+)", text).groups()
        grid = self.mat.grid
        way = side.replace("top", "up").replace("bottom", "down")
        aim = self.go(grid.centre(grid.named(cell)), way, 0.6)
        at = min(grid.corners(grid.named(cell)), key=lambda corner: math.dist(corner, aim))
        for far, aside in re.findall(r"([\d.]+) (right of|left of|below|above)", text):
            at = self.go(at, ASIDE[aside], float(far))
        return at

    def follow(self, text):
        what, start, legs = re.fullmatch(
            r"\w+(?:, for ([a-z ]+))?\. (?:From|Carry on from) (.+?): (.+)\.", text
        ).groups()
        path, way = [self.place(start)], None
        for leg in self.spelt_out(legs):
            opening, move = re.fullmatch(r"(open door|door|window)? ?(.*)", leg).groups()
            if "corner of" in move:
                end = self.place(move)
            elif move in WAYS:
                end = self.mat.grid.nearest_corner(self.go(path[-1], move, 0.577))
            else:
                far, way = move.replace("″", "").split()[:2] if move else (1, way)
                end = self.go(path[-1], way, float(far))
            if what is None:
                preset = (opening or "wall").removeprefix("open ")
                state = {"door": "open"} if opening == "open door" else {}
                self.mat = self.mat.put(make_piece(preset, [path[-1], end], **state))
            path.append(end)
        if what is not None:
            self.mat = self.mat.put(make_piece(what.replace(" ", "_"), path))

    def spelt_out(self, legs):
        for leg in legs.split(", "):
            zigzag = re.fullmatch(r"(\S+) and (\S+) (\d+) times", leg)
            yield from [zigzag[1], zigzag[2]] * int(zigzag[3]) if zigzag else [leg]
