"""./dev test-platforms: the release's Windows and Arm libraries, on the CPU device, under wine and qemu."""

from __future__ import annotations

import shlex
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from . import dist, fetch, kit, pins, testing
from .project import BUILD, LINUX_AARCH64, ROOT, WINDOWS_X86_64, Failure, Platform, files_in, output, run
from .tally import CLOSING_LINE, Tally

SUITES = ("loading", "behaviour", "kernels", "typed", "stock", "examples")
OPTIONS = ("-Djcuda.device=cpu", "-Djcuda.tests.limit=900")
# The soak needs mallinfo2, which Zig's default glibc lacks.
ARM_TARGET = "aarch64-linux-gnu.2.34"

ARM_PACKAGES = ("openjdk-17-jre-headless", "libc6", "libgcc-s1", "libstdc++6", "zlib1g")


def test_windows(tally: Tally, selection: Sequence[str]) -> None:
    wine = _required("wine", "wine and wine64")
    _build_kit(WINDOWS_X86_64, (f"{dist.MINGW}gcc",))
    prefix = BUILD / "wine"
    env: dict[str, str | Path] = {
        "WINEPREFIX": prefix,
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=",
        "LC_ALL": "C.UTF-8",
    }
    output(wine, "wineboot", "--init", env=env)
    random = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not random.exists():
        run(f"{dist.MINGW}gcc", "-shared", "-o", random, ROOT / "tests/native/wine/process_prng.c", "-ladvapi32")
    java = fetch.conda_prefix("jdk-windows", pins.JDK_WINDOWS) / "Library/lib/jvm/bin/java.exe"
    # Wine shows the root of the file system as the drive Z.
    libraries = [option.replace("=/", "=Z:/") for option in testing.library_options(WINDOWS_X86_64)]
    runner = (wine, str(java), "-cp", f"Z:{kit.KIT}/tests", "jcuda.tests.runner.Runner", f"Z:{kit.KIT}")
    tally.add_run((*runner, *OPTIONS, *libraries, "test", *(selection or SUITES)), CLOSING_LINE, env)


def test_arm(tally: Tally, selection: Sequence[str]) -> None:
    _required("qemu-aarch64", "qemu-user")
    _build_kit(LINUX_AARCH64, (sys.executable, dist.zig() / "ziglang/__main__.py", "cc", "-target", ARM_TARGET))
    java = fetch.cached("jre-aarch64", ARM_PACKAGES, _install_arm_jre) / "usr/lib/jvm/java-17-openjdk-arm64/bin/java"
    options = (*OPTIONS, "-Djcuda.tests.qemu=true", *testing.library_options(LINUX_AARCH64))
    tally.add_run((kit.KIT / "run", *options, "test", *(selection or SUITES)), CLOSING_LINE, {"JAVA": java})


EMULATED = {WINDOWS_X86_64.name: test_windows, LINUX_AARCH64.name: test_arm}


def _required(program: str, packages: str) -> str:
    if not shutil.which(program):
        raise Failure(f"{program} is not installed; on Debian, install {packages}.")
    return program


def _build_kit(platform: Platform, compiler: Sequence[str | Path]) -> None:
    kit.start_from_dist(platform)
    kit.add_tests(files_in(kit.TESTS, "*.java"))
    kit.add_test_natives(platform, compiler)
    kit.add_programs("examples")


def _install_arm_jre(root: Path) -> None:
    """Unpacks Debian's arm64 packages, which apt checks against its signed index. The system's state is untouched."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "lists/partial").mkdir(parents=True)
        settings = {
            "APT::Architecture": "arm64",
            "APT::Architectures": "arm64",
            "Dir::State::Lists": f"{scratch}/lists",
            "Dir::State::status": "/dev/null",
            "Dir::Cache": scratch,
        }
        apt = ["apt-get", *(f"-o{name}={value}" for name, value in settings.items())]
        output(*apt, "update")
        output(*apt, "download", *ARM_PACKAGES, cwd=Path(scratch))
        for package in Path(scratch).glob("*.deb"):
            run("dpkg-deb", "--extract", package, root)
    for link in [path for path in root.rglob("*") if path.is_symlink() and path.readlink().is_absolute()]:
        target = "../" * (len(link.relative_to(root).parts) - 1) + str(link.readlink()).lstrip("/")
        link.unlink()
        link.symlink_to(target)
    # Tests start child JVMs through java.home, so that `java` must be one that this machine can execute.
    (java,) = root.glob("usr/lib/jvm/java-17-*/bin/java")
    java.rename(java.with_name("java-arm64"))
    up = "../" * (len(java.relative_to(root).parts) - 1)
    options = shlex.join(("-Djdk.lang.Process.launchMechanism=FORK", "-XX:TieredStopAtLevel=1"))
    java.write_text(f'#!/bin/sh\nexec qemu-aarch64 -L "${{0%/*}}/{up}" "$0-arm64" {options} "$@"\n')
    java.chmod(0o755)
