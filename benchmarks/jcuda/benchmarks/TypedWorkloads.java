package jcuda.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.function.IntUnaryOperator;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Grid;
import jcuda.gpu.Kernel;
import jcuda.gpu.Launch;
import jcuda.gpu.Program;
import jcuda.gpu.Source;
import jcuda.gpu.Type;

/** The workloads in {@code jcuda.gpu}. The launched kernels come from C++, so that every check is made. */
public final class TypedWorkloads extends Workloads {
    private static final String KERNELS = "__global__ void launch4(int, float *, float *, float *) {}"
        + "__global__ void launch12(int, int, int, int, float, double,"
        + "    float *, float *, float *, float *, float *, float *) {}";

    private Gpu gpu;
    private Program fromPtx;
    private DeviceArray<int[]> largest;
    /** Too large for the JVM's cache of boxed numbers, and no constant. */
    private int count = 1000;

    public static void main(String[] arguments) throws IOException {
        new TypedWorkloads().run(arguments);
    }

    @Override
    protected void start(byte[] ptx) {
        gpu = Gpu.open();
        fromPtx = gpu.compile(Source.ptx(new String(ptx, 0, ptx.length - 1, StandardCharsets.UTF_8)));
    }

    @Override
    protected void synchronize() {
        gpu.synchronize();
    }

    @Override
    protected void first() {
        fromPtx.kernel("launch4").launch(Grid.blocks(1), 0, null, null, null);
    }

    @Override
    protected void calls(boolean onGpu) {
        Program program = gpu.compile(KERNELS);
        Kernel four = program.kernel("launch4");
        Kernel twelve = program.kernel("launch12");
        DeviceArray<float[]> a = gpu.allocate(Type.FLOAT, 64);
        DeviceArray<float[]> b = gpu.allocate(Type.FLOAT, 64);
        DeviceArray<float[]> c = gpu.allocate(Type.FLOAT, 64);
        Grid grid = Grid.blocks(1).threads(32);
        launches("launch, 4 parameters", four, () -> four.launch(grid, count, a, b, c),
            four.prepare(grid, count, a, b, c));
        launches("launch, 12 parameters", twelve,
            () -> twelve.launch(grid, count, count, count, count, 1f, 1.0, a, b, c, a, b, c),
            twelve.prepare(grid, count, count, count, count, 1f, 1.0, a, b, c, a, b, c));
    }

    private void launches(String name, Kernel kernel, Runnable launch, Launch prepared) {
        IntUnaryOperator batch = InC.launches(kernel.handle(), gpu.stream().handle());
        call(name, launch);
        // C needs a current context on some drivers, and is not charged for making it so.
        gpu.inContext(() -> {
            pair(name, launch, batch);
            pair(name + ", list reused", prepared::run, batch);
        });
    }

    @Override
    protected void upload(int[] values) {
        largest = largest == null ? gpu.allocate(Type.INT, LARGEST / Integer.BYTES) : largest;
        largest.slice(0, values.length).copyFrom(values);
    }

    @Override
    protected void download(int[] values) {
        largest.slice(0, values.length).copyTo(values);
    }
}
