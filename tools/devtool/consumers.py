"""./dev test-dist: uses the release as other projects would, from folders outside the checkout."""

from __future__ import annotations

import shutil
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from . import dist, fetch, gradle, natives, nvidia, pins, spark
from .maven import maven
from .project import PLATFORMS, ROOT, Failure, copy, fresh, host, java_home, jdk_tool, output, search_path
from .tally import Tally

# The program that each project builds. It checks its own result.
PROGRAM = "VectorAdd"
PROJECTS = ROOT / "tests/consumers"
BOTH_JARS = "Both jcuda-rs and JCuda's own jar"


def published(artifact: str, suffix: str = ".jar") -> Path:
    (folder,) = (path for path in (dist.MAVEN_REPOSITORY / "rs/jcuda" / artifact).iterdir() if path.is_dir())
    return folder / f"{artifact}-{folder.name}{suffix}"


def repository_contents(_: Path) -> None:
    for artifact in ("jcuda-rs", "jcuda-rs-cpu", "jcuda-rs-natives"):
        _expect(published(artifact, ".pom").read_text(), lacks=("<dependenc", "<classifier", "<profile"))
    _expect(_entries(published("jcuda-rs", "-sources.jar")), "jcuda/Pointer.java", "jcuda/driver/JCudaDriver.java")
    _expect(_entries(published("jcuda-rs", "-javadoc.jar")), "jcuda/driver/JCudaDriver.html")
    for jar in dist.MAVEN_REPOSITORY.rglob("*.jar"):
        _expect(_entries(jar), lacks=("previous-compilation-data",))
    for platform in PLATFORMS:
        cudart = f"{platform.name}/{nvidia.cudart(platform).name}"
        ours, cpu_device = (f"{platform.name}/{platform.library(name)}" for name in natives.LIBRARIES)
        _expect(_entries(published("jcuda-rs")), ours, cudart, "LICENSE-cudart.txt", "NOTICE", lacks=("jcuda_cpu",))
        _expect(_entries(published("jcuda-rs-cpu")), cpu_device)
        nvrtc = _entries(published("jcuda-rs-nvrtc", f"-{platform.name}.jar"))
        contents = (nvidia.nvrtc_12(platform).name, "builtins", "cuda_fp16.h", "LICENSE-nvrtc.txt", "LICENSE-cccl.txt")
        _expect(nvrtc, *contents, lacks=("include/cooperative_groups.h", "include/mma.h"))
        _expect(_entries(published("jcuda-rs-natives")), cudart, f"JNvrtc-12.0.0-{platform.name}", "LICENSE-cudart.txt")


def maven_project(folder: Path) -> None:
    class_path = _maven(folder)
    _expect(class_path, "jcuda-rs-", lacks=("org/jcuda",))
    _run_program(class_path)


def maven_sibling(folder: Path) -> None:
    class_path = _maven(folder, "-Psibling")
    _expect(class_path, "jcublas-12.6.0.jar", "jcublas-natives", lacks=("/jcuda-12.6.0.jar", "/jcuda-natives"))
    _expect(_run_program(class_path), lacks=(BOTH_JARS,))


def maven_sibling_without_exclusions(folder: Path) -> None:
    _expect(_run_program(_maven(folder, "-Psibling-without-exclusions")), BOTH_JARS)


def maven_libraries_and_nvrtc_by_the_bom(folder: Path) -> None:
    class_path = _maven(folder, "-Pall-by-the-bom")
    _expect(class_path, "jcuda-rs-libraries-", f"{host().name}.jar", lacks=("org/jcuda",))
    java = (jdk_tool("java"), "-Djcuda.device=cpu", f"-Djcuda.cache.path={folder}", "-cp", class_path)
    output(*java, PROGRAM)
    _expect(output(*java, "jcuda.internal.Doctor"), f"NVRTC       12.9, {folder}", "cuBLAS", "Everything works.")


def signed_bundle(folder: Path) -> None:
    """Signs with a key that is thrown away, and then writes the bundle again as it was."""
    gpg = ("gpg", "--homedir", fresh(folder / "gpg"), "--batch", "--quiet", "--no-permission-warning")
    try:
        output(*gpg, "--passphrase=", "--quick-generate-key", "A test of jcuda-rs", "rsa2048")
        key = output(*gpg, "--armor", "--export-secret-keys")
        if not dist.publish({"ORG_GRADLE_PROJECT_signingKey": key, "ORG_GRADLE_PROJECT_signingPassword": ""}):
            raise Failure("The bundle has no signatures.")
        for signature in dist.MAVEN_REPOSITORY.rglob("*.asc"):
            output(*gpg, "--verify", signature, signature.with_suffix(""))
    finally:
        output("gpgconf", "--homedir", folder / "gpg", "--kill", "gpg-agent")
        dist.publish()


def shaded_jar(folder: Path) -> None:
    _maven(folder, "-Pshaded")
    _run_program(folder / "target/app-1.jar")


def junit_extension(folder: Path) -> None:
    shutil.copytree(PROJECTS / "junit", folder, dirs_exist_ok=True)
    for fork in ("false", "true"):
        log = maven(folder, "test", "-Dmaven.test.failure.ignore", f"-Djcuda.junit.fork={fork}")
        _expect(log, "Tests run: 2, Failures: 1, Errors: 0", "leaked 12 bytes", "KernelTest.leaks(KernelTest.java:")
        report = (folder / "target/surefire-reports/TEST-KernelTest.xml").read_text()
        _expect(report, "KernelTest runs on ")
        # A GPU's printf is the driver's, and goes past Java unless the test has a JVM of its own.
        if "CPU device" in report or fork == "true":
            _expect(report + log, "greetings from 42", lacks=("Corrupted channel",))


def spark_job(folder: Path) -> None:
    spark.build_and_run(folder)


def gradle_project(folder: Path) -> None:
    _run_program(_gradle(folder))


def gradle_sibling(folder: Path) -> None:
    _expect(_gradle_refusal(folder, "-Psibling"), "capability 'org.jcuda:jcuda")
    class_path = _gradle(folder, "-Psibling", "-Pchoose")
    _expect(class_path, "jcublas-12.6.0.jar", "jcublas-natives", lacks=("/jcuda-12.6.0.jar", "/jcuda-natives"))
    _run_program(class_path)


def gradle_libraries(folder: Path) -> None:
    _expect(_gradle(folder, "-Plibraries"), "jcuda-rs-libraries-")
    _expect(_gradle_refusal(folder, "-Plibraries", "-Psibling", "-Pchoose"), "capability 'org.jcuda:jcublas")


def module_path(folder: Path) -> None:
    jars = [published(artifact) for artifact in ("jcuda-rs", "jcuda-rs-libraries", "jcuda-rs-cpu")]
    modules = search_path(*jars, published("jcuda-rs-nvrtc", f"-{host().name}.jar"))
    output(jdk_tool("javac"), "-p", modules, "-d", folder / "app", *(PROJECTS / "module").rglob("*.java"))
    options = (
        f"--add-modules=jcuda.cpu,jcuda.nvrtc.{host().name.replace('-', '_')}",
        "--enable-native-access=jcuda,jcuda.libraries",
        "-Djcuda.device=cpu",
        f"-Djcuda.cache.path={folder}",
    )
    report = output(_jdk(25) / "bin/java", "-p", search_path(modules, folder / "app"), *options, "-m", "app/app.Main")
    _expect(report, "module jcuda is available: true", "module jcuda.libraries", "NVRTC 12.9", lacks=("WARNING",))


def on_each_jdk(folder: Path) -> None:
    for jdk in (_jdk(8), java_home(), _jdk(25)):
        _run_program(_compiled(folder, published("jcuda-rs"), jdk), jdk=jdk)
        # No driver at this path, wherever the test runs; the shell turns the status into text.
        doctor = (jdk / "bin/java", "-Djcuda.driver.path=absent", "-jar", published("jcuda-rs"))
        report = output("sh", "-c", '"$@"; echo "status $?"', "sh", *doctor)
        _expect(report, "Runtime     CUDA 12.9", "status 4", lacks=("WARNING",))


def natives_jar_under_the_stock_jar(folder: Path) -> None:
    for version in natives.STOCK_VERSIONS:
        stock = gradle.test_libraries() / f"stock/jcuda-{version}.jar"
        class_path = search_path(_compiled(folder, stock), published("jcuda-rs-natives"))
        _run_program(class_path, f"-Djava.io.tmpdir={folder}")
        source = folder / "AsksTheRuntime.java"
        source.write_text(
            "class AsksTheRuntime { public static void main(String[] a) { int[] version = {0};"
            "jcuda.runtime.JCuda.cudaRuntimeGetVersion(version); System.out.println(version[0]); } }"
        )
        _expect(output(jdk_tool("java"), f"-Djava.io.tmpdir={folder}", "-cp", class_path, source), "12090")


def restricted_temporary_folder(folder: Path) -> None:
    """Mounts the temporary folder read-only, then noexec, in a namespace that ends with the program."""
    class_path = _compiled(folder, published("jcuda-rs"))
    for option in ("ro", "noexec"):
        temporary = folder / option
        temporary.mkdir()
        mount = f'mount -t tmpfs -o {option} none "$0" && "$@"'
        prefix = ("unshare", "--map-root-user", "--mount", "sh", "-c", mount, temporary)
        _run_program(class_path, f"-Djava.io.tmpdir={temporary}", f"-Duser.home={folder}", prefix=prefix)


def clone_from_a_git_url(folder: Path) -> None:
    output("git", "clone", ROOT.as_uri(), folder)
    output(folder / "dev", "demo", cwd=folder)


TESTS: Sequence[Callable[[Path], None]] = (
    repository_contents,
    maven_project,
    maven_sibling,
    maven_sibling_without_exclusions,
    maven_libraries_and_nvrtc_by_the_bom,
    signed_bundle,
    shaded_jar,
    junit_extension,
    spark_job,
    gradle_project,
    gradle_sibling,
    gradle_libraries,
    module_path,
    on_each_jdk,
    natives_jar_under_the_stock_jar,
    restricted_temporary_folder,
    clone_from_a_git_url,
)
NAMES = [test.__name__ for test in TESTS]


def test(tally: Tally, names: Sequence[str]) -> None:
    for each in TESTS:
        if not names or each.__name__ in names:
            with tempfile.TemporaryDirectory(prefix="jcuda user ") as folder:
                tally.check(each.__name__, partial(each, Path(folder)))


def _project(name: str, folder: Path) -> None:
    shutil.copytree(PROJECTS / name, folder, dirs_exist_ok=True)
    copy(ROOT / f"examples/{PROGRAM}.java", folder / f"src/main/java/{PROGRAM}.java")


def _maven(folder: Path, *options: str) -> str:
    """Builds the Maven project and returns its class path."""
    _project("maven", folder)
    maven(folder, "-q", *options, "package", "dependency:build-classpath", "-Dmdep.outputFile=class-path.txt")
    return search_path(folder / "target/classes", (folder / "class-path.txt").read_text())


def _gradle(folder: Path, *options: str) -> str:
    """Builds the Gradle project and returns its class path."""
    _project("gradle", folder)
    release = (f"-PreleaseUrl={dist.MAVEN_REPOSITORY.as_uri()}", f"-PreleaseVersion={_version()}")
    output(gradle.executable(), "--no-daemon", "--quiet", *release, *options, "writeClassPath", cwd=folder)
    return (folder / "class-path.txt").read_text()


def _gradle_refusal(folder: Path, *options: str) -> str:
    try:
        _gradle(folder, *options)
    except Failure as refusal:
        return str(refusal)
    raise Failure("Gradle accepted two jars with the same classes.")


def _compiled(folder: Path, jar: Path, jdk: Path | None = None) -> str:
    output((jdk or java_home()) / "bin/javac", "-cp", jar, "-d", folder, ROOT / f"examples/{PROGRAM}.java")
    return search_path(folder, jar)


def _run_program(
    class_path: str | Path, *options: str, jdk: Path | None = None, prefix: Sequence[str | Path] = ()
) -> str:
    java = ((jdk or java_home()) / "bin/java", "-Djcuda.device=cpu", f"-Djcuda.nvrtc.path={nvidia.nvrtc_12(host())}")
    return output(*prefix, *java, *options, "-cp", search_path(class_path, published("jcuda-rs-cpu")), PROGRAM)


def _jdk(version: int) -> Path:
    prefix = fetch.conda_prefix(f"jdk{version}", {8: pins.JDK_8, 25: pins.JDK_25}[version])
    return prefix if version == 8 else prefix / "lib/jvm"


def _version() -> str:
    return published("jcuda-rs").parent.name


def _entries(jar: Path) -> str:
    with zipfile.ZipFile(jar) as archive:
        return "\n".join(archive.namelist())


def _expect(text: str, *parts: str, lacks: Sequence[str] = ()) -> None:
    faults = [f"no {part!r}" for part in parts if part not in text] + [repr(part) for part in lacks if part in text]
    if faults:
        raise Failure(f"Found {', '.join(faults)} in:\n{text[-3000:]}")
