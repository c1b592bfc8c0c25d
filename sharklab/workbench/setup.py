"""All that the workbench is given. With this and the assets, it needs no server."""

from functools import cache

from sharklab.base import packages
from sharklab.base.words import LANGUAGES, say
from sharklab.judge.trials import handouts
from sharklab.player.payloads import bare_heatmap, single_run
from sharklab.problems import PROBLEMS


def setup(language: str, uses_cdn: bool = False) -> dict[str, object]:
    """Give the `Setup` of `workbench/web/types.js`, but for the subject that is asked for."""
    return {
        "worker": "sharklab.workbench.worker",
        "subjects": {name: facts(name, language) for name in PROBLEMS},
        # Not kept, since a local copy may arrive while the app runs.
        "runtimes": {name: each.facts(uses_cdn) for name, each in packages.RUNTIMES.items()},
        "editor": packages.EDITOR.address(uses_cdn),
        "figure": bare_heatmap(),
    }


@cache
def facts(name: str, language: str) -> dict[str, object]:
    """Give the `Facts` of a problem."""
    problem = PROBLEMS[name]
    return {
        "problem": name,
        "title": say(language, f"app.{problem.name}"),
        "about": "\n".join(say(language, f"editor.{name}_{part}") for part in ("goal", "rules")),
        "example": {
            "show": single_run(problem, problem.course.example),
            "titles": [dict.fromkeys(LANGUAGES, "")],
        },
        "demo": problem.wrong_program(problem.programs),
        "boards": [problem.to_text(board) for board in handouts(problem)],
        "printLines": dict(problem.own_run.PRINT_LINES),
        "printWhere": say(language, f"own_run.print_where_{problem.name}"),
    }
