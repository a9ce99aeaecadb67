"""The English for the messages of importing, the library and the analyses."""

from myst_desktop.i18n.wording import noop

WORDS: dict[str, str] = {
    "import.source.uvtt": noop("Universal VTT map"),
    "import.source.watabou": noop("One Page Dungeon"),
    "import.source.donjon": noop("Dungeon or cave from donjon"),
    "import.source.dwellings": noop("House from Dwellings"),
    "import.source.companion": noop("Trench Companion warband"),
    "import.source.newrecruit": noop("NewRecruit or BattleScribe roster"),
    "import.source.cast": noop("Myst cast list"),
    "import.left_out": noop("Left out: {what}"),
    "import.done": noop("Imported: {source}."),
    "import.size": noop("A map of {width} × {height} cells."),
    "import.picture": noop("Its picture."),
    "import.count.walls": noop("{count} {count:wall|walls}."),
    "import.count.doors": noop("{count} {count:door|doors}."),
    "import.count.windows": noop("{count} {count:window|windows}."),
    "import.count.pillars": noop("{count} {count:pillar|pillars} or solid {count:object|objects}."),
    "import.count.pools": noop("{count} {count:pool|pools} of water."),
    "import.count.notes": noop("{count} {count:note|notes} for the GM."),
    "import.count.models": noop("{count} {count:model|models}."),
    "import.count.characters": noop("{count} {count:character|characters}."),
    "import.armour_included": noop("Armour values, which already include worn armour and shields."),
    "import.edition.playtest": noop("Playtest 1.6.3"),
    "import.edition.final": noop("Final 1.0.2"),
    "import.edition_found": noop("Its edition is {edition}, going by the wording “{written}”."),
    "import.edition_unknown": noop("The file does not show which edition it was written for."),
    "import.edition_clash": noop(
        "This warband is written for {roster}, but the scenario's edition is {scenario}. Battle "
        "rules can change that."
    ),
    "import.as_windows": noop(
        "{count} {count:portal is|portals are} not closed, and taken for {count:a "
        "window|windows}. The file does not tell windows from open doors."
    ),
    "import.as_open_doors": noop(
        "{count} {count:portal is|portals are} not closed, and taken for {count:an open door|open"
        " doors}. The file does not tell windows from open doors."
    ),
    "import.part_cells": noop(
        "The picture begins in the middle of a cell, so it is moved to keep the map's grid."
    ),
    "import.doors_merged": noop(
        "{count} {count:portal shares|portals share} a doorway with another, and {count:is|are} "
        "merged with it."
    ),
    "import.doors_cut": noop(
        "The wall is cut where it runs under {count} {count:door or window|doors and windows}."
    ),
    "import.doors_widened": noop(
        "{count} {count:door is|doors are} widened, so that a figure can pass."
    ),
    "import.door_stops.all": noop(
        "Nobody can walk through the {count:door|doors} at {places}, even when open. Move or "
        "erase what is in the way."
    ),
    "import.door_stops.cells": noop(
        "In Myst, no step leads through the {count:door|doors} at {places}, even when open. Move "
        "or erase what is in the way."
    ),
    "import.door_stops.bases": noop(
        "In Trench Crusade, a 25 mm base has no room to pass the {count:door|doors} at {places}."
    ),
    "import.door_stops.edge": noop(
        "The {count:door|doors} at {places} {count:leads|lead} off the edge of the map."
    ),
    "import.no_walls": noop(
        "The file has no walls on the map. Draw any that the rules should know."
    ),
    "import.fits_turned": noop(
        "At {width} × {height} it fits a MegaMat only when turned by a quarter."
    ),
    "import.beyond_megamat": noop(
        "At {width} × {height} it does not fit a MegaMat either way round."
    ),
    "import.stairs_as_ink": noop(
        "Stairs and ways out ({count}) are drawn in ink, and cost nothing to cross."
    ),
    "import.count.rooms": noop("{count} {count:room|rooms} on {storeys} {storeys:storey|storeys}."),
    "import.count.stairs": noop("{count} {count:flight|flights} of stairs."),
    "import.house": noop(
        "Storeys have the usual height, there are no roofs, and {margin} cells of open ground "
        "surround the house."
    ),
    "import.doorways": noop("{count} {count:doorway has|doorways have} no door."),
    "import.unknown_doors": noop("Doors of these types are taken for plain doors: {names}."),
    "import.spiral": noop("The spiral stairs take up one cell on each storey."),
    "import.on_storey": noop("{place} ({storey})"),
    "import.door_stops.no_entrance": noop("No door leads into the house from outside."),
    "import.door_stops.rooms": noop("{storey}: no door or stairs lead to {names}."),
    "import.house_strays": noop(
        "Doors and windows that are in no wall, and stairs that lead to no room ({count})."
    ),
    "import.storeys_fitted": noop("Its storeys take the heights of this scenario's."),
    "import.start_zone": noop("A Myst party starts in the first room along the way in."),
    "import.start_at_way_in": noop("A Myst party starts at the way in."),
    "import.donjon_scale": noop("Each of its squares is ten feet, so two cells each way."),
    "import.donjon_halved": noop("Each of its squares is one cell, so all distances are halved."),
    "import.locks_and_traps": noop(
        "Locked and trapped doors ({count}) open like any other. The note beside each describes it."
    ),
    "import.rooms_squared": noop(
        "Round and many-sided rooms ({count}) follow their squares, as the file's own cells do."
    ),
    "import.shallow_water": noop("The water is taken to be shallow."),
    "import.at_the_corner": noop("The map goes in the top-left corner of the mat."),
    "import.mat_grows": noop("The mat grows to {width} × {height} to hold it."),
    "import.picture_replaced": noop("Its picture replaces the present background."),
    "import.numbered": noop("Repeated names are numbered: {names}."),
    "import.no_bases": noop(
        "The file gives no base sizes, so each model has a 25 mm base. Import the community's "
        "catalogue files to get bases, weapons and rules by name."
    ),
    "import.unlisted_bases": noop("These are not in the catalogue, so they get 25 mm: {names}."),
    "import.base_varies": noop("{name}: its base depends on its options. It gets {size} mm."),
    "import.base_kept": noop("{name} keeps its 25 mm base. The catalogue has {size} mm."),
    "import.updated": noop("Updated: {names}."),
    "import.change.number": noop("{what} {old} → {new}"),
    "import.change.gains": noop("gains {names}"),
    "import.change.loses": noop("loses {names}"),
    "import.change.now": noop("now {names}"),
    "import.change.rules": noop("the rules of {names}"),
    "import.change.notes": noop("its notes"),
    "import.change.details": noop("other details"),
    "import.stat.cost": noop("Cost"),
    "import.stat.damage_bonus": noop("Damage bonus"),
    "import.catalogue_unused": noop("Catalogue files of the other edition are not used."),
    "import.taken_for": noop("“{name}” is taken for the catalogue's “{listed}”."),
    "import.listed_twice": noop(
        "The catalogue gives {name} with different numbers. Those in {book} are taken, as a guess."
    ),
    "import.own_weapon": noop("{name} is unarmed, so it fights with the catalogue's {weapon}."),
    "import.count.priced": noop("{count} {count:model|models}, for {cost}."),
    "import.cost.ducats": noop("{ducats} {ducats:ducat|ducats}"),
    "import.cost.both": noop("{ducats} {ducats:ducat|ducats} and {glory} glory"),
    "import.known": noop("Known: {weapons} of {carried} weapons, and {bases} of {count} bases."),
    "import.applied": noop(
        "Applied by the app: {keywords} {keywords:keyword|keywords} and {abilities} "
        "{abilities:ability|abilities}."
    ),
    "import.left_to_gm": noop("Left to the GM ({count}): {names}."),
    "import.no_base": noop("{name} has no base size, so it gets 25 mm."),
    "import.no_profile": noop("{name} has no profile, so it gets plain numbers."),
    "import.common_weapons": noop(
        "These weapons take the final edition's numbers for the common ones: {names}."
    ),
    "import.guessed_weapons": noop(
        "The numbers of these weapons are guessed, and marked so until you confirm them: {names}."
    ),
    "import.guessed_range": noop(
        "{name} has no range, so it is guessed from its type, and marked so until you confirm it."
    ),
    "import.stat.movement": noop("Movement"),
    "import.stat.ranged": noop("Ranged"),
    "import.stat.melee": noop("Melee"),
    "import.stat.armour": noop("Armour"),
    "import.stat.base": noop("Base"),
    "import.stat_taken": noop("{name}: {stat} is written “{written}”, and taken as {value}."),
    "import.stat_missing": noop("{name}: {stat} is missing, and taken as {value}."),
    "import.other_columns": noop(
        "Numbers in these columns become secondary abilities, and text goes to the notes: {names}."
    ),
    "import.side_above": noop("A blank side is taken from the row above: {names}."),
    "import.melee_weapons": noop("Taken for melee weapons: {names}."),
    "import.ranged_weapons": noop("Taken for ranged weapons: {names}."),
    "import.clipped_walls": noop(
        "{count} wall {count:segment lies|segments lie} outside the map, which is clipped."
    ),
    "import.clipped_doors": noop(
        "{count} {count:door or window lies|doors and windows lie} outside the map."
    ),
    "import.doors_of_no_length": noop(
        "{count} {count:door or window has|doors and windows have} no length."
    ),
    "import.lights": noop("{count} {count:light|lights}, which the rules do not use."),
    "import.no_picture": noop("The file holds no picture."),
    "import.picture_elsewhere": noop(
        "The picture is in another file, which is not opened. Add it from the Mat menu."
    ),
    "import.bad_picture": noop("The picture cannot be read."),
    "import.picture_too_large": noop(
        "The picture has more than {megapixels} million pixels. Export it with fewer to a cell."
    ),
    "import.strays": noop("{count} {count:note or column|notes or columns} outside the dungeon."),
    "import.not_applied": noop(
        "{name}: {keyword}, which none of its weapons has. Add it to those that it is meant for."
    ),
    "import.of_the_warband": noop("What belongs to no model: {names}."),
    "import.nameless": noop("{count} {count:model|models} with no name."),
    "import.notes_cut": noop("{name}: the text of its rules past {most} letters."),
    "import.stash": noop("{name}, which is the stash and not a model."),
    "import.column_twice": noop("The second column called {column}."),
    "import.cell_twice": noop(
        "Row {row}, {name}: {column} is “{written}”, but an earlier column gives {value} for it."
    ),
    "import.conditions_read": noop("Conditions: {lines}."),
    "import.turned_table": noop("Each column is read as a character, and is called a row below."),
    "import.no_side": noop("These have no side, and make one of their own: {names}."),
    "import.second_profile": noop("{name} has another profile, {profile}, which is in its notes."),
    "import.stat.range": noop("Range"),
    "import.row_skipped": noop("Row {row}, which names no character."),
    "import.bad_cell": noop(
        "Row {row}, {name}: {column} is “{written}”, and must be a whole number from {low} to "
        "{high}."
    ),
    "import.bad_measure": noop(
        "Row {row}, {name}: {column} is “{written}”, and must be a number from {low} to {high}."
    ),
    "import.unreadable_cell": noop(
        "Row {row}, {name}: {column} is “{written}”, which is not in a form that the manual lists, "
        "or describes something left blank."
    ),
    "import.weapons_read": noop("Weapons. {lines:join=; }"),
    "import.armour_read": noop("Armour, as cut/impact/point. {lines:join=; }"),
    "import.limits_read": noop("Wound limits. {lines:join=; }"),
    "import.spells_read": noop("Spells. {lines:join=; }"),
    "import.bad_colour": noop(
        "Row {row}, {name}: {column} is “{written}”, and must be written like #2f6fb5."
    ),
    "import.no_header": noop("Row {row}: “{written}”, whose column has no header."),
    "import.more": noop("And {count} more."),
    "import.no_room": noop(
        "{count} {count:figure finds no room, and waits|figures find no room, and wait} off the "
        "mat."
    ),
    "import.unknown": noop("it is not a scenario, a map, a roster or a cast list"),
    "import.no_name_column": noop(
        "it is not a scenario, a map or a roster, and has no “name” or “nome” column as a cast "
        "list does"
    ),
    "import.is_a_picture": noop(
        "it is a picture, which can be dropped on an open mat as its background"
    ),
    "import.is_a_library": noop("it is a library, which is imported from the Library panel"),
    "import.not_text": noop(
        "it is no kind of file that the app reads; if it is a list or a roster, save it as UTF-8 "
        "text"
    ),
    "import.kind.heic": noop("it is a HEIC or AVIF photo, so export it as JPEG or PNG"),
    "import.kind.video": noop("it is a video, so export one frame as PNG or JPEG"),
    "import.kind.pdf": noop(
        "it is a PDF, so export a map's page as PNG or JPEG, or a roster as JSON or .ros from the"
        " program that made it"
    ),
    "import.kind.office": noop(
        "it is an Excel workbook or another office document, and a cast list must be saved as CSV"
    ),
    "import.kind.layered": noop("it is a Photoshop or GIMP document, so export it as PNG or JPEG"),
    "import.kind.svg": noop("it is an SVG drawing, so export it as PNG"),
    "import.kind.archive": noop("it is a RAR, 7z or gzip archive, so unpack it first"),
    "import.kind.web_page": noop(
        "it is a web page, so export a roster as JSON or .ros, or save a table as CSV"
    ),
    "import.is_a_catalogue": noop("it is a catalogue, which File > Import adds to the library"),
    "import.not_a_catalogue": noop("it is not a BattleScribe catalogue"),
    "import.no_catalogues": noop("it is a folder with no .cat, .gst, .catz or .gstz files to read"),
    "import.empty_catalogue": noop("its catalogue lists no units, weapons, kit or abilities"),
    "import.other_games_catalogue": noop("it is a catalogue for another game than Trench Crusade"),
    "import.too_many_books": noop("it holds more than {most} catalogue files"),
    "import.too_many_entries": noop("its catalogue has more than {most} entries"),
    "import.kind.dungeondraft": noop(
        "it is Dungeondraft's own map file, so export it there as Universal VTT (.dd2vtt)"
    ),
    "import.kind.scrawl": noop(
        "it is Dungeon Scrawl's own save file, so export it there as a PNG picture or, if "
        "offered, as Universal VTT"
    ),
    "import.kind.foundry": noop(
        "it is a Foundry scene, so export it as Universal VTT with an exporter module, or use its"
        " background picture"
    ),
    "import.kind.maptool": noop(
        "it is a MapTool map or campaign, so export the map there as a PNG picture"
    ),
    "import.kind.tiled": noop("it is a Tiled map, so export it there as a PNG picture"),
    "import.share_link": noop(
        "it is Trench Companion's share-link data, which has no stats, so use Export Data there "
        "instead"
    ),
    "import.other_game": noop("it is a roster for another game than Trench Crusade"),
    "import.no_models": noop("its warband has no models"),
    "import.no_characters": noop("its cast list has headers but no characters"),
    "import.no_rooms": noop("its dungeon has no rooms"),
    "import.empty_house": noop("its house has no rooms"),
    "import.floor_twice": noop("its house has two floors at level {level}"),
    "import.too_many_floors": noop("its house has more than {most} storeys"),
    "import.too_many_cells": noop("its rooms have more than {most} cells"),
    "import.not_a_direction": noop("a direction in {where} is not n, e, s or w"),
    "import.not_whole": noop("a number in {where} is not a whole number"),
    "import.no_map_size": noop("it does not give the size of its map"),
    "import.not_one_roster": noop("its zip archive does not hold exactly one roster"),
    "import.path_in_archive": noop("its zip archive holds a path that leads outside it"),
    "import.entities": noop("it declares XML entities, which no roster or catalogue needs"),
    "import.cut_short": noop("it is cut short, as by a download that did not finish"),
    "import.not_finite": noop("it holds a number that is infinite or NaN"),
    "import.too_deep": noop("it is nested too deeply"),
    "import.text_too_large": noop("it is larger than {megabytes} MB, and is not a map"),
    "import.map_too_large": noop(
        "its map is {width} × {height} cells, and a mat has at most {most} each way"
    ),
    "import.too_many_values": noop("it holds more than {most} values"),
    "import.too_many_points": noop("its walls have more than {most} points"),
    "import.too_many_pieces": noop("it has more than {most} pieces of one kind"),
    "import.too_many_figures": noop("it has more than {most} figures"),
    "import.too_many_sides": noop("it has more than {most} sides"),
    "import.too_much_kit_in_all": noop(
        "its models have more than {most} weapons, keywords and abilities in all"
    ),
    "import.too_much_kit": noop(
        "one of its models has more than {most} weapons, keywords or abilities"
    ),
    "import.too_many_columns": noop("it has more than {most} columns"),
    "import.too_dense": noop("more than {most} of its walls end in one cell"),
    "import.not_a_number": noop("a number is missing in {where}"),
    "import.far_away": noop("a number in {where} is far beyond any map"),
    "import.open_quote": noop("a quotation mark is never closed, or a cell is too long"),
    "library.not_a_library": noop("it is not a Myst Desktop library"),
    "library.busy": noop("another window is changing it"),
    "analysis.zone_of": noop("{side}, zone {zone}"),
    "analysis.objective_at": noop("Objective at {place}"),
    "analysis.the_enemy": noop("The enemy"),
    "analysis.off_the_mat": noop("{name} is off the mat."),
    "analysis.in_terrain": noop("{name} stands in a wall or other impassable terrain."),
    "analysis.on_another": noop("{name} shares a cell with {other}."),
    "analysis.lost_objective": noop("{name}: nobody can reach it."),
    "analysis.barred_objective": noop("{name}: {sides} cannot reach it."),
    "analysis.cramped": noop("The zone of {side} has room for only {fit} of its {count} figures."),
    "analysis.closed_off": noop("Nobody can reach the space of about {cells} cells at {place}."),
}
