"""The Plotly figure and the browser code that plays it. No Streamlit here."""
