"""The controls that edit a board."""
