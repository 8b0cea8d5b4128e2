"""Builds the Rust libraries for a quick kit. For the real jars, Gradle calls Cargo."""

from __future__ import annotations

import os
from pathlib import Path

from . import nvidia
from .project import NATIVES, ROOT, copy, host, run

TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")

PACKAGES = ("-p", "jcuda-rs", "-p", "jcuda-cpu-device")
LIBRARIES = ("jcuda_rs", "jcuda_cpu")
STOCK_VERSIONS: list[str] = NATIVES["stockVersions"]


def build_for_host(*, release: bool) -> list[Path]:
    """Returns the files of LIBRARIES."""
    run("cargo", "build", "--quiet", *PACKAGES, *(["--release"] if release else []))
    return [TARGET / ("release" if release else "debug") / host().library(name) for name in LIBRARIES]


def write_natives_only(library: Path, folder: Path) -> None:
    cudart = nvidia.cudart(host())
    copy(cudart, folder / cudart.name)
    for name in NATIVES["stockLibraries"]:
        for version in STOCK_VERSIONS:
            # Copies, as a user has them: the system would take links for one library.
            copy(library, folder / host().library(f"{name}-{version}-{host().name}"))
