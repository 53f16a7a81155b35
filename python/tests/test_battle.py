import copy
import multiprocessing
import pickle
import random

import pytest

import lockon

HACK = {"format": "lockon-data", "version": 1, "trainers": {"leader-brock": {"party": ["steelix 20"]}}}


def against_misty() -> lockon.Battle:
    return lockon.Battle(player=["wartortle 21 mega-punch bite", "pikachu 20"], trainer="misty")


def playout(battle: lockon.Battle, seed: int) -> lockon.Battle:
    battle, rng = battle.copy(), random.Random(seed)
    while choices := battle.choices():
        battle.step(rng.choice(choices), rng)
    return battle


def test_choices_have_labels_and_numbers() -> None:
    battle = against_misty()
    assert [battle.label(choice) for choice in battle.choices()] == ["Mega Punch", "Bite", "Switch to Pikachu"]
    assert [choice for choice, allowed in zip(battle.all_choices, battle.mask(), strict=True) if allowed] == [
        "move 1",
        "move 2",
        "switch 2",
    ]


def test_a_playout_ends_and_repeats_with_its_seed() -> None:
    ends = [playout(against_misty(), seed) for seed in range(50)]
    assert {(end.outcome, end.winner) for end in ends} == {("won", "player"), ("lost", "foe")}
    assert ends[7] == playout(against_misty(), 7)
    assert ends[7].side_to_choose is None


def test_copies_are_equal_until_one_moves() -> None:
    battle = against_misty()
    assert len({battle, battle.copy(), copy.copy(battle), copy.deepcopy(battle), against_misty()}) == 1
    twin = battle.copy()
    twin.step("move 1")
    assert twin != battle
    assert (battle.turns, twin.turns) == (0, 1)


def test_outcomes_say_when_they_are_a_sample() -> None:
    few, many = (
        lockon.Battle(player=[words], foe=[words]).outcomes("move 1")
        for words in ("clefairy 30 pound", "clefairy 30 metronome")
    )
    assert (few.exact, few.margin, many.exact) == (True, 0, False)
    assert 0 < many.margin < 0.01
    assert sum(chance for _, chance in many) == pytest.approx(1)


def test_every_step_is_among_the_outcomes() -> None:
    battle, rng = against_misty(), random.Random(1)
    outcomes = dict(battle.outcomes("move 1"))
    assert sum(outcomes.values()) == pytest.approx(1)
    for _ in range(200):
        twin = battle.copy()
        twin.step("move 1", rng)
        assert twin in outcomes


def test_a_choice_that_is_not_allowed_changes_nothing() -> None:
    battle = against_misty()
    for choice in ["move 4", "run", "wait", "dance"]:
        with pytest.raises(lockon.InputError, match=choice):
            battle.step(choice)
    assert battle == against_misty()


def test_a_turn_that_asks_nothing_is_waited_out() -> None:
    battle = lockon.Battle(player=["pidgeot 30 fly"], foe=["chansey 50 splash"])
    battle.step("move 1")
    assert battle.choices() == ["wait"]


def test_what_is_seen_sets_up_the_same_battle() -> None:
    battle = against_misty()
    battle.step("move 2", random.Random(1))
    again = lockon.Battle(
        player=["wartortle 21 mega-punch bite", "pikachu 20"], trainer="misty", situation=battle.seen_by()
    )
    assert again.seen_by() == battle.seen_by() != against_misty().seen_by()


def test_each_side_sees_itself_first() -> None:
    battle = lockon.Battle(kind="link", player=["pikachu 20 50%"], foe=["onix 20"])
    own_hp = battle.feature_names.index("own.party.1.hp")
    assert (battle.features("player")[own_hp], battle.features("foe")[own_hp]) == (0.5, 1)


def test_battles_travel_between_processes() -> None:
    battles = [against_misty(), lockon.Battle(player=["pikachu 20"], trainer="brock", data=HACK)]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        ends = pool.starmap(playout, [(battle, 5) for battle in battles])
    assert ends == [playout(battle, 5) for battle in battles]


def test_another_versions_pickle_is_refused() -> None:
    version = lockon.__version__.encode()
    foreign = pickle.dumps(against_misty()).replace(version, b"9" * len(version))
    with pytest.raises(lockon.InputError, match=f"saved this battle, and this is .{lockon.__version__}"):
        pickle.loads(foreign)
