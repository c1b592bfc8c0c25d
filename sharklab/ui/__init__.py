"""The Streamlit parts: editors, page state and the bridge to the player."""
