"""Builds the Rust libraries and lays them out for the jars and for natives-only use."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from . import nvidia
from .project import BUILD, DIST, ROOT, Platform, copy, fresh, host, run

TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")

# One folder for each jar, with that jar's native resources.
RESOURCES = BUILD / "natives"
NATIVES_ONLY = DIST / "natives"

PACKAGES = ("-p", "jcuda-rs", "-p", "jcuda-cpu-device")
LIBRARIES = ("jcuda_rs", "jcuda_cpu")
STOCK_LIBRARIES = ("JCudaDriver", "JCudaRuntime", "JNvrtc", "JNvPTXCompiler")
STOCK_VERSIONS = ("12.0.0", "12.6.0")


def build_for_host(*, release: bool) -> None:
    run("cargo", "build", "--quiet", *PACKAGES, *(["--release"] if release else []))
    stage({host(): TARGET / ("release" if release else "debug")})


def stage(built: Mapping[Platform, Path]) -> None:
    """Takes the libraries from Cargo's output folder for each platform."""
    fresh(RESOURCES)
    fresh(NATIVES_ONLY)
    for platform, folder in built.items():
        ours, cpu_device = (folder / platform.library(name) for name in LIBRARIES)
        cudart = nvidia.cudart(platform)
        natives_only = NATIVES_ONLY / platform.name
        for jar, files in {"main": (ours, cudart), "natives": (cudart,), "cpu": (cpu_device,)}.items():
            for file in files:
                _link(file, RESOURCES / jar / "META-INF/jcuda-rs" / platform.name / file.name)
        _link(cudart, natives_only / cudart.name)
        for notices in (natives_only, RESOURCES / "main/META-INF", RESOURCES / "natives/META-INF"):
            copy(cudart.with_name(nvidia.LICENCE), notices / "LICENSE-cudart.txt")
        for notice in ("LICENSE", "NOTICE"):
            copy(ROOT / notice, natives_only / notice)
        for library in STOCK_LIBRARIES:
            for version in STOCK_VERSIONS:
                name = platform.library(f"{library}-{version}-{platform.name}")
                # Copies, as a user has them: the system would take links for one library.
                copy(ours, natives_only / name)
                _link(ours, RESOURCES / "natives/lib" / name)


def _link(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(source, target)
    except OSError:
        copy(source, target)
