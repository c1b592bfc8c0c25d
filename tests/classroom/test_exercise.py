import pytest

from sharklab.base.words import say
from sharklab.boards.links import MAX_CODE_LENGTH, repaired, seal
from sharklab.classroom.exercise import MOST_TASKS, Exercise, add_text, from_code, short_name
from sharklab.problems import PROBLEMS
from solvers.messages import BoardError
from tests.classroom.examples import MIXED, sample

LINK = "1-baby-1-9001000000441041-8d27-adult-1-3-3-072wuci032fait-f75e-ce94"


def text_of(task):
    return task.problem.to_text(task.board)


def test_version_1_of_the_link_never_changes():
    assert MIXED.address == f"exercise?set={LINK}"
    assert from_code(LINK) == MIXED
    assert repaired({"amp;set": f"{LINK})에서"}) == {"set": LINK}
    assert short_name(LINK) == "88327a88"


def test_the_questions_of_version_1_never_change():
    """Rows that were handed in are read against these. To ask others, add a version."""
    papers = {
        name: " ".join(Exercise((sample(name, each),)).paper for each in problem.samples)
        for name, problem in PROBLEMS.items()
    }
    assert papers == {
        "baby": "74fc 8cc4 baa0 a660 1e65 0000 7a43 d338 398c",
        "adult": "a305 a4ba 567e 4211 17bd 37b1 3fce 8748 79d1 b593 c539",
    }
    assert [(q.place, q.moment.turn, q.moment.kind) for q in MIXED.questions] == [
        ((1, 1), 0, "tie"),
        ((1, 2), 1, "detour"),
        ((2, 1), 3, "fading"),
        ((2, 2), 4, "collision"),
    ]


def test_a_link_that_is_cut_anywhere_is_refused():
    for length in range(len(LINK)):
        with pytest.raises(BoardError, match=r"link\.damaged"):
            from_code(LINK[:length])


@pytest.mark.parametrize(
    ("code", "key"),
    [
        ("2" + LINK[1:], "newer"),
        (LINK + "0" * MAX_CODE_LENGTH, "too_long"),
        (seal("baby-1-9"), "damaged"),
        (seal(f"{MIXED.body}-{MIXED.body}"), "damaged"),
        (seal("whale-1-902300101-b095"), "damaged"),
    ],
)
def test_a_wrong_link_is_refused_with_its_cause(code, key):
    with pytest.raises(BoardError, match=rf"link\.{key}"):
        from_code(code)


def test_boards_move_as_far_as_the_list_goes():
    first, second = MIXED.tasks
    assert MIXED.moved(first, 1).tasks == MIXED.moved(second, -1).tasks == (second, first)
    assert MIXED.moved(first, -1) == MIXED.moved(second, 1) == MIXED
    assert MIXED.without(first).moved(first, 1).tasks == (second,)


def test_every_exercise_that_can_be_made_can_be_opened():
    tasks = [sample(name, each) for name in PROBLEMS for each in PROBLEMS[name].samples]
    many = Exercise().with_tasks(tasks)
    assert len(many.tasks) == MOST_TASKS
    assert many.refusal(tasks[-1]).key == "teach.too_many"
    long = Exercise().with_tasks([sample("adult", "full"), sample("baby", "full")])
    long = long.with_tasks([sample("adult", "forty-sharks"), sample("baby", "past-nine"), tasks[1]])
    assert long.refusal(tasks[0]).key == "teach.too_long"
    assert [from_code(each.code) for each in (many, long)] == [many, long]


@pytest.mark.parametrize("between", ["", "\n", "\nAnd the next one:\n"])
@pytest.mark.parametrize("name", PROBLEMS["adult"].samples)
def test_one_paste_may_mix_the_problems(name, between):
    tasks = (sample("baby", "tie"), sample("adult", name), sample("baby", "no-food"))
    added = add_text(Exercise(), between.join(map(text_of, tasks)))
    assert (added.exercise.tasks, added.refusals) == (tasks, [])


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ("3\n9 0 1\n0 7 0\n1 0 0\n", "7"),
        ("9 0 1\n0 7 0\n1 0 0\n", "7"),
        ("3\n9 0 1\n0 0\n1 0 0\n", "Line 9"),
        (text_of(sample("adult", "retreat")).replace("\n1 ", "\n7 ", 1), "7"),
    ],
)
def test_a_broken_board_is_named_and_can_be_mended_without_doubling_the_rest(broken, cause):
    first, last = MIXED.tasks
    added = add_text(Exercise(), f"{text_of(first)}\n{broken}\n{text_of(last)}")
    [refusal] = [say("en", each.key, **each.args) for each in added.refusals]
    assert added.exercise == MIXED
    assert refusal.startswith("**Board 2 of the text, from line 7.**")
    assert cause in refusal.rpartition("**")[2]
    mended = sample("baby", "detour")
    again = add_text(MIXED, "\n".join(map(text_of, (first, mended, last))))
    assert (again.exercise.tasks, again.refusals) == ((first, last, mended), [])


def test_a_text_with_no_board_is_refused():
    with pytest.raises(BoardError, match=r"teach\.no_board"):
        add_text(MIXED, "hello")
