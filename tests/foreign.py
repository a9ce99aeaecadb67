"""Small files in other programs' formats, each of our own making."""

import io
import json
import zipfile
from xml.sax.saxutils import escape, quoteattr


def xy(*points):
    return [{"x": x, "y": y} for x, y in points]


def uvtt(walls=(), portals=(), origin=(0, 0), size=(10, 10), **more):
    resolution = {"map_origin": xy(origin)[0], "map_size": xy(size)[0], "pixels_per_grid": 70}
    lines = [xy(*wall) for wall in walls]
    document = {"resolution": resolution, "line_of_sight": lines, "portals": list(portals)}
    return json.dumps(document | more).encode()


def portal(start, end, **more):
    return {"position": {"x": 99, "y": 99}, "bounds": xy(start, end), **more}


# An 8 x 8 room with a door in its north wall and an unclosed portal in its south wall.
ROOM = uvtt(
    [[(6, 2), (3, 2), (3, 10), (6, 10)], [(7, 2), (11, 2), (11, 10), (7, 10)]],
    [portal((6, 2), (7, 2)), portal((6, 10), (7, 10), closed=False)],
    origin=(2, 1),
)


def dungeon(door_type=1, **more):
    """Two rooms of 3 x 3, joined by one cell."""
    rects = [(-5, -3, 3, 3), (-1, -3, 3, 3), (-2, -2, 1, 1)]
    document = {
        "title": "Salt Cellar",
        "story": "It drips.",
        "rects": [dict(zip("xywh", rect, strict=True)) for rect in rects],
        "doors": [{"x": -2, "y": -2, "dir": {"x": 1, "y": 0}, "type": door_type}],
        "notes": [{"text": "A loose brick.", "ref": "1", "pos": {"x": 0.5, "y": -1.5}}],
    }
    return json.dumps(document | more).encode()


def side(i, j, towards, **more):
    return {"cell": {"i": i, "j": j}, "dir": towards, **more}


def house_floor(level, plan, doors=(), windows=(), stairs=()):
    """The plan has a room's initial for each cell, and a slash after each row."""
    names = {"H": "Hall", "K": "Kitchen", "B": "Bedroom", "A": "Attic", "C": "Cellar", "x": None}
    rooms = {}
    for i, row in enumerate(plan.split("/")):
        for j, letter in enumerate(row):
            if letter != ".":
                rooms.setdefault(letter, []).append({"i": i, "j": j})
    return {
        "level": level,
        "rooms": [{"name": names[letter], "cells": cells} for letter, cells in rooms.items()],
        "doors": [{"edge": side(*at)} | ({"type": kind} if kind else {}) for *at, kind in doors],
        "windows": [side(*at) for at in windows],
        "stairs": [side(i, j, "n", up=up) for i, j, up in stairs],
    }


def dwelling(*floors, **more):
    """Four storeys. A wall of the first floor runs over the kitchen's door, and ends on it."""
    floors = floors or (
        house_floor(
            0,
            "HHKKx/HHKKx/HH...",
            doors=[(0, 1, "e", "REGULAR"), (1, 4, "w", None)],
            windows=[(0, 2, "n"), (1, 0, "w")],
            stairs=[(0, 0, True), (1, 3, False)],
        ),
        house_floor(
            1,
            "HHBB/HHBB/HH..",
            doors=[(1, 2, "w", "REGULAR")],
            windows=[(0, 3, "e")],
            stairs=[(0, 0, False), (2, 0, True)],
        ),
        house_floor(2, "../AA/AA", stairs=[(2, 0, False)]),
        house_floor(-1, ".xCC/.xCC", doors=[(0, 1, "e", "DOORWAY")], stairs=[(1, 3, True)]),
    )
    return json.dumps({"floors": floors, "exit": side(2, 1, "s")} | more).encode()


def companion_model(name, move='6"/Infantry', kit=(), **more):
    return {
        "name": name,
        "stat-move": move,
        "stat-ranged": "+1",
        "stat-melee": "0",
        "stat-armour": "-2",
        "equipment": [{"equipment-name": each, "equipment-type": kind} for each, kind in kit],
    } | more


def companion(*models):
    return json.dumps({"warband-name": "Mudlarks", "ducat-bank": 1e36, "models": models}).encode()


WARBAND = companion(
    companion_model("Digger", kit=[("Eel Gun", "ranged weapon"), ("Plate", "armour")]),
    companion_model("Digger", '9"/Flying', [("Pistol", "ranged weapon")]),
)


def profile(kind, name, **values):
    listed = [{"name": key, "$text": text} for key, text in values.items()]
    return {"typeName": kind, "name": name, "characteristics": listed}


def unit(**changes):
    usual = {"Movement": '6"/Infantery', "Ranged": "+1 Dice", "Melee": "N/A", "Armour": "-1"}
    return profile("Unit", "Body", **(usual | {"Base": "32mm"} | changes))


def selection(name, kind, *children, **more):
    return {"name": name, "type": kind, "number": 1, "selections": list(children)} | more


def roster(*selections):
    return {"name": "Bell Ringers", "forces": [{"selections": list(selections)}]}


_GUN = profile("Weapon", "Eel Gun", Range="12”/Melee", Keywords="RISKY,\xa0HEAVY")
ROSTER = roster(
    selection("Heap", "model", categories=[{"name": "Configuration"}]),
    selection(
        "Hireling",
        "unit",
        selection(
            "Hireling",
            "model",
            selection("Loadout", "upgrade", selection("Gun", "upgrade", profiles=[_GUN])),
            profiles=[unit(), profile("Battlekit", "Plate", Keywords="-1 INJURY MODIFIER")],
            rules=[{"name": "Tough"}, {"name": "Risky"}],
        ),
        customName="Zoë",
    ),
    selection("Ringer", "model", profiles=[unit(Base="30x60mm")], number=2),
)


def as_json(tree):
    return json.dumps({"roster": tree}, ensure_ascii=False).encode()


def as_xml(tree):
    def element(tag, node):
        plain = {k: v for k, v in node.items() if k != "$text" and not isinstance(v, list)}
        inner = escape(node.get("$text", ""))
        for key, value in node.items():
            if isinstance(value, list):
                single = key.replace("ies", "y").removesuffix("s")
                inner += f"<{key}>{''.join(element(single, each) for each in value)}</{key}>"
        attributes = "".join(f" {key}={quoteattr(str(value))}" for key, value in plain.items())
        return f"<{tag}{attributes}>{inner}</{tag}>"

    root = element("roster", tree | {"xmlns": "http://www.battlescribe.net/schema/rosterSchema"})
    return f'<?xml version="1.0" encoding="UTF-8"?>{root}'.encode()


def zipped(data, name="band.ros"):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


CAST = (
    "nome;fazione;agilità;atletica;attacco;difesa;reach;Nuoto\n"
    "Niccolò;PG;12;30;35;28;5;20\n"
    "Orco;PNG;8;;;;;\n"
).encode()
