"""Holds the jars to what the last release offers. Its record is committed, so that a shallow clone has it too."""

from __future__ import annotations

import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from . import gradle
from .project import ROOT, Failure, fresh, host, jdk_tool, output

RECORD = ROOT / "tests/released"
CLASSES = RECORD / "classes.jar"
SYMBOLS = RECORD / "symbols.txt"

# The doctor is documented as a command; the rest of its package is nobody's to call.
DOCTOR = "jcuda/internal/Doctor.class"


def record(jars: Sequence[Path]) -> None:
    fresh(RECORD)
    SYMBOLS.write_text("".join(f"{symbol}\n" for symbol in sorted(_symbols(jars))))
    with zipfile.ZipFile(CLASSES, "w") as classes:
        for jar in jars:
            with zipfile.ZipFile(jar) as archive:
                for name in sorted(archive.namelist()):
                    is_api = name.startswith("jcuda/") and name.endswith(".class") and "/internal/" not in name
                    if is_api or name == DOCTOR:
                        classes.writestr(zipfile.ZipInfo(name), archive.read(name), zipfile.ZIP_DEFLATED)


def check_classes(jars: Sequence[Path]) -> None:
    """Fails on a change that would break a program, compiled or in source."""
    rules = ("--only-incompatible", "--error-on-binary-incompatibility", "--error-on-source-incompatibility")
    archives = ("--old", CLASSES, "--new", ";".join(map(str, jars)))
    japicmp = ("-XX:TieredStopAtLevel=1", "-cp", gradle.japicmp() / "*", "japicmp.JApiCmp")
    output(jdk_tool("java"), *japicmp, *archives, *rules)


def check_symbols(jars: Sequence[Path]) -> None:
    lost = sorted(set(SYMBOLS.read_text().splitlines()) - _symbols(jars))
    if lost:
        raise Failure("The last release exports these symbols, and this build does not:\n  " + "\n  ".join(lost))


def _symbols(jars: Sequence[Path]) -> set[str]:
    """A line with the library and the name, for each export of our libraries for this platform."""
    symbols: set[str] = set()
    for jar in jars:
        with zipfile.ZipFile(jar) as archive, tempfile.TemporaryDirectory() as scratch:
            for name in archive.namelist():
                if f"/{host().name}/libjcuda_" in name:
                    listing = output("nm", "--dynamic", "--defined-only", archive.extract(name, scratch))
                    symbols |= {f"{Path(name).stem} {line.split()[-1]}" for line in listing.splitlines()}
    return symbols
