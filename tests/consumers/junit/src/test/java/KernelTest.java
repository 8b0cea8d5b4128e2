import jcuda.gpu.Gpu;
import jcuda.gpu.Grid;
import jcuda.gpu.Type;
import jcuda.junit.GpuTest;

class KernelTest {
    @GpuTest
    void prints(Gpu gpu) {
        gpu.compile("__global__ void greet() { printf(\"greetings from %d\\n\", 42); }").kernel("greet")
            .launch(Grid.blocks(1).threads(1));
    }

    @GpuTest
    void leaks(Gpu gpu) {
        gpu.allocate(Type.INT, 3);
    }
}
