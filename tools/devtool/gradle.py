"""Runs Gradle: the wrapper's where it can download, else conda-forge's build of the same version."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from . import fetch, pins
from .project import ROOT, Failure, output, run


@cache
def executable() -> Path:
    wrapper = ROOT / "gradlew"

    def choose(folder: Path) -> None:
        try:
            output(wrapper, "--version")
        except Failure:
            print("The wrapper cannot download Gradle; taking it from conda-forge", file=sys.stderr)
            fetch.install_conda(folder, pins.GRADLE)

    fallback = fetch.cached("gradle", pins.GRADLE, choose) / "bin" / "gradle"
    return fallback if fallback.exists() else wrapper


def gradle(*arguments: str, env: Mapping[str, str] | None = None) -> None:
    run(executable(), "--no-daemon", "--quiet", f"-Ppython={sys.executable}", *arguments, env=env)


def test_libraries() -> Path:
    """The jars that only the tests need, under names without a version: junit.jar, and JCuda's own in stock/."""
    return _libraries("jars", "copyTestLibraries")


def rival_libraries() -> Path:
    """The jars of the bindings that the benchmark compares ours with."""
    return _libraries("rivals", "copyRivalLibraries")


def japicmp() -> Path:
    """The jars of the tool that compares two versions of an API."""
    return _libraries("japicmp", "copyJapicmp")


def _libraries(name: str, task: str) -> Path:
    recipe = (ROOT / "gradle/libs.versions.toml").read_text()
    return fetch.cached(name, recipe, lambda folder: gradle(task, f"-Pinto={folder}"))
