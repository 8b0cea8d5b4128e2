package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Null in place of each argument in turn. */
class NullTest {
    @TestFactory
    Stream<DynamicTest> everyFunction() {
        Stream<Function> supported = Declarations.FUNCTIONS.stream().filter(each -> each.hasRow && !each.isUnsupported);
        return Declarations.testEach(supported, function -> {
            for (int index = 0; index < function.parameters.size(); index++) {
                if (function.typeOf(index).isPrimitive()) {
                    continue;
                }
                Slot slot = function.parameters.get(index);
                Object[] arguments = new Sample(function, 0).arguments;
                arguments[index] = null;
                Echo.expect(function.symbol, 0, 0);
                if (slot.nullable) {
                    assertTakesNull(function, slot, arguments);
                } else {
                    Exception thrown =
                        assertThrows(NullPointerException.class, () -> function.call(arguments), slot.name);
                    assertEquals("Parameter '" + slot.name + "' is null for " + function, thrown.getMessage());
                    assertEquals(0, Echo.calls(Echo.events(), function.symbol), "calls with a null " + slot.name);
                }
            }
        });
    }

    private static void assertTakesNull(Function function, Slot slot, Object[] arguments) {
        try {
            function.call(arguments);
        } catch (NullPointerException | IllegalArgumentException refusal) {
            // It may be null only together with a count of zero.
            assertFalse(slot.bound.isEmpty(), function + " refuses a null " + slot.name + ": " + refusal);
            return;
        }
        List<Echo.Event> events = Echo.events();
        assertEquals("[]", Echo.faults(events).toString());
        if (function.typeOf(function.parameters.indexOf(slot)) == Object.class) {
            // CUDA gets a token for the object, whatever that is.
            return;
        }
        for (String received : Echo.values(events, function.symbol, ">", slot.path)) {
            assertEquals("0", received.replace("null", "0"), function + " with a null " + slot.name);
        }
    }
}
