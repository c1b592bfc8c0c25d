import pytest
from hypothesis import given
from hypothesis import strategies as st

from sharklab.boards.links import repaired, seal
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from solvers import AdultBoard, BoardError
from tests.examples import adult_boards, baby, baby_boards, rows

RETREAT = AdultBoard(
    rows("100 000 002"), 5, [2, 2], [rows("1432 2143 3241 3142"), rows("3124 2341 4123 4321")]
)


# Links live for years in blog posts. Add to this list; never change a line of it.
@pytest.mark.parametrize(
    ("problem", "code", "board"),
    [
        (BABY, "1-902300101-b095", baby("902 300 101")),
        (BABY, "1-9123-3-2-4181", baby("91 23", size=3, eaten=2)),
        (ADULT, "1-3-5-002fhpn082mjsx-d0cf", RETREAT),
    ],
)
def test_released_links_open(problem, code, board):
    assert problem.from_code(code) == board
    assert problem.to_code(board) == code


@given(baby_boards(most=20), adult_boards(most=20))
def test_a_link_gives_back_its_board(sea, tank):
    assert BABY.from_code(BABY.to_code(sea)) == sea
    assert ADULT.from_code(ADULT.to_code(tank)) == tank


def test_links_are_short():
    base = "http://localhost:8501/"
    assert len(base + BABY.address(baby("912345 " + "123456 " * 5))) < 80
    assert len(base + ADULT.address(ADULT.samples["full"])) < 4000


@pytest.mark.parametrize(("problem", "board"), [(BABY, baby("902 300 101")), (ADULT, RETREAT)])
def test_a_link_cut_short_or_retyped_is_refused(problem, board):
    code = problem.to_code(board)
    for at in range(len(code)):
        for damaged in (code[:at], f"{code[:at]}{'1' if code[at] != '1' else '2'}{code[at + 1 :]}"):
            with pytest.raises(BoardError, match=r"link\."):
                problem.from_code(damaged)


@pytest.mark.parametrize(
    ("code", "key"),
    [("2-9000-abcd", "link.newer"), ("1" * 5000, "link.too_long"), (seal("0000"), "no_shark")],
)
def test_a_refused_link_says_why(code, key):
    with pytest.raises(BoardError, match=key):
        BABY.from_code(code)


@given(st.text("0123456789-abz", max_size=30), st.sampled_from([BABY, ADULT]))
def test_any_sealed_text_gives_a_board_or_a_refusal(body, problem):
    try:
        board = problem.from_code(seal(body))
    except BoardError:
        return
    assert problem.from_code(problem.to_code(board)) == board


@pytest.mark.parametrize("tail", [".", ")", " ", "에서", ").", "'", ">", " 보세요", "--", "%29"])
@pytest.mark.parametrize(("problem", "board"), [(BABY, baby("902 300 101")), (ADULT, RETREAT)])
def test_a_whole_code_opens_with_the_rest_of_its_sentence(problem, board, tail):
    code = repaired({"board": problem.to_code(board) + tail})["board"]
    assert problem.from_code(code) == board


def test_every_parameter_is_repaired():
    mangled = {"lang": "ko", "amp;frame": "3에서", "amp;amp;mistake": "first-found."}
    assert repaired(mangled) == {"lang": "ko", "frame": "3", "mistake": "first-found"}


def test_a_code_that_is_broken_in_the_middle_is_still_refused():
    with pytest.raises(BoardError, match="damaged"):
        BABY.from_code(repaired({"baby": "1-9023 00101-b095"})["baby"])
