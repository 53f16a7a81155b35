import _thread
import json
import multiprocessing
import pickle
import signal
import sys
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import lockon

FIGHT = {"op": "fight", "player": ["wartortle 25"], "trainer": "brock", "effort": "quick"}
LONG_FIGHT = {
    "op": "fight",
    "player": ["blastoise 52", "raichu 52", "vileplume 52", "pidgeot 52", "snorlax 52", "alakazam 52"],
    "trainer": "elite-four-lorelei",
    "effort": "deep",
}


def test_dicts_go_in_and_come_out() -> None:
    answer = lockon.answer({"op": "trainers", "query": "misty"})
    assert answer["trainers"][0]["id"] == "leader-misty"


def test_numpy_numbers_count_as_numbers() -> None:
    def request(level: object) -> dict[str, Any]:
        return {"op": "turn", "player": [{"species": "onix", "level": level}], "trainer": "misty"}

    assert lockon.answer(request(np.int64(20))) == lockon.answer(request(20))


def test_bad_input_names_its_field() -> None:
    with pytest.raises(lockon.InputError, match="wartortle") as raised:
        lockon.answer({**FIGHT, "player": [{"species": "wartortel", "level": 5}]})
    assert raised.value.field == "player[1].species"
    assert pickle.loads(pickle.dumps(raised.value)).field == "player[1].species"


@pytest.mark.parametrize("query", [{1}, float("nan"), "\ud800"])
def test_what_is_not_json_is_bad_input(query: object) -> None:
    with pytest.raises(lockon.InputError):
        lockon.answer({"op": "trainers", "query": query})


def test_a_data_file_applies() -> None:
    hack = json.loads((Path(__file__).parents[2] / "examples/hack.json").read_text(encoding="utf-8"))
    request = {"op": "trainers", "query": "misty"}
    assert lockon.answer(request, data=hack) != lockon.answer(request)


def test_another_thread_runs_during_long_work_and_can_interrupt_it() -> None:
    # A shell starts a background job with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, _thread.interrupt_main).start()
    answers = []
    with pytest.raises(KeyboardInterrupt):
        answers.append(lockon.answer(LONG_FIGHT))
    assert not answers


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_can_answer_too() -> None:
    here = lockon.answer(FIGHT)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(lockon.answer, [FIGHT]).get(timeout=120) == here


def test_a_trainer_brings_badges_and_an_id_comes_back() -> None:
    kick = {"op": "damage", "attacker": "wartortle 25", "defender": "misty:starmie", "move": "mega-kick", "id": 7}
    answer = lockon.answer(kick)
    assert (answer["range"], answer["id"]) == ([30, 36], 7)
