package jcuda.tests.kernels;

import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The CPU device's checks find each classic mistake, and nothing in its corrected twin. */
class HazardTest {
    private static Map<String, String> verdicts;

    static List<Hazard> hazards() {
        return Hazard.ALL;
    }

    @BeforeAll
    static void runAll() {
        if (Device.isCpu()) {
            verdicts = verdictsWith("all");
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("hazards")
    void findsTheMistakeAndNamesItsLines(Hazard hazard) {
        assumeCpu();
        String verdict = verdicts.get(hazard.name);
        contains(verdict, hazard.finding, "kernel " + hazard.name + ", block (");
        String[] source = Launch.source("hazards.cu").split("\n");
        int named = 0;
        for (Matcher line = Pattern.compile("default_program:(\\d+)").matcher(verdict); line.find(); named++) {
            assertTrue(source[Integer.parseInt(line.group(1)) - 1].endsWith("// <"), verdict);
        }
        assertEquals(verdict.split("PTX line").length - 1, named, verdict);
        assertEquals(Hazard.NO_ERROR, verdicts.get(hazard.name + Hazard.FIXED));
    }

    @Test
    void aSecondRunHasTheSameFindings() {
        assumeCpu();
        Map<String, String> again = verdictsWith("races,unwritten,sync,freed");
        verdicts.forEach((name, verdict) -> assertEquals(withoutAddress(verdict), withoutAddress(again.get(name))));
    }

    @Test
    void checksAreOffByDefault() {
        assumeCpu();
        Map<String, String> unchecked = verdictsWith(null);
        // Whether the system hands the address out again is its own affair.
        unchecked.remove("useAfterFree");
        unchecked.forEach((name, verdict) -> assertEquals(Hazard.NO_ERROR, verdict, name));
    }

    private static String withoutAddress(String verdict) {
        return verdict.replaceAll("at 0x\\p{XDigit}+", "");
    }

    private static void assumeCpu() {
        assumeTrue(Device.isCpu(), "concerns the CPU device alone");
    }

    private static Map<String, String> verdictsWith(String checks) {
        ChildJvm child = ChildJvm.of(Hazard.class).property("jcuda.cpu.checks", checks);
        String output = child.environment("JCUDA_CPU_CHECKS", null).run(Hazard.kernels());
        Map<String, String> found = Hazard.verdictsIn(output);
        assertEquals(Hazard.kernels().length, found.size());
        return found;
    }
}
