"""Fetches pinned packages into .deps/. A folder there is complete or absent, so checkouts can share them."""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import importlib
import json
import os
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from . import pins
from .pins import CondaPackage, Wheel
from .project import ROOT, Failure, Platform, output

DEPS = ROOT / ".deps"


def cached(name: str, recipe: object, make: Callable[[Path], None]) -> Path:
    """Returns the folder that `make` filled for this `recipe`, calling it if there is none. .deps/NAME links to it."""
    store = DEPS.resolve() / "store"
    folder = store / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]}"
    if not folder.exists():
        print(f"Fetching {name}", file=sys.stderr, flush=True)
        store.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=store, prefix="partial-") as scratch:
            partial = Path(scratch, name)
            partial.mkdir()
            make(partial)
            try:
                partial.rename(folder)
            except OSError:
                if not folder.exists():
                    raise
    _link(store.parent / name, folder)
    return folder


def _link(link: Path, folder: Path) -> None:
    # The link is for people. Windows may not allow one, and another checkout may be making it too.
    if link.resolve() != folder:
        with contextlib.suppress(OSError):
            link.unlink(missing_ok=True)
            link.symlink_to(folder.relative_to(link.parent))


def unpack_wheel(wheel: Wheel, platform: Platform, place: Callable[[PurePosixPath], Path | None]) -> None:
    """Downloads and checks a wheel, and writes each member to where `place` says, if anywhere."""
    with tempfile.TemporaryDirectory() as scratch:
        _pip("download", "--no-deps", "--platform", platform.wheel_tag, "--dest", scratch, wheel.requirement)
        (file,) = Path(scratch).iterdir()
        digest = hashlib.sha256(file.read_bytes()).hexdigest()
        if digest != wheel.sha256[platform]:
            raise Failure(f"{file.name} has the SHA-256 {digest}, not the pinned {wheel.sha256[platform]}.")
        with zipfile.ZipFile(file) as archive:
            for member in archive.infolist():
                target = None if member.is_dir() else place(PurePosixPath(member.filename))
                if target is not None:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(member) as source, target.open("wb") as sink:
                        shutil.copyfileobj(source, sink)


def python_tools(name: str, requirements: Sequence[str]) -> Path:
    """A folder for PYTHONPATH, with the packages' programs in its bin/."""
    recipe = (requirements, sys.executable, sys.version)
    return cached(name, recipe, lambda folder: _pip("install", "--target", str(folder), *requirements))


def python_tools_env(folder: Path) -> dict[str, str | Path]:
    return {"PYTHONPATH": folder, "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}


def _pip(command: str, *arguments: str) -> None:
    output(sys.executable, "-m", "pip", command, "--quiet", "--only-binary=:all:", *arguments)


def install_conda(prefix: Path, *packages: CondaPackage) -> None:
    """Installs exactly these packages of conda-forge, without their dependencies. The client checks the hashes."""
    sys.path.append(str(python_tools("conda-client", pins.CONDA_CLIENT)))
    rattler = importlib.import_module("rattler")

    async def install() -> None:
        records = []
        for package in packages:
            found = await rattler.Gateway().query(["conda-forge"], [package.subdir], [package.spec], recursive=False)
            pinned = [record for group in found for record in group if record.sha256.hex() == package.sha256]
            if not pinned:
                raise Failure(f"conda-forge has no {package.spec} with the pinned SHA-256 {package.sha256}.")
            records.append(pinned[0])
        await rattler.install(records, str(prefix), show_progress=False)

    asyncio.run(install())


def conda_licence(prefix: Path) -> Path:
    """The licence of the one package in `prefix`. Conda leaves it in its own cache."""
    (record,) = prefix.glob("conda-meta/*.json")
    return Path(json.loads(record.read_bytes())["extracted_package_dir"], "info/licenses/LICENSE")


def conda_prefix(name: str, *packages: CondaPackage) -> Path:
    return cached(name, packages, lambda folder: install_conda(folder, *packages))
