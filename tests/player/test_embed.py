import json
import re

import pytest

from sharklab.player import showing, standalone
from sharklab.problem.rulebook import Mistake
from sharklab.problems.baby import BABY
from solvers.messages import BoardError

BOARD = BABY.samples["tie"]
CODE = BABY.to_code(BOARD)


def data_of(**asked):
    page = standalone.embed_page(showing.linked(BABY, asked, "en"), "en")
    return json.loads(re.search(r'id="replay">(.*?)</script>', page)[1])


def test_the_addresses_that_get_pasted_into_other_pages_never_change():
    run = showing.run(BABY, BOARD, "ko")
    assert run["embed"] == f"embed?baby={CODE}&lang=ko"
    assert run["files"]["folder"] == f"lab-files/baby/{CODE}/ko/"
    pair = showing.comparison(BABY, BOARD, Mistake("first-found", "RDLU"), "en")
    assert pair["embed"] == f"embed?baby={CODE}&mistake=first-found&order=RDLU&lang=en"


def test_a_bad_view_is_left_to_the_player_and_stays_text():
    data = data_of(baby=CODE, frame="-1", follow="9" * 5000, detail="</script>")
    assert data["view"] == {"detail": "</script>", "solution": "", "code": False}


@pytest.mark.parametrize(("meal", "sent"), [("2", 2), ("x", 0), ("9999", -1)])
def test_a_queue_is_sent_for_a_meal_that_can_exist(meal, sent):
    assert data_of(baby=CODE, detail="queue", meal=meal)["queue"]["meal"] == sent


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ({"baby": CODE[:-1]}, "damaged"),
        ({"baby": CODE, "mistake": "<b>"}, "&lt;b&gt;"),
    ],
)
def test_an_address_with_no_run_gets_a_page_that_says_why(asked, said):
    with pytest.raises(BoardError) as refused:
        data_of(**asked)
    assert said in standalone.error_page(refused.value.message, "en")
