package jcuda.tests.echo;

import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.driver.CUfunction;
import jcuda.jcublas.JCublas;
import jcuda.tests.support.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Libraries that are older than the binding. A symbol is looked up once, so each case has a JVM of its own. */
class MissingSymbolTest {
    @ParameterizedTest
    @ValueSource(strings = {"0", "1"})
    void aMissingSymbolFailsAloneAndByName(String half) {
        ChildJvm.of(HalfOfTheSymbols.class).run(half);
    }

    @Test
    void aDriverThatCannotTellParameterSizesStillLaunches() {
        ChildJvm.of(OldDriver.class).run();
    }

    static final class HalfOfTheSymbols extends Handler {
        private static final Logger LOGGER = Logger.getLogger("jcuda");
        private static final List<String> WARNINGS = new ArrayList<>();

        public static void main(String[] half) {
            LOGGER.setUseParentHandlers(false);
            LOGGER.addHandler(new HalfOfTheSymbols());
            // The binding needs these for a size or a status, and the loader knows the libraries by their marks.
            List<String> needed = new ArrayList<>(
                Arrays.asList("cudaArrayGetInfo", "nvrtcGetNumSupportedArchs", "cublasGetError"));
            Declarations.APIS.forEach(api -> needed.addAll(api.marks));
            List<String> symbols = Declarations.forwarding().map(function -> function.symbol).distinct()
                .filter(symbol -> !needed.contains(symbol)).collect(Collectors.toList());
            List<String> hidden = symbols.stream()
                .filter(symbol -> symbols.indexOf(symbol) % 2 == Integer.parseInt(half[0]))
                .collect(Collectors.toList());
            hidden.forEach(Echo::hide);
            Declarations.forwarding().forEach(function -> {
                if (hidden.contains(function.symbol)) {
                    assertUnsupported(function);
                } else {
                    assertReachesItsSymbol(function, hidden);
                }
            });
        }

        private static void assertUnsupported(Function function) {
            WARNINGS.clear();
            for (int time = 0; time < 2; time++) {
                Object[] arguments = new Sample(function, 0).arguments;
                if (function.setsError) {
                    function.api.setExceptionsEnabled(true);
                    assertEquals(function.api.unavailable,
                        assertThrows(CudaException.class, () -> function.call(arguments)).getCode());
                    function.api.setExceptionsEnabled(false);
                    JCublas.cublasGetError();
                } else if (!function.returnsStatus()) {
                    assertThrows(IllegalStateException.class, () -> function.call(arguments), function.name());
                } else {
                    assertEquals(function.api.unavailable, function.call(arguments), function.name());
                }
            }
            assertEquals(1, WARNINGS.size(), function + " warns once: " + WARNINGS);
            assertTrue(WARNINGS.get(0).matches(function + " is not supported.* " + function.symbol + "\\."),
                WARNINGS.get(0));
        }

        private static void assertReachesItsSymbol(Function function, List<String> hidden) {
            Echo.expect(function.symbol, 0, 0);
            Object result = function.call(new Sample(function, 0).arguments);
            boolean reached = Echo.calls(Echo.events(), function.symbol) > 0;
            assertTrue(reached || hidden.contains(function.symbol + "Size"), function + " returns " + result);
        }

        @Override
        public void publish(LogRecord record) {
            if (record.getLevel() == Level.WARNING) {
                WARNINGS.add(record.getMessage());
            }
        }

        @Override
        public void flush() {
        }

        @Override
        public void close() {
        }
    }

    static final class OldDriver {
        public static void main(String[] unused) {
            Arrays.asList("cuFuncGetParamInfo", "cuKernelGetParamInfo", "cuFuncGetName", "cuKernelGetName")
                .forEach(Echo::hide);
            // The short value takes the fast path, and the long one the ordinary one.
            for (int size : new int[] {8, 2000}) {
                byte[] value = new byte[size];
                Arrays.fill(value, (byte) 0x5a);
                Echo.setParameterSizes(4, size);
                Echo.expect("cuLaunchKernel", 0, 0);
                Pointer parameters = Pointer.to(Pointer.to(new int[] {0x11223344}), Pointer.to(value));
                CUfunction kernel = Sample.fresh(CUfunction.class);
                assertEquals(0, cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, null, parameters, null));
                List<Echo.Event> events = Echo.events();
                assertEquals("[bytes 0:44332211]",
                    Echo.values(events, "cuLaunchKernel", ">", "kernelParams[0]").toString());
                assertTrue(Echo.values(events, "cuLaunchKernel", ">", "kernelParams[1]").get(0)
                    .matches("bytes 0:(?:5a){" + size + "}+"), "the whole array arrives");
            }
        }
    }
}
