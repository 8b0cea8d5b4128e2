"""The libraries. Each folder of libraries/ is one, and the build has no other list of them."""

from __future__ import annotations

import json
from pathlib import Path

from .pins import CondaPackage
from .project import ROOT, files_in


def java_sources() -> list[Path]:
    return [source for part in ("java", "generated") for found in _each(part) for source in files_in(found, "*.java")]


def header_packages(cuda: int) -> list[CondaPackage]:
    """What the libraries' headers.json files pin for this major version of CUDA."""
    return [CondaPackage(**pin) for file in _each("headers.json") for pin in json.loads(file.read_bytes())[str(cuda)]]


def _each(name: str) -> list[Path]:
    return sorted(ROOT.glob(f"libraries/*/{name}"))
