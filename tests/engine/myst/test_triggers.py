import pytest
from msgspec.structs import replace

from engine.files.codec import from_json, to_json
from engine.files.errors import FileProblem
from engine.mat import Figure, Layer, Template, Token, Zone, make_piece
from engine.myst import (
    ArmAgain,
    BeginOrder,
    EndRound,
    FollowOrders,
    GiveOrder,
    GoAndEngage,
    PlayOn,
    Run,
    SetExploring,
    SetOnMat,
    SetOut,
    SetOutcome,
    SetStory,
    Walk,
    Wound,
    goal_outcome,
)
from engine.myst.triggers.conditions import AreThere, DoorIs, FewLeft, FigureIs, LayerIs, RoundIs
from engine.myst.triggers.effects import (
    MoveDoor,
    MoveLayer,
    Reveal,
    SetCounter,
    SettleGoal,
    ShowNote,
    Stop,
)
from engine.myst.triggers.figures import OfSide, OfSides, OneFigure
from engine.myst.triggers.moments import (
    AnyRoundStarts,
    Befalls,
    CounterRunsOut,
    DoorMoves,
    NoneLeft,
    RoundStarts,
)
from engine.myst.triggers.places import ComesNear, EntersArea, EntersRoom
from engine.myst.triggers.story import Story
from engine.myst.wounds import SetDamage
from engine.play import BackToTheStart, Edit, History, Place, SetPlaying
from engine.play.players_view import players_view
from engine.play.sentences.clauses import NamedRule, Sentence
from engine.trench.clauses.weighed import Always
from tests.engine.myst.referee import SWORD, Referee

NOTE = ShowNote("Click.")
LATER = 2


class Table(Referee):
    """Ada and Bruno against an orc. Column E is a strip of the mat, two goblins wait on a layer."""

    def __init__(self, *more):
        super().__init__(("Ada", "B5", 1, SWORD), ("Bruno", "B7", 1), ("Orc", "H5", 2), *more)
        mat = replace(self.mat, layers=(Layer(id=1), Layer(id=LATER, name="Wave", in_play=False)))
        mat = mat.put(Figure(name="Goblin", at=self.point("G5"), side=2, layer=LATER))
        self.game = replace(self.game, state=replace(self.game.state, mat=mat, playing=False))
        self.strip = self.add(Zone(points=((4, 0), (5, 0), (5, 14), (4, 14)), label="Strip"))
        self.do(SetPlaying(True))

    def add(self, thing):
        self.do(Edit((thing,)))
        return self.mat.next_id - 1

    def door(self):
        return self.add(make_piece("door", ((10, 2), (10, 3))))

    def swing(self, door, to):
        self.do(Edit((replace(self.mat.find(door), door=to),)))

    def trigger(self, when, *effects, name="Trap", often="game", only_if=(), who=None):
        sentence = Sentence(
            when=when, who=who, conditions=only_if, effects=effects or (NOTE,), once_each=often
        )
        story = self.rules.story
        self.do(
            SetStory((*story.triggers, NamedRule(name=name, sentences=(sentence,))), story.goal)
        )

    def walk(self, name, cell, *followers):
        self.do(SetExploring(True))
        ids = tuple(map(self.id, followers))
        self.do(Walk(self.id(name), self.mat.grid.named(cell), followers=ids))

    @property
    def told(self):
        return [line.removeprefix("Trap: ") for line in self.log if line.startswith("Trap: ")]


def in_ticks(table, cell):
    table.order("Ada", "Bruno", "Orc")
    table.move("Ada", cell)
    for name in ("Bruno", "Orc"):
        table.move(name, table.cell(name))
    table.do(Run())


WAYS = {
    "free order": lambda table, cell: table.move("Ada", cell),
    "exploring": lambda table, cell: table.walk("Ada", cell),
    "ticks": in_ticks,
}
each_way = pytest.mark.parametrize("go", WAYS.values(), ids=WAYS)


@each_way
@pytest.mark.parametrize("cell", ["E5", "G5"], ids=["into it", "through it"])
def test_an_area_is_entered_however_the_figure_moves(go, cell):
    table = Table()
    table.trigger(EntersArea(area=table.strip), often="always")
    go(table, cell)
    assert table.told == ["(Ada) Click."]


@each_way
def test_a_move_that_ends_short_of_it_fires_nothing(go):
    table = Table()
    table.trigger(EntersArea(area=table.strip))
    go(table, "D5")
    assert table.told == []


@each_way
def test_a_trap_stops_the_figure_where_it_enters(go):
    table = Table()
    table.trigger(EntersArea(area=table.strip), Stop())
    go(table, "G5")
    assert (table.cell("Ada"), table.told) == ("E5", ["Ada stops at E5."])
    assert table.pm("Ada") == (6 if table.rules.exploring else 3)
    assert table.rules.status(table.id("Ada")).plan == ()


@pytest.mark.parametrize("go", [WAYS["free order"], WAYS["exploring"]])
def test_nobody_is_stopped_on_a_friend(go):
    table = Table(("Cora", "E5", 1))
    table.do(Edit(tuple(make_piece("wall", ((1, y), (7, y))) for y in (4, 5))))
    table.trigger(EntersArea(area=table.strip), Stop())
    go(table, "G5")
    assert table.cell("Ada") == "F5"


def test_the_ticks_pause_for_a_note_and_then_go_on():
    table = Table()
    table.trigger(EntersArea(area=table.strip))
    in_ticks(table, "G5")
    assert table.cell("Ada") == "E5"
    assert "B5 to E5" in table.log[-2]
    table.do(Run())
    assert table.cell("Ada") == "G5"


def test_a_group_gathers_where_its_leader_is_stopped():
    table = Table()
    table.trigger(EntersArea(area=table.strip), Stop(), who=OneFigure(table.id("Ada")))
    table.walk("Ada", "P5", "Bruno")
    assert table.cell("Ada")[0] == table.cell("Bruno")[0] == "E"


def test_a_figure_stopped_on_its_way_to_an_enemy_does_not_engage():
    table = Table()
    table.trigger(EntersArea(area=table.strip), Stop())
    table.do(GoAndEngage(table.id("Ada"), table.id("Orc")))
    assert (table.cell("Ada"), table.asks, table.rules.melees) == ("E5", None, ())


def test_the_gms_figures_set_triggers_off_under_standing_orders():
    table = Table()
    table.trigger(EntersArea(area=table.strip), Stop(), who=OfSide(2))
    table.do(GiveOrder((table.id("Orc"),), "attack"))
    table.do(FollowOrders())
    assert (table.cell("Orc")[0], table.asks) == ("E", None)


def test_who_narrows_it():
    table = Table()
    table.trigger(EntersArea(area=table.strip), who=OfSides("players"))
    table.move("Orc", "E5")
    assert table.told == []
    table.move("Bruno", "E7")
    assert table.told == ["(Bruno) Click."]


def test_placing_with_no_rules_counts_only_where_it_lands_and_only_in_play():
    table = Table()
    table.trigger(EntersArea(area=table.strip), often="always")
    ada = table.id("Ada")
    table.do(Place(ada, table.point("G9")))
    table.do(SetPlaying(False))
    table.do(Place(ada, table.point("E9")))
    table.do(SetPlaying(True))
    table.do(Place(ada, table.point("G9")))
    assert table.told == []
    table.do(Place(ada, table.point("E2")))
    assert table.told == ["(Ada) Click."]


def test_a_figure_that_is_carried_along_with_the_area_does_not_enter_it():
    table = Table()
    ring = table.add(Template(shape="circle", origin=table.point("B5"), size=1.2))
    table.trigger(EntersArea(area=ring))
    there = table.point("M9")
    ada = replace(table.figure("Ada"), at=there)
    table.do(Edit((ada, replace(table.mat.find(ring), origin=there))))
    assert table.told == []


def test_what_a_cancelled_prompt_takes_back_has_fired_nothing():
    table = Table()
    table.trigger(EntersArea(area=table.strip), MoveLayer(LATER))
    before = table.game
    table.move("Ada", "I4")
    assert table.asks == "sprint"
    table.game = table.game.cancel()
    assert table.game == before


def test_leaving_a_template():
    table = Table()
    ring = table.add(Template(shape="circle", origin=table.point("B5"), size=1.2))
    table.trigger(EntersArea("out", ring))
    table.move("Ada", "C5")
    assert table.told == []
    table.move("Ada", "D5")
    assert table.told == ["(Ada) Click."]


def test_entering_a_room_shows_the_note_pinned_in_it():
    table = Table()
    table.add(make_piece("wall", ((3, 4), (3, 2), (7, 2), (7, 6), (3, 6), (3, 5))))
    table.add(make_piece("door", ((3, 4), (3, 5)), door="open"))
    pin = table.add(Token(at=table.point("F3"), kind="note", text="It smells of tar."))
    table.trigger(EntersRoom(token=pin), ShowNote())
    table.move("Ada", "C5")
    assert table.told == []
    table.move("Ada", "D5")
    assert table.told == ["(Ada) It smells of tar."]


def test_coming_near_is_measured_in_metres():
    table = Table()
    table.trigger(ComesNear(metres=3, thing=table.id("Orc")))
    table.move("Ada", "E5")
    assert table.told == []
    table.move("Ada", "F5")
    assert table.told == ["(Ada) Click."]


def test_a_door_opened_by_a_click_or_on_the_way():
    table = Table()
    clicked, passed = table.door(), table.add(make_piece("door", ((2, 4), (2, 5))))
    table.do(
        Edit(tuple(make_piece("wall", ends) for ends in (((2, 0), (2, 4)), ((2, 5), (2, 14)))))
    )
    table.trigger(DoorMoves(door=passed), often="always")
    table.swing(clicked, "open")
    assert table.told == []
    table.move("Ada", "C5", opens_doors=True)
    table.answer()
    table.swing(passed, "closed")
    assert table.told == ["Click."]
    table.swing(passed, "open")
    assert table.told == ["Click."] * 2


def test_a_layer_comes_in_as_its_round_starts_in_time_to_declare():
    table = Table()
    table.trigger(RoundStarts(3), MoveLayer(LATER))
    table.do(BeginOrder())
    table.do(EndRound())
    assert table.told == []
    table.do(EndRound())
    assert table.told == ["Now in play: Wave."]
    assert table.rules.declaration(table.id("Goblin")) is not None


def test_those_who_arrive_do_not_land_on_anyone():
    table = Table()
    table.trigger(EntersArea(area=table.strip), MoveLayer(LATER))
    table.move("Ada", "G5")
    assert table.cell("Ada") == "G5" != table.cell("Goblin")


def test_the_first_round_starts_with_play_or_when_exploring_ends():
    table = Table()
    table.trigger(AnyRoundStarts(), often="always")
    table.do(BackToTheStart())
    table.do(SetPlaying(True))
    table.move("Ada", "C5")
    table.do(SetPlaying(False))
    table.do(SetPlaying(True))
    assert len(table.told) == 1
    table.do(SetExploring(True))
    table.do(SetExploring(False))
    assert len(table.told) == 2


def test_a_counter_that_a_trigger_starts_sets_off_another():
    table = Table()
    table.trigger(Befalls(), SetCounter("Alarm", 2), name="Cry")
    table.trigger(CounterRunsOut("alarm"))
    table.do(SetOut(table.id("Orc"), True))
    table.do(EndRound())
    assert table.told == []
    table.do(EndRound())
    assert table.told == ["Click."]


@pytest.mark.parametrize(
    ("fate", "command"),
    [
        ("out", lambda orc: SetOut(orc.id, True)),
        ("wounded", lambda orc: SetDamage(orc.id, "head", 2)),
        ("prone", lambda orc: Edit((replace(orc, conditions=("prone",)),))),
        ("off_the_mat", lambda orc: SetOnMat(orc.id, False)),
    ],
)
def test_each_fate_fires_its_own_trigger(fate, command):
    table = Table()
    for each in ("out", "wounded", "prone", "off_the_mat"):
        table.trigger(Befalls(each), name="Trap" if each == fate else "Other")
    table.do(command(table.figure("Orc")))
    assert table.told == ["(Orc) Click."]
    assert not any(line.startswith("Other") for line in table.log)


def test_conditions():
    def fires(condition):
        table = Table()
        table.trigger(Befalls(), only_if=(condition(table),))
        table.do(SetOut(table.id("Bruno"), True))
        return bool(table.told)

    for so, not_so in [
        (lambda t: RoundIs(2, "earlier"), lambda t: RoundIs(2, "later")),
        (lambda t: DoorIs(t.door(), "closed"), lambda t: DoorIs(t.door(), "open")),
        (lambda t: LayerIs(LATER, False), lambda t: LayerIs(LATER, True)),
        (lambda t: FigureIs(t.id("Ada")), lambda t: FigureIs(t.id("Bruno"))),
        (lambda t: FewLeft(1, "players"), lambda t: FewLeft(0, "players")),
        (lambda t: AreThere("none", "gm", t.strip), lambda t: AreThere("some", "gm", t.strip)),
    ]:
        assert (fires(so), fires(not_so)) == (True, False)


def test_a_hidden_figure_is_revealed_and_a_door_slams():
    table = Table()
    door = table.door()
    table.swing(door, "open")
    table.change("Orc", hidden=True)
    table.trigger(EntersArea(area=table.strip), Reveal(table.id("Orc")), MoveDoor("closed", door))
    table.move("Ada", "E5")
    assert (table.figure("Orc").hidden, table.mat.find(door).door) == (False, "closed")
    assert table.told == ["Orc is no longer hidden.", "The door at K3 is shut."]


def test_triggers_that_feed_each_other_are_stopped():
    table = Table()
    door = table.door()
    table.trigger(DoorMoves("open"), MoveDoor("closed", door), often="always")
    table.trigger(DoorMoves("closed"), MoveDoor("open", door), name="Spring", often="always")
    table.swing(door, "open")
    assert table.log[-1] == "Trap was stopped: it would set itself off again and again."


def test_one_that_names_something_deleted_is_skipped_and_kept():
    table = Table()
    table.trigger(RoundStarts(2), Reveal(table.id("Orc")), NOTE)
    story = table.rules.story
    table.do(Edit(remove=(table.id("Orc"),)))
    table.reopen()
    table.do(EndRound())
    assert table.log[-1] == "Trap was skipped: it names something that has been deleted."
    assert table.rules.story == story


def test_once_means_once_until_it_is_armed_again_or_edited():
    table = Table()
    table.trigger(EntersArea(area=table.strip))
    table.walk("Ada", "G9")
    table.trigger(RoundStarts(9), name="Another")
    table.walk("Ada", "B5")
    assert len(table.told) == 1
    table.do(ArmAgain("Trap"))
    table.walk("Ada", "G9")
    trap = table.rules.story.triggers[0]
    table.do(SetStory((replace(trap, sentences=(replace(trap.sentences[0], who=OfSides()),)),)))
    table.walk("Ada", "B5")
    assert len(table.told) == 3


def test_undo_and_the_prepared_start_take_it_all_back():
    table = Table()
    table.trigger(EntersArea(area=table.strip), MoveLayer(LATER), SetCounter("Alarm"), SettleGoal())
    before = table.game
    history = History(before)
    table.move("Ada", "F5")
    history.record(table.game)
    history.undo()
    assert history.game == before
    after = table.game.state
    table.do(BackToTheStart())
    table.do(SetPlaying(True))
    assert (goal_outcome(table.game.state), table.mat.counters) == ("open", ())
    table.move("Ada", "F5")
    assert (table.mat.layers, table.rules) == (after.mat.layers, after.rules)


def test_it_fires_once_across_a_save_in_the_middle_of_a_prompt():
    table = Table()
    table.trigger(Befalls(), NOTE, SettleGoal())
    table.do(Wound(table.id("Orc")))
    table.answer(faces=(1,))
    table.reopen()
    assert table.told == []
    table.answer(values={"out": 1})
    table.reopen()
    assert table.told == ["(Orc) Click.", "The goal is met."]


def test_a_round_played_from_its_plans_stops_for_the_trigger():
    table = Table()
    table.trigger(EntersArea(area=table.strip), MoveLayer(LATER))
    table.order("Ada", "Bruno", "Orc")
    for name, cell in (("Ada", "F5"), ("Bruno", "B12"), ("Orc", "M5")):
        table.move(name, cell)
    table.do(PlayOn())
    assert (table.cell("Ada"), table.cell("Bruno"), table.asks) == ("E5", "B9", None)


def test_the_players_see_neither_the_triggers_nor_a_secret_counter():
    table = Table()
    counters = SetCounter("Poison gas"), SetCounter("Torch", shown="all")
    table.trigger(EntersArea(area=table.strip), NOTE, *counters)
    table.do(SetStory(table.rules.story.triggers, NamedRule(name="Find the traitor")))
    table.move("Ada", "E5")
    shown = to_json(players_view(table.game.state)).decode()
    assert "Torch" in shown
    assert [word for word in ("Trap", "Click", "Poison", "traitor") if word in shown] == []


def with_a_goal():
    table = Table()
    sentences = (
        Sentence(when=NoneLeft("gm"), effects=(SettleGoal("met"),)),
        Sentence(when=NoneLeft("players"), effects=(SettleGoal("lost"),)),
    )
    table.do(SetStory(goal=NamedRule(name="Win", sentences=sentences)))
    return table


def test_the_first_outcome_stands_until_the_gm_rules():
    table = with_a_goal()
    table.do(SetOut(table.id("Ada"), True))
    assert goal_outcome(table.game.state) == "open"
    table.do(SetOut(table.id("Bruno"), True))
    table.do(SetOut(table.id("Orc"), True))
    assert goal_outcome(table.game.state) == "lost"
    table.do(SetOutcome("met"))
    assert (goal_outcome(table.game.state), table.game.journal[-1].kind) == ("met", "overruled")


def test_deleting_the_last_foe_meets_the_goal():
    table = with_a_goal()
    table.do(Edit(remove=(table.id("Orc"),)))
    assert goal_outcome(table.game.state) == "met"


def test_a_party_that_leaves_the_scene_is_not_beaten():
    table = with_a_goal()
    table.do(SetOut(table.id("Ada"), True))
    table.do(Edit(remove=(table.id("Bruno"),)))
    assert goal_outcome(table.game.state) == "open"


def test_the_goal_of_getting_everyone_there():
    table = Table()
    table.trigger(EntersArea(area=table.strip), SettleGoal(), only_if=(AreThere(area=table.strip),))
    table.move("Ada", "E5")
    assert goal_outcome(table.game.state) == "open"
    table.move("Bruno", "E7")
    assert goal_outcome(table.game.state) == "met"


def test_a_file_whose_trigger_is_another_games_rule_is_refused():
    foreign = to_json({"triggers": [NamedRule(name="Odd", sentences=(Sentence(when=Always()),))]})
    with pytest.raises(FileProblem) as problem:
        from_json(foreign, Story)
    assert "Odd is not a trigger" in problem.value.message.values["detail"]
