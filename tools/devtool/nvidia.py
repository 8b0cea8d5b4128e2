"""NVIDIA's headers and libraries, fetched on first use."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path, PurePosixPath

from . import fetch, pins
from .project import LINUX_X86_64, Platform

LICENCE = "License.txt"


def headers() -> Path:
    """One include folder with every header that the checks need."""
    wheels = (pins.CUDART, pins.NVCC, pins.NVRTC_12, pins.NVJITLINK)
    packages = (pins.PROFILER_HEADERS, pins.GL_HEADERS)

    def make(folder: Path) -> None:
        def place(member: PurePosixPath) -> Path | None:
            is_header = member.parts[2:3] == ("include",) and member.suffix != ".py"
            return folder.joinpath(*member.parts[3:]) if is_header else None

        for wheel in wheels:
            fetch.unpack_wheel(wheel, LINUX_X86_64, place)
        with tempfile.TemporaryDirectory() as prefix:
            fetch.install_conda(Path(prefix), *packages)
            for include in ("include", "targets/x86_64-linux/include"):
                shutil.copytree(Path(prefix, include), folder, dirs_exist_ok=True)

    return fetch.cached("include", ([wheel.sha256[LINUX_X86_64] for wheel in wheels], packages), make)


def cudart(platform: Platform) -> Path:
    """The runtime that we ship. Its licence lies beside it."""
    return _library("cudart", pins.CUDART, platform)


def cudart_13(platform: Platform) -> Path:
    return _library("cudart13", pins.CUDART_13, platform)


def nvrtc_12(platform: Platform) -> Path:
    return _library("nvrtc12", pins.NVRTC_12, platform)


def nvrtc_13(platform: Platform) -> Path:
    return _library("nvrtc13", pins.NVRTC_13, platform)


def nvjitlink(platform: Platform) -> Path:
    return _library("nvjitlink", pins.NVJITLINK, platform)


def _library(name: str, wheel: pins.Wheel, platform: Platform) -> Path:
    """The wheel's main library, in a folder with its companions and its licence."""

    def make(folder: Path) -> None:
        def place(member: PurePosixPath) -> Path | None:
            is_library = {".so", ".dll"} & set(member.suffixes) and ".alt" not in member.suffixes
            return folder / member.name if is_library or member.name == LICENCE else None

        fetch.unpack_wheel(wheel, platform, place)

    folder = fetch.cached(f"{name}-{platform.name}", wheel.sha256[platform], make)
    (library,) = (file for file in folder.iterdir() if file.name != LICENCE and "builtins" not in file.name)
    return library
