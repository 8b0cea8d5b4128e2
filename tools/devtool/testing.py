"""./dev test, and the other commands that run the kit on this machine."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import benchmarks, kit, nvidia, nvrtc_jar, released
from .gradle import gradle
from .project import BUILD, Failure, Platform, files_in, fresh, host, jdk_tool, on_all_cores, output, run
from .tally import CARGO_RESULT, CLOSING_LINE, Tally

# The folder of tests/java/jcuda/tests that each suite runs. Suites run side by side, so the longest comes first.
JUNIT_SUITES = {
    "echo": "echo",
    "unit": "unit",
    "loading": "loading",
    "behaviour": "behaviour",
    "kernels": "kernels",
    "typed": "typed",
    "libraries": "libraries",
    "stock": "behaviour",
}
KIT_SUITES = (*JUNIT_SUITES, "examples")
SUITES_WITHOUT_JAVA = ("rust", "generated", "headers")
SUITES = (*SUITES_WITHOUT_JAVA, "released", *KIT_SUITES)


def test_all(tally: Tally) -> None:
    """Everything, on the jars that Gradle builds."""
    building = Tally()
    kit.build_generator_with_tests()
    # Each of the two has stretches on one core.
    with ThreadPoolExecutor(1) as beside:
        is_built = beside.submit(building.check, "build", build_full_kit)
        for suite in SUITES_WITHOUT_JAVA:
            _test_without_java(tally, suite, ())
    tally.add(building)
    if is_built.result():
        _compare_with_release(tally)
        tally.check("echo library", kit.add_echo_library)
        tally.add_run(runner("test", *KIT_SUITES), CLOSING_LINE)


def test_some(tally: Tally, suite: str, names: Sequence[str], *, release: bool) -> None:
    """One suite, or some of its classes, building no more than those need."""
    if suite in SUITES_WITHOUT_JAVA:
        _test_without_java(tally, suite, names)
        return
    if suite == "released":
        kit.start_quickly(release=release)
        _compare_with_release(tally)
        return
    folder = kit.TESTS / JUNIT_SUITES.get(suite, "runner")
    classes = [name.partition("#")[0] for name in names if suite in JUNIT_SUITES]
    sources = [source for name in classes for source in _sources_of(name, folder)] or files_in(folder, "*.java")
    build_quick_kit(sources, release=release)
    if suite == "examples":
        kit.add_programs("examples", f"{names[0]}.java" if len(names) == 1 else "*.java")
    else:
        kit.add_test_natives(host())
    if suite == "echo":
        kit.add_echo_library()
    tally.add_run(runner("test", suite, *names), CLOSING_LINE)


def _compare_with_release(tally: Tally) -> None:
    tally.check("the released API is kept", lambda: released.check_classes(kit.JARS))
    tally.check("the released symbols are kept", lambda: released.check_symbols(kit.JARS))


def _sources_of(name: str, folder: Path) -> list[Path]:
    sources = files_in(folder, f"{name}.java")
    if not sources:
        raise Failure(f"There is no {name}.java in {folder}.")
    return sources


def _test_without_java(tally: Tally, suite: str, filters: Sequence[str]) -> None:
    if suite == "rust":
        cargo = ("cargo", "test", "--quiet", "--workspace", "--no-fail-fast", "--", *filters)
        tally.add_run(cargo, CARGO_RESULT, {"CUDA_INCLUDE_DIR": nvidia.headers()})
    elif suite == "generated":
        tally.check("generated Java is current", lambda: kit.generate("java", "--check"))
        tally.check("every function is covered", lambda: kit.generate("coverage", "--check", nvidia.headers()))
    else:
        tally.check("declarations match CUDA 12's headers", lambda: _check_headers("12", nvidia.headers()))
        tally.check("the libraries' match CUDA 13's", lambda: _check_headers("13", nvidia.headers_13()))


def _check_headers(cuda: str, include: Path) -> None:
    folder = fresh(BUILD / f"header-check/{cuda}")
    kit.generate("header-check", cuda, folder, include)
    compiler = ("g++", "-fsyntax-only", "-Wno-deprecated-declarations", "-isystem", include)
    on_all_cores(lambda source: run(*compiler, source), files_in(folder))


def build_full_kit() -> None:
    gradle("jar", "cpuJar", "natives")
    kit.start_from_dist(host())
    kit.add_tests(files_in(kit.TESTS, "*.java"))
    kit.add_test_natives(host())
    kit.add_programs("examples")


def build_quick_kit(tests: Sequence[Path], *, release: bool) -> None:
    kit.start_quickly(release=release)
    kit.add_tests(tests)


def runner(*arguments: str) -> list[str | Path]:
    """The command that runs the kit here: on the GPU if there is one, and with the pinned compilers."""
    device = "gpu" if has_gpu() else "cpu"
    if device == "cpu" and "bench" not in arguments:
        print("No NVIDIA GPU here, so this runs on the CPU device (-Djcuda.device=cpu).")
    options = (f"-Djcuda.device={device}", *library_options(host()))
    if "typed" in arguments:
        options += (f"-Djcuda.tests.java25={benchmarks.java_25('java')}",)
    return ["env", f"JAVA={jdk_tool('java')}", kit.KIT / "run", *options, *arguments]


def library_options(platform: Platform) -> list[str]:
    libraries = {
        "jcuda.nvrtc.path": nvidia.nvrtc_12,
        "jcuda.nvjitlink.path": nvidia.nvjitlink,
        "jcuda.tests.nvrtcJar": nvrtc_jar.build,
        "jcuda.tests.nvrtc13": nvidia.nvrtc_13,
        "jcuda.tests.cudart13": nvidia.cudart_13,
    }
    return [f"-D{name}={fetch(platform)}" for name, fetch in libraries.items()]


def has_gpu() -> bool:
    """Asks the driver directly: were our own loading broken, the tests must fail and not move to the CPU."""
    try:
        output(sys.executable, "-c", "import ctypes; exit(ctypes.CDLL('libcuda.so.1').cuInit(0) != 0)")
    except Failure:
        return False
    return True
