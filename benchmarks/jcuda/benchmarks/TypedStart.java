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

/** The README's program, from the start of its process to its result: with an empty cache, and then with a warm one. */
public final class TypedStart {
    private TypedStart() {
    }

    public static void main(String[] arguments) {
        try (Gpu gpu = Gpu.open()) {
            Kernel add = gpu.compile("__global__ void add(int n, const float *a, float *b) {"
                + " int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) b[i] += a[i]; }").kernel("add");
            DeviceArray<float[]> sum = gpu.upload(new float[] {10});
            add.launch(Grid.covering(1), 1, gpu.upload(new float[] {1}), sum);
            System.out.println(sum.toArray()[0] == 11 ? "ready" : "a wrong sum");
        }
    }

    /** Lines of results, as a contender prints them. */
    static List<String> measure() throws IOException, InterruptedException {
        Path cache = Files.createTempDirectory("jcuda-bench");
        try {
            List<String> lines = new ArrayList<>();
            for (String state : new String[] {"empty", "warm"}) {
                Contender.typed(TypedStart.class, "-Djcuda.cache.path=" + cache).run(Collections.emptyList(), false)
                    .forEach(line -> lines.add(line.replace("first kernel", "first C++ kernel, cache " + state)));
            }
            return lines;
        } finally {
            try (Stream<Path> files = Files.walk(cache)) {
                files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
            }
        }
    }
}
