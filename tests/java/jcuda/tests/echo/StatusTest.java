package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Objects;
import java.util.stream.Stream;
import jcuda.CudaException;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What each function does when CUDA fails. */
class StatusTest {
    /** It starts nothing special in the binding. */
    private static final int FAILURE = 2;

    private static Stream<Function> functions() {
        return Declarations.forwarding().filter(Function::returnsStatus);
    }

    @TestFactory
    Stream<DynamicTest> theStatusIsReturnedAndNoOutputIsMadeUp() {
        return Declarations.testEach(functions(), function -> {
            Object[] arguments = new Sample(function, 0).arguments;
            Snapshot before = new Snapshot(function, arguments);
            Echo.expect(function.symbol, FAILURE, 0);
            assertEquals(FAILURE, function.call(arguments));
            assertEquals("[]", Echo.faults(Echo.events()).toString());
            Snapshot after = new Snapshot(function, arguments);
            before.values.forEach((path, value) -> assertTrue(Objects.deepEquals(value, after.values.get(path))
                || "0".equals(after.values.get(path)) && isCleared(function, path), function + " changes " + path));
        });
    }

    /** A number becomes zero and a string null, as in JCuda. So does what is there to explain a failure. */
    private static boolean isCleared(Function function, String path) {
        for (int index = 0; index < function.parameters.size(); index++) {
            Slot slot = function.parameters.get(index);
            if (path.startsWith(slot.path + "[0]") && slot.form.equals("Reference") && !slot.direction.equals("In")) {
                return function.typeOf(index).isArray() && slot.direction.equals("Out")
                    || path.matches("resultInfo.*|.*rrNode_out");
            }
        }
        return false;
    }

    @TestFactory
    Stream<DynamicTest> theStatusIsThrownOnceExceptionsAreOn() {
        return Declarations.testEach(functions(), function -> {
            Object[] arguments = new Sample(function, 0).arguments;
            Echo.expect(function.symbol, FAILURE, 0);
            function.api.setExceptionsEnabled(true);
            try {
                if (function.neverThrows) {
                    assertEquals(FAILURE, function.call(arguments));
                    return;
                }
                CudaException thrown = assertThrows(CudaException.class, () -> function.call(arguments));
                assertEquals(function.api.nameOf(FAILURE), thrown.getMessage());
                assertEquals(FAILURE, thrown.getCode());
                assertTrue(thrown.toString().contains(function + " returned " + FAILURE), thrown.toString());
            } finally {
                function.api.setExceptionsEnabled(false);
            }
        });
    }
}
