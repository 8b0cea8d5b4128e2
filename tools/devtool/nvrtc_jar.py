"""jcuda-rs-nvrtc: NVRTC and the headers that may be passed on, laid out as jcuda.internal.Bundle reads them."""

from __future__ import annotations

import hashlib
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from . import fetch, nvidia, pins
from .project import Platform, copy, files_in, version

TOOLKIT_INCLUDE = "targets/x86_64-linux/include"

# The headers that Attachment A of the packages' own licence lists as distributable, and that NVRTC can compile.
RUNTIME_HEADERS = (
    *(f"cuda_{kind}.{suffix}" for kind in ("fp16", "bf16", "fp8", "fp6", "fp4") for suffix in ("h", "hpp")),
    *(f"cuda_{kind}{part}.h" for kind in ("awbarrier", "pipeline") for part in ("", "_helpers", "_primitives")),
    "cuComplex.h",
    "cuda_runtime_api.h",
    "device_types.h",
    "vector_functions.h",
    "vector_types.h",
)

# For each package: the name of its licence in the jar, its include folder, and what is taken from there (None: all).
HEADER_PACKAGES = (
    (pins.SHIPPED_RUNTIME_HEADERS, "LICENSE-cuda-headers.txt", TOOLKIT_INCLUDE, RUNTIME_HEADERS),
    (pins.SHIPPED_CRT_HEADERS, "LICENSE-crt-headers.txt", TOOLKIT_INCLUDE, ("crt/host_defines.h",)),
    (pins.SHIPPED_CCCL, "LICENSE-cccl.txt", "include", None),
)


def build(platform: Platform) -> Path:
    """Returns the jar, which is packed once and kept with the downloads."""
    name = f"jcuda-rs-nvrtc-{platform.name}"
    library, headers = nvidia.nvrtc_12(platform), fetch.cached("shipped-headers", HEADER_PACKAGES, _fetch_headers)
    manifest = (
        f"Manifest-Version: 1.0\nImplementation-Title: jcuda-rs-nvrtc\nImplementation-Version: {version()}\n"
        f"Automatic-Module-Name: jcuda.nvrtc.{platform.name.replace('-', '_')}\n"
    )

    def make(folder: Path) -> None:
        files = {f"lib/{file.name}": file for file in files_in(library.parent) if file.name != nvidia.LICENCE}
        files |= {file.relative_to(headers).as_posix(): file for file in files_in(headers / "include")}
        licences = {file.name: file for file in headers.glob("LICENSE-*")}
        licences["LICENSE-nvrtc.txt"] = library.with_name(nvidia.LICENCE)
        resources = f"META-INF/jcuda-rs/{platform.name}/nvrtc"
        with zipfile.ZipFile(folder / f"{name}.jar", "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as jar:
            jar.writestr("META-INF/MANIFEST.MF", manifest)
            jar.writestr(f"{resources}/index", _index(files))
            for path, file in licences.items():
                jar.write(file, f"META-INF/{path}")
            for path, file in files.items():
                jar.write(file, f"{resources}/{path}")

    recipe = (library.parent.name, headers.name, manifest, Path(__file__).read_text())
    return fetch.cached(name, recipe, make) / f"{name}.jar"


def _index(files: Mapping[str, Path]) -> str:
    lines = "".join(f"{zlib.crc32(file.read_bytes()):08x} {path}\n" for path, file in files.items())
    release = pins.NVRTC_12.requirement.partition("==")[2]
    return f"nvrtc-{release}-{hashlib.sha256(lines.encode()).hexdigest()[:12]}\n{lines}"


def _fetch_headers(folder: Path) -> None:
    for package, licence, include, names in HEADER_PACKAGES:
        with tempfile.TemporaryDirectory() as scratch:
            prefix = Path(scratch)
            fetch.install_conda(prefix, package)
            copy(fetch.conda_licence(prefix), folder / licence)
            source = prefix / include
            for file in files_in(source) if names is None else [source / name for name in names]:
                copy(file, folder / "include" / file.relative_to(source))
