"""NVIDIA's headers and libraries, fetched on first use."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path, PurePosixPath

from . import fetch, libraries, pins
from .project import LINUX_X86_64, Platform

LICENCE = "License.txt"
CONDA_INCLUDE_FOLDERS = ("include", "targets/x86_64-linux/include", "targets/x86_64-linux/include/cccl")


def headers() -> Path:
    """One include folder with CUDA 12.9's headers, of the core and of every library."""
    return _with_libraries(12, _core_headers())


def headers_13() -> Path:
    """One include folder with CUDA 13's headers of every library, and those of the toolkit that they include."""
    return _with_libraries(13)


def _with_libraries(cuda: int, *core: Path) -> Path:
    packages = (*pins.TOOLKIT_HEADERS[cuda], *libraries.header_packages(cuda))

    def make(folder: Path) -> None:
        for include in core:
            shutil.copytree(include, folder, dirs_exist_ok=True)
        _add_conda_headers(folder, *packages)

    return fetch.cached(f"include{cuda}", ([include.name for include in core], packages), make)


def _add_conda_headers(folder: Path, *packages: pins.CondaPackage) -> None:
    with tempfile.TemporaryDirectory() as prefix:
        fetch.install_conda(Path(prefix), *packages)
        for include in CONDA_INCLUDE_FOLDERS:
            if Path(prefix, include).exists():
                shutil.copytree(Path(prefix, include), folder, dirs_exist_ok=True)


def _core_headers() -> Path:
    wheels = (pins.CUDART, pins.NVCC, pins.NVRTC_12, pins.NVJITLINK)
    packages = (pins.PROFILER_HEADERS, pins.GL_HEADERS)

    def make(folder: Path) -> None:
        def place(member: PurePosixPath) -> Path | None:
            is_header = member.parts[2:3] == ("include",) and member.suffix != ".py"
            return folder.joinpath(*member.parts[3:]) if is_header else None

        for wheel in wheels:
            fetch.unpack_wheel(wheel, LINUX_X86_64, place)
        _add_conda_headers(folder, *packages)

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
