package jcuda.tests.echo;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.Stream;
import jcuda.FastCalls;
import jcuda.NativePointerObject;
import jcuda.driver.CUfunction;
import jcuda.driver.CUlaunchConfig;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A public method does not say which of its two paths it took, so each is compared with the header by itself. */
class FastPathTest {
    @TestFactory
    Stream<DynamicTest> bothPaths() {
        Stream<Method> fastCalls = Stream.of(FastCalls.class, Reflection.classNamed("jcuda.jcublas.FastCalls"))
            .flatMap(owner -> Arrays.stream(owner.getDeclaredMethods()))
            .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.getName().matches("valueOf|stampOf"));
        return DynamicTest.stream(fastCalls, Method::getName, fast -> {
            Function row = Declarations.forwarding().filter(function -> function.name().equals(fast.getName()))
                .findFirst().orElseThrow(() -> new AssertionError(fast + " has no row"));
            Method ordinary = Arrays.stream(row.api.entry.getDeclaredMethods())
                .filter(method -> method.getName().matches(row + "(Native|Call)")).findFirst().get();
            for (Method path : new Method[] {ordinary, fast}) {
                path.setAccessible(true);
                Function function = new Function(row.api, path, Collections.singletonMap("symbol", row.symbol));
                function.parameters.addAll(row.parameters);
                int taken = 0;
                // Variant 0 has the attribute that CUDA ignores, whose value need not arrive.
                for (int variant = 1; variant < new Sample(row, 0).variants; variant++) {
                    Comparison call = new Comparison(function, plainArguments(row, variant), variant);
                    if (!call.result.equals(FastCalls.DECLINED)) {
                        call.assertAgreement(path.getDeclaringClass().getName() + ", variant " + variant);
                        taken++;
                    }
                }
                assertTrue(taken > 0, path + " declines every call");
            }
        });
    }

    /**
     * The fast paths decline a copy of other than pinned memory, and a launch that has {@code extra}, many attributes,
     * another library's kernel, or a value that does not start its array.
     */
    private static Object[] plainArguments(Function row, int variant) {
        Sample.Style style = row.name().contains("Memcpy") ? Sample.Style.PINNED : Sample.Style.ARRAYS;
        Object[] arguments = new Sample(row, variant, style, Collections.emptySet()).arguments;
        for (int index = 0; index < arguments.length; index++) {
            if (row.parameters.get(index).name.equals("extra")) {
                arguments[index] = null;
            } else if (arguments[index] instanceof CUfunction) {
                arguments[index] = Sample.ownKernel();
            } else if (arguments[index] instanceof CUlaunchConfig) {
                ((CUlaunchConfig) arguments[index]).numAttrs = 3;
            } else if (row.parameters.get(index).type.equals("void**")) {
                NativePointerObject[] values = (NativePointerObject[]) Reflection.get(arguments[index], "pointers");
                Arrays.stream(values).forEach(value -> Reflection.set(value, "byteOffset", 0));
            }
        }
        return arguments;
    }
}
