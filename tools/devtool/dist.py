"""./dev dist: the release for all three platforms, cross-built on Linux x86_64."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from . import central, fetch, natives, nvrtc_jar, pins
from .gradle import gradle
from .project import DIST, LINUX_X86_64, PLATFORMS, Failure, Platform, copy, host, output, run

MAVEN_REPOSITORY = DIST / "maven"
BUNDLE = DIST / "central-bundle.zip"
MINGW = "x86_64-w64-mingw32-"
GLIBC = (2, 17)
LARGEST_JAR = 6_000_000
# The standard library is built for size too, and without the reader of debug information, of which there is none.
SMALL_STD = ("-Zbuild-std=std,panic_unwind", "-Zbuild-std-features=panic-unwind,optimize_for_size")

SYSTEM_LIBRARY = re.compile(
    r"(libc|libm|libdl|libpthread|librt|libutil|ld-linux-[\w-]+)\.so\.\d"
    r"|(kernel32|ntdll|msvcrt|ws2_32|userenv|bcryptprimitives|api-ms-win-[\w-]+)\.dll",
    re.IGNORECASE,
)


def build_for_host() -> None:
    gradle("jar", "cpuJar", "natives")
    _add_nvrtc_jar(host())
    print(f"Wrote the jars and natives/ for {host().name} in {DIST}")
    if not host().is_windows:
        needed = _glibc_needed(natives.TARGET / "release" / host().library(natives.LIBRARIES[0]))
        print(f"They need glibc {needed[0]}.{needed[1]} or newer. Those of ./dev dist need {GLIBC[0]}.{GLIBC[1]}.")


def publish_for_host() -> None:
    """Writes a Maven repository for this platform alone, which takes no cross compiler."""
    _add_nvrtc_jar(host())
    shutil.rmtree(MAVEN_REPOSITORY, ignore_errors=True)
    gradle("publish")


def build() -> None:
    if host() != LINUX_X86_64:
        raise Failure(f"The release is built on {LINUX_X86_64.name}; ./dev jar builds for this platform alone.")
    if not shutil.which(f"{MINGW}gcc"):
        raise Failure(f"{MINGW}gcc is not installed; on Debian it is in gcc-mingw-w64-x86-64-win32.")
    for platform in PLATFORMS:
        _cross_build(platform)
        _add_nvrtc_jar(platform)
    signed = publish()
    size = (DIST / "jcuda-rs.jar").stat().st_size
    if size > LARGEST_JAR:
        raise Failure(f"jcuda-rs.jar has {size:,} bytes, and the limit is {LARGEST_JAR:,}.")
    print(f"Wrote the jars, natives/, maven/ and {BUNDLE.name} ({'signed' if signed else 'not signed'}) in {DIST}")


def publish(env: Mapping[str, str] | None = None) -> bool:
    """Packs what has been cross-built, and returns whether it is signed."""
    shutil.rmtree(MAVEN_REPOSITORY, ignore_errors=True)
    gradle("-Pprebuilt", "natives", "centralBundle", env=env)
    return central.check(BUNDLE)


def _add_nvrtc_jar(platform: Platform) -> None:
    jar = nvrtc_jar.build(platform)
    copy(jar, DIST / jar.name)


def zig() -> Path:
    return fetch.python_tools("zig", pins.CROSS_LINKER)


def _cross_build(platform: Platform) -> None:
    print(f"Building for {platform.name}")
    rust = fetch.conda_prefix("rust", *pins.CROSS_RUST)
    target = natives.TARGET / "cross"
    env = fetch.python_tools_env(zig())
    env |= {"PATH": f"{rust / 'bin'}{os.pathsep}{env['PATH']}", "CARGO_TARGET_DIR": target}
    env["RUSTC_BOOTSTRAP"] = "1"
    if platform.is_windows:
        command = ["build", "--target", platform.rust_target]
    else:
        command = ["zigbuild", "--target", f"{platform.rust_target}.{GLIBC[0]}.{GLIBC[1]}"]
    options = (*SMALL_STD, "--quiet", "--locked", "--profile", "dist")
    run(rust / "bin/cargo", *command, *options, *natives.PACKAGES, env=env)
    folder = target / platform.rust_target / "dist"
    for name in natives.LIBRARIES:
        _check_requirements(folder / platform.library(name), platform)


def _check_requirements(library: Path, platform: Platform) -> None:
    """A library may need only what the oldest supported system has."""
    if platform.is_windows:
        listing = output(f"{MINGW}objdump", "--private-headers", library)
        needed = re.findall(r"DLL Name: (\S+)", listing)
    else:
        listing = output("readelf", "--dynamic", library)
        needed = re.findall(r"Shared library: \[(\S+)]", listing)
    excess = [name for name in needed if not SYSTEM_LIBRARY.fullmatch(name)]
    if not platform.is_windows and (glibc := _glibc_needed(library)) > GLIBC:
        excess.append(f"glibc {glibc[0]}.{glibc[1]}")
    if excess or not needed:
        raise Failure(f"{library} needs {', '.join(excess) or 'nothing at all, so it was misread'}.")


def _glibc_needed(library: Path) -> tuple[int, int]:
    listing = output("readelf", "--version-info", library)
    return max((int(major), int(minor)) for major, minor in re.findall(r"GLIBC_(\d+)\.(\d+)", listing))
