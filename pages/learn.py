"""The course: one step at a time, from the problem to the learner's own solution."""

import streamlit as st

from sharklab.course import steps

problem = steps.problem()
step = steps.step(problem)
with st.container(key="course", gap="xsmall"):
    top = st.container(key="course-top", horizontal=True, vertical_alignment="center")
    with top:
        steps.problem_switch(problem)
    is_done = steps.show(problem, step)
    with top:
        steps.steps(problem, step, is_done)
