import csv
import io

import pytest

from sharklab.base.words import LANGUAGES, render, say, topic
from sharklab.boards.links import seal
from sharklab.classroom import misses, rows
from sharklab.classroom.collecting import MOST_ROWS, collect
from sharklab.classroom.exercise import MOST_TASKS, Exercise
from sharklab.problem.questions import Response
from sharklab.problems import PROBLEMS
from solvers.messages import BoardError
from tests.classroom.examples import MIXED, row, sample

RIGHT = ("3 next 12 next", "3 next 0 next")
# The lower fish of a tie and then the right one; a skip; a wrong cell; and one not reached.
SOME = ("12 3 next skip next", "7")
CODE = (
    "sharklab-1-xeab980ebafbceca480-00c0de-3e24-n12sn7e-"
    "baby-1-9001000000441041-8d27-adult-1-3-3-072wuci032fait-f75e-ecc6"
)
CLASS = [row("김민준", *SOME, language="ko"), row('Lee, "Jo"', *RIGHT), row("=1+1", "12", "")]


def said(sentences):
    return [render("en", each).replace("**", "") for each in sentences]


def test_version_1_of_the_row_never_changes():
    assert row("김민준", *SOME).split("\t") == [
        "김민준",
        "0 of 4 right (1 not answered)",
        "Missed: Tie ×1 · Detour ×1 · Fading smell ×1",
        CODE,
    ]
    assert row("김민준", *SOME, language="ko").endswith(f"\t{CODE}")
    responses = [Response(False, (3, 0)), Response(False), Response(False, (2, 1)), None]
    assert rows.from_code(CODE).result() == ("김민준", "00c0de", MIXED, responses)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *[(name, name) for name in ("Ann", "김민준", "O'Neil", 'a "b" <i>c</i> **d**')],
        *[(name, f"'{name}") for name in ("=1+1", "+A1", "-x", "@x", "007", "1-2", "Mar 1")],
        *[(name, f"'{name}") for name in ("TRUE", '"Ann', "'Ann", "#N/A", "<b>", "＝A1")],  # noqa: RUF001
        ("\t\r\n =A1", "'=A1"),
        ("\u200b=A1", "'=A1"),
        ("Ann\t=A1\n=B1\u2028C", "'Ann =A1 =B1 C"),
        ("\u1100\u1175\u11b7\ud800", "김"),
        ("a" * 99, "a" * rows.LONGEST_NAME),
        (" ", "No name"),
    ],
)
def test_a_name_stays_one_cell_of_text(name, cell):
    text = row(name, *RIGHT)
    [cells] = csv.reader(io.StringIO(text), "excel-tab")
    assert cells[:3] == [cell, "4 of 4 right", "Nothing missed"]
    assert [result.name for result in collect(text).results] == [rows.tidy_name(name)]


def as_csv(lines, **dialect):
    written = io.StringIO()
    form = [["2026/03/02 9:15", "a\nremark", *line.split("\t")] for line in lines]
    csv.writer(written, **dialect).writerows([["When", "Remark", "Row"], *form])
    return written.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "\r".join(CLASS),
        "".join(CLASS),
        "".join(line.split("\t")[-1] for line in CLASS),
        "\n".join(CLASS).upper(),
        as_csv(CLASS),
        as_csv(CLASS, delimiter=";", quoting=csv.QUOTE_ALL),
        "\n".join(f"[학생] [오후 2:03] {' '.join(line.split())}입니다." for line in CLASS),
        "\n".join(f"| {line} |".replace("\t", " | ") for line in CLASS),
    ],
)
def test_rows_are_read_however_they_come_back(text):
    collected = collect(text)
    assert (collected.results, collected.skipped) == (collect("\n".join(CLASS)).results, [])
    assert [(each.name, each.right) for each in collected.results] == [
        ("김민준", 0),
        ('Lee, "Jo"', 4),
        ("=1+1", 0),
    ]


def resealed(old, new):
    return rows.PREFIX + seal(CODE.removeprefix(f"{rows.PREFIX}1-")[:-5].replace(old, new, 1))


def test_every_line_that_is_not_counted_is_named_with_its_cause():
    other = Exercise(MIXED.tasks[:1])
    lines = [
        "Name\tScore",
        row("Ann", "3", ""),
        row("Ann", *RIGHT),
        row("Ann", *RIGHT),
        row("", *RIGHT),
        "",
        row("Ann", *SOME, student_id="aaaaaa"),
        CODE[:-9],
        CODE.replace("n12s", "ys"),
        resealed("n12", "n99"),
        CODE.replace("-1-", "-2-", 1),
        resealed(MIXED.paper, "0000"),
        row("Bo", "3", exercise=other),
    ]
    collected = collect("\n".join(lines))
    assert [(each.name, each.right) for each in collected.results] == [("Ann", 4), ("Ann", 0)]
    assert [text[:44] for text in sorted(said([*collected.skipped, *collected.notes]))] == [
        "2 different rows have the name Ann: namesake",
        "Skipped line 11: the code is damaged, or was",
        "Skipped line 12: made by a version of Shark ",
        "Skipped line 13: for another exercise, which",
        "Skipped line 1: no result code, as in a head",
        "Skipped lines 2, 4, 5: handed in more than o",
        "Skipped lines 8, 9, 10: the code was cut sho",
    ]
    assert [each.name for each in collect("\n".join(lines), other.code).results] == ["Bo"]


def test_a_row_that_is_cut_anywhere_is_never_counted():
    assert collect("\n".join(CODE[:length] for length in range(len(CODE)))).results == []


@pytest.mark.parametrize("text", [f"{CODE}\n" * (MOST_ROWS + 1), "가" * 400_000], ids=len)
def test_too_much_text_is_refused(text):
    with pytest.raises(BoardError, match=r"teach\.too_m"):
        collect(text)


def test_the_longest_row_can_be_read():
    marks = len("n399") * MOST_TASKS * len(Exercise((sample("adult", "full"),)).questions)
    longest = rows.to_code(rows.result_of("🦈" * 99, "00c0de", Exercise(), []))
    assert len(longest) + marks <= rows.LONGEST_CODE - rows.MAX_CODE_LENGTH


def test_what_a_class_missed_is_ranked_and_leads_to_its_frame():
    given = [RIGHT, SOME, ("12", "7 skip next 0"), ("3 next 15", "1"), ("3", "")]
    results = [rows.result_of("", "00c0de", MIXED, answers) for answers in given]

    def ranked(by):
        return [(each.name, each.question.place, each.missed, each.out_of) for each in by(results)]

    assert ranked(misses.by_question) == [
        ("fading", (2, 1), 3, 4),
        ("detour", (1, 2), 2, 3),
        ("tie", (1, 1), 2, 5),
        ("collision", (2, 2), 0, 2),
    ]
    assert ranked(misses.by_rule) == [
        ("lower", (1, 1), 2, 6),
        ("later", (2, 1), 2, 6),
        ("unreachable", (1, 2), 1, 6),
        ("others_smell", (2, 1), 1, 6),
    ]
    adult = MIXED.tasks[1]
    frame = f"{adult.problem.address(adult.board)}&frame=3&follow=1"
    assert misses.by_question(results)[0].question.address == frame


def test_a_kind_adds_up_its_questions_and_leads_to_the_worst():
    ties = Exercise((sample("baby", "same-row-tie"), sample("baby", "walled-off")))
    r, c = ties.questions[0].moment.answer
    right = str(r * 5 + c)
    results = [rows.result_of("", "00c0de", ties, [right, last]) for last in ("12", "skip", "3")]
    [tie] = misses.by_kind(results)
    assert (tie.question.place, tie.missed, tie.out_of) == ((2, 1), 2, 6)


def test_every_kind_and_rule_has_a_name():
    rules = {key.replace("no_", "rule_", 1) for key in topic("quiz") if key.startswith("no_")}
    kinds = {
        f"kind_{moment.kind}"
        for problem in PROBLEMS.values()
        for board in problem.samples.values()
        for moment in problem.practice.moments(board)
    }
    assert all(say(each, f"teach.{key}") for key in rules | kinds for each in LANGUAGES)


def test_a_corrected_name_is_counted_twice_and_pointed_out():
    collected = collect(f"{row('Kimm', *RIGHT)}\n{row('Kim', *RIGHT)}")
    assert len(collected.results) == 2
    assert [note[:44] for note in said(collected.notes)] == [
        "The rows of Kimm, Kim come from one attempt "
    ]


@pytest.mark.parametrize("line_end", ["\r\n", "=\r\n", "\n> "])
@pytest.mark.parametrize("width", [30, 72, 76])
def test_rows_that_e_mail_wrapped_are_read(width, line_end):
    pieces = ([each[at : at + width] for at in range(0, len(each), width)] for each in CLASS)
    wrapped = collect("\n".join(map(line_end.join, pieces)))
    assert (wrapped.results, wrapped.skipped) == (collect("\n".join(CLASS)).results, [])


def test_numbers_with_dashes_on_the_next_line_are_no_part_of_a_code():
    text = "\n".join(f"123e4567-e89b-12d3-a456-4266-1417\t{each}" for each in CLASS)
    assert len(collect(text).results) == len(CLASS)
