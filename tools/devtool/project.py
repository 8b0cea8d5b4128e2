"""The project's folders and platforms, and running programs in it."""

from __future__ import annotations

import json
import os
import platform
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
DIST = BUILD / "dist"

Command = Sequence["str | Path"]


class Failure(Exception):
    """Ends a command with a message instead of a stack trace."""


@dataclass(frozen=True)
class Platform:
    name: str
    rust_target: str
    wheel_tag: str

    @property
    def is_windows(self) -> bool:
        return self.name.startswith("windows")

    def library(self, name: str) -> str:
        return f"{name}.dll" if self.is_windows else f"lib{name}.so"


# What Gradle and this tool both know of the native files.
NATIVES = json.loads((ROOT / "config/natives.json").read_bytes())
PLATFORMS = tuple(Platform(name, each["rustTarget"], each["wheelTag"]) for name, each in NATIVES["platforms"].items())
LINUX_X86_64, LINUX_AARCH64, WINDOWS_X86_64 = PLATFORMS


def host() -> Platform:
    name = f"{platform.system()}-{platform.machine()}".lower().replace("amd64", "x86_64")
    for known in PLATFORMS:
        if known.name == name:
            return known
    raise Failure(f"There is no CUDA for {name}; build on one of {', '.join(p.name for p in PLATFORMS)}.")


def start(
    command: Command, *, cwd: Path = ROOT, env: Mapping[str, str | Path] | None = None, piped: bool = False
) -> subprocess.Popen[str]:
    sys.stdout.flush()
    try:
        return subprocess.Popen(
            command,
            cwd=cwd,
            env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
            stdout=subprocess.PIPE if piped else None,
            stderr=subprocess.STDOUT if piped else None,
            encoding="utf-8",
            errors="replace",
        )
    except FileNotFoundError:
        raise Failure(f"{command[0]} is not installed; docs/building.md lists what is needed.") from None


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str | Path] | None = None) -> None:
    if start(command, cwd=cwd, env=env).wait() != 0:
        raise Failure(f"Failed: {_abridged(command)}")


def output(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str | Path] | None = None) -> str:
    """Runs a program silently and returns all that it printed, which a failure shows."""
    process = start(command, cwd=cwd, env=env, piped=True)
    text, _ = process.communicate()
    if process.returncode != 0:
        raise Failure(f"{text}Failed: {_abridged(command)}")
    return text


def on_all_cores(action: Callable[[Path], None], files: Iterable[Path]) -> None:
    """The largest files go first, so that no core is left with one at the end."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(action, sorted(files, key=lambda file: -file.stat().st_size)))


def _abridged(command: Command) -> str:
    return shlex.join(map(str, command[:8])) + (" ..." if len(command) > 8 else "")


@cache
def java_home() -> Path:
    if "JAVA_HOME" in os.environ:
        return Path(os.environ["JAVA_HOME"])
    settings = output("java", "-XshowSettings:properties", "-version")
    return Path(settings.split("java.home = ")[1].splitlines()[0])


def jdk_tool(name: str) -> Path:
    return java_home() / "bin" / name


def fresh(folder: Path) -> Path:
    """Makes `folder` exist and be empty."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    # A running JVM may have the old file mapped, so it is replaced and not overwritten.
    target.unlink(missing_ok=True)
    shutil.copy2(source, target)


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(path for path in folder.rglob(pattern) if path.is_file())


def version() -> str:
    return (ROOT / "Cargo.toml").read_text().split('\nversion = "')[1].partition('"')[0]


def search_path(*entries: str | Path) -> str:
    return os.pathsep.join(map(str, entries))
