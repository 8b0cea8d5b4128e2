package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each argument, field and element arrives where NVIDIA's header has it, and each output comes back. */
class PassThroughTest {
    @TestFactory
    Stream<DynamicTest> everyFunction() {
        return Declarations.testEach(Declarations.forwarding(), function -> {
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
            return;
        }
        if (call.succeeded() && function.parameters.stream().allMatch(slot -> slot.form.matches("Value|Reference"))) {
            call.assertAgreement("variant " + variant + ", wide numbers");
        }
    }
}
