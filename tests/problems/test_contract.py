"""What every registered problem must provide. A new one is tested here by being registered."""

import json
import re
from random import Random

import pytest

from sharklab.base.words import LANGUAGES, render, say
from sharklab.boards.drafts import draft_data, draft_from_data
from sharklab.judge.trials import showcase
from sharklab.player.assets import resources
from sharklab.problem.guide import Steps
from sharklab.problem.questions import Attempt, questions
from sharklab.problem.rulebook import Mistake
from sharklab.problems import PROBLEMS
from tests import node
from tests.programs import run_program
from tests.server import ROOT

TSC = ROOT / "node_modules" / "typescript" / "bin" / "tsc"


@pytest.fixture(params=PROBLEMS)
def problem(request):
    return PROBLEMS[request.param]


@pytest.fixture
def boards(problem):
    rng = Random(1)
    small = [board for board in problem.samples.values() if board.n <= 8]
    return small + [problem.trials.random_board(rng, n) for n in (2, 3, 4, 5, 6)]


def records_of(problem, boards):
    """One of every kind that the player may be sent, wrong runs included."""
    records = [problem.replay.record(board) for board in boards]
    for name in problem.rulebook.mistakes:
        wrong = problem.replay.comparison(showcase(problem, name), Mistake(name)).wrong
        records.append({**wrong, "wrong": True})
    for board in boards[:3]:
        states = list(problem.own_run.states(board))
        cells = [{"cell": state["cell"]} for state in states]
        for own in Steps(states, "finished"), Steps(cells, "unseen"), Steps(cells[:1], "broke"):
            records.append(problem.own_run.record(board, own, None, None))
    if problem.queue_record:
        records += [problem.queue_record(board, turn) for board in boards for turn in (0, 99)]
    return records


def test_a_board_survives_text_a_link_a_draft_and_storage(problem, boards):
    for board in boards:
        draft = problem.draft_of(board)
        assert problem.one_board(problem.to_text(board)) == board
        assert problem.from_code(problem.to_code(board)) == board
        assert (draft.board(), draft.text()) == (board, problem.to_text(board))
        assert draft_from_data(draft.cleared(), json.loads(json.dumps(draft_data(draft)))) == draft


def test_the_shown_solution_the_trace_and_the_log_give_the_answer(problem, boards):
    for board in boards:
        answer = problem.solve(board)
        assert run_program(problem.name, problem.to_text(board)) == [answer]
        assert problem.trace.data(board)["answer"] == answer
        assert all(str(answer) in problem.log(board, each).splitlines()[-1] for each in LANGUAGES)


def test_practice_can_be_finished_and_explains_every_wrong_cell(problem, boards):
    for board in boards[:4]:
        attempt = Attempt(problem.practice, board, questions(problem.practice, board))
        while moment := attempt.moment:
            cells = [divmod(at, board.n) for at in range(board.n**2)]
            for cell in [*(cell for cell in cells if cell != moment.answer), moment.answer]:
                assert all(render("ko", sentence) for sentence in attempt.sentences())
                attempt.guess(cell)
            attempt.advance()
        assert attempt.marks == [False] * len(attempt.questions)


def test_its_pages_and_brushes_have_their_words(problem, boards):
    pages = [problem.name, *(lesson.page for lesson in problem.lessons)]
    assert all((ROOT / "pages" / f"{page}.py").exists() for page in pages)
    assert {m for lesson in problem.lessons for m in lesson.mistakes} <= problem.cures.keys()
    keys = [
        *(f"app.{page}" for page in pages),
        f"editor.{problem.name}_rules",
        *(f"editing.brush_{brush}" for brush in problem.draft_of(boards[0]).brushes),
        f"read.no_{problem.name}_board",
        f"own_run.print_where_{problem.name}",
    ]
    assert all(say("ko", key) for key in keys)


@pytest.mark.slow
def test_the_browser_has_words_for_every_frame(problem, boards):
    languages = [resources(language)["words"] for language in LANGUAGES]
    runs = records_of(problem, boards)
    said = node.call(
        "problems/play.js", {"problem": problem.name, "runs": runs, "languages": languages}
    )
    assert len(said) > 500
    assert [text for text in said if re.search(r"undefined|NaN|null|\[object", text)] == []


@pytest.mark.skipif(not TSC.exists(), reason="needs `npm ci`")
def test_records_have_the_types_that_the_browser_declares(problem, boards, tmp_path):
    """A record is written as a literal, so a field that only one side knows is an error too."""
    types = (problem.folder / "web" / "index.js").as_posix()
    ideas = [run for idea in problem.course.ideas for run in idea.runs()]
    records = json.dumps(records_of(problem, boards[:2]) + ideas)
    declared = f'import("{types}").Run[]'
    module = tmp_path / "records.mjs"
    module.write_text(f"/** @type {{{declared}}} */\nexport const runs = {records};\n")
    settings = {"extends": str(ROOT / "jsconfig.json"), "include": [module.name]}
    (tmp_path / "jsconfig.json").write_text(json.dumps(settings))
    assert node.run(TSC, "-p", tmp_path / "jsconfig.json") == ""
