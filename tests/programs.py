"""Runs a program that learners are shown, unchanged, and looks at its variables on the way."""

import sys

from sharklab.problems import PROBLEMS


def run_program(name, text, watch=None):
    """Returns what it printed. `watch(frame, event, line)` is called as `sys.settrace` would."""
    path, source = "solution.py", PROBLEMS[name].programs.source()
    printed, lines = [], iter(text.splitlines())
    scope = {"__name__": "__main__", "input": lambda: next(lines), "print": printed.append}
    with watching(path, source, watch):
        exec(compile(source, path, "exec"), scope)
    return printed


class watching:  # noqa: N801
    """A `watch` that returns False on a call is not told of that call's lines."""

    def __init__(self, path, source, watch):
        self.path, self.watch = str(path), watch
        self.lines = source.splitlines()

    def trace(self, frame, event, _):
        if frame.f_code.co_filename != self.path:
            return None
        keep_following = self.watch(frame, event, self.lines[frame.f_lineno - 1].strip())
        return None if keep_following is False else self.trace

    def __enter__(self):
        self.before = sys.gettrace()
        if self.watch:
            sys.settrace(self.trace)

    def __exit__(self, *_):
        sys.settrace(self.before)
