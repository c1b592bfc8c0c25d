"""Hard programs in the real worker, whose stack and memory only a browser has."""

import io
from zipfile import ZipFile

import pytest

from sharklab.base import packages
from sharklab.judge.results import Result
from sharklab.player.assets import assets, import_map
from tests.judge import other_languages, programs

# In place of a whole check: one run of each program.
ONE_RUN = """
from sharklab.judge.in_page import BrowserRunner

def reply_to(asked, post):
    runner = BrowserRunner(asked, post)
    (result,) = runner([asked["text"]], asked["seconds"])
    return {**result._asdict(), "can_follow": runner.can_follow}
"""
ASK = """async ([runtimes, request]) => {
  const { judge } = await import("sharklab/judge/web/judging.js");
  return judge(runtimes, request, () => {});
}"""


def bundle():
    packed = io.BytesIO(assets()["python.zip"])
    with ZipFile(packed, "a") as archive:
        archive.writestr("one_run.py", ONE_RUN)
    return packed.getvalue()


@pytest.fixture
def run(visit, pyodide, app_url):
    """Gives a function that runs a program in the worker. `run.cut_off()` takes the server away."""
    page = visit("_stcore/health")
    page.evaluate("history.replaceState(null, '', '/debug')")  # the runtimes' addresses start there
    page.route("**/python.zip", lambda route: route.fulfill(body=bundle()))
    page.set_content(import_map())

    runtimes = {name: each.facts() for name, each in packages.RUNTIMES.items()}

    def run_one(source, seconds=60, language="py", text=programs.INPUT):
        request = {
            "module": "one_run",
            "source": source,
            "language": language,
            "text": text,
            "seconds": seconds,
        }
        ending = page.evaluate(ASK, [runtimes, request])
        assert "reply" in ending, ending
        return ending["reply"]

    def cut_off():
        page.context.route("http://**/*", lambda route: route.abort())
        page.context.set_offline(True)

    run_one.cut_off = cut_off
    return run_one


def test_a_variable_that_another_problems_board_left_unset_is_not_held_against_a_program(run):
    source = '#include <stdio.h>\nint main() { int n, x; scanf("%d", &n); if (n == 3) x = 1;\n'
    source += 'printf("%d", x); }'
    assert run(source, language="c", text="7")["hazards"] == [["unset", 2, "x"]]
    assert run(source, language="c", text="3")["hazards"] == []


def test_hard_programs_get_true_results_with_no_server(run):
    run("")
    run.cut_off()
    vandals = [each for vandal in programs.VANDALS for each in (vandal, programs.INSPECTOR)]
    for source in (*programs.RIGHT * 2, *programs.FILE_READERS, *vandals, *programs.DEEP):
        result = run(source)
        assert (result["answer"], result["can_follow"]) == (programs.ANSWER, True), (source, result)
        assert bool(result["file_line"]) == (source in programs.FILE_READERS), source

    for source in programs.ONLY_IN_NEWER_PYTHON:
        result = run(source)
        assert (result["answer"], result["line"]) == (None, 2), (source, result)

    for source in programs.ENDLESS:
        result = run(source)
        assert (result["fault"], result["line"], result["can_follow"]) == ("crash", 4, True), source
        assert "maximum recursion depth exceeded" in result["quote"]

    for source in ("rows = []\nwhile True: rows.append([0] * 10**6)", "\nrows = [0] * 10**9"):
        result = run(source)
        assert (result["fault"], result["line"]) == ("memory", 2)

    hang = run("import itertools\nsum(itertools.count())", seconds=0.1)
    assert (hang["fault"], hang["can_follow"]) == ("timeout", False)
    fatal = run("import os\nos.abort()")
    assert (fatal["fault"], fatal["line"], fatal["can_follow"]) == ("crash", 2, False)
    assert run(programs.INSPECTOR)["answer"] == programs.ANSWER


def assert_sums(run, source, language, file_line=0):
    result = run(source, language=language, text=other_languages.INPUT)
    assert (result["answer"], result["file_line"]) == (other_languages.ANSWER, file_line), result


def assert_ends(run, source, language, ending, text=""):
    fault, line, cause = ending
    result = run(source, 0.2 if fault == "timeout" else 60, language, text)
    assert (result["fault"], result["line"]) == (fault, line), result
    assert cause in result["quote"].rpartition("\n")[2], result


def test_hard_c_and_cpp_programs_get_true_results(run):
    for choice, ending in other_languages.TROUBLE_ENDINGS.items():
        assert_ends(run, other_languages.TROUBLES, "cpp", ending, str(choice))
    for _ in range(2):
        assert run(other_languages.TROUBLES, language="cpp", text="20")["answer"] == 2
    run.cut_off()
    for source in other_languages.RIGHT_C:
        assert_sums(run, source, "c")
    assert_sums(run, other_languages.FILE_READER_IN_C, "c", file_line=3)


def test_cpp_hazards_are_named_as_in_the_terminal(run):
    def result_of(text, seconds):
        reply = run(other_languages.HAZARDS, seconds, "cpp", text)
        hazards = tuple(map(tuple, reply["hazards"]))
        return Result._make(reply[field] for field in Result._fields)._replace(hazards=hazards)

    other_languages.assert_hazards_are_named(result_of)


def test_a_precompiled_header_serves_only_the_same_includes(run):
    code = "int main() { return isdigit('a') + 3; }"
    assert run(f"#include <cctype>\n{code}", language="cpp")["quote"] == "exit 3"
    without = run(f"#include <cstdio>\n{code}", language="cpp")
    assert (without["fault"], without["line"]) == ("compile", 2)
    assert_ends(run, "#include <cstdio>\n#include <windows.h>", "cpp", ("compile", 2, ""))


def test_any_name_survives_the_guards(run):
    for source in other_languages.ODD_NAMES:
        assert_sums(run, source, "cpp")


def test_hard_javascript_programs_get_true_results(run):
    for source, ending in other_languages.JS_ENDINGS.items():
        assert_ends(run, source, "js", ending)
    run.cut_off()
    for source in other_languages.RIGHT_JS * 2:
        assert_sums(run, source, "js")
    assert_sums(run, other_languages.FILE_READER_IN_JS, "js", file_line=3)
