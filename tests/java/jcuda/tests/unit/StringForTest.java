package jcuda.tests.unit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jcuda.driver.CUGLDeviceList;
import jcuda.driver.CUctx_flags;
import jcuda.driver.CUdevice_attribute;
import jcuda.driver.CUstreamWaitValue_flags;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code stringFor} gives JCuda's text, except where that is wrong or JCuda has no name. */
class StringForTest {
    private static final String INVALID = "INVALID ";

    static Stream<Class<?>> stockClasses() {
        return StockJar.publicClasses()
            .filter(type -> Arrays.stream(type.getMethods()).anyMatch(method -> method.getName().equals("stringFor")));
    }

    @ParameterizedTest
    @MethodSource("stockClasses")
    void agreesWithJCuda(Class<?> stock) throws ReflectiveOperationException {
        Class<?> ours = StockJar.ours(stock);
        Map<String, Integer> constants = ClassFile.intConstants(ours);
        for (int n : valuesToTry(constants)) {
            String expected = stringFor(stock, n);
            String actual = stringFor(ours, n);
            if (expected.startsWith(INVALID) && !actual.startsWith(INVALID)) {
                assertEquals(n, constants.get(actual.replaceAll("[\\[\\]]", "")), actual);
            } else if (!jcudaIsWrong(ours, n, expected)) {
                assertEquals(expected, actual);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("stockClasses")
    void namesEveryConstant(Class<?> stock) throws ReflectiveOperationException {
        Class<?> ours = StockJar.ours(stock);
        Map<String, Integer> constants = ClassFile.intConstants(ours);
        for (Integer value : constants.values()) {
            String text = stringFor(ours, value);
            assertTrue(Arrays.stream(text.split("\\W")).map(constants::get).anyMatch(value::equals), text);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "jcuda.driver.CUdevice_attribute, 35, CU_DEVICE_ATTRIBUTE_TCC_DRIVER",
        "jcuda.driver.CUGLDeviceList, 9, INVALID CUGLDeviceList: 9",
        "jcuda.driver.CUstreamWaitValue_flags, 1, 'CU_STREAM_WAIT_VALUE_EQ '",
        "jcuda.driver.CUstreamWaitValue_flags, 2, 'CU_STREAM_WAIT_VALUE_AND '",
        "jcuda.driver.CUstreamWaitValue_flags, 3, 'CU_STREAM_WAIT_VALUE_NOR '",
        "jcuda.driver.CUstreamWaitValue_flags, 0x40000001, 'CU_STREAM_WAIT_VALUE_EQ CU_STREAM_WAIT_VALUE_FLUSH '",
        "jcuda.driver.CUctx_flags, 0x3f, INVALID CUctx_flags: 63",
        "jcuda.driver.CUctx_flags, 0xff, [CU_CTX_FLAGS_MASK]",
        "jcuda.driver.CUmemLocationType, -1, INVALID CUmemLocationType: -1",
    })
    void correctsJCuda(Class<?> type, int n, String expected) throws ReflectiveOperationException {
        assertEquals(expected, stringFor(type, n));
    }

    @ParameterizedTest
    @CsvSource({
        "jcuda.driver.CUresult, 913, CUDA_ERROR_FUNCTION_NOT_LOADED",
        "jcuda.driver.CUresult, -2147483647, JCUDA_INTERNAL_ERROR",
        "jcuda.runtime.cudaError, 402, cudaErrorLossyQuery",
        "jcuda.nvrtc.nvrtcResult, 12, NVRTC_ERROR_TIME_FILE_WRITE_FAILED",
        "jcuda.nvptxcompiler.nvPTXCompileResult, 8, NVPTXCOMPILE_ERROR_UNSUPPORTED_DEVSIDE_SYNC",
        "jcuda.driver.CUtensorMapSwizzle, 3, CU_TENSOR_MAP_SWIZZLE_128B",
        "jcuda.driver.CUtensorMapSwizzle, 7, INVALID CUtensorMapSwizzle: 7",
        "jcuda.runtime.cudaGraphDebugDotFlags, 0x401, 'cudaGraphDebugDotFlagsVerbose cudaGraphDebugDotFlagsHandles '",
        "jcuda.driver.CUCoredumpGenerationFlags, 2, 'CU_COREDUMP_SKIP_GLOBAL_MEMORY '",
    })
    void namesWhatJCudaLacks(Class<?> type, int n, String expected) throws ReflectiveOperationException {
        assertEquals(expected, stringFor(type, n));
    }

    /** The cases of which {@link #correctsJCuda} has the right text. */
    private static boolean jcudaIsWrong(Class<?> type, int n, String stockText) {
        return type == CUdevice_attribute.class && n == CUdevice_attribute.CU_DEVICE_ATTRIBUTE_TCC_DRIVER
            || type == CUGLDeviceList.class && stockText.startsWith(INVALID)
            || type == CUstreamWaitValue_flags.class && (n & CUstreamWaitValue_flags.CU_STREAM_WAIT_VALUE_NOR) != 0
            || type == CUctx_flags.class && stockText.equals("[CU_CTX_FLAGS_MASK]")
            || n == -1 && stockText.endsWith("_MAX");
    }

    /** Every small number, every single bit, and each constant with its neighbours. */
    private static int[] valuesToTry(Map<String, Integer> constants) {
        return Stream.of(
                IntStream.rangeClosed(-16, 1024),
                IntStream.range(0, Integer.SIZE).map(bit -> 1 << bit),
                constants.values().stream().flatMapToInt(value -> IntStream.of(value - 1, value, value + 1)))
            .flatMapToInt(values -> values)
            .toArray();
    }

    private static String stringFor(Class<?> type, int n) throws ReflectiveOperationException {
        return (String) type.getMethod("stringFor", int.class).invoke(null, n);
    }
}
