"""Checks a bundle against what Maven Central requires of every artifact."""

from __future__ import annotations

import hashlib
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from .project import Failure

POM_FIELDS = (
    *("groupId", "artifactId", "version", "name", "description", "url"),
    *("licenses/license/name", "licenses/license/url", "developers/developer/name", "scm/connection", "scm/url"),
)
CHECKSUMS = ("md5", "sha1")
PUBLISHED = (".jar", ".pom", ".module")


def check(bundle: Path) -> bool:
    """Returns whether the bundle is signed. One that is signed only in part fails."""
    with zipfile.ZipFile(bundle) as archive:
        signed = any(name.endswith(".asc") for name in archive.namelist())
        faults = list(_faults(archive, signed))
    if faults:
        raise Failure(f"Maven Central would refuse {bundle}:\n  " + "\n  ".join(faults))
    return signed


def _faults(archive: zipfile.ZipFile, signed: bool) -> Iterator[str]:
    names = set(archive.namelist())
    files = sorted(name for name in names if name.endswith(PUBLISHED))
    if not files:
        yield "it has no artifact"
    for name in files:
        content = archive.read(name)
        for kind in CHECKSUMS:
            digest = hashlib.new(kind, content).hexdigest().encode()
            if f"{name}.{kind}" not in names or archive.read(f"{name}.{kind}") != digest:
                yield f"{name} lacks the right {kind}"
        companions = [f"{name}.asc"] if signed else []
        if name.endswith(".pom"):
            pom = ElementTree.fromstring(content)
            yield from (f"{name} lacks {field}" for field in POM_FIELDS if not _text(pom, field))
            if _text(pom, "packaging") != "pom":
                companions += [f"{name.removesuffix('.pom')}{part}.jar" for part in ("", "-sources", "-javadoc")]
        yield from (f"{companion} is absent" for companion in companions if companion not in names)


def _text(pom: ElementTree.Element, path: str) -> str | None:
    return pom.findtext("/".join(f"{{*}}{step}" for step in path.split("/")))
