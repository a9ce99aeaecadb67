"""A small catalogue of our own, with the traps of the real ones."""

from tests.foreign import as_xml, companion, companion_model, profile, unit


def entry(name, kind, *profiles, **more):
    return {"name": name, "type": kind, "profiles": list(profiles)} | more


def weapon(name, reach="Melee", keywords="-", rules="-"):
    return profile("Weapon", name, Type="2-Handed", Range=reach, Keywords=keywords, Rules=rules)


def kit(name, keywords="-", rules="-", kind="Equipment"):
    return profile("Battlekit", name, Type=kind, Range="-", Keywords=keywords, Rules=rules)


def ability(name, text):
    return profile("Ability", name, Description=text)


def costs(ducats, glory=0):
    return [{"name": "Ducats", "value": ducats}, {"name": "Glory Points", "value": glory}]


def catalogue(name, *entries, shared=(), revision=3, root="catalogue"):
    tree = {"name": name, "revision": revision, "sharedProfiles": list(shared)}
    data = as_xml(tree | {"selectionEntries": list(entries)})
    data = data.replace(b"<roster", b"<" + root.encode()).replace(b"roster>", root.encode() + b">")
    return data.replace(b"<sharedProfile ", b"<profile ").replace(
        b"</sharedProfile>", b"</profile>"
    )


SYSTEM = catalogue(
    "Fen Wars",
    shared=[
        weapon("Eel\xa0Gun", "18”", "+1 INJURY DICE, CUMBERSOME", "Wriggles."),
        weapon("Great Rake/Hoe", keywords="HEAVY"),
        weapon("Reed Launcher", '30"'),
        weapon("Sniper Rifle", '48"', "+1 DICE", "Finds the gaps."),
        kit("Plate", "-2 INJURY MODIFIER, IMPERVIOUS", kind="Armour"),
        kit("Marsh Lantern", "NEGATE GAS, HELD", "Shows the way."),
        kit("Spare Socks"),
        ability("Wade", "Wades in general."),
    ],
    root="gameSystem",
)
MUDLARKS = catalogue(
    "Mudlarks",
    entry(
        "Digger",
        "model",
        unit(Base="40mm") | {"name": "Digger"},
        ability("Wade", "Wades as diggers do."),
        costs=costs(35),
        categoryLinks=[{"name": "Elite"}, {"name": "Tough"}],
        modifiers=[{"type": "set", "field": "name", "value": "Foreman Diggers"}],
    ),
    entry(
        "Heron",
        "model",
        unit(Base="30x60mm") | {"name": "Heron"},
        weapon("Beak", keywords="CRITICAL"),
        ability("Stilts", "Stands tall."),
    ),
)


def digger(name="Ada", what="Digger", gear=(("Eel Gun", "ranged weapon"),), **more):
    usual = {"model-name": what, "cost": {"ducats": 50, "glory": 1}, "abilities": ["Wade"]}
    return companion_model(name, kit=gear, **(usual | more))


BAND = companion(
    digger(gear=[("Eel Gun", "ranged weapon"), ("Plate", "armour")], keywords=["ELITE", "TOUGH"]),
    digger("Bo", "Heron", [("Marsh Lantern", "equipment"), ("Spare Socks", "equipment")]),
)
