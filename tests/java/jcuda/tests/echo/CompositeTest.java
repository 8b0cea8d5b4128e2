package jcuda.tests.echo;

import static jcuda.driver.CUjit_option.CU_JIT_ERROR_LOG_BUFFER;
import static jcuda.driver.CUjit_option.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES;
import static jcuda.driver.CUjit_option.CU_JIT_MAX_REGISTERS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUlibraryOption;
import jcuda.driver.CUmodule;
import jcuda.driver.CUoccupancyB2DSize;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.driver.JITOptions;
import jcuda.driver.LibraryOptions;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnCallback;
import jcuda.nvptxcompiler.JNvPTXCompiler;
import jcuda.nvptxcompiler.nvPTXCompileResult;
import jcuda.nvptxcompiler.nvPTXCompilerHandle;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaGraphNode_t;
import jcuda.runtime.cudaKernelNodeParams;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The functions and arguments that have no counterpart in the header. */
class CompositeTest {
    private List<Echo.Event> events;

    /** A pattern for the functions that a test stands in for. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Covers {
        String value();
    }

    @Test
    void noFunctionIsLeftOut() {
        String covered = Arrays.stream(getClass().getDeclaredMethods()).map(test -> test.getAnnotation(Covers.class))
            .filter(Objects::nonNull).map(Covers::value).collect(Collectors.joining("|"));
        assertEquals("", Declarations.FUNCTIONS.stream()
            .filter(function -> function.hasRow && function.symbol.isEmpty() && !function.isUnsupported)
            .filter(function -> !function.isIndirect)
            .map(Function::name).filter(name -> !name.matches(covered)).collect(Collectors.joining(" ")),
            "These call no symbol of their own name, so each needs a test here");
        for (Function function : Declarations.FUNCTIONS) {
            for (int index = 0; index < function.parameters.size(); index++) {
                assertTrue(!function.parameters.get(index).isTranslated || function.typeOf(index) == JITOptions.class
                    || function.typeOf(index) == LibraryOptions.class, function + " has options that need a test here");
            }
        }
    }

    @Test
    @Covers("cudnnGetCallback")
    void cudnnTellsItsMaskAndTheBindingItsCallback() {
        Object token = new Object();
        cudnnCallback callback = (severity, udata, debug, message) -> { };
        Echo.expect("", 0, 0);
        JCudnn.cudnnSetCallback(0, token, callback);
        int[] mask = new int[1];
        Object[] udata = new Object[1];
        cudnnCallback[] current = new cudnnCallback[1];
        Echo.expect("cudnnGetCallback", 0, 0);
        assertEquals(0, JCudnn.cudnnGetCallback(mask, udata, current));
        assertEquals("[" + Integer.toUnsignedString(mask[0]) + "]",
            Echo.values(Echo.events(), "cudnnGetCallback", "<", "mask[0]").toString());
        assertEquals(Arrays.asList(token, callback), Arrays.asList(udata[0], current[0]));
        JCudnn.cudnnSetCallback(0, null, null);
    }

    @TestFactory
    Stream<DynamicTest> anUnsupportedFunctionSaysSoAndCallsNothing() {
        return Declarations.testEach(Declarations.FUNCTIONS.stream().filter(each -> each.isUnsupported), function -> {
            Object[] arguments = new Sample(function, 0).arguments;
            Echo.expect("", 0, 0);
            String message =
                assertThrows(UnsupportedOperationException.class, () -> function.call(arguments)).getMessage();
            assertTrue(message.startsWith(function + " is not supported. "), message);
            assertEquals(0, Echo.events().size());
        });
    }

    /** Such an overload has the first parameters of the row, in a handier form. The libraries test their own. */
    @TestFactory
    Stream<DynamicTest> anOverloadInJavaReachesTheSameSymbol() {
        Stream<Function> overloads = Declarations.FUNCTIONS.stream()
            .filter(each -> !each.hasRow && !each.api.isLibrary());
        return Declarations.testEach(overloads, overload -> {
            Function row = Declarations.forwarding()
                .filter(each -> each.name().equals(overload.name().replace("Native", "")))
                .findFirst().orElseThrow(() -> new AssertionError(overload + " has no row"));
            Object[] arguments = new Sample(row, 0).arguments;
            Object[] given = Arrays.copyOf(arguments, overload.parameters.size());
            for (int index = 0; index < arguments.length; index++) {
                if (index >= given.length) {
                    arguments[index] = 0;
                } else if (overload.typeOf(index) == String.class && row.typeOf(index) != String.class) {
                    given[index] = "code \u00e9";
                    byte[] bytes = "code \u00e9".getBytes(StandardCharsets.UTF_8);
                    arguments[index] = row.typeOf(index) == Pointer.class ? Pointer.to(bytes) : bytes;
                }
            }
            assertEquals(received(row, row, arguments), received(row, overload, given));
        });
    }

    private static List<String> received(Function row, Function called, Object[] arguments) {
        Echo.expect(row.symbol, 0, 0);
        assertEquals(0, called.call(arguments));
        return Echo.events().stream().filter(event -> event.symbol.equals(row.symbol) && event.kind.matches("call|>"))
            .filter(event -> !event.path.startsWith("jitOptionsValues"))
            .map(Echo.Event::toString).collect(Collectors.toList());
    }

    @TestFactory
    Stream<DynamicTest> compilerOptionsArriveAndTheirLogComesBack() {
        return Declarations.testEach(taking(JITOptions.class),
            function -> {
                JITOptions options = new JITOptions();
                options.putInt(CU_JIT_MAX_REGISTERS, 40);
                options.putBytes(CU_JIT_ERROR_LOG_BUFFER, new byte[33]);
                options.putInt(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, 33);
                Object[] arguments = new Sample(function, 0).arguments;
                arguments[indexOf(function, JITOptions.class)] = options;
                record(() -> function.call(arguments));

                assertEquals(textsOf(CU_JIT_MAX_REGISTERS, CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES),
                    values(">", "(jitO|o)ptions\\[.*"));
                assertEquals(textsOf(40, 33), values(">", "(jitOptions|option)Values\\[[02]]"));
                assertEquals(Arrays.asList("text " + options.getString(CU_JIT_ERROR_LOG_BUFFER)),
                    values("<", "(jitOptions|option)Values.*"));
            });
    }

    @TestFactory
    Stream<DynamicTest> libraryOptionsArrive() {
        return Declarations.testEach(taking(LibraryOptions.class), function -> {
            Object[] arguments = new Sample(function, 0).arguments;
            ((LibraryOptions) arguments[indexOf(function, LibraryOptions.class)]).binaryIsPreserved = 1;
            record(() -> function.call(arguments));
            assertEquals(textsOf(CUlibraryOption.CU_LIBRARY_BINARY_IS_PRESERVED, 1),
                values(">", "libraryOption(s|Values)\\[.*"));
        });
    }

    @TestFactory
    Stream<DynamicTest> theOccupancyCallbackAnswersCuda() {
        return Declarations.testEach(taking(CUoccupancyB2DSize.class),
            function -> {
                record(() -> function.call(new Sample(function, 0).arguments));
                assertEquals(textsOf(7 * 96), values("asked", ".*"));
            });
    }

    @Test
    @Covers("cuModuleLoadDataJIT")
    void aModuleIsLoadedWithOptions() {
        CUmodule module = new CUmodule();
        Pointer image = Pointer.to(new byte[] {'p', 't', 'x'});
        record(() -> JCudaDriver.cuModuleLoadDataJIT(module, image, null));
        assertEquals(Arrays.asList("bytes 0:707478"), values(">", "image"));
        assertEquals(textsOf(module), values("<", "module.*"));

        Echo.expect("cuModuleLoadDataEx", 2, 0);
        JCudaDriver.setExceptionsEnabled(true);
        try {
            assertEquals(2, JCudaDriver.cuModuleLoadDataJIT(module, image, null), "as in JCuda, it never throws");
        } finally {
            JCudaDriver.setExceptionsEnabled(false);
        }
    }

    @Test
    @Covers("cuStreamGetCaptureInfo")
    void theShortCaptureInfoHasTheStatusAndTheId() {
        int[] status = {0};
        long[] id = {0};
        CUstream stream = Sample.fresh(CUstream.class);
        record("cuStreamGetCaptureInfo_v2", () -> JCudaDriver.cuStreamGetCaptureInfo(stream, status, id));
        assertEquals(textsOf(stream), values(">", "hStream"));
        assertEquals(textsOf(status[0], id[0]), values("<", "(captureStatus|id)_out.*"));
    }

    @Test
    @Covers("cuGraphInstantiate")
    void theOldInstantiationGivesTheNodeAtFault() {
        CUgraphExec executable = new CUgraphExec();
        CUgraph graph = Sample.fresh(CUgraph.class);
        CUgraphNode node = new CUgraphNode();
        record(() -> JCudaDriver.cuGraphInstantiate(executable, graph, node, new byte[9], 9));
        assertEquals(textsOf(graph, 0), values(">", "hGraph|.*flags"));
        assertEquals(textsOf(executable, node), values("<", "phGraphExec.*|.*hErrNode_out"));
    }

    @Test
    @Covers("cuGraphExecUpdate")
    void theOldUpdateGivesTheResultAndTheNodeAtFault() {
        CUgraphExec executable = Sample.fresh(CUgraphExec.class);
        CUgraph graph = Sample.fresh(CUgraph.class);
        CUgraphNode node = new CUgraphNode();
        int[] result = {0};
        record(() -> JCudaDriver.cuGraphExecUpdate(executable, graph, node, result));
        assertEquals(textsOf(executable, graph), values(">", "hGraphExec|hGraph"));
        assertEquals(textsOf(result[0], node), values("<", ".*\\.(result|errorNode)"));
    }

    @Test
    @Covers("cudaGraphKernelNodeGetParams")
    void theRuntimesKernelNodeIsReadThroughTheDriver() {
        cudaGraphNode_t node = Sample.fresh(cudaGraphNode_t.class);
        cudaKernelNodeParams launch = new cudaKernelNodeParams();
        record("cuGraphKernelNodeGetParams_v2", () -> JCuda.cudaGraphKernelNodeGetParams(node, launch));
        assertEquals(textsOf(node), values(">", "hNode"));
        assertEquals(values("<", ".*(Dim[XYZ]|sharedMemBytes|kern)"),
            textsOf(launch.gridDim.x, launch.gridDim.y, launch.gridDim.z, launch.blockDim.x, launch.blockDim.y,
                launch.blockDim.z, launch.sharedMemBytes, launch.func));
    }

    @Test
    @Covers("nvPTXCompilerGetVersion")
    void thePtxCompilersVersionIsTheLinkers() {
        int[] major = {0};
        int[] minor = {0};
        record(() -> JNvPTXCompiler.nvPTXCompilerGetVersion(major, minor));
        assertEquals(textsOf(major[0], minor[0]), values("<", "major.*|minor.*"));
    }

    @Test
    @Covers("nvPTXCompiler(Create|Compile|Destroy|Get(CompiledProgram|ErrorLog|InfoLog)(Size)?)")
    void thePtxCompilerRunsTheLinker() {
        nvPTXCompilerHandle compiler = new nvPTXCompilerHandle();
        record(() -> JNvPTXCompiler.nvPTXCompilerCreate(compiler, 2, new byte[] {'p', 't', 'x'}));
        String[] options = {"-v", "--gpu-name=sm_90", "spare"};
        record(() -> JNvPTXCompiler.nvPTXCompilerCompile(compiler, 2, options));
        assertEquals(Arrays.asList("text -Xptxas=-v", "text -arch=sm_90", "text -no-cache"),
            values(">", "options.*"));
        assertEquals(Arrays.asList("bytes 0:70740a00"), values(">", "data"));
        assertEquals(1, Echo.calls(events, "nvJitLinkDestroy"));

        long[] size = {0};
        assertEquals(0, JNvPTXCompiler.nvPTXCompilerGetCompiledProgramSize(compiler, size));
        byte[] cubin = new byte[(int) size[0]];
        assertEquals(0, JNvPTXCompiler.nvPTXCompilerGetCompiledProgram(compiler, cubin));
        StringBuilder digits = new StringBuilder("bytes 0:");
        for (byte each : cubin) {
            digits.append(String.format("%02x", each));
        }
        assertEquals(Arrays.asList(digits.toString()), values("<", "cubin"));

        assertEquals(0, JNvPTXCompiler.nvPTXCompilerGetErrorLogSize(compiler, size));
        byte[] errors = new byte[(int) size[0]];
        assertEquals(0, JNvPTXCompiler.nvPTXCompilerGetErrorLog(compiler, errors));
        assertLog("nvJitLinkGetErrorLog", errors);
        assertEquals(0, JNvPTXCompiler.nvPTXCompilerGetInfoLogSize(compiler, size));
        byte[] information = new byte[(int) size[0]];
        assertEquals(0, JNvPTXCompiler.nvPTXCompilerGetInfoLog(compiler, information));
        assertLog("nvJitLinkGetInfoLog", information);

        Echo.expect("nvJitLinkComplete", 4, 0);
        assertEquals(nvPTXCompileResult.NVPTXCOMPILE_ERROR_COMPILATION_FAILURE,
            JNvPTXCompiler.nvPTXCompilerCompile(compiler, 0, new String[0]));
        assertEquals(0, JNvPTXCompiler.nvPTXCompilerDestroy(compiler));
        assertEquals(new nvPTXCompilerHandle(), compiler);
    }

    private void assertLog(String symbol, byte[] log) {
        assertEquals(Arrays.asList("text " + new String(log, StandardCharsets.UTF_8)),
            Echo.values(events, symbol, "<", "log[0]"));
    }

    /** Numbers and handles, as the journal has them. */
    private static List<Object> textsOf(Object... values) {
        return Arrays.stream(values).map(Snapshot::leaf).collect(Collectors.toList());
    }

    private static Stream<Function> taking(Class<?> type) {
        return Declarations.FUNCTIONS.stream().filter(function -> indexOf(function, type) >= 0);
    }

    private static int indexOf(Function function, Class<?> type) {
        return Arrays.asList(function.method.getParameterTypes()).indexOf(type);
    }

    private void record(Supplier<Object> call) {
        record("", call);
    }

    private void record(String symbol, Supplier<Object> call) {
        Echo.expect(symbol, 0, 0);
        assertEquals(0, call.get());
        events = Echo.events();
        assertEquals("[]", Echo.faults(events).toString());
    }

    private List<String> values(String kind, String pathPattern) {
        return events.stream().filter(event -> event.kind.equals(kind) && event.path.matches(pathPattern))
            .map(event -> event.value).collect(Collectors.toList());
    }
}
