"""Given a way to run a program: find a failing board, shrink it and name the mistake."""
