package jcuda.tests.kernels;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;

/** Prints which of compute-sanitizer's tools report each {@link Hazard}, for the table in the docs. */
@NeedsGpu
class SanitizerTest {
    private static final String SANITIZER = "compute-sanitizer";
    private static final List<String> TOOLS = Arrays.asList("memcheck", "racecheck", "initcheck", "synccheck");
    /** A report names the kernel, or the instance of the template that is its body. */
    private static final Pattern TWIN = Pattern.compile(Hazard.FIXED + "|<\\(bool\\)1>");

    @Test
    void reportsSomeMistakesAndNoCorrectedTwin() {
        Stream<String> folders = Arrays.stream(System.getenv("PATH").split(File.pathSeparator));
        assumeTrue(folders.anyMatch(it -> Files.exists(Paths.get(it, SANITIZER))), "needs NVIDIA's " + SANITIZER);
        Map<String, String> reports = TOOLS.parallelStream().collect(Collectors.toMap(it -> it, SanitizerTest::run));
        reports.forEach((tool, report) -> assertFalse(TWIN.matcher(report).find(), tool + ": " + report));
        for (Hazard hazard : Hazard.ALL) {
            Stream<String> finders = TOOLS.stream().filter(tool -> reports.get(tool).contains(hazard.name));
            System.out.println(hazard.name + ": " + finders.collect(Collectors.toList()));
        }
        assertTrue(reports.get("racecheck").contains("missingBarrier"), reports.get("racecheck"));
    }

    /** The tool's own lines, over as many processes as it takes to run every kernel. */
    private static String run(String tool) {
        List<String> left = new ArrayList<>(Arrays.asList(Hazard.kernels()));
        StringBuilder report = new StringBuilder();
        while (!left.isEmpty()) {
            ChildJvm child = ChildJvm.of(Hazard.class)
                .under(SANITIZER, "--tool", tool, "--print-limit", "0", "--show-backtrace", "device");
            String output = child.run(left.toArray(new String[0]));
            assertTrue(left.removeAll(Hazard.verdictsIn(output).keySet()), output);
            Pattern.compile("\n").splitAsStream(output).filter(line -> line.startsWith("=========")).distinct()
                .forEach(line -> report.append(line).append('\n'));
        }
        return report.toString();
    }
}
