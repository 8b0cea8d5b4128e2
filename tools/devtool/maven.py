"""Runs Maven on a project that takes jcuda-rs from the repository in build/dist, as a user's would."""

from __future__ import annotations

import shutil
from pathlib import Path

from . import dist, fetch, pins
from .project import host, output, version


def maven(project: Path, *arguments: str) -> str:
    local = fetch.DEPS.resolve() / "maven-repository"
    # Maven would keep an earlier build of the same version for ever.
    shutil.rmtree(local / "rs/jcuda", ignore_errors=True)
    release = {"url": dist.MAVEN_REPOSITORY.as_uri(), "version": version(), "platform": host().name}
    properties = (f"-Drelease.{name}={value}" for name, value in release.items())
    mvn = fetch.conda_prefix("maven", pins.MAVEN) / "bin/mvn"
    return output(mvn, "-B", f"-Dmaven.repo.local={local}", *properties, *arguments, cwd=project)
