import random

import pytest

import lockon

TERMS = {"player": ["pidgey 5 growl tackle"], "foe": ["rattata 5 tackle"], "kind": "wild"}


def test_a_plan_answers_as_the_ops_do_and_can_be_followed_to_the_end():
    fight = {"op": "fight", **TERMS, "effort": "quick"}
    plan, battle, rng = lockon.Plan(fight), lockon.Battle(**TERMS), random.Random(1)
    assert plan.answer == lockon.answer(fight)
    assert plan.advise(alternatives=True)["choices"] == plan.answer["choices"]
    while not battle.outcome:
        advice = plan.advise(battle.seen_by())
        assert advice == lockon.answer({"op": "advise", "fight": fight, "situation": battle.seen_by()})
        battle.step(advice["choices"][0]["choice"], rng)


def test_bad_input_names_its_field():
    with pytest.raises(lockon.InputError) as refusal:
        lockon.Plan({**TERMS, "policy": "greedy"}).advise({"foe": {"party": [{"hp": 999}]}})
    assert refusal.value.field == "situation.foe.party[1].hp"
