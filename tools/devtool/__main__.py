"""Builds, tests and packages jcuda-rs. docs/building.md has the details."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterable

from . import benchmarks, consumers, dist, emulation, kit, lint, nvidia, released, spark, testing
from .gradle import gradle
from .project import BUILD, DIST, Failure, fresh, run
from .tally import Tally

Arguments = argparse.Namespace


def demo(arguments: Arguments) -> None:
    """filter images with a CUDA kernel, or run a Spark job: on the GPU if there is one, else on the CPU device"""
    if arguments.name == "spark":
        dist.publish_for_host()
        spark.build_and_run(fresh(BUILD / "spark"))
        return
    testing.build_quick_kit((), release=True)
    kit.add_programs("examples", "ImagePipeline.java")
    run(*testing.runner("example", "ImagePipeline"))


def generate(_: Arguments) -> None:
    """rewrite the generated Java and docs/coverage.md from the APIs' declarations"""
    kit.generate("java")
    kit.generate("coverage", nvidia.headers())


def test(arguments: Arguments) -> int:
    """run every test, or quickly one suite or some of its classes"""
    tally = Tally()
    if arguments.suite is None:
        testing.test_all(tally)
    else:
        testing.test_some(tally, arguments.suite, arguments.names, release=arguments.release)
    return tally.close()


def lint_(arguments: Arguments) -> int:
    """run the formatters' checks and the linters"""
    tally = Tally()
    lint.lint(tally, arguments.languages)
    return tally.close()


def jar(_: Arguments) -> None:
    """build the jars and the natives-only folder for this platform"""
    dist.build_for_host()


def dist_(_: Arguments) -> None:
    """build the release for all three platforms, its Maven repository, and the bundle for Maven Central"""
    dist.build()


def record_release(_: Arguments) -> None:
    """record the API and the symbols of the jars in build/dist, which later builds must keep"""
    released.record(sorted(jar for jar in DIST.glob("jcuda-rs*.jar") if "-nvrtc-" not in jar.name))


def test_dist(arguments: Arguments) -> int:
    """build the release, and use it from Maven, Gradle, the module path and three JDKs"""
    dist.build()
    tally = Tally()
    consumers.test(tally, arguments.names)
    return tally.close()


def test_platforms(arguments: Arguments) -> int:
    """build the release, and run the suites on its Windows library under wine and its Arm library under qemu"""
    dist.build()
    tally = Tally()
    for platform, test_on in emulation.EMULATED.items():
        if arguments.platform in (None, platform):
            print(f"Testing {platform}")
            test_on(tally, arguments.selection)
    return tally.close()


def natives_(_: Arguments) -> None:
    """build the natives-only folder for this platform"""
    gradle("natives")


def bench(arguments: Arguments) -> None:
    """run the benchmarks"""
    testing.build_quick_kit((), release=True)
    benchmarks.add_to_kit()
    run(*testing.runner(f"-Djcuda.bench.java25={benchmarks.java_25('java')}", "bench", *arguments.options))


def gpu_kit(_: Arguments) -> None:
    """pack the tests, examples and benchmarks with a Java runtime, for a GPU host that has nothing else"""
    testing.build_full_kit()
    benchmarks.add_to_kit()
    file = kit.archive()
    print(f"Wrote {file} ({file.stat().st_size / 1e6:.1f} MB); unpack it and start gpu-kit/run")


def _one_of(choices: Iterable[str]) -> Callable[[str], str]:
    # argparse's own `choices` rejects an empty list before Python 3.12.
    def check(value: str) -> str:
        if value not in choices:
            raise argparse.ArgumentTypeError(f"choose from {', '.join(choices)}")
        return value

    return check


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(action: Callable[[Arguments], int | None], prefix: str = "-") -> argparse.ArgumentParser:
        name = action.__name__.rstrip("_").replace("_", "-")
        added = commands.add_parser(name, help=action.__doc__, description=action.__doc__, prefix_chars=prefix)
        added.set_defaults(action=action)
        return added

    command(demo).add_argument("name", nargs="?", choices=("spark",))
    tests = command(test)
    tests.add_argument("suite", nargs="?", choices=testing.SUITES)
    tests.add_argument("names", nargs="*", metavar="NAME", help="Class, Class#method, an example, or a Rust filter")
    tests.add_argument("--release", action="store_true", help="optimise the libraries, as the full run does")
    command(lint_).add_argument("languages", nargs="*", type=_one_of(lint.LINTERS), help=", ".join(lint.LINTERS))
    command(test_dist).add_argument("names", nargs="*", type=_one_of(consumers.NAMES), metavar="TEST")
    platforms = command(test_platforms)
    platforms.add_argument("platform", nargs="?", choices=emulation.EMULATED)
    platforms.add_argument("selection", nargs="*", metavar="SUITE|NAME")
    # Another prefix character, so that options pass through to the benchmarks.
    command(bench, prefix="+").add_argument("options", nargs="*")
    for plain in (generate, jar, dist_, record_release, gpu_kit, natives_):
        command(plain)

    arguments = parser.parse_args()
    try:
        return arguments.action(arguments) or 0
    except Failure as failure:
        print(failure, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
