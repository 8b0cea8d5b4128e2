package jcuda.tests.loading;

import static jcuda.tests.loading.Installation.CPU_JAR;
import static jcuda.tests.loading.Installation.JAR;
import static jcuda.tests.loading.Installation.classPath;
import static jcuda.tests.loading.Installation.namesIn;
import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** How the libraries get from the jar into the process. */
class ExtractionTest {
    /** In the Windows code page 1252 too, through which a JVM there reads its command line. */
    private static final String AWKWARD_NAME = "f\u00fcr Andr\u00e9 (1) #2 50%";

    @TempDir
    Path folder;

    private Path temporary;

    @BeforeEach
    void makeTemporaryFolder() throws IOException {
        temporary = Files.createDirectory(folder.resolve("tmp " + AWKWARD_NAME));
    }

    private ChildJvm child(Class<?> main) {
        return ChildJvm.of(main).property("java.io.tmpdir", temporary.toString());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void eachStartUsesNewFilesAndDeletesThemAtOnce() throws IOException {
        String first = child(ListsExtractedFiles.class).run();
        contains(first, temporary + "/jcuda-rs-tmp-", "/libjcuda_rs.so (deleted)");
        assertNotEquals(first, child(ListsExtractedFiles.class).run());
        assertEquals(Collections.emptyList(), namesIn(temporary));
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void theNextStartRemovesWhatWindowsKeptLocked() throws IOException {
        child(RoundTrip.class).run();
        List<String> leftovers = namesIn(temporary);
        assertFalse(leftovers.isEmpty());
        child(RoundTrip.class).run();
        assertTrue(Collections.disjoint(leftovers, namesIn(temporary)));
    }

    @Test
    void filesPlantedInTheTemporaryFolderAreIgnored() throws IOException {
        List<String> names = namesIn(Installation.NATIVES);
        Collections.addAll(names, System.mapLibraryName("jcuda_rs"), System.mapLibraryName("jcuda_cpu"));
        for (String name : names) {
            Files.copy(Installation.testLibrary("other_release"), temporary.resolve(name));
        }
        contains(child(RoundTrip.class).run(), RoundTrip.DONE);
    }

    @Test
    void twentyJvmsStartAtOnce() throws Exception {
        Callable<String> start = () -> child(RoundTrip.class).options("-XX:TieredStopAtLevel=1").run();
        AtOnce.run(Collections.nCopies(20, start)).forEach(output -> contains(output, RoundTrip.DONE));
    }

    @Test
    void twoClassLoadersEachGetTheLibrary() {
        String output = child(TwoClassLoaders.class).run();
        assertEquals(2, output.split(RoundTrip.DONE, -1).length - 1, output);
    }

    @Test
    void anUnusableTemporaryFolderFallsBackToTheHomeFolder() {
        ChildJvm child = ChildJvm.of(RoundTrip.class).property("java.io.tmpdir", JAR.toString());
        contains(child.property("user.home", temporary.toString()).run(), RoundTrip.DONE);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTemporaryFolderThatTheLocaleCannotSpellIsPassedOver() {
        ChildJvm child = child(RoundTrip.class).property("user.home", folder.toString());
        contains(child.environment("LC_ALL", "C").run(), RoundTrip.DONE);
    }

    @Test
    void theFolderThatThePropertyNamesIsFinal() {
        String missing = folder.resolve("missing").toString();
        String output = child(RoundTrip.class).property("jcuda.tmpdir", missing).exitCode(1).run();
        contains(output, "UnsatisfiedLinkError: Cannot load the jcuda-rs library", missing + ": ", "-Djcuda.tmpdir");
    }

    @Test
    void jarsAndModulesMayHaveAwkwardPaths() throws IOException {
        Path home = Files.createDirectory(folder.resolve(AWKWARD_NAME));
        String jars = classPath(Files.copy(JAR, home.resolve("a.jar")), Files.copy(CPU_JAR, home.resolve("b.jar")));
        contains(child(LoadsModuleFile.class).classPath(jars).run(home.toString()), "loaded the module");
    }

    static final class ListsExtractedFiles {
        public static void main(String[] arguments) throws IOException {
            RoundTrip.main(arguments);
            Installation.extractedFiles().stream().sorted().forEach(System.out::println);
        }
    }

    static final class TwoClassLoaders {
        public static void main(String[] arguments) throws Exception {
            List<URL> urls = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
                urls.add(new File(entry).toURI().toURL());
            }
            Callable<Object> application = () -> {
                ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
                try (URLClassLoader own = new URLClassLoader(urls.toArray(new URL[0]), platform)) {
                    return own.loadClass(RoundTrip.class.getName()).getMethod("main", String[].class)
                        .invoke(null, (Object) arguments);
                }
            };
            AtOnce.run(Collections.nCopies(2, application));
        }
    }

    static final class LoadsModuleFile {
        public static void main(String[] arguments) throws IOException {
            Path file = new File(arguments[0], AWKWARD_NAME + ".ptx").toPath();
            String ptx = Kernels.PTX_HEADER + ".visible .entry idle() { ret; }";
            Files.write(file, ptx.getBytes(StandardCharsets.UTF_8));
            Device.makeCurrent();
            CUmodule module = new CUmodule();
            JCudaDriver.cuModuleLoad(module, file.toString());
            Kernels.function(module, "idle");
            System.out.println("loaded the module");
        }
    }
}
