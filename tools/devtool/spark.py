"""./dev demo spark: builds examples/spark against the published jars, and runs it on a local cluster."""

from __future__ import annotations

import shutil
from pathlib import Path

from .kit import SPARK_PROJECT
from .maven import maven
from .project import jdk_tool, run


def build_and_run(folder: Path) -> None:
    shutil.copytree(SPARK_PROJECT, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("target"))
    print("Building the job; the first time, Maven fetches Spark", flush=True)
    maven(folder, "-q", "package")
    run(folder / "run-locally.sh", cwd=folder, env={"JAVA": jdk_tool("java")})
