"""For each mistake, the part of the plain solution that gets it right. And two wrong programs."""

from sharklab.lessons.listings import excerpt, source

PARTS = {
    "first-found": ["choose", "swim"],
    "nine-left": ["read_input"],
    "gives-up-early": ["choose", "stop"],
    "manhattan": ["bfs"],
    "equal-is-wall": ["spread"],
    "count-not-reset": ["eat"],
    "starts-at-one": ["records"],
    "eats-equal": ["choose"],
    "column-first": ["choose", "swim"],
    "limit-late": ["loop"],
    "limit-early": ["loop"],
    "one-at-a-time": ["move"],
    "directions-misread": ["steps", "read_directions"],
    "old-smell-expires": ["decrease_smell", "leave_smell"],
    "smell-short": ["decrease_smell", "loop"],
    "smell-long": ["decrease_smell"],
    "own-smell-is-free": ["choose"],
    "retreat-ignores-preference": ["choose"],
    "facing-not-updated": ["land"],
    "higher-number-wins": ["land"],
    "evicted-smell-erased": ["land"],
    "no-start-smell": ["loop"],
}


def cure(problem: str, mistake: str) -> str:
    return "\n\n".join(excerpt(problem, part) for part in PARTS[mistake])


def wrong_program(problem: str) -> str:
    if problem == "baby":
        return source("wrong_baby")
    move, fade = "    grid = move()\n", "    decrease_smell()\n"
    return source("adult").replace(move + fade, fade + move)
