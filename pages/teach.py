"""Prepare a class: a plan for 90 minutes, an exercise to hand out, and its results."""

import streamlit as st

from sharklab.classroom import maker, plan, results
from sharklab.classroom.exercise import Exercise, Task
from sharklab.classroom.plan import Activity
from sharklab.problems.baby import BABY
from sharklab.shell import address, header, inputs
from sharklab.shell.language import t

TABS = ("plan", "exercise", "results")
READY = Exercise(tuple(Task(BABY, BABY.samples[name]) for name in ("detour", "walled-off", "tie")))
PLAN = [
    Activity("read", "course.problem-title", 10, "learn", {"problem": "baby"}),
    Activity("play", "course.by-hand-title", 5, "learn", {"problem": "baby", "step": "by-hand"}),
    Activity(
        "search", "course.baby-waves-title", 15, "learn", {"problem": "baby", "step": "waves"}
    ),
    Activity("exercise", "app.exercise", 10, "exercise", {"set": READY.code}),
    Activity(
        "write",
        "course.baby-distances-title",
        30,
        "learn",
        {"problem": "baby", "step": "distances"},
    ),
    Activity("trap", "app.trap", 10, "trap", {}),
    Activity("debug", "app.debug", 10, "debug", {"problem": "baby"}),
]

asked = address.parameters().get("tab")
tab = asked if asked in TABS else TABS[0]
labels = {name: t(f"teach.tab_{name}") for name in TABS}
with st.container(key="teach", gap="xsmall"):
    st.title(t("app.teach"), anchor=False)
    with inputs.open_tab("teach-tab", labels, tab, lambda name: address.update({"tab": name})):
        if tab == "exercise":
            maker.show()
        elif tab == "results":
            results.show()
        else:
            with plan.show(PLAN):
                header.link("learn", t("home.plan_adult"), problem="adult")
