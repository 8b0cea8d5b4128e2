package jcuda.tests.typed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Resources;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the code in the README and the guide, on the CPU device, with only the jars that a user has. */
class ManualTest {
    private static final Path LIB = Paths.get(System.getProperty("jcuda.tests.kit"), "lib");
    private static final String NVRTC_JAR = System.getProperty("jcuda.tests.nvrtcJar");

    @TempDir
    Path folder;

    @BeforeEach
    void needsTheJar() {
        assumeTrue(NVRTC_JAR != null, "needs -Djcuda.tests.nvrtcJar, which ./dev test sets");
    }

    private static List<String> groups(String regex, String text) {
        List<String> found = new ArrayList<>();
        for (Matcher match = Pattern.compile(regex).matcher(text); match.find(); ) {
            found.add(match.group(1));
        }
        return found;
    }

    private static List<String> blocks(String page, String language) {
        return groups("(?s)```" + language + "\n(.*?)```", Resources.text("manual/" + page));
    }

    /** Runs a program, and compares its output with its comments. */
    private void assertPrintsWhatItSays(String source, String... jars) throws IOException {
        String name = groups("class (\\w+)", source).get(0);
        Path file = Files.write(folder.resolve(name + ".java"), source.getBytes(UTF_8));
        List<String> entries = new ArrayList<>(Arrays.asList(folder.toString(), NVRTC_JAR));
        Arrays.stream(jars).forEach(jar -> entries.add(LIB.resolve(jar).toString()));
        String classPath = String.join(File.pathSeparator, entries);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, "-cp", classPath, file.toString());
        assertEquals(0, status, log::toString);

        // NVRTC sets signal handlers while it compiles, which -Xcheck:jni would report among the program's output.
        String output = ChildJvm.of(name).options("-XX:+AllowUserSignalHandlers").classPath(classPath).directory(folder)
            .property("jcuda.device", "cpu")
            .property("jcuda.nvrtc.path", null).property("jcuda.nvjitlink.path", null).run();
        List<String> promised = groups("// prints (.*)", source);
        assertTrue(promised.size() > 0);
        // The manual spells size_t as Linux does.
        assertEquals(String.join(" ", promised),
            output.replace("unsigned long long", "unsigned long").trim().replaceAll("\\R", " "));
    }

    @Test
    void theReadmeOpensWithAWholeShortProgram() throws IOException {
        String program = blocks("README.md", "java").get(0);
        assertTrue(program.replaceAll("(?m)^import .*", "").trim().split("\n").length <= 15);
        assertPrintsWhatItSays(program, "jcuda-rs.jar", "jcuda-rs-cpu.jar");
    }

    @Test
    void theGuideDoesWhatItSays() throws IOException {
        for (String file : blocks("guide.md", "cuda")) {
            Files.write(folder.resolve(groups("^// (\\S+)", file).get(0)), file.getBytes(UTF_8));
        }
        StringBuilder program = new StringBuilder();
        for (String imported : new String[] {"java.nio.file", "java.time", "java.util", "java.util.concurrent",
            "java.util.stream", "jcuda.driver", "jcuda.gpu", "jcuda.gpu.libraries"}) {
            program.append("import ").append(imported).append(".*;\n");
        }
        program.append("public class Guide { public static void main(String[] args) { try (Gpu gpu = Gpu.open()) {\n")
            .append(String.join("", blocks("guide.md", "java"))).append("}}}");
        assertPrintsWhatItSays(program.toString(), "jcuda-rs.jar", "jcuda-rs-cpu.jar", "jcuda-rs-libraries.jar");
    }
}
