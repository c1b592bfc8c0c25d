"""The static site: Find my bug and any linked board, with no server."""
