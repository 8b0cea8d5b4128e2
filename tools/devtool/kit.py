"""The kit: one folder with the product, the tests and the examples, which tests/kit/run runs on any machine."""

from __future__ import annotations

import os
import shutil
import tarfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from . import gradle, libraries, natives, nvidia
from .project import (
    BUILD,
    DIST,
    ROOT,
    Failure,
    Platform,
    copy,
    files_in,
    fresh,
    host,
    java_home,
    jdk_tool,
    on_all_cores,
    run,
    search_path,
)

KIT = BUILD / "kit"
JAR = KIT / "lib/jcuda-rs.jar"
CPU_JAR = KIT / "lib/jcuda-rs-cpu.jar"
LIBRARIES_JAR = KIT / "lib/jcuda-rs-libraries.jar"
JARS = (JAR, CPU_JAR, LIBRARIES_JAR)
TESTS = ROOT / "tests/java/jcuda/tests"
# It has a build of its own.
SPARK_PROJECT = ROOT / "examples/spark"

# Without jdk.jfr, the JVM offers none of its diagnostic commands, by which the soak counts references.
JRE_MODULES = "java.base,java.logging,java.management,jdk.management,jdk.jfr,java.desktop,jdk.unsupported"
LARGEST_ARCHIVE = 40_000_000

# The other test libraries need Linux.
WINDOWS_TEST_NATIVES = ("bystander", "old_jit_link", "other_release", "sibling", "versioned_driver")

_generator_targets = ["-p", "jcuda-generate"]


def _start() -> None:
    """Empties the kit, and adds the runner and the tests' jars."""
    fresh(KIT)
    shutil.copytree(gradle.test_libraries(), KIT / "lib")
    copy(ROOT / "tests/kit/run", KIT / "run")


def start_from_dist(platform: Platform) -> None:
    """Starts a kit with the jars and the natives-only folder that Gradle has built."""
    _start()
    shutil.copytree(DIST / "natives" / platform.name, KIT / "natives", copy_function=os.link)
    for jar in JARS:
        copy(DIST / jar.name, jar)


def start_quickly(*, release: bool) -> None:
    """Starts a kit without Gradle, which saves most of the time. Its jars are uncompressed and are not modules."""
    library, cpu_device = natives.build_for_host(release=release)
    _start()
    natives.write_natives_only(library, KIT / "natives")
    core = files_in(ROOT / "java/src", "*.java") + files_in(ROOT / "java/generated", "*.java")
    classes = _compiled("core", core)
    _pack(JAR, [classes], [library, nvidia.cudart(host())])
    with zipfile.ZipFile(JAR, "a") as jar:
        jar.write(ROOT / "java/MANIFEST.MF", "META-INF/MANIFEST.MF")
    _pack(CPU_JAR, [], [cpu_device])
    _pack(LIBRARIES_JAR, [_compiled("libraries", libraries.java_sources(), classes)])


def _compiled(name: str, sources: Sequence[Path], *class_path: Path) -> Path:
    """The folder with the classes of `sources`, compiled again if they or the class path have changed."""
    classes, stamp = BUILD / f"quick/{name}", BUILD / f"quick/{name}.txt"
    state = repr([(str(file), file.stat().st_mtime_ns) for file in (*sources, *class_path)])
    if not stamp.exists() or stamp.read_text() != state:
        stamp.unlink(missing_ok=True)
        fresh(classes)
        if sources:
            javac(sources, classes, "-cp", search_path(classes, *class_path))
        stamp.write_text(state)
    return classes


def _pack(jar: Path, folders: Sequence[Path], native_files: Sequence[Path] = ()) -> None:
    with zipfile.ZipFile(jar, "w") as archive:
        for file in native_files:
            archive.write(file, f"META-INF/jcuda-rs/{host().name}/{file.name}")
        for folder in folders:
            for file in files_in(folder):
                archive.write(file, file.relative_to(folder))


def add_tests(sources: Sequence[Path]) -> None:
    """Compiles the runner, these tests, and whatever they use."""
    source_path = search_path(ROOT / "tests/java", ROOT / "junit")
    options = ("-sourcepath", source_path, "-cp", search_path(JAR, LIBRARIES_JAR, KIT / "lib/junit.jar"))
    javac(sorted({*sources, *files_in(TESTS / "runner", "*.java")}), KIT / "tests", *options)
    _copy_resources(ROOT / "tests/resources", KIT / "tests")
    for page in (ROOT / "README.md", ROOT / "docs/guide.md"):
        copy(page, KIT / "tests/manual" / page.name)


def add_test_natives(platform: Platform, compiler: Sequence[str | Path] = ("gcc",)) -> None:
    folder = fresh(KIT / "test-natives")
    flags = ("-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", *jni_includes())
    libraries = () if platform.is_windows else ("-ldl",)
    for source in sorted((ROOT / "tests/native").glob("*.c")):
        if not platform.is_windows or source.stem in WINDOWS_TEST_NATIVES:
            run(*compiler, *flags, "-o", folder / platform.library(source.stem), source, *libraries)


def add_echo_library() -> None:
    """Compiles only the sources that have changed, since the generated ones take a while."""
    folder, written = BUILD / "echo", ROOT / "tests/native/echo"
    generate("echo", folder, nvidia.headers())
    flags = ("-std=c++17", "-fPIC", "-Wall", "-Werror", "-Wno-deprecated-declarations", "-isystem", nvidia.headers())
    objects = {source: folder / f"{source.stem}.o" for part in (folder, written) for source in files_in(part, "*.cpp")}

    def compile_(source: Path) -> None:
        changed = max(file.stat().st_mtime for file in (source, *files_in(written, "*.hpp")))
        if not objects[source].exists() or objects[source].stat().st_mtime < changed:
            speed = "-O1" if source.parent == written else "-O0"
            run("g++", "-c", speed, *flags, *jni_includes(), f"-I{written}", "-o", objects[source], source)

    on_all_cores(compile_, objects)
    run("g++", "-shared", "-o", fresh(KIT / "echo") / host().library("echo"), *objects.values())
    copy(folder / "keys.txt", KIT / "echo/keys.txt")


def jni_includes() -> tuple[str, ...]:
    return (f"-I{java_home() / 'include'}", f"-I{java_home() / 'include/linux'}")


def add_programs(folder: str, pattern: str = "*.java") -> None:
    """Adds a folder of programs: the sources, and their classes in classes/ beside them."""
    sources = _without_projects(files_in(ROOT / folder, pattern))
    if not sources:
        raise Failure(f"{folder}/ has no {pattern}.")
    _copy_resources(ROOT / folder, KIT / folder)
    javac(sources, KIT / folder / "classes", "-cp", search_path(JAR, LIBRARIES_JAR))


def _without_projects(files: Sequence[Path]) -> list[Path]:
    return [file for file in files if not file.is_relative_to(SPARK_PROJECT)]


def generate(*arguments: str | Path) -> None:
    run("cargo", "build", "--quiet", *_generator_targets)
    run(natives.TARGET / "debug/jcuda-generate", *arguments)


def build_generator_with_tests() -> None:
    """For a run that needs both. Built apart, their dependencies have other features, and every API compiles twice."""
    _generator_targets[:] = ["--workspace", "--bins", "--tests"]


def javac(sources: Sequence[Path], into: Path, *options: str | Path) -> None:
    light_jvm = ("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC")
    run(jdk_tool("javac"), *light_jvm, f"@{ROOT / 'config/javac.options'}", "-d", into, *options, *sources)


def _copy_resources(source: Path, target: Path) -> None:
    for file in _without_projects(files_in(source)):
        copy(file, target / file.relative_to(source))


def archive() -> Path:
    """Adds a Java runtime, and packs the kit."""
    slim = ("--strip-java-debug-attributes", "--no-header-files", "--no-man-pages")
    run(jdk_tool("jlink"), "--add-modules", JRE_MODULES, *slim, "--output", KIT / "jre")
    file = DIST / "gpu-kit.tar.xz"
    with tarfile.open(file, "w:xz", dereference=True) as tar:
        tar.add(KIT, "gpu-kit")
    if file.stat().st_size > LARGEST_ARCHIVE:
        raise Failure(f"{file} has {file.stat().st_size:,} bytes, and the limit is {LARGEST_ARCHIVE:,}.")
    return file
