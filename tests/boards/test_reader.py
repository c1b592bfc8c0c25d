import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sharklab.base.words import LANGUAGES, render
from sharklab.boards.reading import OtherProblemError
from sharklab.problems import PROBLEMS
from sharklab.problems.adult import ADULT
from solvers import BoardError
from tests.examples import adult, adult_boards, baby_boards, examples
from tests.pastes import BOARD, TANK, TANK_TEXT, TEXT, read_boards
from tests.server import ROOT


def prefixed(mark):
    return lambda text: "".join(f"{mark}{line}\n" for line in text.splitlines())


SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "cp949": lambda text: f"예제 입력 1\n{text}".encode("cp949"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "commas": lambda text: text.replace(" ", ", "),
    "odd spaces": lambda text: text.replace(" ", "\xa0\u3000"),
    "blank lines": lambda text: text.replace("\n", " \n\n"),
    "one line": lambda text: text.replace("\n", " "),
    "fence": lambda text: f"I failed 3 times on 16236.\n```text\n{text}```\nIt took 2 hours.",
    "docstring": lambda text: f'"""\n{text}"""',
    "quote": prefixed("> "),
    "hash": prefixed("# "),
    "slashes": prefixed("// "),
}


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
@given(baby_boards(), adult_boards())
@examples(25)
def test_a_board_opens_however_it_was_saved(save, sea, tank):
    for name, board in (("baby", sea), ("adult", tank)):
        reading = read_boards(name, save(PROBLEMS[name].to_text(board)))
        assert [found.board for found in reading.boards] == [board]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("9 0 2\n3 0 0\n1 0 1", "read.no_n_line"),
        ("board = [[9, 0, 2], [3, 0, 0], [1, 0, 1]]", "read.no_n_line"),
        ("int a[3][3] = {\n {9,0,2},\n {3,0,0},\n {1,0,1}\n};", "read.no_n_line"),
        ("[[9. 0. 2.]\n [3. 0. 0.]\n [1. 0. 1.]]", "read.no_n_line"),
        ("S 0 2\n3 0 0\n1 0 1", "read.no_n_line"),
        ("상어 0 2\n3 0 0\n1 0 1", "read.no_n_line"),
        ("3\nShark 0 2\n3 9 0\n1 0 1", "read.left_over_nine"),
        (f"shark size 4\n{TEXT}", "read.caption_ignored"),
    ],
)
def test_what_was_assumed_is_said(text, note):
    (found,) = read_boards("baby", text).boards
    assert found.board == BOARD
    assert note in [said.key for said in found.notes]


@pytest.mark.parametrize(
    ("problem", "broken", "cause"),
    [
        ("baby", TEXT.replace("3 0 0", "3 0"), "Line 3: This row has 2 numbers"),
        ("baby", TEXT.replace("3 0 0", "3 7 0"), "Line 3: "),
        ("baby", TEXT.replace("3 0 0\n", ""), "Line 1: N is 3, but 2 rows follow"),
        ("baby", TEXT.replace("9", "0"), "no shark"),
        ("baby", "3\n. . 1\n. . .\n. S .\n", "Line 2: “.” is not"),
        ("baby", "3\n009\n01\n100\n", "Line 3: This row has 2 numbers"),
        ("baby", "3 0 0 1 0 9 0 1 0\n", "could be N"),
        ("adult", TANK_TEXT.replace("3 2 2", "3 3 2"), "M is 3"),
    ],
)
def test_a_broken_board_is_named_and_the_next_still_opens(problem, broken, cause):
    whole = {"baby": TEXT, "adult": TANK_TEXT}[problem]
    first, second = read_boards(problem, f"{broken}\n{whole}").boards
    assert cause in render("en", first.error)
    assert second.board


@pytest.mark.parametrize(("copies", "most_boards"), [(1, None), (5000, 200)])
@pytest.mark.parametrize(
    ("asked", "text", "board"), [("baby", TANK_TEXT, TANK), ("adult", TEXT, BOARD)]
)
def test_the_other_problems_first_whole_board_is_offered(asked, text, board, copies, most_boards):
    with pytest.raises(OtherProblemError) as refusal:
        read_boards(asked, f"{text[:-3]}\n\n{text * copies}", most_boards)
    assert refusal.value.board == board


@pytest.mark.parametrize("between", ["\n", " "])
@pytest.mark.parametrize(("problem", "text"), [("baby", TEXT), ("adult", TANK_TEXT)])
@pytest.mark.slow
def test_a_limit_on_boards_is_kept_and_stated(problem, text, between):
    text = text.replace("\n", between)
    assert len(read_boards(problem, text * 200, most_boards=200).boards) == 200
    assert len(read_boards(problem, text * 201).boards) == 201
    for copies in (201, 9000):
        with pytest.raises(BoardError) as refusal:
            read_boards(problem, text * copies, most_boards=200)
        assert "more than 200 boards" in render("en", refusal.value.message)


@pytest.mark.parametrize("filler", ["x\n" * 13_000, "[1, 2], " * 11_000], ids=["lines", "rows"])
@pytest.mark.slow
def test_long_text_is_refused_only_under_a_limit_and_never_half_read(filler):
    text = f"{TEXT}{filler}\n{TEXT}"
    assert len(read_boards("baby", text).boards) == 2
    with pytest.raises(BoardError, match="too_long"):
        read_boards("baby", text, most_boards=200)


def test_several_of_the_largest_boards_open_under_a_limit():
    text = (ROOT / "sample_boards/adult/09-full.txt").read_text(encoding="utf-8")
    boards = read_boards("adult", text * 8, most_boards=200).boards
    assert [found.board.m for found in boards] == [300] * 8


def test_over_a_megabyte_is_refused(cli):
    outcome = cli("solve", "baby", "-", stdin=TEXT + " " * 1_000_000)
    assert outcome.status == 2
    assert "1 MB" in outcome.err


PIECES = [
    *"0123469 \n\n\n,[]#-S()\"'=:+|`",
    "\\n",
    "[9, 0]",
    '"0 1"',
    "정답",
    "->",
    "-1",
    "20",
    "size ",
    "출력",
    TEXT,
    TANK_TEXT,
    TANK_TEXT[:30],
]


@pytest.mark.parametrize("problem", PROBLEMS)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join))
@examples(400)
def test_any_input_gives_boards_or_a_clear_error(problem, data):
    try:
        boards, said = read_boards(problem, data)
    except BoardError as error:
        said = [error.message]
    else:
        assert boards
        assert all(bool(found.board) != bool(found.error) for found in boards)
        said += [note for found in boards for note in (*found.notes, found.error) if note]
    assert all(render(language, sentence) for sentence in said for language in LANGUAGES)


def test_files_as_learners_published_them(cli, public_boards):
    folder = public_boards / "as-saved"
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    assert expected
    for name, wanted in expected.items():
        outcome = cli("solve", name.partition("/")[0], folder / name)
        if "never_says" in wanted:
            assert wanted["never_says"] not in outcome.err, name
        if not (wanted.get("may_refuse") and outcome.status == 2 and outcome.err):
            answers = ["?" if answer is None else str(answer) for answer in wanted["answers"]]
            assert (outcome.out.split(), outcome.status) == (answers, 2 * ("?" in answers)), name


@pytest.mark.parametrize(
    "text",
    [
        "2\n9 1\n0 0\n\nr, c = shark[0], shark[1]\nsize = shark[2]",
        "2\n9 1\n0 0\n\nint r = at[0], c = at[1];\nint a = b[1], d = e[0];",
        "| in | out |\n|---|---|\n| 2<br>9 1<br>0 0 | 1 |",
    ],
)
def test_code_and_table_cells_beside_a_board_are_no_part_of_it(cli, text):
    assert cli("solve", "baby", "-", stdin=text).out.split() == ["1"]


@pytest.mark.parametrize(
    ("grid", "said"), [("100 000 002", "facings is missing"), ("102 000 304", "the facings,")]
)
def test_a_missing_line_of_facings_is_called_so(cli, grid, said):
    lines = ADULT.to_text(adult(grid)).splitlines()
    assert said in cli("solve", "adult", "-", stdin="\n".join([*lines[:4], *lines[5:]])).err
