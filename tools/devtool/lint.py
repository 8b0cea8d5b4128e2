"""./dev lint."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from . import fetch, pins
from .gradle import gradle
from .project import run
from .tally import Tally

SHELL_SCRIPTS = ("dev", ".ci/run", "tests/kit/run", "examples/spark/find-gpus.sh", "examples/spark/run-locally.sh")


def _rust() -> None:
    run("cargo", "fmt", "--all", "--check")
    # --all-targets would check every library a second time, as a benchmark.
    targets = ("--lib", "--bins", "--tests", "--bench", "*")
    run("cargo", "clippy", "--quiet", "--workspace", *targets, "--", "--deny", "warnings")


def _java() -> None:
    gradle("--continue", "lint")


def _python() -> None:
    _tool("ruff", "format", "--quiet", "--diff", ".")
    _tool("ruff", "check", "--quiet", ".")
    _tool("mypy")


def _shell() -> None:
    _tool("shellcheck", *SHELL_SCRIPTS)


def _tool(name: str, *arguments: str) -> None:
    folder = fetch.python_tools("linters", pins.LINTERS)
    run(folder / "bin" / name, *arguments, env=fetch.python_tools_env(folder))


LINTERS: dict[str, Callable[[], None]] = {"rust": _rust, "java": _java, "python": _python, "shell": _shell}


def lint(tally: Tally, languages: Sequence[str]) -> None:
    for language in languages or LINTERS:
        tally.check(f"lint {language}", LINTERS[language])
