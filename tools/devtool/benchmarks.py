"""Builds the benchmark and its contenders into the kit."""

from __future__ import annotations

import re
import zipfile
from pathlib import Path

from . import fetch, gradle, kit, nvidia, pins
from .project import ROOT, copy, files_in, fresh, host, run, search_path

SOURCE = ROOT / "benchmarks"
TARGET = kit.KIT / "benchmarks"

# The rivals' other native libraries would take the kit past its size.
USED_LIBRARY = re.compile("JCudaDriver|JCudaRuntime|jnicudart|jnijavacpp")


def add_to_kit() -> None:
    classes, libraries = TARGET / "classes", TARGET / "lib"
    fresh(libraries)
    for jar in files_in(gradle.rival_libraries()):
        _copy_without_unused_libraries(jar, libraries / jar.name)
    copy(SOURCE / "kernels.ptx", TARGET / "kernels.ptx")
    cudart = libraries / nvidia.cudart(host()).name
    copy(nvidia.cudart(host()), cudart)

    kit.javac(files_in(SOURCE / "jcuda", "*.java"), classes, "-cp", search_path(kit.JAR, kit.LIBRARIES_JAR))
    class_path = search_path(classes, *files_in(libraries, "*.jar"))
    kit.javac([SOURCE / "rivals/JavaCppWorkloads.java"], classes, "-cp", class_path, "-Xlint:-path")
    run(
        java_25("javac"),
        "-Xlint:all",
        "-Werror",
        "-d",
        classes,
        "-cp",
        classes,
        SOURCE / "rivals/ForeignWorkloads.java",
    )

    # The idle driver also serves to link against, where no real one is installed.
    idle = fresh(TARGET / "idle") / "libcuda.so.1"
    gcc = ("gcc", "-O2", "-Wall", "-Wextra", "-Werror", "-isystem", nvidia.headers())
    run(*gcc, "-shared", "-fPIC", f"-Wl,-soname,{idle.name}", "-o", idle, SOURCE / "native/idle_driver.c")
    baseline = (SOURCE / "native/baseline.c", SOURCE / "native/staged.c")
    # OpenMP is linked in, since a GPU host may lack it.
    run(*gcc, "-fopenmp", "-o", TARGET / "baseline", *baseline, idle, cudart, "-l:libgomp.a", "-Wl,--as-needed")
    run(*gcc, "-shared", "-fPIC", *kit.jni_includes(), "-o", TARGET / "paired.so", SOURCE / "native/paired.c", idle)
    run(*gcc, "-shared", "-fPIC", *kit.jni_includes(), "-o", TARGET / "libraries.so", SOURCE / "native/libraries.c")


def java_25(tool: str) -> Path:
    return fetch.conda_prefix("jdk25", pins.JDK_25) / "lib/jvm/bin" / tool


def _copy_without_unused_libraries(source: Path, target: Path) -> None:
    with zipfile.ZipFile(source) as whole, zipfile.ZipFile(target, "w") as part:
        for entry in whole.infolist():
            if not entry.filename.endswith(".so") or USED_LIBRARY.search(entry.filename):
                part.writestr(entry, whole.read(entry))
