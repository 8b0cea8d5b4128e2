package jcuda.tests.typed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.GpuException;
import jcuda.gpu.Grid;
import jcuda.gpu.Program;
import jcuda.gpu.Source;
import jcuda.gpu.Type;
import jcuda.nvrtc.nvrtcResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompileTest extends OnGpu {
    private static final String ANSWER = "__global__ void answer(int *out) { *out = VALUE; }";
    private static final String SCALE = "template <class T> __global__ void scale(T *x, T by) { *x *= by; }";
    private static final String WITH_FACTOR =
        "__constant__ int factor; template <class T> __global__ void scale(T *x) { *x *= factor; }";

    @TempDir
    Path folder;

    private int answerOf(Program program, String kernel) {
        DeviceArray<int[]> out = gpu.allocate(Type.INT, 1);
        program.kernel(kernel).launch(ONE, out);
        return out.toArray()[0];
    }

    private int answerOf(Source source) {
        return answerOf(gpu.compile(source), "answer");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), text.getBytes(UTF_8));
    }

    @Test
    void findsKernelsByTheirCppNames() {
        Program program = gpu.compile("namespace a::b { __global__ void f(int *out) { *out = 1; } }"
            + "namespace { __global__ void hidden(int *out) { *out = 2; } }"
            + "static __global__ void local(int *out) { *out = 3; }"
            + "__global__ void twin(int *out) { *out = 4; } __global__ void twin(float *out) {}"
            + "__global__ void nothing() {}");
        assertEquals(1, answerOf(program, "a::b::f"));
        assertEquals(2, answerOf(program, "hidden"));
        assertEquals(3, answerOf(program, "local"));
        assertEquals(4, answerOf(program, "twin(int *)"));
        program.kernel("nothing").launch(ONE);
        assertSame(program.kernel("local"), program.kernel("local"));
        refused(() -> program.kernel("twin"), "several", "twin(float*), twin(int*)");
        refused(() -> program.kernel("f"), "no kernel named f", "a::b::f(int*)");
    }

    @Test
    void instantiatesTemplatesOnDemand() {
        Program program = gpu.compile(SCALE);
        DeviceArray<float[]> floats = gpu.upload(new float[] {2});
        DeviceArray<long[]> longs = gpu.upload(new long[] {3});
        program.kernel("scale<float>").launch(ONE, floats, 1.5f);
        program.kernel("scale<unsigned long long>").launch(ONE, longs, 5);
        program.kernel("scale<float>").launch(ONE, floats, 2f);
        assertArrayEquals(new float[] {6}, floats.toArray());
        assertArrayEquals(new long[] {15}, longs.toArray());
        refused(() -> program.kernel("scale<float>").launch(ONE, floats, 2.0), "scale<float>(float*, float)");
        refused(() -> program.kernel("scale"), "scale<float>");
        contains(assertThrows(GpuException.class, () -> program.kernel("scale<float2>")).getLog(), "*=");
    }

    @Test
    void templatesShareVariablesOrSayHowTo() {
        Program late = gpu.compile(WITH_FACTOR);
        late.variable("factor", Type.INT);
        misused(() -> late.kernel("scale<int>"), "Source.instantiate(\"scale<int>\")");

        Program split = gpu.compile(WITH_FACTOR);
        split.kernel("scale<int>");
        split.kernel("scale<float>");
        misused(() -> split.variable("factor", Type.INT), "Source.instantiate(\"scale<float>\")");

        Program counting = gpu.compile("__device__ int calls; template <int N> __global__ void f() { calls += N; }");
        counting.kernel("f<1>");
        misused(() -> counting.kernel("f<2>"), "Source.instantiate");

        Program early = gpu.compile(Source.of(WITH_FACTOR).instantiate("scale<int>", "scale<float>"));
        early.variable("factor", Type.INT).fill(3);
        DeviceArray<int[]> value = gpu.upload(new int[] {2});
        early.kernel("scale<int>").launch(gpu.newStream(), ONE, value);
        assertArrayEquals(new int[] {6}, value.toArray());
    }

    @Test
    void eachProgramHasItsOwnVariables() {
        String source = "namespace n { __device__ int counts[2] = {5, 6}; }"
            + "__global__ void count() { n::counts[1]++; }";
        Program first = gpu.compile(source);
        Program second = gpu.compile(source);
        first.kernel("count").launch(gpu.newStream(), ONE);
        DeviceArray<int[]> counts = first.variable("n::counts", Type.INT);
        assertArrayEquals(new int[] {5, 7}, counts.toArray());
        assertArrayEquals(new int[] {5, 6}, second.variable("n::counts", Type.INT).toArray());
        refused(() -> first.variable("counts", Type.INT), "no __device__");
        refused(() -> first.variable("n::counts", Type.COMPLEX_DOUBLE), "8 bytes");
        first.close();
        misused(counts::toArray, "closed");
    }

    @Test
    void anErrorShowsTheFileTheLineAndItsText() throws IOException {
        write("broken.cuh", "\n\nint wrong = missing + 1;\n");
        Source source = Source.file(write("main.cu", "#include \"broken.cuh\"\n"));
        GpuException failure = assertThrows(GpuException.class, () -> gpu.compile(source));
        assertEquals(nvrtcResult.NVRTC_ERROR_COMPILATION, failure.getCode());
        contains(failure.getLog(), "broken.cuh(3)", "int wrong = missing + 1;");
        contains(failure.getMessage(), "main.cu", failure.getLog());
        contains(assertThrows(GpuException.class, () -> gpu.compile(Source.ptx(".version 7.0\n.target sm_75\n?")))
            .getLog(), "3");
        assertThrows(GpuException.class, () -> gpu.compile(Source.cubin(new byte[0])));
        assertThrows(GpuException.class, () -> gpu.compile(Source.of("").options("--no-such-option")));
        contains(gpu.compile("__global__ void f() { int unused; }").log(), "unused");
    }

    @Test
    void cudasHeadersNeedNoOptions() {
        Program program = gpu.compile(String.join("\n", "#include <cub/block/block_reduce.cuh>",
            "#include <cuda/std/cstdint>", "template <int N> __global__ void sum(cuda::std::int32_t *out) {",
            "    __shared__ typename cub::BlockReduce<int, N>::TempStorage room;",
            "    int all = cub::BlockReduce<int, N>(room).Sum(threadIdx.x);",
            "    if (threadIdx.x == 0) *out = all; }",
            "template __global__ void sum<64>(int *);"));
        DeviceArray<int[]> out = gpu.allocate(Type.INT, 1);
        program.kernel("sum<64>").launch(Grid.blocks(1).threads(64), out);
        assertEquals(63 * 64 / 2, out.toArray()[0]);
    }

    @Test
    void includesResolveBesideAResource() {
        assertEquals(44, answerOf(Source.resource(CompileTest.class, "../../../typed/including.cu")));
        contains(assertThrows(UncheckedIOException.class, () -> Source.resource(CompileTest.class, "none.cu"))
            .getMessage(), "jcuda/tests/typed/none.cu");
    }

    @Test
    void aChangedHeaderIsCompiledAgain() throws IOException {
        write("a/value.h", "#include <deep.h>\n");
        write("lib/deep.h", "#define VALUE 1\n");
        Source source = Source.file(write("main.cu", "#include \"a/value.h\"\n" + ANSWER))
            .includeFolder(folder.resolve("lib"));
        assertEquals(1, answerOf(source));
        assertTrue(gpu.compile(source).isFromCache());
        write("lib/deep.h", "#define VALUE 2\n");
        assertEquals(2, answerOf(source));
    }

    @Test
    void anIncludeByMacroIsNeverCached() throws IOException {
        write("value.h", "#define VALUE 1\n");
        Source source = Source.file(write("main.cu", "#include NAME\n" + ANSWER)).define("NAME", "\"value.h\"");
        assertEquals(1, answerOf(source));
        write("value.h", "#define VALUE 2\n");
        assertEquals(2, answerOf(source));
        assertFalse(gpu.compile(source).isFromCache());
    }

    @Test
    void definesAndHeadersArePartOfTheKey() {
        for (int value = 1; value <= 2; value++) {
            assertEquals(value, answerOf(Source.of(ANSWER).define("VALUE", value)));
            assertEquals(value,
                answerOf(Source.of("#include <v.h>\n" + ANSWER).header("v.h", "#define VALUE " + value)));
        }
        misused(() -> Source.ptx("").define("VALUE", 1), "compiled already");
    }

    @Test
    void readsFilesAsEditorsSaveThem() throws IOException {
        String text = "#include \"value.h\" // gr\u00f6\u00dfer\n" + ANSWER;
        write("my folder/value.h", "\uFEFF#define VALUE \\\r\n7\r\n");
        Path file = folder.resolve("my folder/main.cu");
        for (byte[] bytes : new byte[][] {("\uFEFF" + text).getBytes(UTF_8), text.getBytes(ISO_8859_1),
            text.replace("\n", "\r\n").getBytes(UTF_8), text.replace('\n', '\r').getBytes(UTF_8)}) {
            assertEquals(7, answerOf(Source.file(Files.write(file, bytes))));
        }
        refused(() -> Source.file(Files.write(file, text.getBytes(UTF_16))), "main.cu", "UTF-16");
    }
}
