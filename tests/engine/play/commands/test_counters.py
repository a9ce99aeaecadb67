from msgspec.structs import replace

from engine.mat import Counter, Layer, Template
from engine.play import Answer, Game, StartCounter, Table, end_round
from tests.scenes import figure, scene


def after_rounds(state, rounds):
    table = Table(state)
    for _ in range(rounds):
        end_round(table)
    return table


def started(state, counter):
    return Game(state=state).do(StartCounter(counter)).state


def test_a_counter_falls_each_round_and_at_zero_removes_its_template_and_says_so():
    state = scene(Template(shape="circle", origin=(3, 3), size=2))
    state = started(state, Counter(label="Fog", rounds=2, on=1))
    assert after_rounds(state, 1).mat.counters[0].rounds == 1
    table = after_rounds(state, 2)
    assert (table.mat.templates, table.mat.counters) == ((), ())
    assert table.entries[-1].message.key == "counter.ran_out"


def test_a_condition_ends_with_the_last_counter_that_times_it():
    stun = Counter(label="Stun", rounds=1, on=1, condition="stunned")
    state = started(started(scene(figure("Ada", 1.5, 1.5)), stun), replace(stun, rounds=2))
    conditions = [after_rounds(state, n).mat.figures[0].conditions for n in range(3)]
    assert conditions == [("stunned",), ("stunned",), ()]


def test_a_casting_time_gives_way_to_the_duration():
    state = scene(Counter(label="Wall of fire", rounds=1, then=3))
    assert [c.rounds for n in (1, 3, 4) for c in after_rounds(state, n).mat.counters] == [3, 1]


def test_a_paused_counter_stays():
    state = scene(Counter(label="Fuse", rounds=2, paused=True))
    assert after_rounds(state, 5).mat.counters[0].rounds == 2


def test_its_start_can_be_rolled():
    game = Game(state=scene()).do(StartCounter(Counter(label="Rain", rounds=0), "3d10+1"))
    assert game.answer(Answer(faces=(10, 2, 5))).state.mat.counters[0].rounds == 18


def test_a_wave_arrives_at_the_start_of_its_round():
    layers = (Layer(id=1), Layer(id=2, in_play=False, visible=False, arrives=3))
    state = scene(figure("Wolf", 1.5, 1.5, layer=2), layers=layers)
    assert after_rounds(state, 1).mat.figures_in_play() == ()
    assert after_rounds(state, 2).mat.figures_in_play()[0].name == "Wolf"
