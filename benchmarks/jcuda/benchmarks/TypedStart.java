package jcuda.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Grid;
import jcuda.gpu.Kernel;

/** A program in C++, from the start of its process to its result: with an empty cache, and then with a warm one. */
public final class TypedStart {
    /** Each leaves 11 in the element. The second shows what a header of CUB costs. */
    private static final String[] SOURCES = {
        "__global__ void sum(float *x) { if (threadIdx.x == 0) *x += 1; }",
        "#include <cub/block/block_reduce.cuh>\n__global__ void sum(float *x) {"
            + " float all = cub::BlockReduce<float, 32>().Sum(1 / 32.f); if (threadIdx.x == 0) *x += all; }",
    };
    private static final String[] LABELS = {"one-line kernel", "CUB kernel"};

    private TypedStart() {
    }

    /** Like every contender, it gets kernels.ptx first. */
    public static void main(String[] arguments) {
        try (Gpu gpu = Gpu.open()) {
            Kernel sum = gpu.compile(SOURCES[Integer.parseInt(arguments[1])]).kernel("sum");
            DeviceArray<float[]> x = gpu.upload(new float[] {10});
            sum.launch(Grid.blocks(1).threads(32), x);
            System.out.println(x.toArray()[0] == 11 ? "ready" : "a wrong sum");
        }
    }

    /** Lines of results, as a contender prints them. */
    static List<String> measure() throws IOException, InterruptedException {
        List<String> lines = new ArrayList<>();
        for (int source = 0; source < SOURCES.length; source++) {
            measure(source, lines);
        }
        return lines;
    }

    private static void measure(int source, List<String> lines) throws IOException, InterruptedException {
        Path cache = Files.createTempDirectory("jcuda-bench");
        try {
            for (String state : new String[] {"empty", "warm"}) {
                Contender.typedWithCache(TypedStart.class, cache).run(Collections.singletonList("" + source), false)
                    .forEach(line -> lines.add(line.replace("first kernel", LABELS[source] + ", cache " + state)));
            }
        } finally {
            try (Stream<Path> files = Files.walk(cache)) {
                files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
            }
        }
    }
}
