package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.Set;
import java.util.stream.Stream;
import jcuda.driver.CUresult;
import jcuda.runtime.JCuda;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each argument, field and element arrives where NVIDIA's header has it, and each output comes back. */
class PassThroughTest {
    private static final String ABOUT_A_LENGTH =
        ".*(the call needs|its count is|must have length|length must be|"
            + "cannot have the length|negative length|number of dependencies).*";
    private static final String REALLY_ALLOCATES = "cu(daMa|MemA)lloc(Host|Managed)|cu(da|Mem)HostAlloc";

    @TestFactory
    Stream<DynamicTest> everyFunction() {
        return Declarations.testEach(Declarations.forwarding(), function -> {
            // The binding remembers its own refusals, which earlier tests have caused.
            JCuda.cudaGetLastError();
            int variants = new Sample(function, 0).variants;
            for (int variant = 0; variant < variants; variant++) {
                Set<String> operands = pass(function, variant, Sample.Style.DIRECT, Collections.emptySet()).operands;
                if (!operands.isEmpty()) {
                    pass(function, variant, Sample.Style.DIRECT, operands);
                }
                passArrays(function, variant, operands);
                passWideNumbers(function, variant);
            }
        });
    }

    private static Comparison pass(Function function, int variant, Sample.Style style, Set<String> operands) {
        Comparison call = new Comparison(function, new Sample(function, variant, style, operands).arguments, variant);
        call.assertAgreement("variant " + variant + ", " + style);
        return call;
    }

    private static void passArrays(Function function, int variant, Set<String> operands) {
        try {
            pass(function, variant, Sample.Style.ARRAYS, operands);
        } catch (IllegalArgumentException refusal) {
            assertTrue(function.name().matches("cu(da)?Graph.*|.*Host(Register|Get.*)"),
                function + " refuses arrays, though CUDA keeps no address from it: " + refusal);
        }
    }

    /** Where a number is a count or a size, a wide one is refused. The small ones have then shown where it goes. */
    private static void passWideNumbers(Function function, int variant) {
        Sample sample = new Sample(function, variant, Sample.Style.WIDE, Collections.emptySet());
        Comparison call;
        try {
            call = new Comparison(function, sample.arguments, variant);
        } catch (IllegalArgumentException refusal) {
            assertTrue(refusal.getMessage().matches(ABOUT_A_LENGTH), function + " refuses wide numbers: " + refusal);
            assertEquals(0, Echo.calls(Echo.events(), function.symbol), "calls of " + function + " that it refuses");
            return;
        }
        if (function.name().matches(REALLY_ALLOCATES)) {
            assertEquals(CUresult.CUDA_ERROR_OUT_OF_MEMORY, call.result, function + " with a wide size");
        } else if (function.parameters.stream().allMatch(slot -> slot.form.matches("Value|Reference"))) {
            call.assertAgreement("variant " + variant + ", wide numbers");
        }
    }
}
