"""Runs the named benchmarks, or all of them."""

import os
import platform
import sys
from importlib import import_module

NAMES = (
    "rules",
    "first_visit",
    "scrub",
    "gif",
    "edit",
    "server_cpu",
    "classroom",
    "server_memory",
    "browser_memory",
    "judge",
    "unseen_bugs",
    "pace",
    "java",
    "one_change",
    "own_run",
    "stepping",
    "languages_in_browser",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"Unknown: {', '.join(sorted(unknown))}. The benchmarks are: {', '.join(NAMES)}.")
print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
for name in sys.argv[1:] or NAMES:
    print(f"\n{name}", flush=True)
    for line in import_module(f"benchmarks.{name}").measure():
        print(f"  {line}", flush=True)
