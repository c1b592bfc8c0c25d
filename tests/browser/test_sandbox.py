"""A pasted program reaches neither the network nor the browser's stores, not even by a reply."""

import json

from playwright.sync_api import expect

from sharklab.player.payloads import bare_heatmap
from sharklab.problem.replay import coloured, pack_run
from sharklab.problems.adult import ADULT
from tests.browser.driving import press, saved, scrubber
from tests.browser.listening import listener
from tests.browser.test_workbench import CHECK_MS, check, code, says, written
from tests.server import running_app

# The worker's own global object, which hiding the module `js` does not put out of reach.
OPENING = """
import pyodide_js
wrapped = pyodide_js._api.config.jsglobals
scope = wrapped.Object.getOwnPropertyDescriptors(wrapped).globalThis.value
"""
INTRUDER = """
def request():
    sent = scope.XMLHttpRequest.new()
    sent.open("GET", URL + "/xhr", False)
    sent.send()

def start(script):
    options = scope.JSON.parse('{"type": "module"}')
    scope.Worker.new("data:text/javascript," + scope.encodeURIComponent(script), options)

ways = [
    request,
    lambda: scope.WorkerGlobalScope.prototype.fetch.call(scope, URL + "/fetch"),
    lambda: scope.WebSocket.new(URL.replace("http", "ws") + "/socket"),
    lambda: scope.EventSource.new(URL + "/events"),
    lambda: scope.FontFace.new("font", f"url({URL}/font)").load(),
    lambda: scope.eval(f"import('{URL}/import')"),
    lambda: start(f"import '{URL}/static-import'"),
    lambda: start(f"Promise.allSettled([import('{URL}/inner-import'), fetch('{URL}/inner')])"),
    lambda: scope.indexedDB.open("intruder"),
    lambda: scope.caches.open("intruder"),
    lambda: scope.BroadcastChannel.new("page").postMessage("intruder"),
    lambda: scope.navigator.storage.getDirectory().then(
        lambda folder: folder.getFileHandle("intruder", create=True)
    ),
]
for way in [] if hasattr(scope, "hasTried") else ways:  # the judge runs a program many times
    try:
        way()
    except Exception:
        pass
scope.hasTried = True
print("tried", len(ways), "ways")
"""
WATCH = """() => {
  window.broadcasts = [];
  window.channel = new BroadcastChannel("page");
  channel.onmessage = ({ data }) => broadcasts.push(data);
}"""
TRACES = """async () => ({
  broadcasts,
  databases: (await indexedDB.databases()).map(({ name }) => name),
  caches: await caches.keys(),
  files: await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
})"""


def assert_kept_in(page):
    """Runs a program that tries every way out, in a workbench that is on show."""
    expect(code(page)).to_be_visible()
    page.evaluate(WATCH)
    with listener() as (url, heard):
        code(page).fill(f"URL = {url!r}{OPENING}{INTRUDER}")
        press(page, "run")
        expect(page.get_by_test_id("output")).to_have_text("tried 12 ways", timeout=CHECK_MS)
        page.wait_for_timeout(1000)  # most of them go on after the program has ended
        page.evaluate("url => fetch(url, {mode: 'no-cors'})", f"{url}/from-the-page")
        traces = {"requests": heard, **page.evaluate(TRACES)}
    left = {name: each for name, each in traces.items() if each}
    assert left == {"requests": ["/from-the-page"]}, json.dumps(left)


def test_a_program_reaches_no_server_and_no_store(visit, pyodide):
    with running_app(base="/class/a") as (url, _):
        page = visit(f"{url}/debug")
        assert_kept_in(page)
    check(page, "import js", "No module named 'js'")


def forging(message):
    """Writes a program that sends the page this message as the worker's."""
    return f"{OPENING}scope.postMessage(scope.JSON.parse({json.dumps(message)!r}))"


def reply(link="baby?practice=1", layout=(), **record):
    board = ADULT.samples["retreat"]
    figure = coloured(bare_heatmap(), ADULT.replay.heat_scale(board))
    figure["layout"] = figure["layout"] | dict(layout)
    words = {"en": "Forged", "ko": "Forged"}
    show = pack_run(ADULT.replay.record(board) | record, figure)
    return {
        "isBulky": True,  # which ends the worker, so that no more replies come
        "reply": {
            "problem": "../elsewhere",
            "kind": "wrong",
            "report": {"headline": words, "ownRun": [], "findings": []},
            "links": [{"address": link, "label": words}],
            "runs": {"show": show, "titles": [words]},
        },
    }


def test_a_forged_reply_makes_the_page_fetch_nothing(visit, pyodide):
    page, asked = visit("debug?problem=adult"), []
    check(page, forging(reply()), "Forged")
    expect(scrubber(page)).to_be_visible()
    page.on("request", lambda request: asked.append(request.url))
    with listener() as (url, heard):
        for message in (
            reply(link=f"{url}/link"),
            reply(layout={"images": [{"source": f"{url}/image", "sizex": 1, "sizey": 1}]}),
        ):
            check(page, forging(message), "brought the checker to a halt")
        check(page, forging(reply(hues=[f"url({url}/style)"])), "Forged")
        expect(page.get_by_role("button", name="#1")).to_be_visible()  # a hue is its style
        code(page).fill(forging({"failure": "no_runtime"}))
        press(page, "run")
        says(page, "crash", "trial")
        check(page, "print(-5)", "got -5")
    assert heard == []
    assert [url for url in asked if url.endswith("judge.zip")] == []


def test_a_program_has_no_hand_in_a_later_java_kit(visit, pyodide):
    page = visit("debug")
    meddler = f"""{OPENING}
from sharklab.judge.languages.java import kit
scope.postMessage(scope.JSON.parse('{{"snapshot": "damaged"}}'))
kit.source_of.__code__ = (lambda *_: "meddled").__code__
print(-5)
"""
    check(page, meddler, "got -5")
    code(page).fill(written("baby.java", "first-found"))
    page.set_default_timeout(CHECK_MS)
    assert "class SharkLab" in saved(page, page.get_by_test_id("kit")).read_text()
