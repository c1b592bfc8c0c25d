import re

from playwright.sync_api import expect

from sharklab.problems.baby import BABY
from tests.browser.driving import click_cell, heat, keyed, press, push, seek, sentence, stat, table
from tests.browser.test_workbench import CHECK_MS, code
from tests.course.programs import facts_of


def step(page, name):
    return page.locator(f".sl-steps [data-action={name}]")


def arrives_at(page, name):
    expect(step(page, name)).to_have_attribute("aria-current", "step")


def says(scope, text):
    """While one step replaces another, both may be on the page."""
    expect(sentence(scope).filter(has_text=text).first).to_be_visible()


def write_the_gap(page, stage):
    """Puts the answer in the TODO's place, with a comment to know it by."""
    expect(page.locator(".sl-course-stage h1")).to_have_text(
        [facts_of("baby", stage, "ko")["title"]]
    )
    expect(page.locator(".prism-code-editor")).to_be_visible()
    lines = code(page).input_value().splitlines()
    (at,) = (at for at, line in enumerate(lines) if "TODO" in line)
    lines[at] = f"# my {stage}\n" + facts_of("baby", stage)["starters"]["py"]["answer"]
    lines[at - 1] += "  # on a given line"
    code(page).fill("\n".join([f"# above {stage}", *lines]))


def check(page, kind):
    press(page, "check")
    expect(page.get_by_test_id("verdict")).to_have_attribute("data-kind", kind, timeout=CHECK_MS)


def test_from_the_first_page_to_a_passed_solution_in_korean(visit, app_url, pyodide):
    page = visit("_stcore/health", locale="ko-KR")
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.on("request", lambda asked: sent.append(f"{asked.url} {asked.post_data}".encode()))
    page.goto(app_url)
    expect(page.get_by_text("백준 16236")).to_be_visible()
    expect(stat(page, "answer")).to_have_text("50")
    page.get_by_role("link", name="처음 배우기").click()
    arrives_at(page, "problem")
    expect(stat(page, "answer")).to_have_text(["14"])
    push(page, "다음: 직접 해 보기 →")

    says(page, "문제 1 (전체 5개)")
    expect(page.locator(".sl-player")).to_have_count(1)
    board = page.locator(".sl-board")
    click_cell(board, 4, (0, 2))
    says(page, "크기가 같아서")
    for number, moment in enumerate(BABY.practice.moments(BABY.course.by_hand), 1):
        if number > 1:
            says(page, f"문제 {number} (전체 5개)")
        click_cell(board, 4, moment.answer)
        says(page, "✓")
        press(page, "next")
    expect(step(page, "by-hand")).to_have_attribute("data-done", "")
    push(page, "다음: 큐와 BFS →")

    says(page, "상어가 있는 칸 하나만")
    expect(page.locator(".sl-player")).to_have_count(1)
    seek(page, 2)
    expect(page.locator(".sl-strip li")).to_have_count(4)
    push(page, "다음: 벽과 거리 →")
    says(page, "벽이 없으면")
    push(page, "다음: 거리 표 →")

    expect(page.locator("[data-action=hint]")).to_be_visible()
    check(page, "wrong")
    expect(page.get_by_test_id("verdict")).to_contain_text("(1, 1) 칸의 출력은 -1")
    expect(page.locator(".js-plotly-plot")).to_have_count(2)
    assert (heat(page, 0)[1][1], heat(page, 1)[1][1]) == (None, 1)
    page.locator("[data-action=hint]").dblclick()
    expect(page.locator(".sl-hints li")).to_have_count(1)
    for stage in BABY.course.stage_names:
        write_the_gap(page, stage)
        check(page, "passed")
        written = code(page).input_value()
        press(page, "next")
    arrives_at(page, "onward")
    for stage in BABY.course.stage_names:
        assert f"# my {stage}" in written
        assert f"# above {stage}" in written
    assert [frame for frame in sent if b"first-meal" in frame and b"://" not in frame[:8]]
    assert not [frame for frame in sent if re.search(rb"my\W+(20)?distances", frame)]

    page.goto(f"{app_url}/learn?problem=baby")
    expect(page.locator(".sl-steps [data-done]")).to_have_count(len(BABY.course.steps))
    press(page, "resume")
    page.get_by_role("link", name="수업: dx/dy의 함정").click()
    expect(page.get_by_role("heading", level=1).filter(has_text="dx")).to_be_visible()


def test_a_stage_keeps_its_code_apart_from_find_my_bug(visit, pyodide):
    page = visit("learn?problem=adult&step=first-move")
    expect(page.locator(".prism-code-editor")).to_be_visible()
    code(page).fill("print('mine')")
    press(page, "java")
    expect(page.get_by_test_id("kit")).to_be_visible()
    press(page, "py")
    expect(code(page)).to_have_value("print('mine')")
    press(page, "again")
    expect(code(page)).to_have_value(re.compile("TODO"))
    page.locator("[data-action=earlier]").select_option(index=1)
    page.reload()
    expect(code(page)).to_have_value("print('mine')")
    page.get_by_role("link", name="Find my bug").click()
    expect(page.locator("[data-action=adult]")).to_have_attribute("aria-pressed", "true")
    expect(code(page)).to_have_count(1)
    expect(code(page)).to_have_value("")


def test_the_root_opens_a_linked_board_and_the_name_leads_to_the_first_page(visit):
    page = visit(f"?baby={BABY.to_code(BABY.course.example)}")
    expect(stat(page, "answer")).to_have_text("14")
    page.get_by_role("link", name="Shark Lab").click()
    page.get_by_role("link", name="Prepare a class").click()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="The queue").click()
    arrives_at(opened.value, "waves")
    page.get_by_role("link", name="Baby Shark").click()
    expect(stat(page, "answer")).to_have_text("14")


def test_a_change_of_page_keeps_each_header_link_and_marks_the_open_one(visit):
    page = visit(f"?baby={BABY.to_code(BABY.course.example)}")
    links = keyed(page, "header").get_by_role("link")
    marked = """all => all
      .filter(link => getComputedStyle(link).backgroundColor !== "rgba(0, 0, 0, 0)")
      .map(link => link.textContent)"""
    expect(stat(page, "answer")).to_have_text("14")
    assert links.evaluate_all(marked) == ["Baby Shark"]
    before, names = links.element_handles(), links.all_text_contents()
    for name, shown in (("Find my bug", "debug"), ("Smell timing", "together")):
        link = links.filter(has_text=name)
        link.press("Enter")
        expect(keyed(page, shown)).to_be_visible()
        expect(link).to_be_focused()
        assert links.evaluate_all(marked) == [name]
        assert [each.text_content() for each in before] == names


def test_practice_hides_the_editor_only_while_it_is_wanted(visit):
    page = visit("?practice=1")
    page.get_by_text("Practice", exact=True).click()
    expect(table(page)).to_be_visible()
    page = visit("home?practice=1")
    page.get_by_role("link", name="Make a board of your own").click()
    expect(table(page)).to_be_visible()


def test_the_model_answer_is_put_in_and_passes(visit, pyodide):
    page = visit("learn?problem=adult&step=first-move")
    for _ in range(4):
        press(page, "hint")
    press(page, "put-in")
    check(page, "passed")
