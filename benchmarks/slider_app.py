"""The baseline for a scrub step: `st.slider` in a fragment with `st.plotly_chart`."""

import plotly.graph_objects as go
import streamlit as st

SIDE = 20


@st.fragment
def scrubbed() -> None:
    frame = st.slider("Frame", 0, 1000)
    z = [[(frame + r * SIDE + c) % 40 for c in range(SIDE)] for r in range(SIDE)]
    figure = go.Figure(go.Heatmap(z=z, texttemplate="%{z}", showscale=False))
    st.plotly_chart(figure, key="frame", width=600, height=600)


scrubbed()
