package jcuda.tests.kernels;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Single instructions give, bit for bit, what a GPU gave. On a GPU this checks the record itself. */
@NeedsDevice
class InstructionTest {
    private static final int BLOCKS = 16;
    private static final int THREADS = 256;
    private static final int BYTES_PER_FORM = Long.BYTES * BLOCKS * THREADS;
    private static final Pattern CHOICE = Pattern.compile("<([^>]*)>");

    @Test
    void everyFormGivesTheRecordedResults() {
        assumeTrue(Device.isCpu() || Device.architecture() >= 90, "some forms need compute capability 9.0");
        List<String[]> rows = Arrays.stream(Launch.source("instructions.txt").split("\r?\n"))
            .filter(line -> !line.isEmpty() && !line.startsWith("#")).map(line -> line.split(" +", 3))
            .collect(Collectors.toList());
        List<String> forms = rows.stream().flatMap(row -> forms(row[1], row[2])).collect(Collectors.toList());
        String source = Launch.source("instructions.cu").replace("    FORMS", String.join("\n", forms));
        CUdeviceptr results = Memory.device((long) forms.size() * BYTES_PER_FORM);
        CUfunction kernel = Kernels.compile(source, "instructions", "--gpu-architecture=compute_90");
        Kernels.launch(kernel, BLOCKS, THREADS, results, Memory.device(BYTES_PER_FORM));

        List<Executable> checks = new ArrayList<>();
        long offset = 0;
        for (String[] row : rows) {
            int bytes = (int) forms(row[1], row[2]).count() * BYTES_PER_FORM;
            CRC32 checksum = new CRC32();
            checksum.update(Memory.bytes(results.withByteOffset(offset), bytes));
            checks.add(() -> assertEquals(row[0], String.format("%08x", checksum.getValue()), row[2]));
            offset += bytes;
        }
        assertAll(checks);
    }

    /** A line of source for each combination of the pattern's choices. */
    private static Stream<String> forms(String type, String pattern) {
        Matcher choice = CHOICE.matcher(pattern);
        if (!choice.find()) {
            return Stream.of("FORM_" + type + "(\"" + pattern.replace("/", "|").replace("%", "%%") + "\")");
        }
        String before = pattern.substring(0, choice.start());
        String after = pattern.substring(choice.end());
        return Arrays.stream(choice.group(1).split("\\|", -1)).flatMap(chosen -> forms(type, before + chosen + after));
    }
}
