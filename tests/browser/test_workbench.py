import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.learners import learners
from sharklab.base import packages
from sharklab.base.words import say
from sharklab.problems.adult import ADULT
from sharklab.problems.baby import BABY
from tests.browser.driving import keyed, open_tab, press, scrubber, stat
from tests.server import running_app

CHECK_MS = 180_000
MARKS = "n = 3\n@meal 2 0 6 2\n@meal 2 2 8 3\n8\n"
TIE = "3\n9 0 2\n3 0 0\n1 0 1\n"
BIG_TIE = "20\n" + "".join(f"{row}{' 0' * 17}\n" for row in TIE.splitlines()[1:] + ["0 0 0"] * 17)


@pytest.fixture
def workbench(visit, pyodide):
    page = visit("debug")
    expect(page.locator(".prism-code-editor")).to_be_visible()
    return page


def code(page):
    return page.get_by_test_id("code")


def says(page, sentence, box="verdict"):
    expect(page.get_by_test_id(box)).to_contain_text(sentence, timeout=CHECK_MS)
    return page.get_by_test_id(box)


def check(page, program, sentence):
    code(page).fill(program)
    page.get_by_test_id("check").click()
    return says(page, sentence)


def boards_are_wider_than(page, pixels):
    """Waits until the boards are drawn that wide, with the controls still in sight."""
    page.wait_for_function(
        "least => document.querySelector('.sl-board > canvas').clientWidth > least", arg=pixels
    )
    expect(page.locator("[data-action=play]")).to_be_in_viewport(ratio=0.99)


def test_from_a_wrong_solution_to_the_fix_with_no_server(visit, pyodide):
    with running_app() as (url, server):
        page, sent = visit(f"{url}/debug"), []
        page.on("websocket", lambda socket: socket.on("framesent", sent.append))
        page.reload()
        check(page, "print(0)", "Wrong answer")
        expect(scrubber(page)).to_be_visible()
        page.on("request", lambda request: sent.append(request.url))
        before = len(sent)
        press(page, "demo")
        says(page, "Eats the first food found")
        assert len(sent) == before > 0
        server.kill()
    expect(page.locator(".sl-title").first).to_have_text("Your run")
    lit = page.locator(".sl-code-box .sl-running")
    expect(page.locator(".sl-own-run")).to_contain_text("was the last to change it")
    expect(lit).to_have_count(0)
    on_screen = [page.locator(".sl-own-run"), page.locator("[data-action=play]")]
    for part in [*on_screen, *page.locator(".sl-board").all()]:
        expect(part).to_be_in_viewport(ratio=0.5)
    press(page, "run")
    says(page, "It failed again", "trial")
    expect(page.locator(".sl-own-run")).to_have_count(1)

    code(page).fill(f"print('<b>debug</b>')\n{BABY.programs.source()}")
    says(page, "The code has changed")
    page.get_by_test_id("board").fill(TIE)
    press(page, "run")
    says(page, "the answer 8 is right", "trial")
    expect(page.get_by_test_id("output")).to_have_text("<b>debug</b>\n8\n")

    check(page, "import java.util.*\nfun main() {}", "python run.py check baby -- COMMAND")
    expect(page.get_by_test_id("print-line")).to_contain_text("@meal")
    page.get_by_test_id("marks").fill(MARKS)
    says(page, "meal 1", "trial")
    expect(page.locator(".sl-board")).to_have_count(2)

    page.get_by_test_id("board").fill(BIG_TIE)
    press(page, "read")
    expect(page.locator("[data-big] .sl-board")).to_have_count(2)
    boards_are_wider_than(page, 270)
    press(page, "full_screen")
    boards_are_wider_than(page, 500)
    press(page, "full_screen")
    expect(page.locator(":fullscreen")).to_have_count(0)

    check(page, BABY.programs.source(), "Passed all 340 boards")
    expect(page.get_by_role("link", name="Practice")).to_be_visible()
    expect(scrubber(page)).to_have_count(0)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_neither_code_nor_verdict_is_lost_on_the_way(visit, pyodide):
    page = visit("adult")
    released = {"sharklab-code": "# the demo\n", "sharklab-own-code": "# 내 코드\n"}
    page.evaluate("items => Object.assign(localStorage, items)", released)
    page.get_by_role("link", name="Find my bug").click()
    expect(page.locator("[data-action=adult]")).to_have_attribute("aria-pressed", "true")
    expect(code(page)).to_have_value("# the demo\n")
    press(page, "restore")
    expect(code(page)).to_have_value("# 내 코드\n")

    press(page, "demo")
    page.get_by_text("한국어").click()
    says(page, "반례")
    open_tab(page, "실수 모음")
    expect(code(page)).to_have_count(0)
    page.go_back()
    says(page, "반례")
    page.get_by_text("English").click()
    says(page, "Smells end a second early")
    page.reload()
    expect(stat(page, "second")).to_have_count(2)

    press(page, "baby")
    expect(page.get_by_test_id("verdict")).to_be_empty()
    expect(page.locator(".sl-board")).to_have_count(1)  # the example
    page.wait_for_url("**problem=baby*")
    page.go_back()
    says(page, "Smells end a second early")
    page.locator("[data-action=earlier]").select_option(index=1)
    expect(code(page)).to_have_value("# 내 코드\n")


@contextmanager
def replies_cut_short(page, is_kept):
    """Reloads the page, then passes on only the kinds of message that `is_kept` accepts."""
    is_cut_short = False

    def relay(socket):
        def pass_on(message):
            if not is_cut_short or is_kept(ForwardMsg.FromString(message).WhichOneof("type")):
                socket.send(message)

        socket.connect_to_server().on_message(pass_on)

    page.route_web_socket("**/_stcore/stream", relay)
    page.reload()
    expect(code(page)).to_be_visible()
    is_cut_short = True
    yield
    page.wait_for_timeout(500)  # for the rest of the reply to be dropped
    is_cut_short = False


CUTS = {
    "after the address": lambda kind: kind == "page_info_changed",
    "before the end": lambda kind: kind != "script_finished",
}


@pytest.mark.parametrize("cut", CUTS)
def test_back_undoes_a_change_of_tab_whose_reply_it_cuts_short(visit, pyodide, cut):
    page = visit("debug")
    with replies_cut_short(page, CUTS[cut]):
        open_tab(page, "All the mistakes")
        page.wait_for_url("**way=mistakes*")
    page.go_back()
    expect(code(page)).to_be_visible()
    page.get_by_text("한국어").click()
    expect(page.get_by_role("tab", selected=True)).to_have_text(say("ko", "debug.code"))


def test_back_undoes_a_change_of_problem_whose_reply_it_cuts_short(visit, pyodide):
    page = visit("debug?problem=adult")
    adult = page.locator("[data-action=adult]")
    with replies_cut_short(page, CUTS["after the address"]):
        expect(adult).to_have_attribute("aria-pressed", "true")
        press(page, "baby")
        page.wait_for_url("**problem=baby*")
    page.go_back()
    expect(adult).to_have_attribute("aria-pressed", "true")
    page.go_forward()
    expect(adult).to_have_attribute("aria-pressed", "false")


def test_the_editor_indents_mends_and_takes_korean(workbench):
    page = workbench
    code(page).fill("if\u00a0x:")
    page.keyboard.press("Enter")
    page.keyboard.type("# ")
    input_method = page.context.new_cdp_session(page)
    for steps in (["ㅅ", "사", "상"], ["ㅇ", "어"]):
        for text in steps:
            composing = {"text": text, "selectionStart": 1, "selectionEnd": 1}
            input_method.send("Input.imeSetComposition", composing)
        input_method.send("Input.insertText", {"text": steps[-1]})
    expect(code(page)).to_have_value("if x:\n    # 상어")
    expect(page.locator(".sl-code-box .comment")).to_have_text("# 상어")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_test_id("check")).to_be_focused()


READERS = [
    "data = sys.stdin.readline() + sys.stdin.read()",
    "data = sys.stdin.buffer.read()",
    "data = open(0).read()",
    "data = os.read(0, os.fstat(0).st_size)",
    "sys.stdin = open('./input/16236.txt'); data = input() + ' ' + sys.stdin.read()",
]


def test_programs_run_unchanged_and_each_failure_has_its_message(workbench):
    page = workbench
    for number, reader in enumerate(READERS):
        program = f"""import os, sys
assert "data" not in globals()
sys.setrecursionlimit(10**6)
{reader}
n, *cells = map(int, data.split())
assert len(cells) == n * n
if __name__ == "__main__":
    print("<b>reader</b> {number}")
    exit()
"""
        check(page, program, f"<b>reader</b> {number}")
    expect(page.get_by_test_id("verdict")).to_contain_text("Line 4 opens a file")
    check(page, "import atexit, os\natexit.register(os.write, 1, b'at the end')", "at the end")
    verdict = check(page, "n = int(input())\n첫줄 = [][n]", "solution.py:2: 첫줄 = [][n]")
    expect(verdict).to_contain_text("IndexError")
    expect(page.locator("[data-why=crash]")).to_contain_text("첫줄")
    check(page, "def f(:", "does not compile")
    check(page, "while True: print('x' * 999)", "printed too much")
    check(page, "while True:\n  try:\n    while True: pass\n  except: pass", "ran out of time")
    check(page, ADULT.wrong_program(ADULT.programs), "Smells end a second early")
    expect(stat(page, "second")).to_have_count(2)


def test_a_hang_with_no_loop_is_ended_and_a_check_can_be_stopped(workbench):
    verdict = check(workbench, "import itertools\nsum(itertools.count())", "ran out of time")
    expect(verdict).to_contain_text("Failing board")
    workbench.get_by_test_id("check").click()
    press(workbench, "stop")
    expect(verdict).to_contain_text("Stopped")


def written(file, mistake):
    return next(each.source for each in learners() if (each.file, each.expect) == (file, mistake))


def test_cpp_and_javascript_get_a_board_a_name_and_their_own_run(workbench):
    page, asked = workbench, []
    page.on("request", lambda request: asked.append(request.url))
    marked = written("baby.js", "first-found").replace(
        "sea[at] = 0;\n  if", 'sea[at] = 0; console.log("@meal", at / n | 0, at % n);\n  if'
    )
    check(page, marked, "Eats the first food found")
    expect(page.locator(".sl-title").first).to_have_text("Your run")
    assert not [url for url in asked if packages.CLANG.name in url]

    page.route("**/llvm.core.wasm", lambda route: route.abort())
    slip = "#include <stdio.h>\nint main() {\n  int 첫줄 = 1\n}"
    check(page, slip, "could not be loaded")
    held = []
    page.route("**/llvm.core.wasm", lambda route: held.append(route))
    page.get_by_test_id("check").click()
    expect(page.locator(".sl-progress")).to_contain_text(re.compile(r"[1-9]\d* of 27 MB"))
    page.unroute("**/llvm.core.wasm")  # which lets the held request go on
    says(page, "does not compile")
    expect(page.locator("[data-why=crash]")).to_contain_text("첫줄")

    mark = 'printf("@meal %d %d\\n", r, c); if (++ate'
    marked = written("baby.cpp", "equal-is-wall").replace("if (++ate", mark)
    verdict = check(page, marked, "Treats an equal fish as a wall")
    expect(verdict).to_contain_text("Line 5 opens a file")
    expect(page.locator(".sl-title").first).to_have_text("Your run")
    expect(page.locator(".sl-code-box .directive").first).to_have_text("include")
    page.get_by_test_id("board").fill(TIE)
    press(page, "run")
    says(page, "On the board that you ran", "trial")
    expect(page.get_by_test_id("output")).to_contain_text("@meal")


def test_with_no_packages_a_plain_box_and_the_other_ways_are_offered(visit, tmp_path):
    with running_app(**{each.setting: str(tmp_path) for each in packages.PACKAGES}) as (url, _):
        page = visit(f"{url}/_stcore/health")
        page.context.route("https://cdn.jsdelivr.net/**", lambda route: route.abort())
        page.goto(f"{url}/debug")
        expect(page.get_by_text("from the CDN jsDelivr")).to_be_visible()
        check(page, "print(\u00a01)", "Python could not be loaded")
        expect(page.locator(".sl-plain")).to_have_value("print( 1)")
        press(page, "handouts")
        expect(keyed(page, "handout-baby-5")).to_be_visible()
